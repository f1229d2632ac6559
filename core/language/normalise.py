"""One spelling for text that people type in many: width, script, case, quotes and spaces."""

import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import pairwise

_QUOTES = str.maketrans("‘’‚‛“”„‟", "''''\"\"\"\"")


@dataclass(frozen=True)
class Normalised:
    """`text` is what the finders read; `sources[i]` is the stretch of `typed` that gave its character `i`."""

    text: str
    typed: str
    sources: tuple[tuple[int, int], ...]

    def original(self, start: int, end: int) -> str:
        """`text[start:end]` as the person typed it."""
        sources = self.sources[start:end]
        return self.typed[sources[0][0] : sources[-1][1]] if sources else ""


def normalise(text: str) -> Normalised:
    if _keeps_its_places(text):
        return Normalised(fold(text), text, tuple(pairwise(range(len(text) + 1))))
    characters: list[str] = []
    sources: list[tuple[int, int]] = []
    for start, end in _clusters(text):
        for character in _plain(text[start:end]):
            if character != " " or (characters and characters[-1] != " "):
                characters.append(character)
                sources.append((start, end))
    if characters and characters[-1] == " ":
        del characters[-1], sources[-1]
    return Normalised(_simplified("".join(characters)), text, tuple(sources))


@lru_cache(maxsize=64)  # Each reader of a message folds it.
def fold(text: str) -> str:
    """`normalise(text).text`, without the cost of keeping offsets."""
    if text.isascii() and text.isprintable():
        return " ".join(text.lower().split())
    if any(map(unicodedata.combining, text)):
        return normalise(text).text
    return _simplified(" ".join("".join(map(_plain, text)).split()))


def _keeps_its_places(text: str) -> bool:
    """Whether each character gives exactly one, as in nearly every message."""
    if any(map(unicodedata.combining, text)):
        return False
    return set(map(len, map(_plain, text))) == {1} and len(fold(text)) == len(text)


def _clusters(text: str) -> Iterator[tuple[int, int]]:
    """Each character with the accents that follow it, so that both ways of storing é come out the same."""
    start = 0
    for index in range(1, len(text) + 1):
        if index == len(text) or not unicodedata.combining(text[index]):
            yield start, index
            start = index


@lru_cache(maxsize=20_000)
def _plain(cluster: str) -> str:
    wide = unicodedata.normalize("NFKC", cluster).lower().translate(_QUOTES)
    return "".join(" " if each.isspace() else each for each in wide if each.isspace() or not _invisible(each))


def _invisible(character: str) -> bool:
    return unicodedata.category(character) in ("Cf", "Cc", "Cs") or "\ufe00" <= character <= "\ufe0f"


def _simplified(text: str) -> str:
    # The conversion maps each character to one character, so offsets hold.
    return text if text.isascii() else _converter()(text)


@cache
def _converter() -> Callable[[str], str]:
    import opencc

    convert: Callable[[str], str] = opencc.OpenCC("t2s").convert
    return convert
