"""The naming habits listed in conventions.yaml."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML


@cache
def _file() -> dict[str, Any]:
    data: dict[str, Any] = YAML(typ="safe").load(Path(__file__).with_suffix(".yaml"))
    return data


@cache
def _pattern(section: str, name: str) -> re.Pattern[str]:
    return re.compile("|".join(_file()[section][name].splitlines()))


@cache
def listed(name: str) -> dict[str, None]:
    return dict.fromkeys(_file()[name].split())


def mapping(name: str) -> dict[str, str]:
    found: dict[str, str] = _file()[name]
    return found


def looked_up(name: str, word: str) -> list[str]:
    return [found.replace("_", " ") for found in mapping(name).get(word, "").split()]


@lru_cache(maxsize=200_000)
def suggests(text: str, *concepts: str) -> bool:
    return any(_pattern("patterns", concept).search(text.lower()) for concept in concepts)


def first_concept(names: Iterable[str], *concepts: str) -> str | None:
    """Earlier names decide, so a comment outranks an identifier."""
    return next((concept for name in names for concept in concepts if suggests(name, concept)), None)


def without(affix: str, text: str) -> str:
    return _pattern("affixes", affix).sub("", text.lower()).strip()


def unique(names: Iterable[str]) -> list[str]:
    """In order, without blanks or repeats in another case."""
    found: dict[str, str] = {}
    for name in filter(None, names):
        found.setdefault(name.lower(), name)
    return list(found.values())
