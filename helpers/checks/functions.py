"""Exercises whose answer is a function. It is judged by what it returns, not by how it reads."""

import copy
import dis
import inspect
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from .feedback import NOT_TRIED, Feedback, is_blank, numbers_in, right, wrong

Code = Callable[..., Any]
Case = dict[str, Any]


def call(function: Code, **case: Any) -> Any:
    return function(*case.values())


@dataclass(frozen=True)
class Function:
    """`mistakes` maps a message to a function that makes that mistake.

    An answer that behaves like one of them on every case gets its message.
    `cases` makes the inputs, the smallest first; `trial` tries a function on one of them.
    """

    name: str
    solution: Code
    cases: Callable[[np.random.Generator], list[Case]]
    mistakes: dict[str, Code]
    trial: Code = call
    tolerance: float = 1e-6

    def judge(self, answer: Any) -> Feedback:
        if is_blank(answer) or _is_empty(answer):
            return NOT_TRIED
        if not callable(answer):
            return wrong("Give check the function itself: its name, with no brackets after it.")
        cases = self.cases(np.random.default_rng(0))
        results = []
        for case in cases:
            try:
                results.append(self._try(answer, case))
            except Exception as error:  # whatever a student's code raises becomes feedback
                if isinstance(error, NotImplementedError) or "ellipsis" in str(error):
                    return NOT_TRIED
                return wrong(f"{self._crash(error, answer)}\nThe input was {_show_case(case)}.")
        if is_blank(results):
            return NOT_TRIED
        return self._compare(cases, results)

    def _try(self, function: Code, case: Case) -> Any:
        with np.errstate(all="ignore"):
            return self.trial(function, **copy.deepcopy(case))

    def _compare(self, cases: list[Case], results: list[Any]) -> Feedback:
        def first_difference(function: Code) -> int | None:
            for index, (case, given) in enumerate(zip(cases, results, strict=True)):
                if not _same(given, self._try(function, case), self.tolerance):
                    return index
            return None

        failed = first_difference(self.solution)
        if failed is None:
            return right(f"It gave the right answer on all {len(cases)} inputs.")
        if results[failed] is None:
            return wrong("Your function returned nothing. Does it end with `return`?")
        for message, mistaken in self.mistakes.items():
            if first_difference(mistaken) is None:
                return wrong(message)
        text = (
            f"With {_show_case(cases[failed])}\n"
            f"expected: {_show(self._try(self.solution, cases[failed]))}\n"
            f"you gave: {_show(results[failed])}"
        )
        if len({_show(result) for result in results}) == 1:
            text += "\nYou gave that for every input. Do you use the function's own arguments?"
        return wrong(text)

    def _crash(self, error: Exception, answer: Code) -> str:
        problem = f"{type(error).__name__}: {error}"
        file = getattr(getattr(answer, "__code__", None), "co_filename", None)
        own = [f for f in traceback.extract_tb(error.__traceback__) if f.filename == file]
        if own:
            line = own[-1]
            return f"Your code stopped at line {line.lineno}:\n    {line.line}\n{problem}"
        arguments = ", ".join(inspect.signature(self.solution).parameters)
        return f"Your function must take ({arguments}) and return what is asked. {problem}"


def _is_empty(function: Any) -> bool:
    """Whether a function's body is only `pass`, `...` or a docstring."""
    if not inspect.isfunction(function):
        return False
    work = [op for op in dis.get_instructions(function) if op.opname not in ("RESUME", "NOP")]
    return all(op.argval is None for op in work)


def _same(given: Any, expected: Any, tolerance: float) -> bool:
    try:
        ours, theirs = numbers_in(expected), numbers_in(given)
    except (TypeError, ValueError, OverflowError):
        return False
    return len(ours) == len(theirs) and np.allclose(theirs, ours, tolerance, 1e-9, equal_nan=True)


def _show(value: Any) -> str:
    if isinstance(value, np.ndarray | np.generic):
        value = value.tolist()
    if isinstance(value, tuple | list):
        parts = ", ".join([_show(part) for part in value[:8]] + ["…"] * (len(value) > 8))
        return f"({parts})" if isinstance(value, tuple) else f"[{parts}]"
    return f"{value:.7g}" if isinstance(value, float) else getattr(value, "__name__", repr(value))


def _show_case(case: Case) -> str:
    return ", ".join(f"{name} = {_show(value)}" for name, value in case.items())
