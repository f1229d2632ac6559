"""The condition that one phrase states, seen from its own entity."""

from dataclasses import replace

from core.catalog.value_types import TIMES, value_type
from core.compiler.ages import of_age, start_of
from core.compiler.bind.measures import aggregates, is_about_totals, plain
from core.compiler.bind.state import Binding
from core.compiler.bind.times import time_of
from core.compiler.grammar import is_participle, nouns
from core.compiler.lateness import deadline, in_an_open_state
from core.compiler.phrase import Phrase, Test, Unclear, unplaced
from core.compiler.routes import Route, block_of, is_up, links
from core.compiler.senses import Sense
from core.compiler.units import how_many_in
from core.errors import Refused
from core.language.normalise import fold
from core.outcomes import TimeReading
from core.plan import query as q
from core.plan.walk import all_of, any_of, through

FLIPPED = {">": "<", "<": ">", ">=": "<=", "<=": ">=", "=": "=", "!=": "!="}


def meaning(binding: Binding, phrase: Phrase) -> q.Condition | None:
    """What the word itself says of a row, apart from any comparison."""
    sense = phrase.meant
    if sense.kind == "value":
        sense = _resolved(binding, phrase, sense)
        return q.OneOf(of=q.ref(sense.field or ""), values=sense.values, labels=sense.labels)
    if sense.where and sense.kind == "noun" and sense.name:
        return q.Named(name=sense.name, means=sense.where)
    return sense.where


def _resolved(binding: Binding, phrase: Phrase, sense: Sense) -> Sense:
    records = binding.setting.records
    try:
        if sense.is_record and not phrase.has("settled"):
            sense = records.one(sense, phrase.said)
        if sense.is_record and is_up(phrase.route) and not phrase.has("negated"):
            records.check_reach(binding.root, phrase.route, sense, phrase.said)
    except (Unclear, Refused) as trouble:
        binding.trouble = binding.trouble or trouble
    return sense


def presence(binding: Binding, phrase: Phrase) -> q.Condition:
    """That a field has something in it. Having none of a number includes having zero."""
    value = plain(phrase.meant)
    if not isinstance(value, q.Ref):
        return q.Compare(left=value, op=">", right=q.Constant(value=0))
    if (yes := binding.schema.yes(phrase.meant.entity, value.path[0])) is not None:
        return q.OneOf(of=value, values=(yes,))
    empty: q.Condition = q.Empty(of=value)
    if phrase.kind == "measure" and not phrase.has("blank"):
        empty = q.AnyOf(of=(empty, q.OneOf(of=value, values=(0,))))
    return q.Not(of=empty)


def opposite_code(binding: Binding, phrase: Phrase) -> q.Condition | None:
    """ "Not paid" is the code "unpaid" where there is one, and not every state that comes after "paid"."""
    sense = phrase.meant
    is_a_state = is_participle(phrase.text) or phrase.is_one_of("still_open")
    if sense.kind != "value" or sense.is_record or phrase.marks["negated"] != "no" or not is_a_state:
        return None
    if phrase.is_one_of("still_open") and sense.field in binding.schema.called(sense.entity, "status")[:1]:
        return in_an_open_state(binding.schema, sense.entity)  # What was voided is not "unpaid".
    opposites = [
        s for prefix in nouns("undoing") for s in binding.setting.vocabulary.exact.get(prefix + phrase.text, ())
    ]
    found = (s for s in opposites if (s.kind, s.entity, s.field) == ("value", sense.entity, sense.field))
    return next((q.OneOf(of=q.ref(s.field or ""), values=s.values) for s in found), None)


def negation(condition: q.Condition) -> q.Condition:
    return condition.of if isinstance(condition, q.Not) else q.Not(of=condition)


def totalled_at(phrase: Phrase) -> Route:
    """The rows that a total is taken over. Kinds of product are counted on the lines that point to them."""
    return block_of(phrase.route) if is_up(phrase.route) or phrase.kind == "noun" else phrase.route


