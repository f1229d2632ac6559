"""The word lists in words.yaml."""

from functools import cache
from pathlib import Path
from typing import Any

from core.language.word_lists import read_lists, split_words

FILE = Path(__file__).with_name("words.yaml")


def entry(*keys: str) -> Any:
    found = read_lists(FILE)
    for key in keys:
        found = found[key]
    return found


@cache
def listed(*keys: str) -> tuple[str, ...]:
    return split_words(entry(*keys))
