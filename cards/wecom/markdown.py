"""The text of a card as WeCom markdown, in messages that fit a limit counted in bytes."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from cards.card import TONE_MARKS, Card, Facts, Grid, Text
from cards.wecom.template import clipped_labels

# WeCom has no escape syntax, so whatever could start markup becomes its full-width twin.
_LOOK_ALIKES = str.maketrans("<>[]|*#`~\\", "＜＞［］｜＊＃｀～＼")
_COLONS = {"zh": "：", "en": ": "}
# At four bytes a character, one run still fits the smallest message.
_RUN_OF_TEXT = re.compile(r".{1,480}(?=\s|$)|.{480}")


@dataclass(frozen=True)
class Dialect:
    max_bytes: int
    has_tables: bool


ROBOT = Dialect(20480, has_tables=True)
WEBHOOK = Dialect(4096, has_tables=True)
APP = Dialect(2048, has_tables=False)


@dataclass(frozen=True)
class Line:
    """The unit that is never split. A card has the same lines in every dialect, so any route can resume another's."""

    text: str
    continues: bool = False  # The paragraph, list or table of the line before.
    header: str = ""  # Goes above it when it opens a table or a message.


@dataclass(frozen=True)
class Page:
    content: str
    end: int  # How many of the card's lines have been shown once this page is.


def escape(text: str) -> str:
    return " ".join(text.split()).translate(_LOOK_ALIKES)


def pages(card: Card, dialect: Dialect, start: int = 0) -> list[Page]:
    """The card's lines from `start` on. A table that spills over repeats its headings."""
    filled: list[Page] = []
    for end, line in enumerate(lines(card, dialect)[start:], start + 1):
        addition = f"\n{line.text}" if line.continues else f"\n\n{line.header}{line.text}"
        if filled and len((filled[-1].content + addition).encode()) <= dialect.max_bytes:
            filled[-1] = Page(filled[-1].content + addition, end)
        else:
            filled.append(Page(_cut(line.header + line.text, dialect.max_bytes), end))
    return filled


def lines(card: Card, dialect: Dialect) -> list[Line]:
    colon = _COLONS[card.language]
    found = [Line(TONE_MARKS[card.tone] + _bold(escape(card.title)))]
    found += _text_lines(Text(text=card.status or ""))
    for block in card.blocks:
        match block:
            case Text():
                found += _text_lines(block)
            case Facts():
                found += _fact_lines(block, colon, dialect)
            case Grid():
                found += _table_lines(block) if dialect.has_tables else _record_lines(block, colon)
    found += (Line(escape(label)) for label in clipped_labels(card))
    found += _text_lines(Text(text=card.footer or "", style="muted"))
    return found


def _text_lines(block: Text) -> Iterator[Line]:
    if block.style == "link":
        yield Line(f"[{escape(block.text.partition('#')[0])}]({block.text})")
        return
    prefix = {"plain": "", "muted": "> ", "code": "> ", "warning": "⚠️ "}[block.style]
    runs = (run.strip() for written in block.text.splitlines() for run in _RUN_OF_TEXT.findall(escape(written)))
    for index, run in enumerate(runs):
        yield Line(prefix + run, continues=index > 0 and block.style == "code")


def _fact_lines(facts: Facts, colon: str, dialect: Dialect) -> Iterator[Line]:
    bullet = "- " if dialect.has_tables else ""
    for index, (label, value) in enumerate(facts.items):
        shown = _bold(escape(value)) if facts.prominent else escape(value)
        yield Line(f"{bullet}{escape(label)}{colon}{shown}", continues=index > 0)


def _table_lines(grid: Grid) -> Iterator[Line]:
    rules = ["--:" if column in grid.numeric_columns else ":--" for column in range(len(grid.headings))]
    header = f"{_table_row([escape(heading) for heading in grid.headings])}\n{_table_row(rules)}\n"
    for index in range(len(grid.rows)):
        yield Line(_table_row(_cells(grid, index)), continues=index > 0, header=header)


def _record_lines(grid: Grid, colon: str) -> Iterator[Line]:
    for index in range(len(grid.rows)):
        pairs = zip(grid.headings, _cells(grid, index), strict=True)
        yield Line(" · ".join(f"{escape(heading)}{colon}{cell}" for heading, cell in pairs), continues=index > 0)


def _cells(grid: Grid, index: int) -> list[str]:
    cells = [escape(cell) for cell in grid.rows[index]]
    if index in grid.bold_rows:
        cells = [_bold(cell) for cell in cells]
    if index in grid.red_rows:  # A robot's markdown has no colours.
        cells[0] = f"🔴 {cells[0]}"
    return cells


def _table_row(cells: list[str]) -> str:
    return f"| {' | '.join(cells)} |"


def _bold(text: str) -> str:
    return f"**{text}**" if text else ""


def _cut(text: str, max_bytes: int) -> str:
    """Only a single row or fact longer than a whole message loses its end."""
    if len(text.encode()) <= max_bytes:
        return text
    return text.encode()[: max_bytes - len("…".encode())].decode(errors="ignore") + "…"
