"""Where learned words stand in a sentence, and the sentence with their meanings in their place."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from core.catalog.model import is_chinese
from core.language.normalise import fold
from core.learning.pieces import Cut
from core.learning.version import Use, Word


@dataclass(frozen=True)
class Place:
    start: int
    end: int
    words: tuple[Word, ...]  # Its meanings.
    rivals: tuple[Word, ...] = ()  # Those among them that contradict the first.


def stem_of(said: str) -> str:
    """An English word is the same word in the plural."""
    return said.removesuffix("s") if len(said) > 3 and not said.endswith("ss") else said


def occurring(words: Iterable[Word], text: str) -> list[Word]:
    """Quick, and may list too many."""
    folded = fold(text)
    return [word for word in words if stem_of(word.said) in folded]


def places(words: Iterable[Word], cut: Cut) -> list[Place]:
    """In order. Where two words overlap, the longer one stands."""
    found: dict[tuple[int, int], list[Word]] = {}
    for word in words:
        for start, end in _matches(word.said, cut):
            if word.overrides or not cut.is_known(start, end):
                found.setdefault((start, end), []).append(word)
    kept: list[Place] = []
    for start, end in sorted(found, key=lambda span: (span[0] - span[1], span)):
        if not any(place.start < end and start < place.end for place in kept):
            kept.append(Place(start, end, tuple(found[start, end])))
    return sorted(kept, key=lambda place: place.start)


def rewritten(cut: Cut, where: Sequence[Place], meanings: Sequence[Use]) -> str:
    text, done = "", 0
    for place, use in zip(where, meanings, strict=True):
        text = _joined(text + cut.typed(done, place.start), _inflected(use, cut.text[place.start : place.end]))
        text += " " * (text[-1].isascii() and _is_latin(cut.text[place.end : place.end + 1]))
        done = place.end
    return text + cut.typed(done, len(cut.text))


def _matches(said: str, cut: Cut) -> Iterator[tuple[int, int]]:
    for match in _pattern(said).finditer(cut.text):
        start, end = match.span()
        splits = any(piece.start < start or end < piece.end for piece in cut.across(start, end))
        if (
            cut.lattice.is_edge(start)
            and cut.lattice.is_edge(end)
            and not cut.is_inside_a_name(start, end)
            and (not splits or cut.has_unknown(start, end))
        ):
            yield start, end


@lru_cache(maxsize=10_000)
def _pattern(said: str) -> re.Pattern[str]:
    return re.compile(re.escape(stem_of(said)) + "s?" * (not is_chinese(said)))


def _inflected(use: Use, found: str) -> str:
    if found == use.said or not use.means.isascii() or not use.means[-1].isalpha():
        return use.means
    return stem_of(use.means) + "s" * (found.endswith("s") and not use.means.endswith("ss"))


def _joined(before: str, after: str) -> str:
    return before + " " * (_is_latin(before[-1:]) and _is_latin(after[:1])) + after


def _is_latin(character: str) -> bool:
    return character.isascii() and character.isalnum()