def tested(binding: Binding, phrase: Phrase) -> tuple[q.Condition, bool]:
    """Its comparisons, and whether they are on totals."""
    is_total = is_about_totals(binding, phrase)
    left: q.Expression
    if is_total:
        left = aggregates(binding, phrase, phrase.route[len(totalled_at(phrase)) :])[0].value
    elif phrase.kind == "noun" or phrase.sense is None:
        path = (phrase.meant.time,) if phrase.sense and phrase.meant.time else time_of(binding, phrase.route)
        path = _missed_deadline(binding, phrase) or path
        if not path or any(test.kind != "duration" for test in phrase.tests):
            raise unplaced(phrase)
        if phrase.sense is None and _is_said_of_other_rows(binding, phrase):
            raise unplaced(phrase)
        left = q.Ref(path=path)
    else:
        left = plain(phrase.meant)
        if isinstance(left, q.Aggregate):
            if left.of is None:
                raise unplaced(phrase)
            left = left.of
    conditions = [_comparison(binding, phrase, left, test, is_total) for test in phrase.tests]
    return (any_of if phrase.has("either") else all_of)(conditions), is_total


def _missed_deadline(binding: Binding, age: Phrase) -> q.Path | None:
    """ "Over 30 days overdue" counts from the deadline, also where "overdue" is a stored state."""
    beside = (binding.sentence.near(age, step, "value", over=("by",)) for step in (1, -1))
    state = next((p for p in beside if p and p.is_one_of("overdue") and p.route == age.route), None)
    due = deadline(binding.schema, binding.entity_at(age.route)) if state else None
    if state and not due:
        raise unplaced(age)
    return (due,) if due else None


def _is_said_of_other_rows(binding: Binding, age: Phrase) -> bool:
    """In "customers over 30 days unpaid", it is not the customers that are 30 days old."""
    step = 1 if binding.sentence.chinese else -1
    said_of = binding.sentence.near(age, step, "value", "noun", "measure", over=("denial",), stop=("de", "and", "also"))
    if said_of is None or not is_up(said_of.route):
        return said_of is not None
    named = [binding.reach(p) for p in binding.things if p.kind == "noun" and p.sense and not p.is_verb]
    are_parties = all(route and not binding.schema.is_event(binding.entity_at(route)) for route in named)
    return bool(named) and are_parties and said_of.text.startswith(nouns("denying_prefix"))


def _comparison(binding: Binding, phrase: Phrase, left: q.Expression, test: Test, is_total: bool) -> q.Condition:
    entity = binding.entity_at(totalled_at(phrase) if is_total else phrase.route)
    kind = value_type(binding.schema.catalog, entity, left)
    if (start := start_of(left)) and test.kind == "duration":
        return _age(binding, start, test)
    if start and test.kind == "number" and isinstance(test.value, int | float):
        return of_age(start, test.op, test.value, binding.setting.today)
    if test.kind == "text" and isinstance(left, q.Ref):
        if binding.schema.catalog.field(entity, left.path).codes or (kind != "text" and test.op != "="):
            raise unplaced(phrase)
        if test.op == "=":
            return q.OneOf(of=left, values=(test.value,))
        typed = str(test.value)
        forms = (typed, fold(typed)) if fold(typed) != typed.lower() else (typed,)  # It may be stored in either script.
        return any_of(q.Contains.model_validate({"of": left, "text": text, "at": test.op}) for text in forms)
    if kind in TIMES and test.kind in ("duration", "period") and isinstance(left, q.Ref):
        if test.kind == "period":
            return _side(binding, left, test)
        if phrase.has("implied") and phrase.kind == "measure":
            # "Older than a week" has compared the dates, and the test is of the length.
            return _age(binding, left, replace(test, op=FLIPPED[test.op]))
        is_ahead = (
            phrase.has("to_go") and phrase.kind == "date" and binding.schema.catalog.field(entity, left.path).ahead
        )
        return _time_to_go(binding, left, test) if is_ahead else _age(binding, left, test)
    if is_total and test.among:
        raise unplaced(test.among[0])
    if is_total and test.kind in ("average", "other"):
        # It depends on the other conditions, so the totals work it out once those are known.
        binding.benchmarks.append((phrase, test))
        return _compare(left, test.op, left)
    if test.kind == "average":
        return _compare(left, test.op, _average(binding, entity, left, test.among))
    if test.kind == "other" and test.other:
        return _compare(left, test.op, _other(binding, phrase, entity, left, test.other))
    if (
        kind in TIMES
        or test.kind not in ("number", "duration")
        or (kind == "text" and test.op != "=" and phrase.kind != "measure")
    ):
        raise unplaced(phrase)
    return _compare(left, test.op, q.Constant(value=_scaled(binding, phrase, kind, test)))


