"""Where the course's files are, and how to lay them out in a student's folder."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
INSTALLED = (PACKAGE / "course").is_dir()
SOURCE = PACKAGE / "course" if INSTALLED else PACKAGE.parent
HELPERS = PACKAGE.parent / "helpers"

EDITIONS = {"en": Path("notebooks"), "zh": Path("notebooks/zh")}
LESSON = re.compile(r"(\d\d|appendix)_\w+")
LOOSE_FILES = ["README.md", "README.zh.md", "LICENSE", "requirements.txt"]


class CourseError(Exception):
    """A problem that the user can mend, told in one plain message."""


def visible_files(folder: Path) -> Iterator[Path]:
    """The files under `folder`, relative to it, without checkpoints and caches."""
    for path in sorted(folder.rglob("*")):
        name = path.relative_to(folder)
        if path.is_file() and not any(part.startswith((".", "__pycache__")) for part in name.parts):
            yield name


def course_files(course: Path = SOURCE) -> dict[Path, Path]:
    """Map each file's place in a laid-out course to where `course` has it."""
    folders = {name: course / name for name in ("notebooks", "helpers", "data", "docs")}
    if INSTALLED and course == SOURCE:
        folders |= {"helpers": HELPERS, "data": HELPERS / "data"}
    files = {Path(name): course / name for name in LOOSE_FILES if (course / name).is_file()}
    for place, folder in folders.items():
        files |= {place / name: folder / name for name in visible_files(folder)}
    # The wheel keeps the data inside helpers; a laid-out course has it once, in data/.
    return {name: path for name, path in files.items() if not name.is_relative_to("helpers/data")}


def add_files(contents: Mapping[Path, bytes], folder: Path) -> list[Path]:
    """Write the files that `folder` lacks, and return the names of those left alone."""
    if folder.exists() and not folder.is_dir():
        raise CourseError(f"{folder} is a file. Name a folder.")
    left_alone = []
    for name, content in contents.items():
        target = folder / name
        target.parent.mkdir(parents=True, exist_ok=True)
        try:
            file = target.open("xb")
        except FileExistsError:
            left_alone.append(name)
            continue
        try:
            with file:
                file.write(content)
        except BaseException:
            target.unlink()  # or the next copy would keep half a file as the student's own
            raise
    return left_alone


def read_course() -> dict[Path, bytes]:
    return {name: path.read_bytes() for name, path in course_files().items()}


def holds_course(folder: Path) -> bool:
    return (folder / "notebooks/helpers.py").is_file() and (folder / "helpers").is_dir()


def default_folder() -> Path:
    """The clone that runs this code, else the course we stand in, else ./regression-course."""
    if not INSTALLED:
        return SOURCE
    here = Path.cwd()
    return next(filter(holds_course, (here, *here.parents)), here / "regression-course")


def list_lessons(folder: Path, lang: str) -> list[Path]:
    """An edition's lessons in order, relative to `folder`, without scratch notebooks."""
    edition = folder / EDITIONS[lang]
    lessons = [path for path in sorted(edition.glob("*.ipynb")) if LESSON.fullmatch(path.stem)]
    if not lessons:
        raise CourseError(f"There are no lessons in {edition}.")
    return [path.relative_to(folder) for path in lessons]


def find_lesson(folder: Path, wanted: str, lang: str) -> Path:
    """The notebook meant by `4`, `04`, `appendix` or a file name, relative to `folder`."""
    name = Path(wanted).name.removesuffix(".ipynb")
    edition = Path(wanted).parent if Path(wanted).parent in EDITIONS.values() else EDITIONS[lang]
    if (folder / edition / f"{name}.ipynb").is_file():
        return edition / f"{name}.ipynb"
    lessons = list_lessons(folder, lang)
    for lesson in lessons:
        if lesson.stem.startswith(f"{name.zfill(2)}_") and name:
            return lesson
    names = "".join(f"\n  {lesson.stem}" for lesson in lessons)
    raise CourseError(f"There is no lesson {wanted!r}. The lessons are:{names}")
