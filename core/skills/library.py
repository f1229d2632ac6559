"""The skills that ship with Fenfu, and the catalog's own."""

import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from core.catalog.assistant import Skill
from core.catalog.model import Catalog
from core.language.word_lists import read_lists, split_words

FOLDER = Path(__file__).parent


def skills_of(catalog: Catalog) -> dict[str, Skill]:
    """The catalog's come first, so that they win a tie."""
    return catalog.skills | {name: skill for name, skill in _shipped().items() if name not in catalog.skills}


@cache
def word_list(name: str) -> tuple[str, ...]:
    return split_words(read_lists(FOLDER / "words.yaml")[name])


def alternatives(words: Iterable[str]) -> str:
    """A pattern for any of them, the longest first."""
    each = sorted(words, key=len, reverse=True)
    return "|".join(rf"(?<![a-z]){re.escape(word)}(?![a-z])" if word.isascii() else word for word in each)


@cache
def _shipped() -> dict[str, Skill]:
    return {name: Skill.model_validate(skill) for name, skill in read_lists(FOLDER / "skills.yaml")["skills"].items()}
