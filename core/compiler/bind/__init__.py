"""From a parsed sentence to a query. A sentence within a sentence, and each further figure, is bound by itself."""

from dataclasses import replace
from itertools import pairwise

from core.compiler.bind.repeats import drop_repeats
from core.compiler.bind.stages import DELIVERY, advance_to
from core.compiler.bind.state import Binding, Bound, Setting, is_aggregate, is_figure
from core.compiler.choices import Choices
from core.compiler.phrase import THINGS, Phrase, Sentence, unplaced
from core.compiler.schema import Schema
from core.plan.walk import has_aggregate

FLAT = 0.9  # What it costs to read a sentence within a sentence as one.


def bind(sentence: Sentence, setting: Setting, choices: Choices) -> Bound:
    """Leaves in `sentence` the senses that were chosen."""
    drop_repeats(sentence)
    inner = _inner_sentence(sentence, setting.vocabulary.schema)
    if inner and choices.pick([(0, True), (FLAT, False)], structural=True):
        return _bind_nested(sentence, inner, setting, choices)
    figures = [p for p in sentence if p.kind in THINGS and (is_figure(p) or (p.has("key") and is_aggregate(p)))]
    figures = [p for p in figures if is_aggregate(p) or p.is_generic or p.has("wanted") or sentence.first("grouped")]
    shown = [figure for figure in figures if not figure.has("key")]
    shown += [p for p in sentence.each("measure") if shown and is_figure(p) and p not in shown]
    for first, second in pairwise(sorted(shown, key=sentence.place)):
        is_joined = any(
            p.has("and", "comma", "along", "versus", "than", "also", "respectively")
            for p in sentence.between(first, second)
        )
        if (
            not is_joined
            and not all(is_aggregate(p) or p.has("wanted") for p in (first, second))
            and first.kind != second.kind
        ):
            raise unplaced(second)
    if len(figures) > 1 and not _share_an_entity(sentence, figures):
        return _bind_apart(sentence, figures, setting, choices)
    return _bind_whole(sentence, setting, choices)


def _bind_whole(sentence: Sentence, setting: Setting, choices: Choices) -> Bound:
    copy = sentence.copy()
    pairs = list(zip(sentence, copy, strict=True))
    binding = Binding(copy, setting, choices)
    advance_to(binding, "ready")
    for original, bound in pairs:
        original.sense, original.route = bound.sense, bound.route
        original.mark(*["head"] * (bound is binding.head))
    assert binding.result
    return binding.result


def _share_an_entity(sentence: Sentence, figures: list[Phrase]) -> bool:
    """Whether one query can give them all: plain figures of the same rows."""
    if any(_own_words(sentence, figure) for figure in figures[1:]) or (
        sum(1 for _ in sentence.each("time")) > 1 and not sentence.first("versus", "than")
    ):
        return False
    named = [figure for figure in figures if figure.senses]
    if len({sense.where for figure in named for sense in figure.senses[:1]}) > 1 and any(
        p.senses[0].where for p in named
    ):
        return (
            all(
                p.senses[0].where
                or p.is_generic
                or (p.kind == "noun" and _same_entity(p, named[0]) and _same_entity(p, named[-1]))
                for p in named
            )
            and len({p.senses[0].where for p in named} - {None}) == 1
        )
    owners = [{sense.entity for sense in figure.senses if sense.weakness < 0.3} for figure in named]
    return len(owners) < 2 or bool(set.intersection(*owners))


def _own_words(sentence: Sentence, figure: Phrase) -> list[Phrase]:
    """The words right before a figure that say whose it is."""
    found = []
    for phrase in sentence.walk(figure, -1):
        if phrase.has("value", "noun", "date") and phrase.is_bare and not phrase.has("asked"):
            found.append(phrase)
        elif not phrase.soft or phrase.has("and", "de", "of", "at", "is", "has"):
            break
    return found


