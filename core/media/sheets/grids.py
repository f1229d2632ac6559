"""A file's cells, in rows numbered as Excel shows them."""

import csv
import io
import pickle
import re
import subprocess
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, time, timedelta
from itertools import islice

from core.errors import Refused, note
from core.media import limits
from core.media.documents import decoded
from core.media.sheets import unpacking
from core.media.uploads import Upload, unreadable

Cell = str | float | bool | date | time | timedelta
Row = tuple[int, Sequence[Cell]]

DELIMITERS = ",\t;|，"
HEADING_ROWS = 20  # Headings are looked for this far down.
MOST_LINES = 2 * limits.MOST_ROWS + HEADING_ROWS  # Blank ones too.
_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?[,;\t]*(?:\r\n|\r|\n)', re.IGNORECASE)
_END = "\uffff"


@dataclass(frozen=True)
class Sheet:
    """Without its blank rows. Only a workbook's sheets have names, and only a text file has a `delimiter`."""

    rows: list[Row]
    name: str = ""
    delimiter: str = ""
    is_hidden: bool = False
    hidden_rows: frozenset[int] = frozenset()  # By hand, or by a filter.


def sheets_of(upload: Upload, known_headings: Callable[[Sequence[Cell]], int]) -> list[Sheet]:
    """`known_headings` counts those in a row, which tells what a text file's delimiter is."""
    return _workbook(upload) if upload.kind == "sheet" else [_delimited(upload, known_headings)]


def as_text(cell: Cell) -> str:
    if isinstance(cell, float):
        return str(int(cell)) if cell.is_integer() and abs(cell) < 1e15 else f"{cell:.15G}"
    return str(cell).strip().strip("\u200b\u202a\u202c\u202d\ufeff").strip()


def column_letters(place: int) -> str:
    return (column_letters(place // 26 - 1) if place >= 26 else "") + chr(ord("A") + place % 26)


def _workbook(upload: Upload) -> list[Sheet]:
    command = [sys.executable, "-P", unpacking.__file__, str(MOST_LINES), str(limits.MOST_COLUMNS)]
    try:
        child = subprocess.run(command, input=upload.content, capture_output=True, timeout=limits.READING_SECONDS)
    except subprocess.TimeoutExpired:
        raise limits.too_much("time", upload.name, limits.READING_SECONDS) from None
    if child.returncode:
        is_too_wide = b"memory allocation" in child.stderr or b"MemoryError" in child.stderr
        raise unreadable("sprawling" if is_too_wide else "damaged", upload.name)
    found = pickle.loads(child.stdout)
    if found in ("rows", "columns"):
        raise limits.too_much(found, upload.name, limits.MOST_ROWS if found == "rows" else limits.MOST_COLUMNS)
    if isinstance(found, str):
        raise unreadable(found, upload.name)
    return [
        Sheet(_numbered(cells or ()), name, is_hidden=cells is None, hidden_rows=frozenset(hidden))
        for name, cells, hidden in found
    ]


def _delimited(upload: Upload, known_headings: Callable[[Sequence[Cell]], int]) -> Sheet:
    text = decoded(upload)
    if re.match(r"\s*<(\?xml|!doctype|html|table|meta|head)", text, re.IGNORECASE):
        raise unreadable("web_page", upload.name)

    def fit(delimiter: str) -> tuple[int, int]:
        with suppress(csv.Error):
            top = islice(_records(text[:100_000], delimiter), HEADING_ROWS)
            return max(((known_headings(row), len(row)) for row in top), default=(0, 0))
        return 0, 0

    declared = _SEPARATOR_LINE.match(text)
    delimiter = declared[1] if declared else max(DELIMITERS, key=fit)
    records: list[list[str]] = []
    try:
        # A quote that is never closed swallows the rest of the file, and this last line with it.
        for record in _records(f"{text[declared.end() if declared else 0 :]}\n{_END}", delimiter, is_whole=True):
            records.append(record)
            if len(records) > MOST_LINES:
                raise limits.too_much("rows", upload.name, limits.MOST_ROWS)
            if any(record[limits.MOST_COLUMNS :]):
                raise limits.too_much("columns", upload.name, limits.MOST_COLUMNS)
    except (csv.Error, ValueError):
        records.append([])
    if records[-1] != [_END]:
        raise Refused(note("import.open_quote", name=upload.name, row=len(records)), "unsupported")
    return Sheet(_numbered(records[:-1]), delimiter=delimiter)


def _records(text: str, delimiter: str, *, is_whole: bool = False) -> Iterator[list[str]]:
    lines, start, line = io.StringIO(text, newline=""), 0, 0
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    for record in reader:
        # A stray quote that another one happens to close would swallow the rows between them.
        if is_whole and reader.line_num > line + 1:
            next(csv.reader(io.StringIO(text[start : lines.tell()], newline=""), reader.dialect, strict=True))
        start, line = lines.tell(), reader.line_num
        yield record


def _numbered(rows: Iterable[Sequence[Cell]]) -> list[Row]:
    return [(number, row) for number, row in enumerate(rows, 1) if any(map(as_text, row))]
