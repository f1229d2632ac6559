"""A table of patterns, each with the function that gives its meaning."""

import re
from collections.abc import Callable, Iterator
from functools import cached_property

from core.language.sieve import Sieve
from core.language.times.meaning import Clock, Meaning, Phrase

Found = re.Match[str]
Reader = Callable[[Found, Clock], Meaning | None]

# Joins the two ends of a range.
RANGE_MARK = r" ?(?:[-~–—―−〜]{1,2}|一直到|直到|到|至) ?"
# After a number, these make it an amount and not a date.
NOT_AN_AMOUNT = (
    r"(?![0-9a-z_]|[.,:][0-9]| ?[%万千百十亿元块个件台套条笔位名人家张份次折成天岁]"
    r"| (?:million|thousand|dollars|yuan))"
)


class Rules:
    """Every pattern has a bounded length, so reading takes linear time."""

    def __init__(self) -> None:
        self._readers: list[tuple[str, Reader]] = []

    def __call__(self, pattern: str) -> Callable[[Reader], Reader]:
        def register(reader: Reader) -> Reader:
            self._readers.append((pattern, reader))
            return reader

        return register

    @cached_property
    def _compiled(self) -> list[tuple[re.Pattern[str], Reader]]:
        return [(re.compile(pattern), reader) for pattern, reader in self._readers]

    @cached_property
    def _sieve(self) -> Sieve:
        return Sieve([pattern for pattern, _ in self._readers])

    def phrases(self, text: str, clock: Clock) -> Iterator[Phrase]:
        """Matches may overlap: 查一下下周 holds both 下下周 and 下周, and only the whole sentence can tell."""
        for place in self._sieve.passed(text):
            pattern, reader = self._compiled[place]
            position = 0
            while found := pattern.search(text, position):
                position = found.start() + 1
                try:
                    meaning = reader(found, clock)
                except (ValueError, OverflowError):
                    continue
                if meaning:
                    yield Phrase(*found.span(), meaning)
