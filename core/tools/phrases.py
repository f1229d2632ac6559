"""Which action a sentence asks for, by the catalog's phrases."""

import re
from dataclasses import dataclass
from functools import lru_cache

from core.catalog.model import Catalog
from core.language.normalise import fold

Stretch = tuple[int, int]
QUOTED = re.compile(r'"([^"]+)"|「([^」]+)」|『([^』]+)』|《([^》]+)》|(?<![a-z0-9])\'([^\']+)\'(?![a-z0-9])')


@dataclass(frozen=True)
class Match:
    tool: str
    action: str
    stretches: tuple[Stretch, ...]

    @property
    def size(self) -> int:
        return sum(end - start for start, end in self.stretches)


def find_action(catalog: Catalog, text: str) -> Match | None:
    """In normalised text. The phrase that takes in the most wins, and quoted words are never part of one."""
    text = QUOTED.sub(lambda quoted: "\0" * len(quoted[0]), text)
    matches = (
        Match(name, key, stretches)
        for name, tool in catalog.tools.items()
        for key, action in tool.actions.items()
        for phrase in action.phrases
        if (stretches := _stretches(phrase, text))
    )
    return max(matches, key=lambda match: match.size, default=None)


@lru_cache(maxsize=5000)
def parts_of(phrase: str) -> tuple[str, ...]:
    return tuple(part.strip() for part in re.split(r"\.{3,}", fold(phrase)) if part.strip())


@lru_cache(maxsize=20_000)
def pattern_of(word: str) -> re.Pattern[str]:
    """A Latin word has edges. Beside Chinese, a space is optional."""
    pieces = re.findall(r"[^\x00-\x7f]+|[!-~]+(?: [!-~]+)*", word)
    opening, closing = (bool(re.fullmatch("[a-z]", edge)) for edge in (word[:1], word[-1:]))
    return re.compile("(?<![a-z])" * opening + " ?".join(map(re.escape, pieces)) + "(?![a-z])" * closing)


def _stretches(phrase: str, text: str) -> tuple[Stretch, ...]:
    """The first part as early as it stands, and the last as late."""
    found: list[Stretch] = []
    parts = parts_of(phrase)
    for place, part in enumerate(parts, 1):
        spans = [match.span() for match in pattern_of(part).finditer(text, found[-1][1] if found else 0)]
        if not spans:
            return ()
        found.append(spans[-1 if 1 < place == len(parts) else 0])
    return tuple(found)
