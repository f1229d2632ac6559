"""Finding a sentence within a sentence."""

from core.compiler.bind.stages import DELIVERY
from core.compiler.bind.state import is_aggregate, is_figure
from core.compiler.phrase import THINGS, Phrase, Sentence
from core.compiler.schema import Schema


def inner_sentence(sentence: Sentence, schema: Schema) -> list[Phrase] | None:
    """A described noun that something else is then asked of: "the sales of | customers who complained"."""
    phrases = [phrase for phrase in sentence if not phrase.has(*DELIVERY)]
    for place, noun in enumerate(phrases):
        if (
            not noun.has("noun", "field")
            or noun.is_verb
            or noun.tests
            or noun.has("key", "grouped", "negated", "asked")
            or not noun.senses
        ):
            continue
        if "count" in noun.functions:
            rest = [p for p in phrases if p is not noun]
            if any(p.has("rank") and p.limit for p in rest) or (
                noun.kind == "field" and any(p.tests and is_aggregate(p) for p in rest)
            ):
                return (
                    [p for p in phrases if not p.has("grouped")]
                    if sentence.first("key") is not None or noun.kind == "field"
                    else None
                )
            continue
        if sentence.chinese:
            if not (
                sentence.near(noun, -1, "de", "rank", over=("value", "noun"))
                or any(_points_to(p, noun, schema) for p in filter(None, [sentence.beside(noun, -1, "value")]))
            ) or (sentence.beside(noun, 1, "noun") and noun.senses[0].is_term):
                continue
            inner, outer = phrases[: place + 1], phrases[place + 1 :]
        else:
            opening = next(
                (
                    p
                    for p in sentence.walk(noun, -1)
                    if p.has("of", "from", "at", "by", "within", "to") and p.kind == "word"
                ),
                None,
            )
            if (
                (owner := sentence.near(noun, -1, "value"))
                and _points_to(owner, noun, schema)
                and any(is_figure(p) or p.kind == "noun" for p in phrases if p is not noun and p.kind in THINGS)
            ):
                return [owner, *sentence.between(owner, noun), noun]
            if (
                opening is None
                or opening not in phrases
                or any(p.has("noun", "measure", "field") for p in sentence.between(opening, noun))
            ):
                continue
            inner, outer = phrases[phrases.index(opening) + 1 :], phrases[: phrases.index(opening)]
        described = [p for p in inner if p is not noun]
        is_selective = any((p.has("rank") and not p.has("sorting")) or (p.tests and is_aggregate(p)) for p in described)
        has_event = any(
            p.kind in ("noun", "measure")
            and p.senses
            and not p.has("qualifier")
            and not p.senses[0].is_link
            and not same_entity(p, noun)
            for p in described
        )
        has_event |= any(
            _points_to(p, noun, schema) and sentence.near(p, 1, "noun") is noun for p in described if p.kind == "value"
        )
        asks = [
            p
            for p in outer
            if p.kind in THINGS
            and (
                (is_figure(p) and (is_aggregate(p) or not same_entity(p, noun)))
                or (p.kind == "noun" and not p.is_verb and p.is_bare and p.senses and not p.senses[0].is_link)
            )
        ]
        asks = [
            p
            for p in asks
            if not sentence.near(p, -1, "and", "along") and not any(_is_repeat(p, other) for other in described)
        ]
        if not is_selective and any(p.has("deed") for p in asks):
            continue  # A period is about when it happened, not about the things that it happened to.
        if (
            asks
            and not any(p.has("along") for p in outer)
            and (is_selective or (has_event and noun.kind == "noun"))
            and not any(p.has("grouped") for p in inner if not is_selective)
        ):
            return inner
    return None


def _points_to(record: Phrase, noun: Phrase, schema: Schema) -> bool:
    """ "Ann's team": the one row that the record itself belongs to."""
    people = [sense.entity for sense in record.senses if sense.is_record and schema.is_people(sense.entity)]
    units = {
        step.to
        for entity in people
        for step in schema.routes.steps.get(entity, ())
        if not step.down and step.to != entity
    }
    return any(sense.entity in units and not sense.field for sense in noun.senses) and not record.via


def same_entity(first: Phrase, second: Phrase) -> bool:
    return not first.is_generic and bool({s.entity for s in first.senses} & {s.entity for s in second.senses})


def _is_repeat(figure: Phrase, other: Phrase) -> bool:
    names = [{(s.entity, s.field, s.name) for s in phrase.senses} for phrase in (figure, other)]
    is_vague = figure.is_generic and (other.kind == "measure") == (figure.kind == "measure")
    return other.has("key") and (
        is_vague or (bool(names[0] & names[1]) and figure.kind == other.kind and is_figure(figure))
    )
