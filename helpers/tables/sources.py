"""Turn a path or an upload into delimited text. A worksheet becomes CSV, so one reader serves."""

import io
import zipfile
from dataclasses import dataclass
from os import PathLike
from pathlib import Path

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
    data: bytes
    encoding: str
    separator: str | None = None

    def lines(self) -> io.TextIOWrapper:
        return io.TextIOWrapper(io.BytesIO(self.data), self.encoding)


def open_text(source: Source, encoding: str | None, sheet: str | None, notes: list[str]) -> Text:
    data = load(source)
    if data.startswith(b"PK\x03\x04"):
        return Text(sheet_as_csv(data, sheet, notes), "utf-8", ",")
    if encoding is None:
        era = chardet.EncodingEra.MODERN_WEB
        encoding = chardet.detect(data, encoding_era=era, max_bytes=EXAMINED_BYTES)["encoding"]
        if encoding is None:
            raise ValueError("This file is neither text nor .xlsx. Save it as CSV or .xlsx.")
        if not encoding.lower().startswith(("utf", "ascii")):
            notes.append(f"Read the text as {encoding}. If letters look wrong, pass encoding=.")
    return Text(data, encoding)


def load(source: Source) -> bytes:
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
    return path.read_bytes()


def refuse_beyond(limit: int, size: int, subject: str, advice: str) -> None:
    if size > limit:
        raise ValueError(
            f"{subject} {size / 1e6:,.0f} MB, and the limit is {limit / 1e6:,.0f} MB. {advice}"
        )


def sheet_as_csv(data: bytes, sheet: str | None, notes: list[str]) -> bytes:
    try:
        size = sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(data)).infolist())
        refuse_beyond(MAX_UNPACKED_BYTES, size, "The workbook unpacks to", "Save it as CSV.")
        book = pd.ExcelFile(io.BytesIO(data), engine="openpyxl")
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
        for name in names if sheet is None else [sheet]:
            cells = pd.read_excel(book, name, header=None, dtype=object, na_filter=False)
            if not cells.empty:
                break
    if sheet is None and len(names) > 1:
        notes.append(f"Read sheet {name!r} of {choices}. Pass sheet= for another.")
    return cells.map(unmistakable).to_csv(header=False, index=False).encode()


def unmistakable(cell: object) -> object:
    """A stored 1.234 is known to be a fraction; written 1.234e+00, it stays one."""
    if isinstance(cell, float) and str(cell)[-4:-3] == ".":
        return np.format_float_scientific(cell)
    return cell
