"""A card as text for a terminal."""

import unicodedata

from cards.card import Block, Card, Chart, Facts, File, Grid, Text
from cards.formats import width


def plain_text(card: Card) -> str:
    colon = "：" if card.language == "zh" else ": "
    # The other buttons do nothing in a terminal; these can be typed.
    options = [f"  › {button.label}" for button in card.buttons if button.verb == "say"]
    sections = [
        "\n".join(filter(None, (card.title, card.status))),
        *(_block(block, colon) for block in card.blocks),
        "\n".join(options),
        card.footer,
    ]
    return "\n\n".join("\n".join(map(_printable, section.split("\n"))) for section in sections if section)


def _block(block: Block, colon: str) -> str:
    match block:
        case Text():
            return block.text
        case Facts():
            return "\n".join(f"{label}{colon}{value}" for label, value in block.items)
        case Grid():
            return _table(block)
        case File():
            return block.name
        case Chart():
            return ""  # The table beside it has the same figures.


def _table(grid: Grid) -> str:
    rows = [[_printable(cell) for cell in row] for row in (grid.headings, *grid.rows)]
    widths = [max(map(width, column)) for column in zip(*rows, strict=True)]

    def padded(cell: str, column: int) -> str:
        gap = " " * (widths[column] - width(cell))
        return gap + cell if column in grid.numeric_columns else cell + gap

    lines = ["  ".join(padded(cell, n) for n, cell in enumerate(row)) for row in rows]
    for mark, marked in (("!", grid.red_rows), ("*", grid.bold_rows)):
        for row in marked:
            lines[row + 1] += f" {mark}"
    lines.insert(1, "  ".join("-" * cells for cells in widths))
    return "\n".join(line.rstrip() for line in lines)


def _printable(text: str) -> str:
    """Stored text must not move a terminal's cursor or change its colours."""
    return "".join(" " if unicodedata.category(character) == "Cc" else character for character in text)
