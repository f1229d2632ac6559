"""What became of a spreadsheet's rows and columns."""

from typing import Literal

from core.errors import Note
from core.frozen import Frozen

LEFT_OUT_SHOWN = 10


class LeftOut(Frozen):
    """`repeated` is of an earlier row of the file, and `known` of one in the database."""

    number: int  # As Excel shows it.
    why: Literal["faulty", "repeated", "known"]
    reasons: tuple[Note, ...]
    cells: tuple[str, ...] = ()


class Imported(Frozen):
    name: str
    entity: str
    sheet: str = ""  # Where there were several.
    matched: dict[str, str]  # Field to heading.
    unmatched: tuple[str, ...] = ()
    barred: tuple[str, ...] = ()  # Headings of fields that the write may not set.
    other_sheets: tuple[str, ...] = ()
    above: tuple[int, ...] = ()  # The numbers of rows above the headings.
    totals: tuple[int, ...] = ()  # The numbers of rows that add others up.
    hidden: tuple[int, ...] = ()  # The numbers of rows that the sheet hides or filters out.
    headings: tuple[str, ...] = ()
    numbers: tuple[int, ...] = ()  # Of the new rows.
    counts: dict[str, int] = {}  # Of those left out, by why.
    left_out: tuple[LeftOut, ...] = ()  # Faulty ones first.
    is_sent_back: bool = False

    def sent_back(self) -> "Imported":
        """Once its sender has the rows that were left out, only what a card shows of them need be stored."""
        shown = tuple(row.model_copy(update={"cells": ()}) for row in self.left_out[:LEFT_OUT_SHOWN])
        return self.model_copy(update={"left_out": shown, "is_sent_back": True})
