"""Figures of different rows are each bound alone, so that none is counted twice, and then joined."""

from dataclasses import replace

from core.compiler.bind.nesting import same_entity
from core.compiler.bind.state import Bound, Setting, is_aggregate
from core.compiler.bind.whole import bind_whole, joined
from core.compiler.choices import Choices
from core.compiler.phrase import Phrase, Sentence, unplaced
from core.plan.walk import has_aggregate


def share_an_entity(sentence: Sentence, figures: list[Phrase]) -> bool:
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
                or (p.kind == "noun" and same_entity(p, named[0]) and same_entity(p, named[-1]))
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


def bind_apart(sentence: Sentence, figures: list[Phrase], setting: Setting, choices: Choices) -> Bound:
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
        parts.append(bind_whole(part, setting, choices))
    first = parts[0]
    for figure, further in zip(figures[1:], parts[1:], strict=True):
        query, other = first.query, further.query
        ours, theirs = (
            [column for column in each.columns if not has_aggregate(column.value)] for each in (query, other)
        )
        if len(ours) != len(theirs) or len(ours) == len(query.columns) or len(theirs) == len(other.columns):
            raise unplaced(figure)
        if (query.entity, query.where, ours) == (other.entity, other.where, theirs):
            query = query.model_copy(update={"columns": tuple(dict.fromkeys((*query.columns, *other.columns)))})
        else:
            query = query.model_copy(update={"beside": (*query.beside, other)})
        first = joined(replace(first, query=query), further)
    return first
