"""The command line."""

import argparse
import sys
from pathlib import Path

from regression_course import layout


def main() -> None:
    parser = argparse.ArgumentParser(prog="regression-course")
    parser.add_argument("command", choices=["open"])
    parser.add_argument("--lang", choices=layout.EDITIONS, default="en")
    arguments, options = parser.parse_known_args()
    from regression_course.server import serve

    folder: Path = layout.default_folder()
    try:
        lesson = layout.find_lesson(folder, "00", arguments.lang)
    except layout.CourseError as error:
        sys.exit(str(error))
    serve(folder, f"/lab/tree/{lesson.as_posix()}", options)
