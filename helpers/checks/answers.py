"""Exercises whose answer is a value: a prediction, or a setting found on a slider."""

from collections.abc import Callable
from dataclasses import dataclass

from .feedback import NOT_TRIED, Feedback, is_blank, numbers_in, right, wrong


@dataclass(frozen=True)
class Choice:
    """Pick one of a few words. `mistakes` says, for each wrong word, what it overlooks."""

    name: str
    solution: str
    because: str
    mistakes: dict[str, str]

    def judge(self, answer: object) -> Feedback:
        if answer is None or is_blank(answer):
            return NOT_TRIED
        word = str(answer).strip().lower()
        if word == self.solution:
            return right(self.because)
        options = ", ".join(f'"{option}"' for option in sorted([self.solution, *self.mistakes]))
        return wrong(self.mistakes.get(word, f"Answer with one of {options}."))


@dataclass(frozen=True)
class Target:
    """Find numbers that meet a goal. `measure` takes them and judges; `solution` is one answer."""

    name: str
    solution: float | tuple[float, ...]
    measure: Callable[..., Feedback]

    def judge(self, answer: object) -> Feedback:
        if answer is None or is_blank(answer):
            return NOT_TRIED
        count = len(numbers_in(self.solution))
        try:
            numbers = numbers_in(answer)
        except (TypeError, ValueError):
            numbers = []
        if len(numbers) != count or not all(abs(number) < 1e100 for number in numbers):
            wanted = "one number" if count == 1 else f"{count} numbers, with commas between them"
            return wrong(f"The answer is {wanted}, but you gave {answer!r}.")
        try:
            return self.measure(*numbers)
        except ValueError as error:  # such as a negative rate, in the helpers' own words
            return wrong(str(error))
