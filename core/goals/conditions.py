"""From the words after "if" to the steps that test them."""

from dataclasses import dataclass, replace

from core.catalog.value_types import heading
from core.compiler.bind.state import is_figure
from core.compiler.grammar import lemma
from core.compiler.phrase import THINGS, Unclear
from core.compiler.reading import Reading
from core.compiler.routes import is_up, links
from core.errors import note
from core.goals import filters
from core.goals.comparisons import OPPOSITE, Comparison, Lapse, comparison_in, has_comparison, lapse_in
from core.goals.draft import Draft, Guard
from core.goals.scope import Scope, Subject, is_one_row, is_within, query_of
from core.goals.words import any_of, listed, of_role, peeled, wording
from core.language.normalise import fold
from core.outcomes import Gloss
from core.plan import query as q
from core.plan.steps import Check, Read
from core.plan.walk import has_aggregate, through

NUMBERS = ("integer", "number", "money", "percent")
TIMES = ("date", "datetime")
# Longer ago is an earlier date.
EARLIER: dict[q.Operator, q.Operator] = {">": "<", ">=": "<=", "<": ">", "<=": ">=", "=": "=", "!=": "!="}


@dataclass(frozen=True)
class Tested:
    guard: Guard
    subject: Subject  # What the steps that it governs are about.


def read_condition(text: str, subject: Subject | None, scope: Scope, draft: Draft) -> Tested:
    return _Condition(text, scope, draft).read(subject)


def conjuncts(text: str) -> list[str]:
    """Two comparisons joined by "and" are tested in turn."""
    for joint in any_of(listed("both")).finditer(text := fold(text)):
        first, second = text[: joint.start()], text[joint.end() :]
        if comparison_in(first.strip(" ,")) and has_comparison(second):
            return [first.strip(" ,"), *conjuncts(second.strip())]
    return [text]


