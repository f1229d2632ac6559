"""People name a thing twice in one sentence, and mean it once."""

from dataclasses import replace

from core.compiler.bind.state import is_aggregate, is_figure
from core.compiler.phrase import Phrase, Sentence


def drop_repeats(sentence: Sentence) -> None:
    _figures(sentence)
    for basis in (p for p in sentence.each("basis") if p.kind == "noun"):
        verbs = [
            p for p in sentence.each("noun", "measure") if p.is_verb and not p.tests and not p.has("key", "wanted")
        ]
        for verb in verbs:
            verb.senses, verb.kind = tuple(replace(sense, verb=True) for sense in basis.senses), "noun"
        sentence.drop(basis if verbs else None)
    values = [p for p in sentence.each("value") if not p.has("negated") and not p.senses[0].is_record]
    for field in sentence.each("field"):
        is_stated = any(_meanings(field) & _meanings(value) and value.start < field.start for value in values)
        if (
            is_stated
            and field.is_bare
            and not field.has("asked")
            and any(p.functions for p in sentence)
            and not sentence.first("respectively")
        ):
            sentence.drop(field)  # "With cash as their method."
    seen: list[Phrase] = []
    for phrase in sentence.each("noun", "field"):
        is_plain = phrase.is_bare and not phrase.is_verb and not phrase.has("qualifier", "reference") and not phrase.via
        if phrase.kind == "field" and is_plain and any(_meanings(phrase) == _meanings(other) for other in seen):
            sentence.drop(phrase)
        seen += [phrase] if not phrase.functions and not phrase.tests and not phrase.has("filled") else []


def _meanings(phrase: Phrase) -> set[tuple[str, str | None, str | None]]:
    return {(sense.entity, sense.field, sense.name) for sense in phrase.senses}


def _figures(sentence: Sentence) -> None:
    """ "The shop with the most staff, and how many staff"."""
    for key in [p for p in sentence if p.has("key") or (p.tests and is_aggregate(p) and not p.has("emphasised"))]:
        for figure in sentence.each("measure", "noun", "field"):
            if figure is key or not is_figure(figure):
                continue
            is_same = bool(_meanings(figure) & _meanings(key))
            is_vague = figure.has("anonymous") and is_aggregate(key) and key.has("key") and key.kind == "noun"
            is_vague |= (
                figure.kind == key.kind == "measure" and figure.is_generic and key.has("key") and not figure.functions
            )
            if is_vague or (is_same and set(figure.functions) <= {*key.functions, *["count"] * key.has("quantified")}):
                key.functions = key.functions or (figure.functions if figure.kind == "noun" else ())
                key.mark("shown")
                sentence.drop(figure)
