"""Start Jupyter on a course folder."""

import os
from pathlib import Path
from urllib.parse import quote

from jupyterlab.labapp import LabApp

from regression_course.layout import PACKAGE


def serve(folder: Path, url: str, options: list[str]) -> None:
    """Run JupyterLab until it is stopped. The user's `options` win over the course's."""
    paths = [os.environ.get("JUPYTER_CONFIG_PATH"), str(PACKAGE / "jupyter_config")]
    os.environ["JUPYTER_CONFIG_PATH"] = os.pathsep.join(filter(None, paths))
    given = {option.partition("=")[0] for option in options}
    if not given & {"--ServerApp.root_dir", "--notebook-dir"}:
        options = [f"--ServerApp.root_dir={folder.resolve()}", *options]
    if "--LabApp.default_url" not in given:
        options = [f"--LabApp.default_url={quote(url)}", *options]
    LabApp.launch_instance(options)


def takes_value(option: str) -> bool:
    """Whether the word after this Jupyter option belongs to it, as in `--port 9000`."""
    return "=" not in option and option.lstrip("-") not in LabApp.flags
