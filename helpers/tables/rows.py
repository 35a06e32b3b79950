"""Parse the rows with pandas, leaving out those whose cells cannot be matched to the columns."""

import csv
import io
import warnings
from collections.abc import Iterable, Iterator
from itertools import islice, pairwise
from typing import Any

import pandas as pd

from .layout import Layout, Row, split_rows
from .numbers import MISSING_IN_TEXT
from .sources import Text
from .wording import left_out, named_rows

# Past this share, rows of another length are no accident but the way the file was written.
MOST_RAGGED = 0.25


def read_rows(text: Text, layout: Layout, decimal: str | None, notes: list[str]) -> pd.DataFrame:
    """The rows, indexed by their numbers in the file. Each column holds numbers or text."""
    width = len(layout.names)
    try:
        table = parse(text, layout, decimal)
    except (pd.errors.ParserError, pd.errors.ParserWarning):
        lengths, total = odd_lengths(every_row(text, layout), layout)
        ragged = ragged_rows(lengths, total, layout, notes)
        table = parse(rewritten(text, layout, ragged), layout, decimal)
        return table.drop(index=ragged, columns=width)
    if spans_lines(text, layout, len(table)):
        lengths, _ = odd_lengths(every_row(text, layout), layout)
    else:
        # pandas pads a short row without a word, so rows that end in a gap get a closer look.
        suspects = table.index[table[width - 1].isna() | table[width].notna()]
        lengths, _ = odd_lengths(some_rows(text, layout, suspects.tolist()), layout)
    if lengths:
        total = int(table.notna().any(axis=1).sum())
        table = table.drop(index=ragged_rows(lengths, total, layout, notes))
    return table.drop(columns=width)


def parse(text: Text, layout: Layout, decimal: str | None) -> pd.DataFrame:
    """One spare column takes a separator at the end of each row."""
    options: dict[str, Any] = {
        "encoding": text.encoding,
        "compression": None,
        "sep": r"\s+" if layout.separator == " " else layout.separator,
        "decimal": decimal or "\x01",  # with no known mark, 1.234 stays text for now
        "skiprows": layout.first_row - 1,
        "names": range(len(layout.names) + 1),
        "index_col": False,
        "skipinitialspace": True,
        "skip_blank_lines": False,
        "keep_default_na": False,
        "na_values": MISSING_IN_TEXT,
    }
    with warnings.catch_warnings():
        warnings.simplefilter("error", pd.errors.ParserWarning)
        warnings.simplefilter("ignore", pd.errors.DtypeWarning)
        table: pd.DataFrame = pd.read_csv(text.for_pandas(), **options)
        # Where pandas read part of a column as numbers and part as text, take it all as written.
        if mixed := [index for index in table if is_mixed(table[index])]:
            table = pd.read_csv(text.for_pandas(), dtype=dict.fromkeys(mixed, "str"), **options)
    table.index += layout.first_row
    return table


def is_mixed(column: pd.Series) -> bool:
    return column.dtype == object and pd.api.types.infer_dtype(column) != "string"


def spans_lines(text: Text, layout: Layout, rows: int) -> bool:
    """Whether lines and rows differ in number, as when a quoted cell runs on."""
    if not any(b'"' in block for block in text.blocks()):
        return False
    lines, block = 0, b""
    for block in text.blocks():
        lines += block.count(b"\n")
    return lines + (not block.endswith(b"\n")) != layout.first_row - 1 + rows


def every_row(text: Text, layout: Layout) -> Iterator[tuple[int, Row]]:
    with text.lines() as lines:
        yield from enumerate(split_rows(lines, layout.separator), 1)


def some_rows(text: Text, layout: Layout, numbers: list[int]) -> Iterator[tuple[int, Row]]:
    """Where each row is one line, the others can be passed over unsplit."""
    with text.lines() as lines:
        wanted = (
            next(islice(lines, n - last - 1, None), "") for last, n in pairwise([0, *numbers])
        )
        yield from zip(numbers, split_rows(wanted, layout.separator), strict=False)


def odd_lengths(rows: Iterable[tuple[int, Row]], layout: Layout) -> tuple[dict[int, int], int]:
    """The length of each row that is too long or too short, and how many rows hold anything."""
    width, lengths, total = len(layout.names), {}, 0
    for number, row in rows:
        if number < layout.first_row or not (joined := "".join(row)).strip():
            continue
        if "\n" in joined and any(holds_rows(cell, layout) for cell in row):
            raise ValueError(
                f'A quote (") in row {number} is not closed until a later line, so several rows '
                "would become one cell. Remove that quote or close it."
            )
        total += 1
        if len(row) < width or "".join(row[width:]).strip():
            lengths[number] = len(row)
    return lengths, total


def holds_rows(cell: str, layout: Layout) -> bool:
    """Between two stray quotes lie the end of one row and the start of another: whole rows."""
    if "\n" not in cell or f"{layout.separator} " in cell:
        return False
    return cell.count(layout.separator) == (len(layout.names) - 1) * cell.count("\n")


def ragged_rows(lengths: dict[int, int], total: int, layout: Layout, notes: list[str]) -> list[int]:
    width = len(layout.names)
    tolerated = max(2, MOST_RAGGED * total) if len(lengths) < total else 0
    short = [number for number, length in lengths.items() if 1 < length < width]
    ragged = list(lengths)
    if len(short) > tolerated and layout.separator != " ":
        notes.append(f"Took the last cells of {named_rows(short)} as empty: those rows end early.")
        ragged = sorted(set(ragged) - set(short))
    if sum(lengths[number] > 1 for number in ragged) > tolerated:
        raise ValueError(
            f"The table has {width} columns, but row {ragged[0]} has {lengths[ragged[0]]} cells, "
            f"and {len(ragged):,} of {total:,} rows do not fit. Put quotes round values that "
            f"contain the separator {layout.separator!r}, or pass the right sep= or header=."
        )
    if ragged:
        notes.append(left_out(ragged, f"more or fewer cells than the {width} columns"))
    return ragged


def rewritten(text: Text, layout: Layout, ragged: list[int]) -> Text:
    """The text with the ragged rows emptied and the others cut to the table's width."""
    output, emptied = io.StringIO(), set(ragged)
    writer = csv.writer(output, delimiter=layout.separator, lineterminator="\n")
    for number, row in every_row(text, layout):
        writer.writerow([] if number in emptied else row[: len(layout.names)])
    return Text(output.getvalue().encode(), "utf-8")
