"""The grammar's own words, read from one file a language."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import snowballstemmer
from ruamel.yaml import YAML

from core.catalog.model import is_chinese

FOLDER = Path(__file__).parent / "words"
INFLECTION = re.compile(r"(?<=...)(?:ings?|ed)$|(?<=..[^s])s$")
LATIN_WORD = re.compile(r"[a-z]+")


@dataclass
class Word:
    """Every role that a word can play; its neighbours decide which it does. A soft word may go unused."""

    marks: dict[str, str] = field(default_factory=dict)
    soft: bool = False


@cache
def _files() -> dict[str, Any]:
    return {language: YAML(typ="safe").load(FOLDER / f"{language}.yaml") for language in ("zh", "en")}


def _lists(section: str) -> Iterator[tuple[str, list[str]]]:
    for language, file in _files().items():
        for roles, text in file.get(section, {}).items():
            yield roles, text.split() if language == "zh" else [word.strip() for word in text.split(",")]


@cache
def words() -> dict[str, Word]:
    found: dict[str, Word] = {}
    for section in ("soft", "words"):
        for roles, listed in _lists(section):
            for text in listed:
                word = found.setdefault(text, Word())
                word.marks.update(role.partition("=")[::2] for role in roles.split())
                word.soft |= section == "soft"
    return found


@cache
def talk() -> dict[str, str]:
    return {text: topic for topic, listed in _lists("talk") for text in listed}


@cache
def nouns(kind: str) -> tuple[str, ...]:
    return tuple(text for name, listed in _lists("nouns") if name == kind for text in listed)


@cache
def noun_set(kind: str) -> frozenset[str]:
    return frozenset(nouns(kind))


def suggests(names: Iterable[str], kind: str) -> bool:
    """Whether a name ends in one of those nouns, or, in English, has it as a word."""
    return any(_suggests(name, kind) for name in names)


@lru_cache(maxsize=100_000)
def _suggests(name: str, kind: str) -> bool:
    name = name.lower()
    return name.endswith(nouns(kind)) if is_chinese(name) else not _stems(kind).isdisjoint(lemma(name).split())


def is_a(names: Iterable[str], kind: str) -> bool:
    """Like `suggests`, but by the head word alone: "payments by member" are not members."""
    return suggests(
        (re.split(r" (?:by|of|per|for|in|to) |\(", name.lower())[0].strip().rpartition(" ")[2] for name in names), kind
    )


@cache
def _stems(kind: str) -> frozenset[str]:
    return frozenset(map(lemma, nouns(kind)))


@cache
def _irregular() -> dict[str, str]:
    return {form: base for base, forms in _lists("irregular") for form in forms}


def _stem_word(word: str) -> str:
    result: str = snowballstemmer.stemmer("english").stemWord(_irregular().get(word, word))
    return result


def stem(text: str) -> str:
    return " ".join(map(_stem_token, text.split(" "))) if " " in text else _stem_token(text)


@lru_cache(maxsize=100_000)
def _stem_token(token: str) -> str:
    return LATIN_WORD.sub(lambda match: _stem_word(match[0]), token.replace("_", " ").replace("-", " "))


def _lemma_word(word: str) -> str:
    if word in ("one", "ones"):
        return "one"  # Not "on", or "the paid ones" would be the field "paid on".
    bare = INFLECTION.sub("", re.sub(r"ie[sd]$", "y", _irregular().get(word, word)))
    return re.sub(r"(?<=..)ee?$|(?<=([bdgmnprt]))\1$", "", bare)


def lemma(text: str) -> str:
    """The same for every inflection of a word. `stem` also joins derivations, which may mean something else."""
    return " ".join(map(_lemma_token, text.split(" "))) if " " in text else _lemma_token(text)


@lru_cache(maxsize=100_000)
def _lemma_token(token: str) -> str:
    return LATIN_WORD.sub(lambda match: _lemma_word(match[0]), token.replace("_", " ").replace("-", " "))


def openings_of(text: str) -> list[str]:
    """What stands before each of its spaces."""
    return [text[:place] for place, character in enumerate(text) if character == " "]


def singular(text: str) -> str:
    """For nouns, where "booking" must stay apart from "book"."""
    return text.removesuffix("s") if is_participle(text.removesuffix("s")) else lemma(text)


def is_participle(text: str) -> bool:
    last = text.rpartition(" ")[2]
    return last.endswith(("ed", "ing")) or (last in _irregular() and last not in nouns("irregular_plural"))


def example_patterns(language: str) -> list[str]:
    return list(_files()[language]["examples"])
