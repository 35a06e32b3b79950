"""Set up a local environment, then open, present or test the course.

python start.py              open the course in JupyterLab
python start.py present 04   show a lesson as slides
python start.py copy DIR     lay out a copy for a student
python start.py export DIR   write the course as web pages
python start.py test         run the tests; further arguments go to pytest

Add --lang zh for Chinese, or Jupyter's own options such as --port 9000.
"""

import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
# Unlike PYTHONPATH, this is not inherited by the notebooks' kernels.
COMMAND = "import sys; sys.path[0] = sys.argv.pop(1); import regression_course.__main__"
PYTEST = ["-m", "pytest", "-n", "auto", "--maxprocesses", "4", "--dist", "loadscope"]


def prepare(name: str, *lists: str) -> Path:
    """Return the Python of the environment `name`, installing only if the lists changed."""
    python = ROOT / name / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    receipt = ROOT / name / "installed.txt"
    wanted = b"".join((ROOT / file).read_bytes() for file in lists)
    if not (python.exists() and receipt.exists() and receipt.read_bytes() == wanted):
        print(f"Setting up {name}. This needs the network and a few minutes, once.", flush=True)
        receipt.unlink(missing_ok=True)
        if not python.exists() and (ROOT / name / "pyvenv.cfg").exists():
            shutil.rmtree(ROOT / name)  # the Python it was made from is gone
        if subprocess.call([sys.executable, "-m", "venv", ROOT / name]):
            sys.exit("Could not make the environment. On Debian or Ubuntu, install python3-venv.")
        if subprocess.call([python, "-m", "pip", "install", *(f"-r{f}" for f in lists)], cwd=ROOT):
            sys.exit("Could not install the packages: see pip's message above, then start again.")
        receipt.write_bytes(wanted)
    return python


def main(*arguments: str) -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(f"The course needs Python 3.11 or newer; this is {sys.version.split()[0]}.")
    if arguments in (("-h",), ("--help",)):
        return print(__doc__)
    if not arguments or arguments[0].startswith("-"):
        arguments = ("open", *arguments)
    if arguments[0] == "present":
        python = prepare(".venv-present", "requirements.txt", "requirements-present.txt")
    else:
        python = prepare(".venv", "requirements.txt")
    os.environ["PATH"] = f"{python.parent}{os.pathsep}{os.environ.get('PATH', os.defpath)}"
    if arguments[0] == "test":
        os.chdir(ROOT)
        command = [str(python), *PYTEST, *arguments[1:]]
    else:
        command = [str(python), "-c", COMMAND, str(ROOT), *arguments]
    if os.name != "nt":
        os.execv(python, command)
    signal.signal(signal.SIGINT, lambda *_: None)  # Windows has no exec; Ctrl+C is the child's
    sys.exit(subprocess.call(command))


if __name__ == "__main__":
    main(*sys.argv[1:])
