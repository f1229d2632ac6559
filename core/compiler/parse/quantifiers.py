"""Words that are usually filler, where they are not: "only ever bought X", "whose orders are all paid", "about 100"."""

from core.compiler.grammar import nouns
from core.compiler.phrase import Phrase, Sentence, Unclear
from core.errors import note


def every_as_all(sentence: Sentence) -> None:
    """ "Every order of Acme" lists them. With nothing to work out for each, there are no groups."""
    words = [p for p in sentence if not p.soft and not p.has("value", "time", "export")]
    if len(words) == 2 and words[0].is_one_of("every") and words[1].kind == "noun":
        words[0].marks, words[0].soft = {"all": ""}, True


def refuse(sentence: Sentence) -> None:
    is_exact = any(test.op == "=" and test.kind == "number" for phrase in sentence for test in phrase.tests)
    for word in sentence.each("word"):
        if (
            (is_exact and word.is_one_of("roughly"))
            or _means_nothing_else(sentence, word)
            or _means_every(sentence, word)
            or (word.is_one_of("late_or_night") and sentence.beside(word, -1, "date", "value"))
        ):
            raise Unclear(note("ask.unplaced", word=word.said), word.said, certain=True)


def _means_nothing_else(sentence: Sentence, word: Phrase) -> bool:
    if not word.is_one_of("solely") or not sentence.first("noun"):
        return False
    following, previous = sentence.beside(word, 1), sentence.beside(word, -1)
    if following is None or sentence.near(word, 1, "noun", "measure", "date", over=("value",)) in [
        p for p in sentence if p.tests
    ]:
        return False
    is_said_of_rows = sentence.chinese or any(p.has("that", "has", "noun") for p in sentence.walk(word, -1))
    has_verb = (
        following.is_verb
        or following.has("has")
        or (previous is not None and previous.is_verb and not sentence.chinese)
    )
    is_experience = any(p.text.endswith(nouns("experienced")) for p in list(sentence.walk(word, 1))[:2])
    return (
        is_said_of_rows
        and (has_verb or is_experience)
        and sentence.near(word, 1, "value", over=("noun", "measure", "date")) is not None
    )


def _means_every(sentence: Sentence, word: Phrase) -> bool:
    if not word.has("all"):
        return False
    rows, state = sentence.near(word, -1, "noun", stop=("de",)), sentence.near(word, 1, "value", stop=("de", "which"))
    if not rows or not rows.senses or not state or rows.is_verb or state.senses[0].is_record or state.has("negated"):
        return False
    others = [noun for noun in sentence.each("noun") if noun is not rows and not noun.is_verb and noun.senses]
    return state.senses[0].entity == rows.senses[0].entity and any(
        noun.senses[0].entity != rows.senses[0].entity for noun in others
    )
