"""Find the rows that are no observations: totals, closing remarks and repeated headers."""

import re
from typing import Any

import numpy as np
import pandas as pd

from .columns import is_text, text_columns
from .numbers import is_word, to_number

SUBTOTALS = ["Total", "total", "TOTAL", "Subtotal", "subtotal", "SUBTOTAL", "小计", "小計"]
TOTAL = re.compile(r"(grand |sub)?totals?:?|sum:?|summe|gesamt|[合总總小][计計]", re.IGNORECASE)
SUMMARY = re.compile(r"\b(totals?|mean|average|avg|median|std|sd|count|min|max)\b|平均", re.I)
STATISTICS: list[Any] = ["sum", "mean", "median", "std", "count", "min", "max"]
LONGEST_FOOTER = 20


def repeated_headers(table: pd.DataFrame, names: list[str]) -> list[int]:
    """The header again, as files that were joined end to end have it."""
    named = [index for index, name in enumerate(names) if name]
    if not named or any(not is_text(table[index]) for index in named):
        return []
    for index in named:
        table = table[table[index].str.strip() == names[index]]
    return table.index.tolist()


def footer(table: pd.DataFrame, decimal: str) -> list[int]:
    """The remarks and summaries under the last observation."""
    closing = 0
    while closing < min(LONGEST_FOOTER, len(table) - 1) and may_close(table, -closing - 1):
        closing += 1
    if not closing:
        return [table.index[-1]] if ends_in_sums(table) else []
    body, tail = table.iloc[:-closing], table.iloc[-closing:]
    return [n for n in tail.index if summarizes(tail.loc[[n]], body, decimal)]


def label(row: pd.Series) -> str:
    words = (cell.strip() for cell in row if isinstance(cell, str) and is_word(cell.strip()))
    return next(words, "")


def may_close(table: pd.DataFrame, position: int) -> bool:
    row = table.iloc[position]
    remark = row.count() == 1 < len(row) and label(row.iloc[:1])
    return bool(remark or TOTAL.fullmatch(label(row)) or SUMMARY.search(label(row)))


def summarizes(last: pd.DataFrame, body: pd.DataFrame, decimal: str) -> bool:
    """'Average' may be a rating and 'Max' a name, so the numbers must bear the label out."""
    row = last.iloc[0]
    if row.count() == 1:
        return True
    texts = text_columns(body)
    if texts.isin([label(row)]).any(axis=None):
        return False
    if TOTAL.fullmatch(label(row)):
        return True
    given = numbers_in(last, decimal).iloc[0].dropna()
    if given.empty:
        return False
    computed = numbers_in(body[given.index], decimal).agg(STATISTICS)
    return bool(np.isclose(computed, given, rtol=0.005).mean(axis=1).max() > 0.5)


def ends_in_sums(table: pd.DataFrame) -> bool:
    """Whether the last row is a total without a label."""
    last = table.iloc[-1].dropna()
    sums = table[last.index].select_dtypes("number")
    fewest = 4 if len(last) < table.shape[1] else 8  # in a short table, 1, 2, 3, 6 is chance
    if len(table) < fewest or len(sums.columns) < len(last) or len(table.columns) == 1:
        return False
    agree = (np.isclose(c.iloc[:-1].sum(), c.iloc[-1], rtol=1e-9) for _, c in sums.items())
    return bool(last.any()) and all(agree)


def subtotals(table: pd.DataFrame) -> list[int]:
    """Rows labelled as a total that hold the sums of the rows since the last such row."""
    labelled = text_columns(table).iloc[:, :1].isin(SUBTOTALS).any(axis=1)
    if not labelled.any():
        return []
    numbers = table.select_dtypes("number")
    block = labelled.shift(fill_value=False).cumsum()
    sums = numbers.mask(labelled, axis=0).groupby(block).transform("sum")
    agree = np.isclose(sums[labelled], numbers[labelled]) & (numbers[labelled] != 0)
    return list(table.index[labelled][np.any(np.asarray(agree), axis=1)])


def numbers_in(table: pd.DataFrame, decimal: str) -> pd.DataFrame:
    def read(column: pd.Series) -> pd.Series:
        if not is_text(column):
            return column
        return column.map(lambda cell: to_number(cell, decimal), na_action="ignore")

    return table.apply(read).astype(float)
