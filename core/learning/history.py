"""Telling when a sentence puts the one before it right."""

from dataclasses import dataclass
from datetime import timedelta

import sqlalchemy as sa

from core.catalog.model import is_chinese
from core.learning.typed import as_correction, correction_in, definition_in
from core.store import sentences
from core.store.sentences import FAILED, FeedbackKind, Sentence

CORRECTION_TIME = timedelta(minutes=30)
REPHRASE_TIME = timedelta(minutes=5)


@dataclass(frozen=True)
class Correction:
    text: str  # For the compiler.
    restates: bool = False  # It takes the earlier sentence's place, and does not follow on from it.
    denies: bool = False


def correction_of(before: Sentence, text: str) -> Correction | None:
    """None unless it says in so many words that it is one."""
    denies, meant = correction_in(text)
    unknown = [word for word in before.detail.unknown_words if word in before.text]
    if defined := definition_in(meant or text, before.text):
        word, meaning = defined
        was_learned = any(use.said in word.lower() for use in before.detail.learned)
        if was_learned or any(word in each or each in word for each in unknown) or denies or before.mark == "wrong":
            return Correction(before.text.replace(word, meaning), restates=True, denies=True)
    if meant is None:
        return None
    if before.kind == "answer":
        return Correction(as_correction(meant, is_chinese(text[:2])) if denies else text, denies=denies)
    if len(unknown) == 1 and not _says_again(meant, before.text.replace(unknown[0], " ")):
        return Correction(before.text.replace(unknown[0], meant), restates=True)
    return Correction(meant) if before.kind in FAILED else None


def link(connection: sa.Connection, before: Sentence, sentence: Sentence, how: FeedbackKind | None) -> bool:
    """True if `sentence` is stored as putting `before` right."""
    has_failed = before.kind in FAILED or before.mark == "wrong"
    if how is None and has_failed and sentence.at - before.at <= REPHRASE_TIME and sentence.text != before.text:
        how = "rephrase"
    if how is None or sentence.detail.plan is None:
        return False
    sentences.add_correction(connection, how, before.id, sentence)
    return True


def _says_again(text: str, rest: str) -> bool:
    """Whether it repeats some of the rest of the question, and so is more than one word's meaning."""
    if rest.isascii():
        return any(len(word) > 3 and word in text.lower().split() for word in rest.lower().split())
    return any(" " not in rest[place : place + 2] and rest[place : place + 2] in text for place in range(len(rest) - 1))
