"""Attach controls to a picture."""

import html
import io
import textwrap
from collections.abc import Callable, Iterable
from typing import Any

import ipywidgets as widgets
from IPython import get_ipython
from matplotlib import font_manager
from matplotlib.artist import Artist
from PIL import Image, ImageDraw, ImageFont, ImageOps

from ..pictures.canvas import Canvas

_made_by_cell: dict[object, tuple[object, list["Explorer"]]] = {}


class Explorer:
    """Calls `update` with every control's value whenever one changes, and shows the result.

    `update` moves the `moving` artists, and returns a caption of one or two lines.
    It runs in the message that brought the change. The browser sends no further value until
    that message is done, and then only the newest, so a fast drag leaves no backlog.
    """

    def __init__(self, update: Callable[..., str], moving: Iterable[Artist], **controls: Any):
        self.update, self.controls = update, controls
        self.text = update(**self.values)  # first, so that the layout leaves room for any text
        self.canvas = Canvas(moving)
        width, height = self.canvas.figure.canvas.get_width_height()
        self.image = widgets.Image(format="jpeg", width=width, height=height)
        self.caption = widgets.HTML(layout={"height": "48px", "overflow": "auto"})
        row = widgets.HBox(list(controls.values()), layout={"flex_flow": "row wrap"})
        self.widget = widgets.VBox([row, self.image, self.caption])
        self._show()
        for control in controls.values():
            control.observe(self.redraw, "value")
        self._replace_earlier_runs()

    @property
    def values(self) -> dict[str, Any]:
        return {name: control.value for name, control in self.controls.items()}

    def redraw(self, _change: object = None) -> None:
        self.text = self.update(**self.values)
        self._show()

    def _show(self) -> None:
        # JPEG takes a fifth of PNG's time. At this quality, with full colour, they look alike.
        self.image.value = _encode(self.canvas.frame(), "JPEG", quality=92, subsampling=0)
        style = "font-size: 15px; line-height: 22px; white-space: pre-line"
        self.caption.value = f'<div style="{style}">{html.escape(self.text)}</div>'

    def _repr_mimebundle_(self, **_: object) -> dict[str, Any]:
        """The live widget; and for a reader without a kernel, a picture of it."""
        if not hasattr(self, "widget"):
            return {"text/plain": "This explorer was replaced when its cell ran again."}
        live = self.widget._repr_mimebundle_()
        return {**live, "text/plain": self.text, "image/png": _encode(self._still(), "PNG")}

    def _still(self) -> Image.Image:
        lines = [part for line in self.text.splitlines() for part in textwrap.wrap(line, 120)]
        lines.append("A still picture. Run this cell in Jupyter to get the controls.")
        frame = self.canvas.frame()
        still = ImageOps.expand(frame, (0, 0, 0, 22 * len(lines) + 10), "white")
        font = ImageFont.truetype(font_manager.findfont("DejaVu Sans"), 15)
        for number, line in enumerate(lines):
            shade = "grey" if number == len(lines) - 1 else "black"
            ImageDraw.Draw(still).text((10, frame.height + 4 + 22 * number), line, shade, font)
        return still

    def _replace_earlier_runs(self) -> None:
        """Widgets live until they are closed, so running a cell again would pile them up."""
        request = getattr(get_ipython(), "parent_header", None)
        if not request:  # not in Jupyter
            return
        cell = request["metadata"].get("cellId") or request["content"].get("code")
        run = request["header"]["msg_id"]
        if cell not in _made_by_cell or _made_by_cell[cell][0] != run:
            for explorer in _made_by_cell.get(cell, (None, []))[1]:
                explorer._retire()
            _made_by_cell[cell] = run, []
        _made_by_cell[cell][1].append(self)

    def _retire(self) -> None:
        """Jupyter keeps every cell's result in `Out`, so let go of the figure as well."""
        _close(self.widget)
        del self.update, self.canvas, self.controls, self.image, self.caption, self.widget


def _close(widget: Any) -> None:
    for part in [*getattr(widget, "children", ()), widget.layout, getattr(widget, "style", None)]:
        if isinstance(part, widgets.DOMWidget):
            _close(part)
        elif part is not None:
            part.close()
    widget.close()


def _encode(picture: Image.Image, kind: str, **options: Any) -> bytes:
    file = io.BytesIO()
    picture.save(file, kind, **options)
    return file.getvalue()