def _compare(left: q.Expression, op: str, right: q.Expression) -> q.Condition:
    if op == "=" and isinstance(left, q.Ref) and isinstance(right, q.Constant):
        return q.OneOf(of=left, values=(right.value,))
    return q.Compare.model_validate({"left": left, "op": op, "right": right})


def _scaled(binding: Binding, phrase: Phrase, kind: str, test: Test) -> q.Raw:
    """The number in the field's own unit."""
    sense, said = phrase.sense, test.other
    declared = binding.schema.field(sense.entity, sense.field) if sense and sense.field else None
    if said and said.duration:
        if sense and binding.schema.is_money(sense):
            raise unplaced(said)
        return binding.schema.in_unit(sense, said.duration) if sense else test.value
    if kind == "text":
        return said.text if said else str(test.value)
    if not declared or not isinstance(test.value, int | float) or phrase.functions == ("count",):
        return test.value
    if said and said.number and said.number.kind == "percent" and declared.unit in nouns("percent_unit"):
        return round(test.value * 100, 6)
    if said and (size := how_many_in(said.marks.get("said_in"), declared.unit)) and size != 1:
        return round(test.value * size, 6)
    return binding.schema.in_multiples(declared, test.value)


def _age(binding: Binding, of: q.Ref, test: Test) -> q.Condition:
    today = binding.setting.today
    length = test.other.duration if test.other else None
    if test.other and length and length.days < 1:
        raise unplaced(test.other)  # Ages are counted in whole days.
    days = (today - length.before(today)).days if length else 0
    return _compare(of, FLIPPED[test.op], q.Today(days=-days))


def _time_to_go(binding: Binding, of: q.Ref, test: Test) -> q.Condition:
    today = binding.setting.today
    length = test.other.duration if test.other else None
    edge = _compare(of, test.op, q.Today(days=(length.after(today) - today).days if length else 0))
    return all_of((_compare(of, ">=", q.Today()), edge)) if test.op in ("<", "<=") else edge


def _side(binding: Binding, of: q.Ref, test: Test) -> q.Condition:
    assert test.other and test.other.time
    period = test.other.time.period
    sides = {">": (period.end, None), ">=": (period.start, None), "<": (None, period.start), "<=": (None, period.end)}
    start, end = sides.get(test.op, (period.start, period.end))
    binding.times.append(
        TimeReading(phrase=test.other.said, period=period.model_copy(update={"start": start, "end": end, "unit": None}))
    )
    return q.During(of=of, start=start, end=end)


def _average(binding: Binding, entity: str, left: q.Expression, among: tuple[Phrase, ...]) -> q.Expression:
    where = []
    for value in among:
        options = [
            (sense.weakness + 0.15 * len(route), (sense, route))
            for sense in value.senses
            for route in binding.schema.routes.between(entity, sense.entity)[:1]
            if is_up(route)
        ]
        if not options or value.has("listed"):
            raise unplaced(value)
        sense, route = binding.choices.pick(options)
        sense = binding.setting.records.one(sense, value.said) if sense.is_record else sense
        where.append(
            through(links(route), q.OneOf(of=q.ref(sense.field or ""), values=sense.values, labels=sense.labels))
        )
    mean = q.Column(value=q.Aggregate(function="avg", of=left))
    return q.Scalar(query=q.Query(entity=entity, columns=(mean,), where=tuple(where)))


def _other(binding: Binding, phrase: Phrase, entity: str, left: q.Expression, other: Phrase) -> q.Expression:
    """Another field of the same row, or the same field of a named record."""
    options: list[tuple[float, q.Expression]] = []
    for sense in other.senses:
        if sense.is_record and sense.entity == entity and len(sense.values) == 1:
            theirs = q.OneOf(of=q.ref(sense.field or ""), values=sense.values, labels=sense.labels)
            options.append(
                (0, q.Scalar(query=q.Query(entity=entity, columns=(q.Column(value=left),), where=(theirs,))))
            )
        elif sense.kind == phrase.kind and not sense.name:
            for route in binding.schema.routes.between(entity, sense.entity)[:1]:
                value = through(links(route), plain(sense))
                if other.functions and not route:
                    figure = q.Aggregate.model_validate({"function": other.functions[0], "of": value})
                    options.append(
                        (sense.weakness, q.Scalar(query=q.Query(entity=entity, columns=(q.Column(value=figure),))))
                    )
                elif is_up(route) and value != left:
                    options.append((sense.weakness + 0.15 * len(route), value))
    if not options:
        raise unplaced(other)
    return binding.choices.pick(options)