def _bind_apart(sentence: Sentence, figures: list[Phrase], setting: Setting, choices: Choices) -> Bound:
    figures = sorted(figures, key=lambda figure: not figure.has("key"))
    owned = {figure: _own_words(sentence, figure) for figure in figures}
    if not any(owned[figure] for figure in figures[1:]):
        owned = {figure: [p for p in own if p.has("qualifier")] for figure, own in owned.items()}
    times = list(sentence.each("time"))
    parts: list[Bound] = []
    for figure in figures:
        others = [p for other in figures if other is not figure for p in (other, *owned[other])]
        if len(times) > 1 and not sentence.first("versus", "than"):
            leading = [
                time
                for time in times
                if (time.start < figure.start) == (sentence.chinese or times[0].start < figures[0].start)
            ]
            own = min(leading or times, key=lambda time: abs(time.start - figure.start))
            others += [time for time in times if time is not own]
        part = Sentence([p for p in sentence if p not in others], sentence.chinese)
        if parts:
            part = Sentence(
                [p for p in part if not p.has("rank") and not (p.tests and is_aggregate(p))], sentence.chinese
            ).copy()
            for phrase in part.each("head"):
                phrase.mark(*["grouped"] * any(not has_aggregate(column.value) for column in parts[0].query.columns))
        for counted in (
            p
            for p in others
            if p.kind == "noun" and p.senses and ((figure.is_generic and figure.kind == "measure") or not figure.senses)
        ):
            context = counted.copy()
            context.functions, context.marks = (), {"qualifier": ""}
            part.phrases.insert(0, context)
        parts.append(_bind_whole(part, setting, choices))
    first = parts[0]
    for figure, part in zip(figures[1:], parts[1:], strict=True):
        query, other = first.query, part.query
        ours, theirs = (
            [column for column in each.columns if not has_aggregate(column.value)] for each in (query, other)
        )
        if len(ours) != len(theirs) or len(ours) == len(query.columns) or len(theirs) == len(other.columns):
            raise unplaced(figure)
        if (query.entity, query.where, ours) == (other.entity, other.where, theirs):
            query = query.model_copy(update={"columns": tuple(dict.fromkeys((*query.columns, *other.columns)))})
        else:
            query = query.model_copy(update={"beside": (*query.beside, other)})
        first = _joined(replace(first, query=query), part)
    return first


def _joined(main: Bound, other: Bound) -> Bound:
    times = tuple(dict.fromkeys((*main.times, *other.times)))
    notes = (*main.notes, *(item for item in other.notes if item not in main.notes))
    return replace(main, times=times, notes=notes, trouble=main.trouble or other.trouble)


def _inner_sentence(sentence: Sentence, schema: Schema) -> list[Phrase] | None:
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
                sentence.near(noun, -1, "de", "rank", over=("value", "noun")) or sentence.beside(noun, -1, "value")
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
            and not _same_entity(p, noun)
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
                (is_figure(p) and (is_aggregate(p) or not _same_entity(p, noun)))
                or (p.kind == "noun" and not p.is_verb and p.is_bare and p.senses and not p.senses[0].is_link)
            )
        ]
        asks = [
            p
            for p in asks
            if not sentence.near(p, -1, "and", "along") and not any(_is_repeat(p, other) for other in described)
        ]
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


def _same_entity(first: Phrase, second: Phrase) -> bool:
    return not first.is_generic and bool({s.entity for s in first.senses} & {s.entity for s in second.senses})


def _is_repeat(figure: Phrase, other: Phrase) -> bool:
    names = [{(s.entity, s.field, s.name) for s in phrase.senses} for phrase in (figure, other)]
    is_vague = figure.is_generic and (other.kind == "measure") == (figure.kind == "measure")
    return other.has("key") and (
        is_vague or (bool(names[0] & names[1]) and figure.kind == other.kind and is_figure(figure))
    )


def _bind_nested(sentence: Sentence, inner: list[Phrase], setting: Setting, choices: Choices) -> Bound:
    counted = next((p for p in inner if "count" in p.functions and is_figure(p)), None)
    inside = Sentence([p.copy() if p is counted else p for p in inner], sentence.chinese)
    for phrase in inside:
        if counted and phrase.start == counted.start and phrase.functions:
            phrase.functions = ()
            phrase.mark("asked")
    selection = _bind_whole(inside, setting, choices)
    if selection.members is None:
        raise unplaced(inner[-1])
    these = reference(selection, inner[0].start, "".join(p.text for p in inside.each("head")))
    these.functions = counted.functions if counted else ()
    outer = [p for p in sentence if p not in inner]
    is_total = any(p.has("said_sum", "function", "grouped", "share", "takes_up") or "avg" in p.functions for p in outer)
    if (
        (selection.query.limit or 0) > 1
        and not counted
        and not is_total
        and any(is_figure(p) for p in outer if p.kind in THINGS)
    ):
        these.mark("grouped", "per")
    outer.insert(sum(1 for p in sentence.phrases[: sentence.place(inner[0])] if p in outer), these)
    return _joined(bind(Sentence(outer, sentence.chinese), setting, choices), selection)


def reference(bound: Bound, start: int, text: str) -> Phrase:
    assert bound.members
    return Phrase(start, start, text, bound.members.kind, {"qualifier": "", "reference": ""}, senses=(bound.members,))


__all__ = ["Bound", "Setting", "bind", "reference"]