class _Condition:
    def __init__(self, text: str, scope: Scope, draft: Draft) -> None:
        self.text, self.scope, self.draft = text, scope, draft
        self.schema = scope.exchange.interpreter.compiler.schema
        self.unclear = Unclear(note("goal.ask.condition", condition=draft.said))

    def read(self, subject: Subject | None) -> Tested:
        rest, opening = peeled(self.text, listed("there_is", "there_is_none", "some"), ())
        denies = any(word in listed("there_is_none") for word in opening)
        is_of_them = any(word in listed("some") for word in opening)
        if subject and not peeled(rest, listed("it"))[0]:
            subject = self._as_step(subject)
            return Tested(Guard(subject.step or "", not denies), subject)
        if subject and (lapse := lapse_in(self.text)) and (tested := self._lapse(lapse, subject)):
            return tested
        comparison = comparison_in(self.text if denies else rest)
        exists = any(word in listed("there_is") for word in opening)
        if comparison and (tested := self._comparison(comparison, subject, exists, is_of_them)):
            return tested
        rows = self._rows(rest, subject, is_of_them, denies)
        return Tested(Guard(rows.step or "", not denies), subject if denies and subject else rows)

    def _comparison(self, said: Comparison, subject: Subject | None, exists: bool, of_them: bool) -> Tested | None:
        left, dropped = peeled(said.left, listed("it", "how_many"))
        is_count = any(word in listed("how_many") for word in dropped) or (exists and not left and not of_them)
        if left:
            is_of_each = subject and subject.members and not any_of(of_role("function", "summary")).search(left)
            reading = self.scope.tried(left, subject) if not (exists or of_them) or not subject else None
            if reading is None:
                return None
            query = query_of(reading)
            is_same = subject is not None and query == query_of(subject.reading)
            if not is_same:
                is_own = not reading.follows and reading.sentence.first("time", "value")
                is_whole = is_one_row(query) or (said.counts and not exists) or self._is_one_record(reading)
                if (is_of_each and not is_own) or not (
                    is_whole or reading.follows or any(map(has_aggregate, query.columns))
                ):
                    return None
                subject = self.draft.add_read(self.scope.read_step(left, subject), subject)
        if subject is None:
            return None
        return self._compare(said, self._as_step(subject), is_count)

    def _compare(self, said: Comparison, subject: Subject, is_count: bool) -> Tested:
        query, name = subject.query, subject.step or ""
        figures = self._columns(query, NUMBERS)
        if isinstance(said.right, str):
            other = self.scope.tried(peeled(said.right, listed("it"))[0], subject)
            if not other or not is_one_row(query) or len(figures) != 1 or query_of(other) == query:
                raise self.unclear
            if not is_one_row(query_of(other)) or len(query_of(other).columns) != 1:
                raise self.unclear
            against = self.draft.add_read(other, None).step
            return Tested(Guard(self.draft.add(Check(of=name, op=said.op, against=against)).name), subject)
        asks_a_figure = any(p.kind in THINGS and (is_figure(p) or p.has("key")) for p in subject.reading.sentence)
        if not is_one_row(query) and (is_count or (said.counts and not asks_a_figure)):
            check = Check(of=name, counts_rows=True, op=said.op, value=said.right.value)
            return Tested(Guard(self.draft.add(check).name), subject)
        if len(figures) != 1 or not (asks_a_figure or said.right.kind != "plain" or is_one_row(query)):
            raise self.unclear
        kind = heading(self.schema.catalog, query.entity, figures[0]).type
        if (kind == "percent") != (said.right.kind == "percent") or (said.counts and kind == "money"):
            raise self.unclear
        if is_one_row(query):
            return Tested(Guard(self.draft.add(Check(of=name, op=said.op, value=said.right.value)).name), subject)
        return self._filter(
            subject, q.Compare(left=figures[0].value, op=said.op, right=q.Constant(value=said.right.value))
        )

    def _lapse(self, lapse: Lapse, subject: Subject) -> Tested | None:
        dates = self._columns(subject.query, TIMES)
        step = self.draft.named(subject.step)
        is_that_date = len(dates) == 1 and self._names_the_date(lapse.event, subject, step.said if step else "")
        is_latest = is_that_date and (not lapse.includes_never or _is_latest(dates[0].value))
        if not is_latest:
            if not lapse.includes_never:
                return None
            # The compiler would take the length of time for the age of the records.
            latest = subject.members and self.scope.tried(wording(self.scope.language, "latest", lapse.event), subject)
            dates = self._columns(query_of(latest), TIMES) if latest else []
            if (
                not latest
                or len(dates) != 1
                or not _is_latest(dates[0].value)
                or not is_within(query_of(latest), subject)
            ):
                raise self.unclear
            subject = self.draft.add_read(latest, subject)
        today = self.scope.setting.today
        since = q.Today(days=(lapse.length.before(today) - today).days)
        test = q.Compare(left=dates[0].value, op=EARLIER[lapse.op], right=since)
        subject = self._as_step(subject)
        members = subject.members
        if lapse.includes_never and members and (key := self.schema.key(members.entity)):
            if found := filters.with_those_that_never(subject.query, test, members.entity, key):
                return self._add_rows(subject, *found, members.entity)
        if lapse.includes_never and is_one_row(subject.query):
            recent = self._filter(subject, test.model_copy(update={"op": OPPOSITE[test.op]}))
            return Tested(recent.guard.opposite, subject)
        tested = self._filter(subject, test)
        if lapse.includes_never:
            self.draft.glosses[tested.guard.step] = Gloss(notes=(note("note.none_left_out"),))
        return tested

    def _names_the_date(self, event: str, subject: Subject, said: str) -> bool:
        if lemma(event) in lemma(fold(said)):
            return True
        vocabulary_of = self.scope.tried(wording(self.scope.language, "latest", event), subject)
        return (
            bool(vocabulary_of)
            and vocabulary_of is not None
            and (self._columns(query_of(vocabulary_of), TIMES) == self._columns(subject.query, TIMES))
        )

    def _filter(self, subject: Subject, test: q.Condition) -> Tested:
        key = self.schema.key(subject.query.entity)
        query = filters.narrowed(subject.query, test, key)
        if query is None:
            raise self.unclear
        members, identity = subject.members, filters.identity_of(query, key)
        records = filters.keys_of(query, identity) if members and identity else None
        return self._add_rows(subject, query, records, members.entity if members else "")

    def _add_rows(self, source: Subject, query: q.Query, records: q.Query | None, entity: str) -> Tested:
        earlier = self.draft.glosses.get(source.step or "")
        name = self.draft.add(Read(query=query, records=records), earlier, takes=source.step).name
        if records is None:
            return Tested(Guard(name), Subject(name, query, source.reading, is_exact=False))
        return Tested(Guard(name), replace(self.scope.about(name, entity, records), query=query))

    def _rows(self, text: str, subject: Subject | None, is_of_them: bool, denies: bool) -> Subject:
        """The rows whose presence is the condition. After a list of records, they are among those or theirs."""
        members = subject.members if subject else None
        text = peeled(text, ("any",), ())[0]
        if subject and (is_of_them or (members and (text.endswith("的") or has_comparison(text)))):
            bare = peeled(text, listed("theirs"), ("的",))[0]
            reading = self.scope.tried(wording(self.scope.language, "narrow_test", bare), subject)
            if reading and self._adds_to(reading, subject) and not is_one_row(query_of(reading)):
                return self.draft.add_read(reading, subject)
            if is_of_them or not members:
                raise self.unclear
        reading = self.scope.read_step(text, subject)
        if reading.change or not reading.bound or reading.sentence.first("recipient", "compare", "growth", "versus"):
            raise self.unclear
        if self._is_a_bare_lookup(reading) or (subject and reading.bound.query == query_of(subject.reading)):
            raise self.unclear
        if subject is None or members is None or self._adds_to(reading, subject):
            return self.draft.add_read(reading, subject)
        routes = (
            [()]
            if reading.bound.query.entity == members.entity
            else self.schema.routes.between(reading.bound.query.entity, members.entity)[:1]
        )
        if not routes or not is_up(routes[0]) or (not reading.follows and reading.sentence.first("value")):
            if reading.follows:
                raise self.unclear
            return self.draft.add_read(reading, None)
        if denies and routes[0]:  # Each of them that has none, or none among them all?
            raise self.unclear
        assert members.where
        query = reading.bound.query
        theirs = query.model_copy(update={"where": (*query.where, through(links(routes[0]), members.where))})
        key = self.schema.key(query.entity)
        records = filters.keys_of(theirs, q.ref(key)) if key and reading.bound.is_list else None
        rows = self._add_rows(Subject(subject.step, query, reading), theirs, records, query.entity).subject
        self.draft.glosses[rows.step or ""] = self.draft.gloss_of(reading)
        return rows

    def _is_a_bare_lookup(self, reading: Reading) -> bool:
        """A figure or a field that is only shown would always be found, whatever was meant to be tested."""
        return any(p.has("measure", "field") and p.is_bare and not p.is_verb for p in reading.sentence) and not (
            reading.bound and (reading.bound.query.having or is_one_row(reading.bound.query))
        )

    def _is_one_record(self, reading: Reading) -> bool:
        return any(p.sense and p.sense.is_record and not p.route for p in reading.sentence)

    def _adds_to(self, reading: Reading, subject: Subject) -> bool:
        return query_of(reading) != query_of(subject.reading) and is_within(query_of(reading), subject)

    def _as_step(self, subject: Subject) -> Subject:
        """The rows of a change, or of an earlier answer, have to be read before they can be tested."""
        if isinstance(self.draft.named(subject.step), Read):
            return subject
        return replace(subject, step=self.draft.add(Read(query=subject.query), takes=subject.step).name)

    def _columns(self, query: q.Query, types: tuple[str, ...]) -> list[q.Column]:
        shown = (column for part in (query, *query.beside) for column in part.columns if not column.hidden)
        if query.beside:
            return [column for column in shown if has_aggregate(column)] * 2
        return [column for column in shown if heading(self.schema.catalog, query.entity, column).type in types]


def _is_latest(value: q.Expression) -> bool:
    return isinstance(value, q.Aggregate) and value.function == "max"
