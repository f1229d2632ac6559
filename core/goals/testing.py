"""What every kind of condition needs: the steps that it adds, and the question if it cannot be read."""

from dataclasses import dataclass, replace

from core.catalog.value_types import heading
from core.compiler.phrase import Unclear
from core.compiler.schema import Schema
from core.errors import note
from core.goals import filters
from core.goals.draft import Draft, Guard
from core.goals.scope import Scope, Subject
from core.outcomes import Gloss, Narrowing
from core.plan import query as q
from core.plan.steps import Check, Read


@dataclass(frozen=True)
class Tested:
    guard: Guard
    subject: Subject  # What the steps that it governs are about.


@dataclass(frozen=True)
class Tester:
    scope: Scope
    draft: Draft

    @property
    def schema(self) -> Schema:
        return self.scope.exchange.interpreter.compiler.schema

    @property
    def unclear(self) -> Unclear:
        return Unclear(note("goal.ask.condition", condition=self.draft.said))

    def columns(self, query: q.Query, *types: str) -> list[q.Column]:
        """Those that a condition could be about. There are none where measures stand side by side."""
        shown = () if query.beside else (column for column in query.columns if not column.hidden)
        return [column for column in shown if heading(self.schema.catalog, query.entity, column).type in types]

    def as_step(self, subject: Subject) -> Subject:
        """The rows of a change have to be read before they can be tested."""
        if isinstance(self.draft.named(subject.step), Read):
            return subject
        return replace(subject, step=self.draft.add(Read(query=subject.query), takes=subject.step).name)

    def whether_any(self, rows: Subject, denies: bool) -> Guard:
        """ "There are none" is a check of its own, so that the card says truly whether the condition held."""
        return Guard(self.draft.add(Check(of=rows.step, counts_rows=True, op="=")).name if denies else rows.step)

    def keep(self, subject: Subject, test: q.Condition) -> Tested:
        """The subject's rows that pass."""
        key = self.schema.key(subject.query.entity)
        query = filters.narrowed(subject.query, test, key)
        if query is None:
            raise self.unclear
        members, identity = subject.members, filters.identity_of(query, key)
        records = filters.keys_of(query, identity) if members and identity else None
        return self.add_rows(subject, query, records, members.entity if members else "", self.gloss(subject, test))

    def gloss(self, subject: Subject, test: q.Condition, or_never: bool = False) -> Gloss:
        said, step = [], self.draft.named(subject.step)
        while step:
            said.append(step.said)
            step = self.draft.named(step.takes)
        steps = tuple(dict.fromkeys(reversed(said)))
        narrowing = Narrowing(steps=steps, entity=subject.query.entity, test=test, or_never=or_never)
        return self.draft.glosses[subject.step].model_copy(update={"narrowing": narrowing})

    def add_rows(self, source: Subject, query: q.Query, records: q.Query | None, entity: str, gloss: Gloss) -> Tested:
        name = self.draft.add(Read(query=query, records=records), gloss, takes=source.step).name
        if records is None:
            return Tested(Guard(name), Subject(name, query, source.reading, is_exact=False))
        return Tested(Guard(name), replace(self.scope.about(name, entity, records), query=query))
