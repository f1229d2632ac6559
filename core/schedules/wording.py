"""The patterns of words.yaml, and a sentence from which they take their parts."""

import re
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from core.catalog.model import is_chinese
from core.language.normalise import normalise
from core.language.numerals import whole
from core.language.word_lists import read_lists

TAKEN = "\x00"


@cache
def entry(name: str) -> Any:
    return read_lists(Path(__file__).with_name("words.yaml"))[name]


@lru_cache(maxsize=1000)
def pattern(text: str) -> re.Pattern[str]:
    """ASCII, so that there is a word boundary between Chinese and English."""
    return re.compile(_expanded(text), re.ASCII)


def has(text: str, wanted: str) -> bool:
    return pattern(wanted).search(text) is not None


def phrased(name: str, text: str, is_english: bool) -> str:
    template: str = entry(name)["en" if is_english else "zh"]
    return template.format(text)


def number_in(said: str) -> int:
    """Zero, which is no day, interval or schedule, for numerals that make no number."""
    try:
        return whole(said)
    except ValueError:
        return 0


def _expanded(text: str) -> str:
    return re.sub(r"\{([a-z_]+)\}", lambda name: f"(?:{'|'.join(map(_expanded, entry(name[1])))})", text)


class Rest:
    """What is left of a sentence. Offsets hold, since what is taken is blanked out."""

    def __init__(self, typed: str) -> None:
        self._normalised = normalise(typed)
        self.text = self.whole = self._normalised.text

    def find(self, wanted: str) -> re.Match[str] | None:
        return pattern(wanted).search(self.text)

    def take(self, wanted: str) -> re.Match[str] | None:
        if found := self.find(wanted):
            self.blank(*found.span())
        return found

    def blank(self, start: int, end: int) -> None:
        self.text = self.text[:start] + TAKEN * (end - start) + self.text[end:]

    def typed(self, start: int, end: int) -> str:
        return self._normalised.original(start, end)

    def said(self, end: int | None = None) -> str:
        """As it was typed."""
        parts = [self.typed(*part.span()) for part in re.finditer(f"[^{TAKEN}]+", self.text[:end])]
        kept = [stripped for part in parts if (stripped := part.strip(" ,，;；:：。.!！?？"))]
        return ("" if all(map(is_chinese, kept)) else " ").join(kept)
