"""The time between two steps of one record: 下单后超过5天才发货."""

from dataclasses import replace

from core.compiler.grammar import nouns
from core.compiler.phrase import Phrase, Sentence, Test, Unclear
from core.compiler.routes import is_up, links
from core.compiler.schema import Schema
from core.compiler.senses import Sense
from core.errors import note
from core.language.durations import find_durations
from core.plan import query as q

STEPS = ("date", "noun")


def attach(sentence: Sentence, schema: Schema) -> None:
    for length in sentence.each("duration", "time"):
        if not sentence.chinese:
            if length.duration or length.text.startswith(nouns("no_later")):
                _attach_english(sentence, length, schema)
            continue
        lead = sentence.beside(length, -1, "cmp")
        afterwards = sentence.beside(lead or length, -1)
        is_afterwards = afterwards is not None and afterwards.is_one_of("afterwards")
        first = sentence.beside(afterwards, -1, *STEPS) if afterwards and is_afterwards else afterwards
        bound = sentence.beside(length, 1, "cmp_after")
        last = sentence.near(bound or length, 1, *STEPS, stop=("de", "and", "also"))
        is_same_day = length.is_one_of("same_day")
        if not (first and last and _is_a_step(first) and _is_a_step(last) and (is_afterwards or is_same_day)):
            continue
        senses = _spans(first, last, schema, whole_days=is_same_day)
        test = Test("number", "=", 0) if is_same_day else _test(sentence, length, lead, bound)
        if not senses or not test:
            raise Unclear(note("ask.unplaced", word=length.said), length.said, certain=True)
        last.become("measure", senses).tests = (test,)
        last.mark("single")
        sentence.drop(first, afterwards, lead, length, bound)


def _attach_english(sentence: Sentence, length: Phrase, schema: Schema) -> None:
    """ "Shipped more than 5 days after the order date", "paid within a week of being issued"."""
    joint = sentence.beside(length, 1)
    if not joint or not (joint.is_one_of("later_than") or joint.is_one_of("sooner_than")):
        return
    lead = sentence.beside(length, -1, "cmp", "within")
    other = sentence.near(joint, 1, *STEPS, over=("pronoun", "their"))
    deed = sentence.near(lead or length, -1, "date", "value", "noun")
    if not other or not deed:
        return
    dates = tuple(sense for sense in deed.senses if sense.kind == "date") or _date_of_a_state(deed, schema)
    duration = length.duration or next(iter(find_durations(length.text)), None)
    op = lead.marks.get("cmp", "<=") if lead else "<=" if length.text.startswith(nouns("no_later")) else None
    own = replace(deed, senses=dates)
    senses = _spans(*((own, other) if joint.is_one_of("sooner_than") else (other, own)), schema, whole_days=False)
    if not (senses and duration and op):
        raise Unclear(note("ask.unplaced", word=length.said), length.said, certain=bool(dates))
    other.become("measure", senses).tests = (Test("number", op, duration.days),)
    other.mark("single")
    sentence.drop(deed, lead, length, joint)


def _date_of_a_state(state: Phrase, schema: Schema) -> tuple[Sense, ...]:
    return tuple(
        schema.field_sense(sense.entity, name)
        for sense in state.senses
        for name, field in schema.entities[sense.entity].fields.items()
        if state.text in field.verbs and schema.kind(sense.entity, name) == "date"
    )


def _is_a_step(phrase: Phrase) -> bool:
    return phrase.kind == "date" or (phrase.kind == "noun" and phrase.is_verb and not phrase.senses[0].is_link)


def _test(sentence: Sentence, length: Phrase, lead: Phrase | None, bound: Phrase | None) -> Test | None:
    duration = length.duration or next(iter(find_durations(length.text)), None)
    is_within = any(word and word.text.endswith("内") for word in (length, sentence.beside(length, 1)))
    op = lead.marks["cmp"] if lead else bound.marks["cmp_after"] if bound else "<=" if is_within else None
    return Test("number", op, duration.days) if duration and op else None


def _spans(first: Phrase, last: Phrase, schema: Schema, whole_days: bool) -> tuple[Sense, ...]:
    """The later date less the earlier, which is on the same row or on one that it points to."""
    found = []
    for end in last.senses:
        for start in first.senses:
            routes = [route for route in schema.routes.between(end.entity, start.entity)[:1] if is_up(route)]
            later, earlier = _date(end, schema), _date(start, schema)
            if not (routes and later and earlier) or (later, end.entity) == (earlier, start.entity):
                continue
            types = {schema.field(end.entity, later).type, schema.field(start.entity, earlier).type}
            if types == {"date"} or not whole_days:
                days = q.Arithmetic(op="-", left=q.ref(later), right=q.ref(*links(routes[0]), earlier))
                weakness = end.weakness + start.weakness + 0.1 * len(routes[0])
                found.append(replace(Sense("measure", end.entity, formula=days), weakness=weakness))
    return tuple(sorted(found, key=lambda sense: sense.weakness))


def _date(step: Sense, schema: Schema) -> str | None:
    return step.field if step.kind == "date" else step.time or schema.entities[step.entity].time
