"""Run cells in a kernel of their own, so that its memory is theirs alone."""

from nbformat import v4

from .. import lessons, refresh


def printed(sources: list[str]) -> list[str]:
    """What each cell printed."""
    lessons.prepare_environment()
    notebook = v4.new_notebook(cells=[v4.new_code_cell(source) for source in sources])
    refresh.execute(notebook, lessons.ROOT)
    return ["".join(output.get("text", "") for output in cell.outputs) for cell in notebook.cells]
