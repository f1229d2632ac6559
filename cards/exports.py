"""An answer as a file that Excel opens properly."""

import csv
import io
import re
from collections.abc import Sequence
from datetime import date, datetime
from decimal import Decimal
from typing import Any

from cards.answers import answer_title
from cards.basis import reading_of
from cards.columns import Shown, capital, is_fraction, is_quantity, shown_columns
from cards.formats import as_number
from cards.words import Words
from core.language.calendar import Calendar
from core.outcomes import Answer, Heading
from core.plan.query import Raw
from core.plan.steps import ExportKind

Value = str | Decimal | date | None
EXCEL_DIGITS = 15
EXCEL_FIRST_YEAR = 1900
# Text that Excel would turn into something else on opening a CSV: 0755, 13800138000, 1E5, 2026-06, 3/4.
MISREAD = re.compile(r"0\d+|\+?\d{11,}|\d+(\.\d+)?[eE][+-]?\d+|\d{1,4}[-/]\d{1,2}")
FORMULA_STARTS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")


def export(answer: Answer, words: Words, kind: ExportKind, calendar: Calendar | None = None) -> tuple[str, bytes]:
    """The file's name and bytes."""
    columns = shown_columns(words, answer.table)
    rows = [[_value(words, column.heading, row[column.index]) for column in columns] for row in answer.table.rows]
    name = re.sub(r"[\W_]+", " ", answer_title(answer, words, columns)).strip()[:60].strip() or "fenfu"
    content = _csv(columns, rows) if kind == "csv" else _xlsx(answer, words, columns, rows, calendar)
    return f"{name}.{kind}", content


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


def _csv(columns: Sequence[Shown], rows: list[list[Value]]) -> bytes:
    return csv_file([[capital(column.name) for column in columns], *rows])


def csv_file(rows: Sequence[Sequence[Value]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(map(_csv_cell, row) for row in rows)
    return text.getvalue().encode("utf-8-sig", "replace")  # Without the mark, Excel reads Chinese in a local code page.


def _csv_cell(value: Value) -> str:
    if isinstance(value, Decimal):
        return f"{value:f}"
    if not isinstance(value, str):
        return "" if value is None else str(value)
    if value.lstrip().startswith(FORMULA_STARTS):
        return f"'{value}"
    return f"{value}\t" if MISREAD.fullmatch(value) else value  # Excel does not show the tab, and keeps the text.


def _xlsx(
    answer: Answer, words: Words, columns: Sequence[Shown], rows: list[list[Value]], calendar: Calendar | None
) -> bytes:
    import xlsxwriter

    content = io.BytesIO()
    with xlsxwriter.Workbook(content, {"in_memory": True, "remove_timezone": True}) as book:
        sheet = book.add_worksheet(words("export.sheet"))
        header = book.add_format({"bold": True, "bg_color": "#EEF2F8", "bottom": 1})
        red, bold = set(answer.red_rows), set(answer.bold_rows)
        for x, column in enumerate(columns):
            sheet.write_string(0, x, capital(column.name), header)
            styles = _styles(book, _number_format(words, column.heading))
            for y, row in enumerate(rows):
                _write(sheet, y + 1, x, row[x], styles[y in red, y in bold])
        sheet.freeze_panes(1, 0)
        sheet.autofilter(0, 0, len(rows), len(columns) - 1)
        for x, column in enumerate(columns):
            # Autofit measures neither number formats nor Chinese, and a narrow column shows "####".
            texts = [column.name + "    ", *(_as_seen(row[x]) for row in rows[:200])]
            sheet.set_column(x, x, min(max(len(text.encode("gb18030", "replace")) for text in texts) + 2, 60))
        _write_reading(book.add_worksheet(words("export.about")), answer, words, columns, calendar)
    return content.getvalue()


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
    if isinstance(value, str):
        sheet.write_string(y, x, value, style)
    elif isinstance(value, Decimal):
        sheet.write_number(y, x, float(value), style)
    elif value is not None:
        sheet.write_datetime(y, x, value, style)


def _write_reading(
    sheet: Any, answer: Answer, words: Words, columns: Sequence[Shown], calendar: Calendar | None
) -> None:
    """A file travels without its card, so it carries the reading too."""
    reading = reading_of(answer, words, columns, calendar or words.catalog.calendar)
    lines = [(words("why.goal"), answer.plan.goal), *(reading.items if reading else ())]
    if answer.table.truncated:
        lines.append((words("reading.notes"), words("answer.truncated", rows=f"{len(answer.table.rows):,}")))
    sheet.set_column(0, 0, 14)
    sheet.set_column(1, 1, 100)
    for y, line in enumerate(lines):
        for x, text in enumerate(line):
            sheet.write_string(y, x, text)
