"""Find the separator, the header and the first data row from the top of the file."""

import csv
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import islice, pairwise

from .numbers import is_number, is_word, proven_marks, to_number
from .sources import Text
from .wording import left_out

Row = list[str]

SEPARATORS = ("\t", ";", "|", ",", " ")  # " " stands for any run of spaces and tabs
SAMPLE_ROWS = 300
UNLIKE_A_NAME = re.compile(
    r"[(\[].*|#.+|.*:|.* [\d.,]+|[%$€]|°.|[mck]?[mg]|m?[sl]|km/h|m/s|years?|USD|EUR"
)


@dataclass(frozen=True)
class Layout:
    separator: str
    names: list[str]  # "" where a column has no name
    first_row: int  # of the data, counting from 1 as a spreadsheet does
    marks: frozenset[str]  # the decimal marks that the first rows prove


def split_rows(lines: Iterable[str], separator: str) -> Iterator[Row]:
    if separator == " ":
        lines = (line.replace("\t", " ").strip() for line in lines)
    return csv.reader(lines, delimiter=separator, skipinitialspace=True)


def find_layout(text: Text, sep: str | None, header: int | None, notes: list[str]) -> Layout:
    with text.lines() as file:
        lines = [line.lstrip("\ufeff") for line in islice(file, SAMPLE_ROWS + (header or 0))]
    if lines and (declared := re.fullmatch(r'"?sep=(.)"?[,;\s]*', lines[0])):
        sep, lines[0] = sep or declared[1], ""
    if not any(line.strip() for line in lines):
        raise ValueError("The file is empty.")
    separator = text.separator or sep or max(SEPARATORS, key=lambda each: fitness(lines, each))
    rows = [[cell.strip() for cell in row] for row in split_rows(lines, separator)]
    if separator == " ":
        rows = [row[1:] if row[:1] == ["#"] else row for row in rows]  # as np.savetxt writes it
    width = usual_width(rows)
    if width < 2 and sep is None:
        raise ValueError(
            "Found only one column. Columns are split at commas, semicolons, tabs, | or spaces; "
            "pass another separator as, say, sep=':'."
        )
    numeric = numeric_columns(rows, width)
    if header is None:
        header = find_header(rows, width, numeric, separator)
    elif header > len(rows) or (header and not any(rows[header - 1])):
        raise ValueError(f"header={header}, but that row of the file is empty. Rows count from 1.")
    if titles := [number for number, row in enumerate(rows[: max(header - 1, 0)], 1) if any(row)]:
        notes.append(left_out(titles, f"above the column names in row {header}"))
    names = rows[header - 1] if header else [""] * width
    while len(names) > width and not names[-1]:
        names = names[:-1]
    body = [row for row in rows[header:] if any(row)]
    if separator in " \t" and body and all(len(row) == len(names) + 1 and row[-1] for row in body):
        names = ["", *names]  # R writes no name over its row names
    first_row = next((n for n, row in enumerate(rows, 1) if n > header and any(row)), header + 1)
    if header and body and holds_units(body[0], numeric):
        notes.append(left_out([first_row], "units or a second header"))
        first_row += 1
    cells = (row[i] for row in body if len(row) == width for i in numeric)
    return Layout(separator, names, first_row, frozenset(proven_marks(cells)))


def usual_width(rows: list[Row]) -> int:
    """The commonest number of cells. Rows with numbers decide, since titles seldom have any."""
    voters = [row for row in rows if any(map(is_number, row))] or [row for row in rows if any(row)]
    widths = Counter(map(len, voters))
    return max(widths, key=lambda width: (widths[width], width), default=0)


def fitness(lines: list[str], separator: str) -> float:
    """High when this separator cuts the rows to one width, and into numbers."""
    rows = [row for row in split_rows(lines, separator) if any(row)]
    width = usual_width(rows)
    if width < 2:
        return 0
    regular = [row for row in rows if len(row) == width]
    cells = [cell for row in regular[-20:] for cell in row if cell.strip()]
    return len(regular) / len(rows) * (1 + sum(map(is_number, cells)) / max(len(cells), 1))


def numeric_columns(rows: list[Row], width: int) -> list[int]:
    regular = [row for row in rows if len(row) == width and any(map(is_number, row))][:50]
    return [
        index
        for index, column in enumerate(zip(*regular, strict=True))
        if sum(map(is_number, column)) > sum(map(is_word, column))
    ]


def holds_units(row: Row, numeric: list[int]) -> bool:
    """Whether the row under the header has words, or only dashes, where numbers belong."""
    if any(map(is_number, row)):
        return False
    cells = [cell for index, cell in enumerate(row) if index in numeric]
    unlabelled = not any(cell for index, cell in enumerate(row) if index not in numeric)
    return any(map(is_word, cells)) or (unlabelled and "-" in cells)


def find_header(rows: list[Row], width: int, numeric: list[int], separator: str) -> int:
    """The number of the row that holds the column names, or 0 if the data start at once."""
    filled = [(number, row) for number, row in enumerate(rows, 1) if any(row)]
    if not numeric:
        return next(number for number, row in filled if len(row) == width)

    def share(row: Row, test: Callable[[str], bool]) -> float:
        return sum(test(row[index]) for index in numeric if index < len(row)) / len(numeric)

    def is_data(row: Row) -> bool:
        return len(row) >= width and share(row, is_number) > share(row, is_word)

    def merit(candidate: tuple[int, Row]) -> tuple[int, ...]:
        """Filled with likely names; then the first row after the last empty one."""
        number, row = candidate
        odd = sum(bool(UNLIKE_A_NAME.fullmatch(cell)) for cell in row)
        odd += len(set(row)) <= len(row) / 2  # group names, repeated over their columns
        place = number if separator == " " else -number  # any title splits at its spaces
        gaps_above = sum(not any(above) for above in rows[:number])
        return min(sum(map(bool, row)), width), len(row) == width, -odd, gaps_above, place

    # Two data rows running, because a lone "Year,2024" above the table looks like one.
    pairs = pairwise([*filled, filled[-1]])
    start, first = next(
        (this for this, after in pairs if is_data(this[1]) and is_data(after[1])), filled[-1]
    )
    candidates = [
        (number, row)
        for number, row in filled
        if number < start
        and (len(row) >= width - 1 or not any(first[len(row) :]))
        and (separator != " " or len(row) <= width + 1)
        and not is_data(row)
        and (share(row, is_word) >= 0.5 or len(row) == width - 1 > 1)
    ]
    if candidates:
        return max(candidates, key=merit)[0]
    values = [value for cell in first if (value := to_number(cell, ".")) is not None]
    if all(a < b for a, b in pairwise(values)) or start > filled[0][0]:
        raise ValueError(
            f"Cannot tell which row names the columns: row {start} starts "
            f"{', '.join(first[:4])}. Pass header={start} if those are the names, the number of "
            "another row that holds them, or header=0 if the file holds only data."
        )
    return 0
