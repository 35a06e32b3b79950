"""Lists of rows and values, as messages give them."""

from collections.abc import Sequence

LONGEST_LIST = 12


def listed(items: Sequence[object]) -> str:
    """'3, 7, 9', or the first few and how many more."""
    shown = ", ".join(str(item) for item in items[:LONGEST_LIST])
    more = len(items) - LONGEST_LIST
    return f"{shown} and {more:,} more" if more > 0 else shown


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}" + "s" * (count != 1)


def named_rows(numbers: Sequence[int]) -> str:
    return ("row " if len(numbers) == 1 else "rows ") + listed(numbers)


def left_out(numbers: Sequence[int], reason: str) -> str:
    return f"Left out {counted(len(numbers), 'row')} ({reason}): {named_rows(numbers)}."
