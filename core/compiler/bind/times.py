"""Which time field each period is about."""

import re
from dataclasses import replace
from datetime import timedelta

from dateutil.relativedelta import relativedelta

from core.compiler.bind.lapses import read_lapse
from core.compiler.bind.state import Binding, Dated, is_aggregate
from core.compiler.phrase import Phrase, Unclear, unplaced
from core.compiler.routes import Route, block_of, is_up, links
from core.errors import note
from core.language.calendar import Period
from core.language.shifts import previous, year_before
from core.outcomes import TimeReading
from core.plan import query as q

WITHIN = r"within (?!the|last|past).*|[^近去]*[天周月时]之?以?内"
DAY = timedelta(1)
LENGTHS = {
    "day": relativedelta(days=1),
    "week": relativedelta(weeks=1),
    "month": relativedelta(months=1),
    "quarter": relativedelta(months=3),
    "year": relativedelta(years=1),
}


def find_times(binding: Binding) -> None:
    said = list(binding.sentence.each("time", "duration"))
    for phrase in said:
        anchor, route, path = _anchor(binding, phrase, is_alone=len(said) == 1)
        dated = Dated(phrase, anchor, route, path, _period(binding, phrase, route, path), phrase.has("negated"))
        _refuse_doubtful(binding, phrase, dated)
        if phrase.duration:
            read_lapse(binding, dated)
        binding.dated.append(dated)
        phrase.mark("used")
    _compare(binding)
    for dated in (*binding.compared, *binding.dated):
        binding.times.append(TimeReading(phrase=dated.phrase.said if dated.phrase else None, period=dated.period))
    _apply_defaults(binding)


def _refuse_doubtful(binding: Binding, phrase: Phrase, dated: Dated) -> None:
    sentence, schema, entity = binding.sentence, binding.schema, binding.entity_at(dated.route)
    is_named = dated.anchor is not None and dated.anchor.kind == "date"
    records = [p for p in binding.things if p.sense and p.meant.is_record and not p.route and not p.has("negated")]
    if len(records) == 1 and not dated.route and not is_named:
        raise unplaced(phrase)  # Nobody narrows one named record down by its own date.
    if dated.anchor and dated.anchor.is_one_of("anniversary") and not re.search(r"\d{4}|\d\d年", phrase.text):
        raise Unclear(note("ask.beyond", word=dated.anchor.said), certain=True)  # It comes round in every year.
    if schema.catalog.field(entity, dated.path).ahead:
        return
    state = sentence.beside(phrase, -1, "value")
    is_later_step = (is_named and dated.path != schema.time(entity)) or (state and state.text.endswith("ed"))
    if is_later_step and schema.is_event(entity) and re.fullmatch(WITHIN, phrase.text):
        raise unplaced(phrase)  # "Shipped within 2 days": of today, or of the order?
    foretelling = next((word for word in sentence if word.is_one_of("foretelling")), None)
    if foretelling and (dated.period.end is None or dated.period.end > binding.setting.today):
        raise Unclear(note("ask.future", word=foretelling.said), certain=True)


def time_of(binding: Binding, route: Route) -> q.Path | None:
    """The time that goes with the rows at the end of a route: a term's or a metric's, else the entity's."""
    entity = binding.entity_at(route)
    there = [phrase for phrase in binding.things if phrase.sense and phrase.route == route]
    for phrase in sorted(there, key=lambda phrase: phrase.kind != "measure"):
        if phrase.meant.time and (route or not phrase.has("negated")):
            return (phrase.meant.time,)
    for phrase in there:
        if phrase.kind == "value" and not phrase.has("negated"):
            is_code = q.OneOf(of=q.ref(phrase.meant.field or ""), values=phrase.meant.values)
            if time := binding.setting.vocabulary.term_times.get((entity, is_code)):
                return (time,)
    for state in (p for p in there if p.kind == "value" and p.is_one_of("final_state")):
        closings = binding.schema.called(entity, "closing", "date")
        if not closings and state.is_one_of("fulfilled"):
            closings = binding.schema.called(entity, "finishing", "date")
        if (
            len(closings) == 1
            and binding.sentence.near(state, 1, "time")
            and not binding.schema.field(entity, *closings).ahead
        ):
            return closings  # "Lost in May" goes by the day that it was closed.
    for deed in binding.sentence.each("deed"):  # "Paid by card in May" goes by the day of payment.
        if field := next((sense.field for sense in deed.senses if sense.entity == entity), None):
            return (field,)
    return binding.schema.time(entity)


