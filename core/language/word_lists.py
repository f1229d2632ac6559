"""The word lists that ship with Fenfu. An entry is one line of words with commas between them."""

from functools import cache
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML

from core.language.normalise import fold

FOLDER = Path(__file__).parent


@cache
def read_lists(path: Path) -> Any:
    # The base loader keeps every value as text: "no" and "on" are words here.
    return YAML(typ="base").load(path.read_text(encoding="utf-8"))


def split_words(line: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(fold(word) for word in line.split(",") if word.strip()))


@cache
def name_words(key: str) -> tuple[str, ...]:
    """A list from words/names.yaml, longest first."""
    return tuple(sorted(split_words(read_lists(FOLDER / "words" / "names.yaml")[key]), key=len, reverse=True))
