"""Which of many patterns are worth trying on a text, found in one pass over it."""

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property

import re2

MOST_BYTES = 2_000_000  # For one sieve's automaton, which grows with the texts that it sees.
_TOKEN = re.compile(r"\\.|\[(?:\\.|[^]\\])+\]|\(\?<?[=!]|.", re.DOTALL)
_LOOKAROUNDS = ("(?=", "(?!", "(?<=", "(?<!")
Matches = defaultdict[re.Pattern[str], list[re.Match[str]]]


class Sieve:
    """It may pass a pattern that does not match, but holds back none that does.

    The patterns must spell out their classes: to RE2, \\b, \\d, \\s and \\w are ASCII.
    """

    def __init__(self, patterns: Sequence[str]) -> None:
        options = re2.Options()
        options.max_mem = MOST_BYTES
        self._set = re2.Set.SearchSet(options)
        self._count = len(patterns)
        for pattern in (*map(_loosened, patterns), ""):
            self._set.Add(f"(?s){pattern}")
        self._set.Compile()

    def passed(self, text: str) -> Sequence[int]:
        """Their places, in order."""
        found = self._set.Match(text.encode(errors="replace"))
        # The empty pattern comes last and always matches, so finding nothing means that RE2 gave up.
        return sorted(found)[:-1] if found else range(self._count)


class Patterns:
    """Several patterns that search the same text."""

    def __init__(self, *patterns: re.Pattern[str]) -> None:
        self._patterns = patterns

    @cached_property
    def _sieve(self) -> Sieve:
        return Sieve([pattern.pattern for pattern in self._patterns])

    def find(self, text: str) -> Matches:
        """The matches of each."""
        likely = (self._patterns[place] for place in self._sieve.passed(text))
        return defaultdict(list, {pattern: list(pattern.finditer(text)) for pattern in likely})


def _loosened(pattern: str) -> str:
    """Without lookarounds and backreferences, which RE2 lacks and which only narrow a pattern."""
    kept, depth = [], 0
    for token in _TOKEN.findall(pattern):
        if depth:
            depth += token.startswith("(") - (token == ")")
        elif token in _LOOKAROUNDS:
            kept.append("(?:)")
            depth = 1
        else:
            kept.append(".*" if token[0] == "\\" and token[1].isdigit() else token)
    return "".join(kept)
