"""Judge an exercise and name the likely mistake. Each `lessonNN` file holds solutions: spoilers!"""

import pkgutil
from collections.abc import Iterator
from importlib import import_module

from .answers import Choice, Target
from .feedback import Feedback
from .functions import Function

Exercise = Function | Choice | Target


def exercises() -> Iterator[Exercise]:
    """Every exercise, in the order of the lessons."""
    for module in pkgutil.iter_modules(__path__):
        if module.name.startswith("lesson"):
            yield from import_module(f".{module.name}", __name__).EXERCISES


def check(name: str, answer: object) -> Feedback:
    """Judge your answer to the exercise called `name`. A wrong answer never raises an error."""
    for exercise in exercises():
        if exercise.name == name:
            return exercise.judge(answer)
    known = ", ".join(exercise.name for exercise in exercises())
    raise ValueError(f"There is no exercise named {name!r}. The exercises are: {known}.")
