"""One run of a standing order: its question, asked afresh, and what of the answer is news."""

import hashlib
import operator
from collections.abc import Sequence
from dataclasses import dataclass

from core.compiler.answers import outcome_of
from core.compiler.bind import Setting
from core.compiler.compile import constantly
from core.compiler.reading import Reading
from core.errors import Refused, note
from core.exchange import Exchange
from core.outcomes import Answer
from core.plan import query as q
from core.plan.steps import Deliver
from core.policy.sql import is_grouped
from core.sandbox.reads import ROW_CAP, Reader
from core.schedules.standing import Standing, Watch

COMPARE = {">": operator.gt, ">=": operator.ge, "<": operator.lt, "<=": operator.le}
NEWEST_ROWS = 1000


@dataclass(frozen=True)
class Look:
    """`news` is what to send, if anything; `marks` tell the next look what this one saw."""

    news: Answer | None
    marks: tuple[str, ...] = ()


def read_questions(exchange: Exchange, questions: Sequence[str], setting: Setting) -> Reading:
    """By the compiler alone, which reads the same words in the same way each time. A change is refused."""
    reading = None
    for text in questions:
        reading = exchange.interpreter.compiler.read(text, setting, constantly(reading))
        if reading.change:
            raise Refused(note("schedule.no_changes"), "unsupported")
    assert reading
    return reading


def answer_to(exchange: Exchange, questions: Sequence[str], setting: Setting) -> Answer:
    reading = read_questions(exchange, questions, setting)
    answer = outcome_of(reading, questions[-1], setting, exchange.interpreter.directory)
    assert isinstance(answer, Answer)
    return answer


def is_figure(answer: Answer) -> bool:
    headings = answer.table.headings
    return len(headings) == 1 and headings[0].is_measure and headings[0].type not in ("date", "datetime", "text")


def look(exchange: Exchange, standing: Standing, seen: Sequence[str] = ()) -> Look:
    setting = exchange.setting(exchange.now)
    answer = answer_to(exchange, standing.questions, setting)
    watch = standing.watch
    if answer.read.query.entity != standing.entity or (watch and is_figure(answer) != bool(watch.op)):
        raise Refused(note("schedule.reads_otherwise"), "unsupported")
    answer = addressed(answer, standing)
    if watch is None:
        return Look(answer)
    if standing.timing:
        return Look(answer if (_is_past(answer, watch) if watch.op else answer.table.rows) else None)
    # A figure, or a group's, can cross the line again in each new period.
    period = [time.period for time in answer.times if time.phrase]
    if watch.op:
        marks = (_digest(period),) if _is_past(answer, watch) else ()
        return Look(answer if set(marks) - set(seen) else None, marks)
    return _new_rows(setting.records.reader, answer, seen, period)


def addressed(answer: Answer, standing: Standing) -> Answer:
    """To those who were meant when it was ordered, whoever their names have come to mean."""
    logins = {by: tuple(person.login for person in standing.to if person.by == by) for by in ("chat", "mail")}
    steps = [Deliver.model_validate({"name": by, "to": to, "by": by}) for by, to in logins.items() if to]
    plan = answer.plan.model_copy(update={"steps": (answer.read, *steps)})
    return answer.model_copy(update={"plan": plan, "recipients": tuple(p.login for p in standing.to) or None})


def _is_past(answer: Answer, watch: Watch) -> bool:
    """The sum of no rows is zero, which may be the very thing to warn of. Their average is nothing."""
    figure = answer.table.rows[0][0] if answer.table.rows else None
    measure = answer.table.headings[0].column.value
    if figure is None and not (isinstance(measure, q.Aggregate) and measure.function == "sum"):
        return False
    return bool(COMPARE[watch.op or ""](float(figure or 0), watch.limit))


def _new_rows(reader: Reader, answer: Answer, seen: Sequence[str], period: object) -> Look:
    query, known = answer.read.query, set(seen)
    key = reader.catalog.entities[query.entity].key
    if is_grouped(query) or query.limit or query.distinct or len(key) != 1:
        _within_cap(answer.table.truncated)
        naming = [place for place, heading in enumerate(answer.table.headings) if not heading.is_measure]
        marks = [_digest([period, *(row[place] for place in naming)]) for row in answer.table.rows]
        rows = tuple(row for row, mark in zip(answer.table.rows, marks, strict=True) if mark not in known)
    else:
        marks, new = _new_keys(reader, query, q.ref(key[0]), known)
        narrowed = (*query.where, q.OneOf(of=q.ref(key[0]), values=tuple(new))) if new else ()
        rows = reader.table(query.model_copy(update={"where": narrowed})).rows if new else ()
    table = answer.table.model_copy(update={"rows": rows, "truncated": False})
    news = answer.model_copy(update={"table": table, "figures": (), "red_rows": (), "bold_rows": ()})
    return Look(news if rows else None, tuple(marks))


def _new_keys(reader: Reader, query: q.Query, key: q.Ref, known: set[str]) -> tuple[list[str], list[q.Raw]]:
    newest_first = (q.Order(by=key, descending=True),)
    listing = q.Query(entity=query.entity, columns=(q.Column(value=key),), where=query.where, order=newest_first)
    keys = [found for (found,) in reader.rows(listing, ROW_CAP + 1)]
    if query.where or reader.catalog.field(query.entity, key.path).type != "integer":
        _within_cap(len(keys) > ROW_CAP)
        return list(map(str, keys)), [found for found in keys if str(found) not in known]
    # Any new row counts, in a table of any size: it is enough to remember the highest keys.
    lowest = min(map(int, known)) if len(known) == NEWEST_ROWS else None
    new = [found for found in keys if str(found) not in known and (lowest is None or int(str(found)) > lowest)]
    return list(map(str, keys[:NEWEST_ROWS])), new[:ROW_CAP]


def _within_cap(is_exceeded: bool) -> None:
    if is_exceeded:
        raise Refused(note("schedule.too_many_rows", most=f"{ROW_CAP:,}"), "unsupported")


def _digest(values: object) -> str:
    return hashlib.sha256(repr(values).encode()).hexdigest()[:16]
