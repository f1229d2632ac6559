"""Which skill a request is most like."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import TYPE_CHECKING

import rjieba

from core.catalog.assistant import Skill
from core.compiler.grammar import lemma
from core.language.normalise import fold
from core.skills.library import alternatives, word_list

if TYPE_CHECKING:
    from core.skills.embeddings import Embedder

DOUBT = 0.2  # Up to this far below its threshold, a skill is offered in a question.
OUT_OF_ORDER = 0.25  # What a word counts for when it stands in another place.
# A request says more than its example does, which keeps even a good cosine low.
COSINE_ALLOWANCE = 0.25
LONGEST_OPENING = 80
GAP = r"(?:(?: [a-z]+ | ){0,7}|[^ ,]{0,6})"  # Three words, or six characters: "write a short kind email".


@dataclass(frozen=True)
class Match:
    name: str
    skill: Skill
    likeness: float
    example: str

    @property
    def is_sure(self) -> bool:
        return self.likeness >= self.skill.threshold


def matches(request: str, skills: Mapping[str, Skill], embedder: "Embedder | None") -> list[Match]:
    """Those that are sure or near it, the best first. Of two that are as alike, the one with more to go on."""
    text, found = _comparable(request), []
    for name, skill in skills.items():
        example = max(skill.examples, key=lambda example: (_share(example, text), len(_words(example))))
        likeness = _share(example, text)
        if embedder and likeness < 1:
            nearest = max(embedder.cosine(request, other) for other in (*skill.examples, skill.description))
            likeness = max(likeness, min(nearest + COSINE_ALLOWANCE, 0.99))
        if likeness >= skill.threshold - DOUBT - 1e-9:
            found.append(Match(name, skill, likeness, example))
    return sorted(found, key=lambda match: (-match.likeness, -len(_words(match.example))))


def subject_of(request: str, match: Match) -> str:
    """What is left of a request without the words that asked for the skill."""
    for word in re.findall(r"[a-z]+", fold(match.example)) or _words(match.example):
        request = re.sub(rf"(?<![a-z]){re.escape(word)}(?![a-z])", " ", request, count=1, flags=re.IGNORECASE)
    return " ".join(_from_its_point(request).split()).strip("?？。.!！")


def opens_with(request: str, match: Match) -> bool:
    return _comparable(_from_its_point(request)).startswith(_words(match.example)[:1])


class Openings:
    """Requests that a skill takes before the rules, to which "draft an email" might mean the drafts' addresses."""

    def __init__(self, skills: Mapping[str, Skill]) -> None:
        slight = "|".join(f" {lemma(word)} " if word.isascii() else word for word in word_list("slight"))
        whole: list[str] = []
        single: list[str] = []
        for skill in skills.values():
            between = f"(?:{slight}| )*" if skill.needs_input else GAP
            for words in filter(None, map(_words, skill.examples)):
                (whole if len(words) > 1 else single).append(between.join(map(re.escape, words)))
        self._whole, self._single = (re.compile("|".join(patterns) or "(?!)") for patterns in (whole, single))

    def start(self, text: str, has_input: bool) -> bool:
        """One word is too little to go on, unless there is a draft or a long text for it to apply to."""
        opening = _comparable(_from_its_point(text[:LONGEST_OPENING]))
        return bool(self._whole.match(opening) or (has_input and self._single.match(opening)))


def _from_its_point(request: str) -> str:
    return _opening().sub("", request)


@cache
def _opening() -> re.Pattern[str]:
    return re.compile(rf"\A(?:{alternatives(word_list('opening'))}|\W)+", re.IGNORECASE)


def _share(example: str, text: str) -> float:
    """How much of the example the text holds. A request says more than its example, so the rest does not count."""
    words, reached, held = _words(example), 0, 0.0
    for word in words:
        if (place := text.find(word, reached)) >= 0:
            reached, held = place + len(word.rstrip()), held + 1
        elif word in text:
            held += OUT_OF_ORDER
    return held / len(words) if words else 0


@lru_cache(maxsize=10_000)
def _words(example: str) -> tuple[str, ...]:
    cut = (word for word in rjieba.cut(fold(example), False) if word.isalnum() and word not in word_list("slight"))
    return tuple(f" {lemma(word)} " if word.isascii() else word for word in cut)


def _comparable(text: str) -> str:
    return re.sub(r"[a-z0-9]+", lambda word: f" {lemma(word[0])} ", fold(text).replace("e-mail", "email"))
