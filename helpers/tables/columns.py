"""Turn a column that pandas left as text into numbers, or else tidy it."""

import unicodedata
from collections.abc import Collection

import numpy as np
import pandas as pd

from .numbers import (
    MARKS,
    MISSING_IN_NUMBERS,
    MISSING_IN_TEXT,
    UNIT,
    is_number,
    is_word,
    proven_marks,
    to_number,
)
from .wording import listed, named_rows

MOST_UNREADABLE = 0.05
SAMPLE_VALUES = 1000


def is_text(column: pd.Series) -> bool:
    return column.dtype.kind == "O"


def text_columns(table: pd.DataFrame) -> pd.DataFrame:
    return table[[name for name, column in table.items() if is_text(column)]]


def tidy(cell: str) -> str:
    """The same text whatever spaces surround it and however its accents are stored."""
    return unicodedata.normalize("NFC", cell.strip().rstrip("\0"))


def convert(
    column: pd.Series, decimal: str | None, marks: Collection[str], notes: list[str]
) -> pd.Series:
    """`decimal` is the mark that the user chose, and `marks` are those that the table suggests."""
    if holds_labels(column):
        return column
    codes, uniques = pd.factorize(np.asarray(column))
    written = uniques.tolist()
    cells = list(map(tidy, written))
    numbers = as_numbers(column, cells, codes, decimal, marks, notes)
    if numbers is not None:
        return pd.Series(np.append(numbers, np.nan)[codes], column.index)
    if len(cells) <= SAMPLE_VALUES:
        note_spellings(column, cells, notes)
    if cells == written and MISSING_IN_TEXT.isdisjoint(cells):
        return column
    texts = np.array([None if cell in MISSING_IN_TEXT else cell for cell in [*cells, ""]], object)
    return pd.Series(texts[codes], column.index, dtype="str")


def holds_labels(column: pd.Series) -> bool:
    """A long column of distinct names forms no groups, so tidying each would be time lost."""
    if len(column) < 10 * SAMPLE_VALUES:
        return False
    sample = column.iloc[:: len(column) // SAMPLE_VALUES].dropna()
    is_tidy = all(cell == tidy(cell) and is_word(cell) for cell in sample)
    return len(sample) > SAMPLE_VALUES / 2 and sample.is_unique and is_tidy


def note_spellings(column: pd.Series, cells: list[str], notes: list[str]) -> None:
    """'Male' and 'male' are probably one group, but grades 'A' and 'a' may be two."""
    seen: dict[str, str] = {}
    for cell in cells:
        first = seen.setdefault(unicodedata.normalize("NFKC", cell).casefold().rstrip("."), cell)
        if first != cell and first and MISSING_IN_TEXT.isdisjoint([first, cell]):
            notes.append(
                f"'{column.name}' has both '{first}' ({row_of(column, first)}) and '{cell}' "
                f"({row_of(column, cell)}), kept apart. If they mean the same, spell them alike."
            )
            return


def as_numbers(
    column: pd.Series,
    cells: list[str],
    codes: np.ndarray,
    decimal: str | None,
    marks: Collection[str],
    notes: list[str],
) -> np.ndarray | None:
    """A number for each distinct cell, or None if the column is text."""
    sample = cells[:: len(cells) // SAMPLE_VALUES + 1]
    if not any(map(is_number, sample)) and any(map(is_word, sample)):
        return None
    mark = decimal or decimal_mark(column, cells, marks, notes)
    numbers = np.array([to_number(cell, mark) for cell in cells], float)
    missing = np.array([cell in MISSING_IN_NUMBERS for cell in cells], bool)
    # A missing cell has the code -1, which picks the appended value.
    unreadable = np.append(np.isnan(numbers) & ~missing, False)[codes]
    bad, good = unreadable.sum(), np.append(~np.isnan(numbers), False)[codes].sum()
    units = sorted(set(UNIT.findall("".join(np.array(cells, object)[~np.isnan(numbers)]))))
    if bad:
        examples = listed([repr(cell) for cell in column[unreadable].unique()[:3]])
        where = f"{examples} in {named_rows(column.index[unreadable].tolist())}"
        if bad >= good or bad > max(2, MOST_UNREADABLE * good):
            if good >= bad or decimal:
                notes.append(f"Kept '{column.name}' as text, since it holds {where}.")
            return None
        notes.append(f"'{column.name}' holds numbers, but also {where}, now taken as missing.")
    if len(units) > 1:
        notes.append(f"Kept '{column.name}' as text, since it mixes {' and '.join(units)}.")
        return None
    if units:
        notes.append(f"Dropped the sign {units[0]} from the numbers in '{column.name}'.")
    return numbers


def decimal_mark(
    column: pd.Series, cells: list[str], marks: Collection[str], notes: list[str]
) -> str:
    """The mark that this column proves, or else the one that the rest of the table does."""
    proof = proven_marks(cells)
    if len(proof) == 1:
        return next(iter(proof))
    if len(proof) == 2:
        point, comma = (f"{proof[mark]} ({row_of(column, proof[mark])})" for mark in MARKS)
        raise ValueError(
            f"Column '{column.name}' has both a decimal point, in {point}, and a decimal comma, "
            f"in {comma}. Correct the file, or pass decimal='.' or decimal=',' to trust one kind."
        )
    doubtful = next((cell for cell in cells if to_number(cell, ".") != to_number(cell, ",")), None)
    if doubtful is None:
        return "."
    if len(marks) == 1:
        (mark,) = marks
        notes.append(
            f"Read {doubtful} in '{column.name}' as {to_number(doubtful, mark):g}, since other "
            f"columns have '{mark}' as their decimal mark."
        )
        return mark
    raise ValueError(
        f"In column '{column.name}', {row_of(column, doubtful)}, {doubtful} could have a decimal "
        "mark or a thousands separator, and nothing in the file settles which. Pass "
        f"decimal='.' to read it as {to_number(doubtful, '.'):g}, or "
        f"decimal=',' to read it as {to_number(doubtful, ','):g}."
    )


def row_of(column: pd.Series, cell: str) -> str:
    return f"row {next(number for number, each in column.dropna().items() if tidy(each) == cell)}"
