"""Boxes of text on a page, put into rows so that a label's value can be found beside or below it."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache

from core.media.invoices.words import entry, listed

WIDE_GAP = 1.2  # In line heights. It parts two columns, and stands in a row's text as a tab.
LINES_BELOW = 3


@dataclass(frozen=True)
class Box:
    """`middle` grows downwards."""

    text: str
    left: float
    right: float
    middle: float
    height: float
    score: float = 1


@dataclass(frozen=True)
class Found:
    text: str
    score: float


class Row:
    def __init__(self, boxes: list[Box]) -> None:
        self.text = ""
        self.places: list[tuple[float, Box]] = []  # For each character, how far right it is.
        self.middle, self.height = boxes[0].middle, max(box.height for box in boxes)
        for before, box in zip([None, *boxes], boxes, strict=False):
            gap = (box.left - before.right) / self.height if before else 0
            is_touching = before is None or (abs(gap) < 0.15 and box.score == 1)
            lead = "\t" if gap > WIDE_GAP else "" if is_touching else " "
            text = lead + re.sub(r" {3,}", "\t", unicodedata.normalize("NFKC", box.text))
            self.text += text
            self.places += [(box.left + (box.right - box.left) * n / len(text), box) for n in range(len(text))]

    def between(self, start: int, end: int) -> Found:
        return Found(self.text[start:end], min((box.score for _, box in self.places[start:end]), default=1))


@dataclass(frozen=True)
class Label:
    """Its value ends where the row's next label starts."""

    kind: str
    row: Row
    start: int
    end: int
    until: int

    @property
    def beside(self) -> Found:
        return self.row.between(self.end, self.until)

    @property
    def left(self) -> float:
        return self.row.places[self.start][0]

    @property
    def opens_cell(self) -> bool:
        return self.start == 0 or self.row.text[self.start - 1] == "\t"


class Page:
    def __init__(self, boxes: Iterable[Box]) -> None:
        self.rows = _rows([box for box in boxes if box.text.strip() and box.height > 0])
        self._labels = [label for row in self.rows for label in _labels(row)]
        self.text = "\n".join(row.text for row in self.rows)

    def labelled(self, kind: str) -> list[Label]:
        """From the top, and from the left."""
        return [label for label in self._labels if label.kind == kind]

    def below(self, label: Label) -> Found:
        """The nearest cell that lies under the label."""
        right, height = label.row.places[label.end - 1][0], label.row.height
        for row in self.rows[self.rows.index(label.row) + 1 :]:
            if row.middle - label.row.middle > LINES_BELOW * height:
                break
            for cell in re.finditer(r"[^\t]+", row.text):
                if row.places[cell.start()][0] <= right and row.places[cell.end() - 1][0] >= label.left:
                    return row.between(*cell.span())
        return Found("", 1)


def _rows(boxes: list[Box]) -> list[Row]:
    """Each box joins the row whose last box is level with it, so that a row may drift, as it does in a photo."""
    rows: list[list[Box]] = []
    for box in sorted(boxes, key=lambda box: box.left):
        nearest = min(rows, key=lambda row: abs(row[-1].middle - box.middle), default=None)
        if nearest and abs(nearest[-1].middle - box.middle) < 0.6 * min(box.height, nearest[-1].height):
            nearest.append(box)
        else:
            rows.append([box])
    return sorted(map(Row, rows), key=lambda row: row.middle)


def _labels(row: Row) -> Iterator[Label]:
    pattern, kinds = _label_pattern()
    found = [(kinds[(match.lastindex or 1) - 1], match) for match in pattern.finditer(row.text)]
    # A label's word inside a firm's name ("Total Client Care Ltd") is no label.
    found = [(kind, match) for kind, match in found if not _runs_on(kind, match)]
    ends = [match.start() for _, match in found[1:]] + [len(row.text)]
    return (Label(kind, row, *match.span(), until) for (kind, match), until in zip(found, ends, strict=False))


def _runs_on(kind: str, match: re.Match[str]) -> bool:
    is_in_prose = re.match(r" [A-Za-z]{4,}", match.string[match.end() :])
    return kind != "other" and " " not in match[0] and match[0].isascii() and bool(is_in_prose)


@cache
def _label_pattern() -> tuple[re.Pattern[str], list[str]]:
    words = [(word, kind) for kind in entry("labels") if kind != "title" for word in listed("labels", kind)]
    words.sort(key=lambda pair: -len(pair[0]))
    return re.compile("|".join(f"({_spaced(word)})" for word, _ in words), re.IGNORECASE), [kind for _, kind in words]


def _spaced(word: str) -> str:
    """Forms spread a Chinese label over its cell, and OCR drops the spaces in an English one."""
    if not word.isascii():
        return r"\s*".join(map(re.escape, word))
    return r"(?<![a-z])" + r"[ .(-]{0,2}".join(map(re.escape, word.split())) + r"(?![a-z])" * word[-1].isalpha()
