"""A PDF page's own text, as boxes."""

import cmath
import math
import statistics
from contextlib import closing
from dataclasses import replace
from typing import Any

import pypdfium2

from core.media.invoices.layout import Box

MOST_CHARACTERS = 20_000  # On one page.


def boxes_on(page: Any, top: float) -> list[Box]:
    """Character by character, since forms write all their labels first and all their values afterwards."""
    with closing(page.get_textpage()) as layer:
        places = range(min(layer.count_chars(), MOST_CHARACTERS))
        letters = [(n, chr(min(pypdfium2.raw.FPDFText_GetUnicode(layer, n), 0x10FFFF))) for n in places]
        letters = [(n, letter) for n, letter in letters if letter.isprintable() and not letter.isspace()]
        if not letters:
            return []
        angle = statistics.median(pypdfium2.raw.FPDFText_GetCharAngle(layer, n) for n, _ in letters)
        back = cmath.rect(1, -round(angle / (math.pi / 2)) * math.pi / 2)  # The text may run up the page.
        boxes: list[Box] = []
        for place, letter in letters:
            left, bottom, right, upper = layer.get_charbox(place, loose=True)
            one, other = complex(left, -upper) * back, complex(right, -bottom) * back
            start, end = sorted((one.real, other.real))
            _add(boxes, Box(letter, start, end, top + (one + other).imag / 2, abs(one.imag - other.imag)))
    return boxes


def _add(boxes: list[Box], letter: Box) -> None:
    last = boxes[-1] if boxes else None
    if last and abs(letter.middle - last.middle) < 0.3 * last.height > 0:
        gap = (letter.left - last.right) / last.height
        if -0.3 < gap < 0.6:
            boxes[-1] = replace(last, text=last.text + " " * (gap > 0.12) + letter.text, right=letter.right)
            return
    boxes.append(letter)
