"""Which of the rows under a sheet's headings are records."""

import re
from collections.abc import Sequence
from functools import cache

from core.errors import Refused, note
from core.language.normalise import fold
from core.media.mentions import any_of, listed
from core.media.sheets.grids import Cell, Row, as_text
from core.media.sheets.layout import Layout

_FIGURE = re.compile(r"\W*\d[\d.,' ]*\W*\w{0,4}|\W+")


def records_of(layout: Layout, file_name: str) -> tuple[list[Row], list[int]]:
    """And the numbers of the rows that add others up."""
    records, totals = [], []
    for row in layout.sheet.rows[layout.top + 1 :]:
        if _is_total(row[1]):
            totals.append(row[0])
        elif not _repeats_headings(layout, row, file_name):
            records.append(row)
    return records, totals


def overflowing(layout: Layout, records: Sequence[Row]) -> set[int]:
    """The numbers of those with more cells than headings: an unquoted delimiter has pushed their cells along.

    What was pushed out may be an empty cell. So empty ones count too, except as many as end every record.
    """
    width = len(layout.headings)
    lengths = [len(cells) for _, cells in records if len(cells) >= width]
    usual = min(lengths) if len(lengths) > 1 else width
    return {number for number, cells in records if len(cells) > usual or any(map(as_text, cells[width:]))}


def is_aside(cells: Sequence[Cell]) -> bool:
    """A signature under the table, a hint, or a template's example."""
    first = next(filter(None, map(as_text, cells)))
    return (":" in first or "：" in first) and bool(re.match(rf"\W?{any_of(listed('asides'))} ?:", fold(first)))


def _repeats_headings(layout: Layout, row: Row, file_name: str) -> bool:
    """Raises `Refused` at a second table whose columns differ, since its cells would land in the wrong fields."""
    number, cells = row
    if cells == layout.sheet.rows[layout.top][1]:
        return True
    # Two cells are looked at first, since matching every cell would take most of an import's time.
    if not layout.known.columns([cells[column.place] for column in layout.columns[:2] if column.place < len(cells)]):
        return False
    found = layout.known.columns(cells)
    if len({column.field for column in found}) < 2:
        return False
    first = {(column.place, column.field, column.scale) for column in layout.known.columns(layout.headings)}
    if all((column.place, column.field, column.scale) in first for column in found):
        return True
    raise Refused(note("import.second_table", name=file_name, row=number), "unsupported")


def _is_total(cells: Sequence[Cell]) -> bool:
    first, *rest = filter(None, map(as_text, cells))
    return len(first) < 30 and bool(_total().fullmatch(fold(first))) and all(_FIGURE.fullmatch(text) for text in rest)


@cache
def _total() -> re.Pattern[str]:
    words = any_of((*listed("totals"), *(" ".join(word) for word in listed("totals") if not word.isascii())))
    return re.compile(rf"{words}[: (]*(?:\d.*)?")
