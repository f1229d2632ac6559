"""An answer as a file that Excel opens properly."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from decimal import Decimal
from functools import lru_cache, partial
from itertools import chain, islice
from typing import Any, NamedTuple

from cards.answers import answer_title
from cards.basis import reading_of
from cards.columns import capital, is_fraction, is_quantity, shown_columns
from cards.formats import as_number
from cards.words import Words
from core.language.calendar import Calendar
from core.outcomes import Answer, Heading
from core.plan.query import Raw
from core.plan.steps import ExportKind

Value = str | Decimal | date | None
EXCEL_DIGITS = 15
EXCEL_FIRST_YEAR = 1900
ROWS_MEASURED = 200
# Text that Excel would turn into something else on opening a CSV: 0755, 13800138000, 1E5, 2026-06, 3/4.
MISREAD = re.compile(r"0\d+|\+?\d{11,}|\d+(\.\d+)?[eE][+-]?\d+|\d{1,4}[-/]\d{1,2}")
FORMULA_STARTS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")


class Line(NamedTuple):
    row: Sequence[Raw]
    is_red: bool = False
    is_bold: bool = False


@dataclass(frozen=True)
class Export:
    name: str
    content: bytes
    rows: int
    is_cut: bool  # There are more rows than it holds.


def export(answer: Answer, words: Words, kind: ExportKind, calendar: Calendar | None = None) -> Export:
    """Of the rows that the answer holds."""
    red, bold = set(answer.red_rows), set(answer.bold_rows)
    lines = (Line(row, place in red, place in bold) for place, row in enumerate(answer.table.rows))
    return _Writer(answer, words, calendar, lines, answer.table.truncated).export(kind)


def export_lines(
    answer: Answer, words: Words, kind: ExportKind, calendar: Calendar, lines: Iterable[Line], most: int
) -> Export:
    """Of other rows with the same columns. They pass through one at a time, and only the finished file is held."""
    return _Writer(answer, words, calendar, lines, most=most).export(kind)


@dataclass
class _Writer:
    answer: Answer
    words: Words
    calendar: Calendar | None
    lines: Iterable[Line]
    is_cut: bool = False
    most: int | None = None
    count: int = 0

    def __post_init__(self) -> None:
        self.columns = shown_columns(self.words, self.answer.table)

    def export(self, kind: ExportKind) -> Export:
        name = re.sub(r"[\W_]+", " ", answer_title(self.answer, self.words, self.columns)).strip()[:60].strip()
        headings = [capital(column.name) for column in self.columns]
        content = csv_file(chain([headings], (row for row, _ in self._rows()))) if kind == "csv" else self._xlsx()
        return Export(f"{name or 'fenfu'}.{kind}", content, self.count, self.is_cut)

    def _rows(self) -> Iterator[tuple[list[Value], Line]]:
        values = [lru_cache(256, typed=True)(partial(_value, self.words, column.heading)) for column in self.columns]
        for line in self.lines:
            if self.count == self.most:
                self.is_cut = True
                return
            self.count += 1
            yield [value(line.row[column.index]) for value, column in zip(values, self.columns, strict=True)], line

    def _xlsx(self) -> bytes:
        import xlsxwriter

        content, words = io.BytesIO(), self.words
        with xlsxwriter.Workbook(content, {"constant_memory": True, "remove_timezone": True}) as book:
            sheet = book.add_worksheet(words("export.sheet"))
            header = book.add_format({"bold": True, "bg_color": "#EEF2F8", "bottom": 1})
            styles = [_styles(book, _number_format(words, column.heading)) for column in self.columns]
            rows = self._rows()
            first = list(islice(rows, ROWS_MEASURED))
            for x, column in enumerate(self.columns):
                _write(sheet, 0, x, capital(column.name), header)
                # Autofit measures neither number formats nor Chinese, and a narrow column shows "####".
                texts = [column.name + "    ", *(_as_seen(row[x]) for row, _ in first)]
                sheet.set_column(x, x, min(max(len(text.encode("gb18030", "replace")) for text in texts) + 2, 60))
            for y, (row, line) in enumerate(chain(first, rows), 1):
                for x, value in enumerate(row):
                    _write(sheet, y, x, value, styles[x][line.is_red, line.is_bold])
            sheet.freeze_panes(1, 0)
            sheet.autofilter(0, 0, self.count, len(self.columns) - 1)
            self._write_reading(book.add_worksheet(words("export.about")))
        return content.getvalue()

    def _write_reading(self, sheet: Any) -> None:
        """A file travels without its card, so it carries the reading too."""
        answer, words = self.answer, self.words
        reading = reading_of(answer, words, self.columns, self.calendar or words.catalog.calendar)
        lines = [(words("why.goal"), answer.plan.goal), *(reading.items if reading else ())]
        if self.is_cut:
            lines.append((words("reading.notes"), words("export.cut", rows=f"{self.count:,}")))
        sheet.set_column(0, 0, 14)
        sheet.set_column(1, 1, 100)
        for y, line in enumerate(lines):
            for x, text in enumerate(line):
                _write(sheet, y, x, text, None)


def _value(words: Words, heading: Heading, raw: Raw) -> Value:
    if raw is None:
        return None
    entity, _, field = (heading.field or "").partition(".")
    if label := words.code(entity, field, raw):
        return label
    if heading.type in ("date", "datetime"):
        try:
            moment = datetime.fromisoformat(str(raw))
        except ValueError:  # Masked, or the stray text that SQLite allows in any column.
            return str(raw)
        return str(raw) if moment.year < EXCEL_FIRST_YEAR else moment.date() if heading.type == "date" else moment
    number = as_number(raw) if is_quantity(words, heading) else None
    # Excel keeps 15 digits. Losing the 16th of an average is harmless; of a stored amount it is not.
    exact = number is not None and (isinstance(raw, float) or len(number.normalize().as_tuple().digits) <= EXCEL_DIGITS)
    return number if exact else str(raw)


def csv_file(rows: Iterable[Sequence[Value]]) -> bytes:
    content = io.BytesIO()
    # Without the mark, Excel reads Chinese in a local code page.
    with io.TextIOWrapper(content, "utf-8-sig", "replace", newline="") as text:
        csv.writer(text).writerows(map(_csv_cell, row) for row in rows)
        text.flush()
        return content.getvalue()


def _csv_cell(value: Value) -> str:
    if isinstance(value, Decimal):
        return f"{value:f}"
    if not isinstance(value, str):
        return "" if value is None else str(value)
    if value.lstrip().startswith(FORMULA_STARTS):
        return f"'{value}"
    return f"{value}\t" if MISREAD.fullmatch(value) else value  # Excel does not show the tab, and keeps the text.


def _as_seen(value: Value) -> str:
    return f"{value:,.2f}" if isinstance(value, Decimal) else str(value)


def _number_format(words: Words, heading: Heading) -> str:
    if heading.type in ("date", "datetime"):
        return "yyyy-mm-dd" if heading.type == "date" else "yyyy-mm-dd hh:mm:ss"
    if not is_quantity(words, heading):
        return "@"
    if is_fraction(words, heading):
        return "0.0%"
    return {"money": "#,##0.00", "integer": "0"}.get(heading.type, "General")


def _styles(book: Any, number_format: str) -> dict[tuple[bool, bool], Any]:
    return {
        (red, bold): book.add_format(
            {"num_format": number_format, "bold": bold, "font_color": "red" if red else "black"}
        )
        for red in (False, True)
        for bold in (False, True)
    }


def _write(sheet: Any, y: int, x: int, value: Value, style: Any) -> None:
    """Never `sheet.write`, which makes formulas and links of text."""
    if isinstance(value, str) and value.startswith("<r>") and value.endswith("</r>"):
        # XlsxWriter would take it for markup of its own.
        sheet.write_rich_string(y, x, value[0], value[1], value[2:], *filter(None, [style]))
    elif isinstance(value, str):
        sheet.write_string(y, x, value, style)
    elif isinstance(value, Decimal):
        sheet.write_number(y, x, float(value), style)
    elif value is not None:
        sheet.write_datetime(y, x, value, style)
