"""Figures and links in generated text, checked against what the model was given."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from core.language.normalise import normalise
from core.language.numbers import find_numbers
from core.planner.placeholders import PLACEHOLDER

STRUCK = "[?]"
LINK = re.compile(r"(?:https?://|www\.)[!#-'*-;=?-Z_a-z~]*[\w/]", re.ASCII | re.IGNORECASE)
LIST_NUMBER = re.compile(r"(?m)^[ (（]*[0-9]{1,2}(?:[)）、]|\.(?![0-9]))")
CITATION = re.compile(r"\[([0-9]{1,2})\]")
DIGITS = re.compile(r"[0-9]+")
WHOLE_DIGITS = re.compile(r"(?<![0-9])(?<![0-9][.,])[0-9]{1,30}(?![.,]?[0-9])")
# "One", 一封 and 十分 are words more often than figures.
LEAST_IN_WORDS = 11
PIECE = 1000


@dataclass(frozen=True)
class Known:
    figures: tuple[float, ...] | None  # None: figures are not checked.
    links: tuple[str, ...]
    placeholders: tuple[str, ...]
    sources: int


def figures_in(texts: Iterable[str]) -> tuple[float, ...]:
    """Generously: the parts of a date count too."""
    found: set[float] = set()
    for text in texts:
        plain = normalise(PLACEHOLDER.sub(" ", text)).text
        pieces = (plain[at : at + PIECE + 40] for at in range(0, len(plain), PIECE))
        found |= {abs(span.value) for piece in pieces for span in find_numbers(piece)}
        found |= set(map(float, WHOLE_DIGITS.findall(plain)))
    return tuple(sorted(found))


def unfounded(text: str, known: Known) -> list[tuple[int, int]]:
    """The stretches of the text that nothing given to the model supports."""
    checks = (
        (LINK, lambda found: found[0] in known.links),
        (PLACEHOLDER, lambda found: found[0] in known.placeholders),
        (CITATION, lambda found: not known.sources or 1 <= int(found[1]) <= known.sources),
        (LIST_NUMBER, lambda found: True),
    )
    wrong = []
    for pattern, is_founded in checks:
        wrong += [found.span() for found in pattern.finditer(text) if not is_founded(found)]  # type: ignore[no-untyped-call]
        text = pattern.sub(lambda found: "|" * len(found[0]), text)
    return sorted([*wrong, *(_unknown_figures(text, known.figures) if known.figures is not None else ())])


def struck(text: str, stretches: list[tuple[int, int]]) -> str:
    """A draft gets copied without the warning beside it, so the figure itself has to go."""
    for start, end in reversed(stretches):
        text = text[:start] + STRUCK + text[end:]
    return text


def _unknown_figures(text: str, figures: tuple[float, ...]) -> Iterator[tuple[int, int]]:
    normalised, reached = normalise(text), 0
    plain, spans = normalised.text, find_numbers(normalised.text)
    # Digits that are part of a word or a date, such as Q3, are no number to the grammar.
    bare = [(*found.span(), float(found[0][:30])) for found in DIGITS.finditer(plain)]
    readings = [*((span.start, span.end, abs(span.value)) for span in spans), *bare]
    for start, end, value in sorted(readings, key=lambda reading: (reading[0], -reading[1])):
        said = plain[start:end]
        if start < reached:
            continue
        reached = end
        is_a_word = not DIGITS.search(said) and (len(said) < 2 or 1 <= value < LEAST_IN_WORDS or said in "千万一")
        if not is_a_word and not any(abs(value - figure) <= _leeway(said, value) for figure in figures):
            yield normalised.sources[start][0], normalised.sources[end - 1][1]


def _leeway(said: str, value: float) -> float:
    """Half of its last digit: 123.5万 may stand for 1,234,567, and 12% for 0.1234."""
    written = re.search(r"[0-9][0-9,]*(?:\.([0-9]+))?", said)
    number = float(written[0].replace(",", "")) if written else 0
    return float(value / number * 0.5001 * 10 ** -len(written[1] or "")) if written and number else 1e-9
