"""Conditions on whether there are some rows. After a list of records, the rows are among those or belong to them."""

from core.compiler.reading import Reading
from core.compiler.routes import is_up, links
from core.goals import filters
from core.goals.comparisons import has_comparison
from core.goals.scope import Subject, is_one_row, is_within, query_of
from core.goals.testing import Tester
from core.goals.words import listed, peeled, wording
from core.plan import query as q
from core.plan.walk import through


def read_rows(tester: Tester, text: str, subject: Subject | None, is_of_them: bool, denies: bool = False) -> Subject:
    scope, draft = tester.scope, tester.draft
    members = subject.members if subject else None
    text, marks = peeled(text, listed("any"), listed("ones"))
    describes_them = any(mark in listed("ones") for mark in marks) or has_comparison(text)
    if subject and (is_of_them or (members and describes_them)):
        narrowed = scope.tried(wording(scope.language, "narrow_test", peeled(text, listed("theirs"), ())[0]), subject)
        if narrowed and _adds_to(narrowed, subject) and not is_one_row(query_of(narrowed)):
            return draft.add_read(narrowed, subject)
        if is_of_them:
            raise tester.unclear
    reading = scope.read_step(text, subject)
    if reading.change or not reading.bound or _is_always_found(reading):
        raise tester.unclear
    if subject and reading.bound.query == query_of(subject.reading):
        if reading.follows:
            raise tester.unclear
        return subject
    if subject is None or members is None or _adds_to(reading, subject):
        return draft.add_read(reading, subject)
    return _theirs(tester, reading, subject, denies)


def _theirs(tester: Tester, reading: Reading, subject: Subject, denies: bool) -> Subject:
    query, members = query_of(reading), subject.members
    assert members and members.where and reading.bound
    routes = [()] if query.entity == members.entity else tester.schema.routes.between(query.entity, members.entity)
    has_own_scope = not reading.follows and any(p.sense and p.route for p in reading.sentence.each("value"))
    if not routes or not is_up(routes[0]) or has_own_scope:
        if reading.follows:
            raise tester.unclear
        return tester.draft.add_read(reading, None)
    if denies and routes[0]:  # Each of them that has none, or none among them all?
        raise tester.unclear
    theirs = query.model_copy(update={"where": (*query.where, through(links(routes[0]), members.where))})
    key = tester.schema.key(query.entity)
    records = filters.keys_of(theirs, q.ref(key)) if key and reading.bound.is_list else None
    source = Subject(subject.step, query, reading)
    return tester.add_rows(source, theirs, records, query.entity, tester.draft.gloss_of(reading)).subject


def _is_always_found(reading: Reading) -> bool:
    """A figure or a field that is only shown is there whatever was meant to be tested."""
    sentence = reading.sentence
    shows = any(p.has("measure", "field", "date") and p.is_bare and not p.is_verb for p in sentence)
    is_shown_only = shows and not query_of(reading).having and not is_one_row(query_of(reading))
    return is_shown_only or sentence.first("recipient", "compare", "growth", "versus", "rank") is not None


def _adds_to(reading: Reading, subject: Subject) -> bool:
    return query_of(reading) != query_of(subject.reading) and is_within(query_of(reading), subject)
