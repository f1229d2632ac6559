"""Whether a message that brought no file is about one."""

import re
from functools import cache
from pathlib import Path
from typing import Any

from core.language.normalise import fold
from core.language.word_lists import read_lists, split_words
from core.memory import Memory, Turn


def word_lists() -> Any:
    return read_lists(Path(__file__).with_name("words.yaml"))


@cache
def listed(key: str) -> tuple[str, ...]:
    return split_words(word_lists()[key])


def any_of(words: tuple[str, ...]) -> str:
    """A pattern that takes the longest, and no Latin word from the middle of another."""
    whole = (
        rf"(?<![a-z]){re.escape(word)}(?![a-z])" if word.isascii() else re.escape(word)
        for word in sorted(words, key=len, reverse=True)
    )
    return f"(?:{'|'.join(whole)})"


def speaks_of_a_file(text: str, *, plainly: bool = False) -> bool:
    return bool(_mention(plainly).search(fold(text)))


def answers_file_question(text: str, memory: Memory | None) -> bool:
    return bool(memory and memory.about_files and memory.about_files.answer_in(text))


def turns_to_files(text: str, memory: Memory | None, ordinary: Turn) -> bool:
    """A sentence that stands by itself is not about a file, unless it points at something that no answer gave."""
    if ordinary.outcome.kind == "answer":
        return len(ordinary.memory.topic) == 1 and bool(re.search(_pointing(listed("pointers")), fold(text)))
    if ordinary.outcome.kind not in ("question", "unsupported", "denied"):
        return False
    return bool(memory and memory.about_files) or speaks_of_a_file(text)


@cache
def _mention(plainly: bool) -> re.Pattern[str]:
    pointers = listed("pointers") + (() if plainly else listed("loose_pointers"))
    return re.compile(f"{_pointing(pointers)}|(?!{any_of(listed('lookalikes'))}){any_of(listed('alone'))}")


@cache
def _pointing(pointers: tuple[str, ...]) -> str:
    return f"{any_of(pointers)} ?(?!{any_of(listed('lookalikes'))}){any_of(listed('things'))}"