def bucket_time(binding: Binding, unit: Phrase) -> q.Ref:
    named = [
        p for p in binding.sentence.each("date") if p.sense and is_up(p.route) and not p.tests and not p.has("negated")
    ]
    if date := next((p for p in named if p is binding.sentence.beside(unit, -1) or p.is_verb or p.has("basis")), None):
        date.mark("used")
        return q.ref(*links(date.route), date.meant.field or "")
    if path := time_of(binding, ()) or _borrowed_time(binding):
        return q.Ref(path=path)
    raise Unclear(note("ask.no_time", word=unit.said, entity=binding.root))


def _borrowed_time(binding: Binding) -> q.Path | None:
    """A row with no time of its own takes that of the one event that it belongs to."""
    steps = [
        s for s in binding.schema.routes.steps.get(binding.root, ()) if not s.down and binding.schema.is_event(s.to)
    ]
    path = binding.schema.time(steps[0].to) if len(steps) == 1 else None
    return (steps[0].field, *path) if path else None


def _anchor(binding: Binding, time: Phrase, is_alone: bool) -> tuple[Phrase | None, Route, q.Path]:
    sentence, schema = binding.sentence, binding.schema
    ahead, behind = (_until_next_time(binding, time, step) for step in (1, -1))
    order = [*ahead, *behind] if sentence.chinese or not behind else [*behind, *ahead]
    if touching := sentence.near(time, -1, "date", stop=("de", "and"), over=("no", "not")):
        order.insert(0, touching)
    if not sentence.chinese and (
        modified := sentence.near(time, 1, "noun", "measure", stop=("and", "also", "has", "is", "at", "that"))
    ):
        order.insert(0, modified)
    if basis := next((p for p in sentence.each("basis") if p.kind == "date"), None):
        basis.mark("dated")
        return basis, basis.route, (basis.meant.field or "",)
    taken = [dated.anchor for dated in binding.dated]
    placed = [
        p
        for p in order
        if (p.sense and not p.has("grouped", "asked", "added")) or (p.kind == "date" and p.has("grouped"))
    ]
    for date in (p for p in placed if p.kind == "date" and not p.tests and not p.functions):
        is_own = date is touching or date is sentence.near(
            time, 1, "date", over=("no", "value", "me", "number", "noun", "how_many")
        )
        is_state = (
            date.has("negated")
            and not date.route
            and not (date is touching and date.is_verb and not sentence.chinese and not schema.is_event(binding.root))
            and not time.duration
            and (_is_a_step_not_taken(binding, date) or not (date.is_verb and sentence.near(time, 1, "date")))
        )
        if (
            not is_state
            and (is_own or (date.is_verb and (is_alone or date is placed[0])))
            and (date not in taken or is_own)
        ):
            date.mark("dated")
            return date, date.route, (date.meant.field or "",)
    anchors = [p for p in placed if (not p.route or not is_up(p.route)) and time_of(binding, block_of(p.route))]
    events = [p for p in anchors if p.route or schema.is_event(binding.root)]
    if is_alone and any(is_aggregate(p) and not p.route and p.kind == "measure" for p in binding.figures):
        events = [
            p for p in events if not p.route or p is sentence.near(time, 1, "noun", over=("no", "value"))
        ] or events
    possessed = sentence.near(
        time,
        1 if sentence.chinese else -1,
        "noun",
        over=("value",),
        stop=("has", "no", "denial", "classifier", "which", "that", *["filler"] * sentence.chinese),
    )
    if is_alone and not any(p.kind == "measure" for p in binding.figures):
        events = [p for p in events if p.route] or events
        possessed = (
            possessed
            if possessed
            and (
                schema.is_event(binding.root)
                or possessed.route
                or sentence.beside(time, 1, "de")
                or events == []
                or not events[0].route
            )
            else None
        )
    elif not sentence.beside(time, 1, "de"):
        possessed = None
    anchor = possessed if possessed in anchors else next(iter(events or anchors), None)
    if binding.dated and (
        anchor is None
        or not [p for p in (ahead if sentence.chinese else behind) if p in (events or anchors) and p not in taken]
    ):
        earlier = binding.dated[-1]  # "In March and in April": the second says nothing new.
        if anchor is None or block_of(anchor.route) in ((), block_of(earlier.route)):
            return earlier.anchor, earlier.route, earlier.path
    route = block_of(anchor.route) if anchor else ()
    if path := time_of(binding, route) or (None if route else _borrowed_time(binding)):
        if len(route) == 1 and route[0].down and path[1:] and path[0] == route[0].field:
            return None, (), path[1:]  # Lines take the time of their header, which has it even with no line.
        return anchor, route, path
    for phrase in placed:
        if phrase.kind == "noun" and (path := time_of(binding, phrase.route)):
            return phrase, phrase.route, path
    raise Unclear(note("ask.no_time", word=time.said, entity=binding.root), time.said)


