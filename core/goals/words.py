"""The word lists of plans, and finding their words in folded text."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path

from core.catalog.model import Language
from core.compiler import grammar
from core.language.word_lists import read_lists, split_words

FILE = Path(__file__).with_name("words.yaml")
PUNCTUATION = " ,;.!?。、:()"


@cache
def listed(*names: str) -> tuple[str, ...]:
    return tuple(word for name in names for word in split_words(read_lists(FILE)[name]))


@cache
def of_role(*roles: str) -> tuple[str, ...]:
    """The compiler's own words."""
    return tuple(text for text, word in grammar.words().items() if any(role in word.marks for role in roles))


def wording(language: Language, name: str, *parts: str) -> str:
    template: str = read_lists(FILE)["wordings"][language][name]
    return template.format(*parts)


def choices(language: Language) -> list[str]:
    return list(read_lists(FILE)["choices"][language])


@lru_cache(maxsize=256)
def any_of(words: tuple[str, ...]) -> re.Pattern[str]:
    """The longest first, and an English word only whole."""

    def whole(word: str) -> str:
        edges = (r"(?<![a-z0-9_'@-])" * _is_latin(word[0]), r"(?![a-z0-9_'@-])" * _is_latin(word[-1]))
        return re.escape(word).join(edges)

    return re.compile("|".join(map(whole, sorted(set(words), key=len, reverse=True))))


def peeled(text: str, opening: Iterable[str], closing: Iterable[str] | None = None) -> tuple[str, list[str]]:
    """The text without those words at its two ends, and the words that were there."""
    opening = tuple(opening)
    closing = opening if closing is None else tuple(closing)
    found: list[str] = []
    while text := text.strip(PUNCTUATION):
        if opening and (first := any_of(opening).match(text)):
            found.append(first[0])
            text = text[first.end() :]
        elif closing and (last := _at_end(closing).search(text)):
            found.append(last[0])
            text = text[: last.start()]
        else:
            break
    return text, found


@lru_cache(maxsize=64)
def _at_end(words: tuple[str, ...]) -> re.Pattern[str]:
    return re.compile(f"(?:{any_of(words).pattern})$")


def _is_latin(character: str) -> bool:
    return character.isascii() and character.isalpha()
