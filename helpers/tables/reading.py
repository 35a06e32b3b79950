"""`read_table`: a file as someone saved it, to a DataFrame and an account of what was done."""

import codecs
import csv

import numpy as np
import pandas as pd

from .columns import convert, text_columns, tidy
from .footers import footer, repeated_headers, subtotals
from .layout import Layout, find_layout
from .numbers import MARKS
from .rows import read_rows
from .sources import Source, open_text
from .wording import left_out, listed


def read_table(
    path: Source,
    *,
    sep: str | None = None,
    decimal: str | None = None,
    header: int | None = None,
    encoding: str | None = None,
    sheet: str | None = None,
    quiet: bool = False,
) -> pd.DataFrame:
    """Read a CSV, TSV, whitespace-separated or .xlsx table from a path or from uploaded bytes.

    Whatever is left out or reinterpreted is printed (unless `quiet`) and kept in
    `table.attrs["notes"]`. The options are for when a message asks for one: `sep` is the
    character between cells, `decimal` is "." or ",", `header` is the row of column names
    (counting from 1; 0 for none), and `sheet` is a worksheet's name.
    """
    check_options(sep, decimal, header, encoding)
    notes: list[str] = []
    text = open_text(path, encoding, sheet, notes)
    try:
        layout = find_layout(text, sep, header, notes)
        marks = {decimal} if decimal else layout.marks
        mark = next(iter(marks)) if len(marks) == 1 else None
        if not marks and layout.separator in ", ":
            mark = "."  # where decimals are commas, neither commas nor spaces separate the cells
        table = read_rows(text, layout, mark, notes)
    except UnicodeError as error:
        raise ValueError(
            f"The file cannot be read as {text.encoding} text. Pass its encoding, such as "
            "encoding='utf-8' or encoding='cp1252', or save it again as CSV UTF-8."
        ) from error
    except (csv.Error, pd.errors.ParserError) as error:
        raise ValueError(
            f'The file cannot be cut into cells. Look for a quote (") that is never closed: {error}'
        ) from error
    table = observations(table, layout, mark or ".", notes)
    table = named_columns(table, layout.names, notes)
    for name in text_columns(table).columns:
        table[name] = convert(table[name], decimal, marks, notes)
    return finished(table, notes, quiet)


def check_options(
    sep: str | None, decimal: str | None, header: int | None, encoding: str | None
) -> None:
    if sep is not None and (not isinstance(sep, str) or len(sep) != 1 or sep in '"\r\n'):
        raise ValueError(f"sep must be one character, such as ';' or ' ', not {sep!r}.")
    if decimal is not None and decimal not in MARKS:
        raise ValueError(f"decimal must be '.' or ',', not {decimal!r}.")
    if header is not None and (not isinstance(header, int) or header < 0):
        raise ValueError(f"header must be a row number from 1, or 0 for none, not {header!r}.")
    try:
        codecs.lookup(encoding or "utf-8")
    except LookupError:
        raise ValueError(f"encoding {encoding!r} is unknown. Try 'utf-8' or 'cp1252'.") from None


def observations(
    table: pd.DataFrame, layout: Layout, decimal: str, notes: list[str]
) -> pd.DataFrame:
    def without(rows: list[int], reason: str) -> pd.DataFrame:
        if not rows:
            return table
        notes.append(left_out(rows, reason))
        return table.drop(index=rows)

    if table[0].hasnans:
        table = without(table.index[table.isna().all(axis=1)].tolist(), "no values")
    table = without(repeated_headers(table, layout.names), "the column names again")
    if table.empty:
        raise ValueError("The file has column names but no rows of data under them.")
    return without(footer(table, decimal), "a total or a remark under the data")


def named_columns(table: pd.DataFrame, names: list[str], notes: list[str]) -> pd.DataFrame:
    """Give each column a name of its own, and drop the nameless ones that hold no data."""
    kept: dict[int, str] = {}
    for index, written in enumerate(map(tidy, names)):
        column = table[index]
        if not written and column.isna().all():
            continue
        if not written and not kept and any(names) and is_numbering(column):
            notes.append("Left out the first column, which has no name and numbers the rows.")
            continue
        name = written or f"column {index + 1}"
        while name in kept.values():
            name = f"{name} ({index + 1})"
            notes.append(f"Two columns are named '{written}'. The later one is now '{name}'.")
        kept[index] = name
    if not any(names):
        notes.append("Found no column names. If a row holds them, pass its number as header=.")
    return table[list(kept)].rename(columns=kept)


def is_numbering(column: pd.Series) -> bool:
    """Distinct whole numbers that start near zero: row numbers, even if sorted or filtered."""
    if column.dtype.kind not in "if" or not column.is_unique:
        return False
    return bool((column % 1 == 0).all() and 0 <= column.min() <= len(column))


def finished(table: pd.DataFrame, notes: list[str], quiet: bool) -> pd.DataFrame:
    if totals := subtotals(table):
        notes.append(left_out(totals, "the sums of the rows above"))
        table = table.drop(index=totals)
    gaps = {name: column.isna().sum() for name, column in table.items()}
    if found := [f"{count:,} in '{name}'" for name, count in gaps.items() if count]:
        notes.append(f"Missing values: {listed(found)}.")
    last_row = int(table.index[-1])
    is_skipped = np.ones(last_row + 1, bool)
    is_skipped[0] = is_skipped[table.index] = False
    table = table.reset_index(drop=True)
    table.attrs = {"notes": notes, "skipped_rows": np.flatnonzero(is_skipped).tolist()}
    if notes and not quiet:
        print(*notes, sep="\n")
    return table
