"""Conditions on how long ago something last happened.

The compiler reads "no order for 60 days" as a filter. Here it is a test of each record's latest date, because an
earlier step may have found that date, and whoever is told should see it. Any other lapse is left to the compiler.
"""

from core.catalog.value_types import TIMES
from core.compiler.grammar import lemma
from core.compiler.reading import Reading
from core.errors import note
from core.goals import filters
from core.goals.comparisons import OPPOSITE, Lapse
from core.goals.scope import Subject, is_one_row, is_within, query_of
from core.goals.testing import Tested, Tester
from core.goals.words import wording
from core.language.normalise import fold
from core.plan import query as q

# Longer ago is an earlier date.
EARLIER: dict[q.Operator, q.Operator] = {">": "<", ">=": "<=", "<": ">", "<=": ">=", "=": "=", "!=": "!="}


def read_lapse(tester: Tester, lapse: Lapse, subject: Subject | None) -> Tested | None:
    """None where the length of time is the age of an event, as in "an order not shipped for a week"."""
    named = _those_named(tester, lapse.who) if lapse.who else None
    if named and named.bound and named.bound.members:
        entity = named.bound.members.entity
        if tester.schema.is_event(entity):
            return None
        if named.bound.query.where or not (subject and subject.members and subject.members.entity == entity):
            subject = tester.draft.add_read(named, None, lapse.who)
    if subject is None or not _shows_the_date(tester, lapse, subject):
        if subject and subject.members and tester.schema.is_event(subject.members.entity):
            return None
        if not lapse.includes_never:
            return None
        subject = _with_latest_date(tester, lapse, subject)
    subject, today = tester.as_step(subject), tester.scope.setting.today
    [date] = tester.columns(subject.query, *TIMES)
    since = q.Today(days=(lapse.length.before(today) - today).days)
    test = q.Compare(left=date.value, op=EARLIER[lapse.op], right=since)
    if not lapse.includes_never:
        return tester.keep(subject, test)
    if is_one_row(subject.query):
        recent = tester.keep(subject, test.model_copy(update={"op": OPPOSITE[test.op]}))
        tester.draft.rename(recent.guard.step, wording(tester.scope.language, "recent"))
        return Tested(tester.whether_any(recent.subject, denies=True), subject)
    if not _is_latest(date.value):
        return tester.keep(
            subject, q.AnyOf(of=(test, q.Empty(of=date.value))) if isinstance(date.value, q.Ref) else test
        )
    members = subject.members
    key = members and tester.schema.key(members.entity)
    if members and key and (found := filters.with_those_that_never(subject.query, test, members.entity, key)):
        return tester.add_rows(subject, *found, members.entity, tester.gloss(subject, test, or_never=True))
    tested, glosses = tester.keep(subject, test), tester.draft.glosses
    gloss = glosses[tested.guard.step]
    glosses[tested.guard.step] = gloss.model_copy(update={"notes": (*gloss.notes, note("note.none_left_out"))})
    return tested


def _those_named(tester: Tester, who: str) -> Reading:
    named = tester.scope.tried(who, None)
    if named is None or not named.bound or not named.bound.members:
        raise tester.unclear
    return named


def _shows_the_date(tester: Tester, lapse: Lapse, subject: Subject) -> bool:
    """ "Not for 30 days" is about the latest date, which a mere list of events does not give."""
    dates, step = tester.columns(subject.query, *TIMES), tester.draft.named(subject.step)
    if len(dates) != 1 or step is None:
        return False
    is_list_of_events = subject.query.limit != 1 and tester.schema.is_event(subject.query.entity)
    if lapse.includes_never and not _is_latest(dates[0].value) and is_list_of_events:
        return False
    if lemma(lapse.event) in lemma(fold(step.said)):
        return True
    named = tester.scope.tried(wording(tester.scope.language, "latest", lapse.event), subject)
    return named is not None and tester.columns(query_of(named), *TIMES) == dates


def _with_latest_date(tester: Tester, lapse: Lapse, subject: Subject | None) -> Subject:
    if subject is None or subject.members is None:
        raise tester.unclear
    words = wording(tester.scope.language, "latest", lapse.event)
    latest = tester.scope.tried(words, subject)
    latest = latest and (tester.scope.for_each(words, latest, subject) or latest)
    dates = tester.columns(query_of(latest), *TIMES) if latest else []
    if not latest or len(dates) != 1 or not _is_latest(dates[0].value) or not is_within(query_of(latest), subject):
        raise tester.unclear
    return tester.draft.add_read(latest, subject, words)


def _is_latest(value: q.Expression) -> bool:
    return isinstance(value, q.Aggregate) and value.function == "max"
