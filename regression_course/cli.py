"""The command line. Jupyter and nbconvert are slow to import, so each waits until it is needed."""

import argparse
import sys
from collections.abc import Mapping
from itertools import islice
from pathlib import Path

from regression_course import layout

JUPYTER_OPTIONS = "Other options go to JupyterLab, for example --no-browser or --port 9000."
DEFAULT_FOLDER = "default: the course you are in, else ./regression-course"


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="regression-course",
        description="A notebook course on regression by gradient descent.",
        epilog="No command overwrites a file. For more, try: regression-course open --help",
    )
    commands = parser.add_subparsers(dest="command", required=True, title="commands")

    def add(name: str, summary: str, epilog: str | None = None) -> argparse.ArgumentParser:
        return commands.add_parser(
            name, help=summary, description=summary, epilog=epilog, allow_abbrev=False
        )

    copy = add("copy", "lay out the course in a folder, adding only what is missing")
    copy.add_argument("folder", metavar="DIR", help="where to put the course")
    open_ = add(
        "open", "open the course in JupyterLab, copying it first if needed", JUPYTER_OPTIONS
    )
    open_.add_argument("folder", metavar="DIR", nargs="?", help=DEFAULT_FOLDER)
    present = add("present", "show a lesson as slides with live sliders", JUPYTER_OPTIONS)
    present.add_argument("lesson", metavar="LESSON", help="a number such as 04, or a file name")
    present.add_argument("folder", metavar="DIR", nargs="?", help=DEFAULT_FOLDER)
    export = add("export", "write the course as web pages, to read without Python")
    export.add_argument("folder", metavar="DIR", help="where to put the pages")
    for command in (open_, present, export):
        command.add_argument(
            "--lang", choices=layout.EDITIONS, default="en", help="English (default) or Chinese"
        )
    return parser


def separate(words: list[str]) -> tuple[list[str], list[str]]:
    """Split a command line into our part and Jupyter's; argparse would take 9000 for DIR."""
    if words[:1] not in (["open"], ["present"]):
        return words, []
    from regression_course.server import takes_value

    positional: list[str] = []
    ours: list[str] = []
    jupyters: list[str] = []
    remaining = iter(words)
    for word in remaining:
        if not word.startswith("-"):
            positional.append(word)
        elif word in ("-h", "--help"):
            ours.append(word)
        else:
            option = [word, *islice(remaining, 1 if takes_value(word) else 0)]
            (ours if word.partition("=")[0] == "--lang" else jupyters).extend(option)
    return positional + ours, jupyters


def write(contents: Mapping[Path, bytes], folder: Path) -> None:
    """Add the missing files to `folder`, and say what was left alone."""
    left_alone = layout.add_files(contents, folder)
    print(f"Added {len(contents) - len(left_alone)} of {len(contents)} files to {folder}.")
    if left_alone:
        print("Left alone, because they were already there:")
    for name in left_alone:
        path = folder / name
        same = path.is_file() and path.read_bytes() == contents[name]
        print(f"  {name.as_posix()}{'' if same else '  (differs from this version)'}")


def run(arguments: argparse.Namespace, options: list[str]) -> None:
    folder = Path(arguments.folder).expanduser() if arguments.folder else layout.default_folder()
    if arguments.command == "copy":
        write(layout.read_course(), folder)
    elif arguments.command == "export":
        from regression_course.export import build_site

        course = layout.default_folder()
        course = course if layout.holds_course(course) else layout.SOURCE
        write(build_site(course, arguments.lang), folder)
        print(f"Start at {folder / 'index.html'}. The mathematics needs a network connection.")
    else:
        from regression_course import server

        if arguments.command == "present":
            server.require_rise()
        if folder.resolve().name == "notebooks" and layout.holds_course(folder.resolve().parent):
            folder = folder.resolve().parent
        if not layout.holds_course(folder):
            write(layout.read_course(), folder)
        if arguments.command == "present":
            lesson = layout.find_lesson(folder, arguments.lesson, arguments.lang)
            server.present_lesson(folder, lesson, options)
        else:
            server.open_lesson(folder, layout.find_lesson(folder, "00", arguments.lang), options)


def main(words: list[str] | None = None) -> None:
    ours, options = separate(sys.argv[1:] if words is None else words)
    arguments = build_parser().parse_args(ours or ["--help"])
    try:
        run(arguments, options)
    except (layout.CourseError, OSError) as error:
        sys.exit(f"regression-course: {error}")