def _is_a_step_not_taken(binding: Binding, date: Phrase) -> bool:
    """今年没发货的订单 are this year's orders, not all those that were shipped in some other year."""
    schema, field = binding.schema, date.meant.field or ""
    is_later = schema.time(binding.root) != (field,) and not schema.field(binding.root, field).ahead
    return binding.sentence.chinese and is_later and schema.is_event(binding.root)


def _until_next_time(binding: Binding, time: Phrase, step: int) -> list[Phrase]:
    found: list[Phrase] = []
    for phrase in binding.sentence.walk(time, step, clause=False):
        if phrase.has("time", "duration") and found:
            break
        found += [phrase] if phrase.sense or phrase.has("anonymous") else []
    return found


def _period(binding: Binding, phrase: Phrase, route: Route, path: q.Path) -> Period:
    today = binding.setting.today
    is_ahead = binding.schema.catalog.field(binding.entity_at(route), path).ahead
    if is_ahead and _is_known_past(binding, route, path):
        is_ahead = False
        if phrase.duration and not binding.sentence.first("negated"):
            raise Unclear(note("ask.more_or_less", word=phrase.said), certain=True)
    if phrase.time:
        return phrase.time.ahead if is_ahead or _is_booked_ahead(binding, phrase, route, path) else phrase.time.period
    assert phrase.duration
    if not (binding.sentence.first("negated") or binding.sentence.near(phrase, 1, "within", "filler", "de")):
        raise unplaced(phrase)
    if is_ahead and not binding.sentence.first("negated"):
        return Period(start=today, end=phrase.duration.after(today))
    return Period(start=phrase.duration.before(today) + DAY, end=today + DAY)


def _is_booked_ahead(binding: Binding, phrase: Phrase, route: Route, path: q.Path) -> bool:
    """In June, the trips "in July" are next month's, if trips are entered that far in advance."""
    assert phrase.time
    past, coming, today = phrase.time.period, phrase.time.ahead, binding.setting.today
    if past == coming or not (past.end and coming.start) or not timedelta(0) < coming.start - today < today - past.end:
        return False
    if any(p.is_one_of("past_tense") or (p.is_verb and p.text.endswith("ed")) for p in binding.sentence):
        return False
    return binding.setting.records.has_any_from(binding.entity_at(route), path, coming.start - DAY)


def _is_known_past(binding: Binding, route: Route, path: q.Path) -> bool:
    """A term such as "overdue" has said that the date lies behind us."""
    passed = q.Compare(left=q.Ref(path=path), op="<", right=q.Today())
    terms = (p.sense.where for p in binding.things if p.sense and p.route == route and not p.has("negated"))
    return any(passed in (where.of if isinstance(where, q.AllOf) else (where,)) for where in terms)


