"""Turn a path or an upload into delimited text. A worksheet becomes CSV, so one reader serves."""

import io
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import BinaryIO

import chardet
import numpy as np
import pandas as pd

from .wording import listed

Source = str | PathLike[str] | bytes | bytearray | memoryview

MAX_BYTES = 1_000_000_000
MAX_UNPACKED_BYTES = 200_000_000
EXAMINED_BYTES = 10_000_000


@dataclass(frozen=True)
class Text:
    content: Path | bytes  # a path where there is one, because pandas reads those on every core
    encoding: str
    separator: str | None = None

    def lines(self) -> io.TextIOWrapper:
        return io.TextIOWrapper(opened(self.content), self.encoding)

    def blocks(self) -> Iterator[bytes]:
        with opened(self.content) as file:
            yield from iter(lambda: file.read(2**18), b"")

    def for_pandas(self) -> Path | BinaryIO:
        return self.content if isinstance(self.content, Path) else opened(self.content)


def opened(content: Path | bytes) -> BinaryIO:
    return content.open("rb") if isinstance(content, Path) else io.BytesIO(content)


def open_text(source: Source, encoding: str | None, sheet: str | None, notes: list[str]) -> Text:
    content = checked(source)
    with opened(content) as file:
        start = file.read(EXAMINED_BYTES + 1)
        if start.startswith(b"PK\x03\x04"):
            return Text(sheet_as_csv(file, sheet, notes), "utf-8", ",")
    if encoding is None:
        era = chardet.EncodingEra.MODERN_WEB
        encoding = chardet.detect(start, encoding_era=era, max_bytes=EXAMINED_BYTES)["encoding"]
        if encoding is None:
            raise ValueError("This file is neither text nor .xlsx. Save it as CSV or .xlsx.")
        if not encoding.lower().startswith(("utf", "ascii")):
            notes.append(f"Read the text as {encoding}. If letters look wrong, pass encoding=.")
    return Text(content, encoding.replace("ascii", "utf-8"))  # the same, under pandas' fast name


def checked(source: Source) -> Path | bytes:
    if isinstance(source, bytes | bytearray | memoryview):
        refuse_beyond(MAX_BYTES, len(source), "The file holds", "Keep fewer rows or columns.")
        return bytes(source)
    if not isinstance(source, str | PathLike):
        raise ValueError(f"path must be a file's name or its bytes, not {type(source).__name__}.")
    path = Path(source).expanduser()
    if not path.is_file():
        raise FileNotFoundError(
            f"There is no file at {path.absolute()}. Give the file's full path, or put it in "
            f"{Path.cwd()} and give its name."
        )
    refuse_beyond(MAX_BYTES, path.stat().st_size, "The file holds", "Keep fewer rows or columns.")
    return path


def refuse_beyond(limit: int, size: int, subject: str, advice: str) -> None:
    if size > limit:
        raise ValueError(
            f"{subject} {size / 1e6:,.0f} MB, and the limit is {limit / 1e6:,.0f} MB. {advice}"
        )


def sheet_as_csv(file: BinaryIO, sheet: str | None, notes: list[str]) -> bytes:
    try:
        size = sum(part.file_size for part in zipfile.ZipFile(file).infolist())
        refuse_beyond(MAX_UNPACKED_BYTES, size, "The workbook unpacks to", "Save it as CSV.")
        book = pd.ExcelFile(file, engine="openpyxl")
    except (zipfile.BadZipFile, KeyError, OSError) as error:
        raise ValueError(
            "This file is an archive but no readable .xlsx workbook. Unpack it if it is a .zip; "
            "otherwise save it again as CSV or .xlsx."
        ) from error
    with book:
        names = book.sheet_names
        choices = listed([repr(name) for name in names])
        if sheet is not None and sheet not in names:
            raise ValueError(f"There is no sheet {sheet!r}. The sheets are {choices}.")
        sheets = {}
        for name in names if sheet is None else [sheet]:
            sheets[name] = pd.read_excel(book, name, header=None, dtype=object, na_filter=False)
            if holds_numbers(sheets[name]):
                break
        else:
            name = max(sheets, key=lambda each: sheets[each].size)
    if sheet is None and len(names) > 1:
        notes.append(f"Read sheet {name!r} of {choices}. Pass sheet= for another.")
    return sheets[name].map(unmistakable).to_csv(header=False, index=False).encode()


def holds_numbers(cells: pd.DataFrame) -> bool:
    """Whether a sheet looks like data and not like a cover page."""
    numbers = cells.head(100).map(lambda cell: isinstance(cell, int | float))
    return cells.shape[1] > 1 and bool(numbers.any(axis=1).sum() > 2)


def unmistakable(cell: object) -> object:
    """A stored 1.234 is known to be a fraction; written 1.234e+00, it stays one."""
    if isinstance(cell, float) and str(cell)[-4:-3] == ".":
        return np.format_float_scientific(cell)
    return cell
