"""A sentence before the question that sets the scene: "I'm seeing Acme tomorrow. What do they owe?"."""

import re
from datetime import date

from core.compiler.grammar import nouns
from core.compiler.lattice import Lattice
from core.compiler.phrase import Phrase

BREAK = re.compile(r"[。,;!]|\. | [-–—] ")
TELLING = ("number", "duration", "literal", "cmp", "most", "no", "not", "exclude", "narrow", "export", "chart", "if")


def without_preamble(lattice: Lattice, today: date) -> tuple[str, str] | None:
    """The remark and the question. A record that the remark names takes the place of the question's pronoun."""
    found = BREAK.search(lattice.text)
    if not found or not any(_has_word(lattice.text[: found.start()], word) for word in nouns("scene")):
        return None
    cover = [lattice.likeliest(span)[1] for span in lattice.covers()[0][1]]
    remark, question = [p for p in cover if p.end <= found.start()], [p for p in cover if p.start >= found.end()]
    named = [p for p in remark if p.kind == "value"]
    pronouns = [p for p in question if p.kind == "word" and p.has("pronoun") and not p.has("along")]
    if not question or any(p.has(*TELLING) for p in remark) or any(_is_over(p, today) for p in remark):
        return None
    original = lattice.normalised.original
    said, end = original(0, found.start()), len(lattice.text)
    if not named:
        names_rows = any(p.has("noun", "measure") for p in question)
        is_about_rows = any(p.kind == "noun" and not p.is_verb and p.senses[0].is_term for p in remark)
        return (said, original(found.end(), end)) if names_rows and not pronouns and not is_about_rows else None
    if len(named) > 1 or not named[0].senses[0].is_record or not pronouns:
        return None
    return said, original(found.end(), pronouns[0].start) + named[0].said + original(pronouns[0].end, end)


def _has_word(text: str, word: str) -> bool:
    return f" {word} " in f" {text} " if word.isascii() else word in text


def _is_over(phrase: Phrase, today: date) -> bool:
    """What has begun may be the period that the question is about; tomorrow is only when the meeting is."""
    return phrase.time is not None and (phrase.time.period.start is None or str(phrase.time.period.start) < str(today))