def _compare(binding: Binding) -> None:
    """Periods that stand side by side leave the filters and become columns."""
    sentence, today = binding.sentence, binding.setting.today
    own = [dated for dated in binding.dated if is_up(dated.route) and not dated.negated]
    word = binding.take("compare")
    if len(own) == 2 and own[0].path == own[1].path and (word or sentence.first("versus", "than", "gap", "growth")):
        binding.compared = sorted(own, key=lambda dated: dated.period.start or today, reverse=True)
    elif (
        not word and len(own) == 1 and own[0].phrase and sentence.beside(own[0].phrase, -1, "than") and sentence.chinese
    ):
        binding.compared = _against_the_present(binding, own[0])
    elif word or (sentence.first("growth") and len(own) <= 1):
        is_yearly = word is not None and word.marks["compare"] == "year"
        current = own[0] if own else _current_period(binding, is_yearly)
        if current.period.start is None:
            raise unplaced(current.phrase or sentence.phrases[0])
        now, before = (year_before if is_yearly else previous)(current.period, today)
        said = word or sentence.first("growth")
        binding.compared = [
            Dated(phrase, current.anchor, current.route, current.path, period)
            for phrase, period in ((current.phrase, now), (said, before))
        ]
    else:
        return
    binding.dated = [dated for dated in binding.dated if dated not in own]
    binding.take("versus", "than", "gap", "growth", "more", "share", "respectively", "or")


def _against_the_present(binding: Binding, earlier: Dated) -> list[Dated]:
    """比去年多 sets this year against it."""
    start, unit = earlier.period.end, earlier.period.unit
    assert earlier.phrase
    if start is None or unit not in LENGTHS:
        raise unplaced(earlier.phrase)
    present = Period(start=start, end=start + LENGTHS[unit], unit=unit)
    if not start <= binding.setting.today < start + LENGTHS[unit]:
        raise unplaced(earlier.phrase)
    return [replace(earlier, phrase=None, period=present), earlier]


def _current_period(binding: Binding, is_yearly: bool) -> Dated:
    today = binding.setting.today
    path = time_of(binding, ())
    if not path:
        raise Unclear(note("ask.no_time", word="", entity=binding.root))
    start = today.replace(month=1 if is_yearly else today.month, day=1)
    end = (start + timedelta(366 if is_yearly else 31)).replace(day=1)
    return Dated(None, None, (), path, Period(start=start, end=end, unit="year" if is_yearly else "month"))


def _apply_defaults(binding: Binding) -> None:
    if binding.sentence.first("ever") or binding.compared:
        return
    today = binding.setting.today
    routes = [(), *(block_of(phrase.route) for phrase in binding.things if phrase.sense)]
    for route in dict.fromkeys(routes):
        days = binding.schema.entities[binding.entity_at(route)].default_days
        there = [phrase for phrase in binding.things if phrase.sense and phrase.route == route]
        is_settled = any(p.meant.is_record or p.has("reference") or (p.kind == "date" and p.tests) for p in there)
        is_settled |= any(
            t.kind == "duration" for p in binding.things if p.route == route and p.kind != "measure" for t in p.tests
        )
        is_settled |= bool(binding.rank and binding.rank.has("by_time"))
        path = time_of(binding, route)
        if days and path and not is_settled and not any(dated.route == route for dated in binding.dated):
            period = Period(start=today - timedelta(days - 1), end=today + DAY)
            binding.dated.append(Dated(None, there[0] if there else None, route, path, period))
            binding.times.append(TimeReading(phrase=None, period=period))


def during(binding: Binding, dated: Dated) -> q.Condition:
    of, period = q.Ref(path=dated.path), dated.period
    kind = binding.schema.catalog.field(binding.entity_at(dated.route), dated.path).type
    if kind in ("date", "datetime"):
        return q.During(of=of, start=period.start, end=period.end)
    ends = [day for day in (period.start, period.end) if day]
    if any((day.month, day.day) != (1, 1) and day != binding.setting.today + DAY for day in ends):
        raise Unclear(note("ask.only_years", word=dated.phrase.said if dated.phrase else ""))
    first, last = period.start and period.start.year, period.end and (period.end - DAY).year
    bounds = [
        q.Compare(left=of, op=op, right=q.Constant(value=year)) for op, year in ((">=", first), ("<=", last)) if year
    ]
    return q.OneOf(of=of, values=(first,)) if first == last else q.AllOf(of=tuple(bounds))
