"""Taking one step of a plan with what the earlier ones found. Nothing here changes or sends anything."""

import operator
from collections.abc import Callable
from decimal import Decimal
from typing import Any, TypeVar

from core import answering
from core.catalog.value_types import NUMBERS, heading
from core.errors import Refused, note
from core.frozen import Frozen
from core.goals.progress import Progress, StepProgress
from core.outcomes import Answer, CallPreview, Gloss, Goal, Preview
from core.plan import query as q
from core.plan.steps import AnyStep, Call, Change, Check, Plan, Read
from core.plan.walk import everything_in
from core.policy.directory import Directory
from core.sandbox.preview import preview_change
from core.sandbox.reads import ROW_CAP, Reader
from core.tools.preview import preview_call

Taking = TypeVar("Taking", Read, Change, Call)
TESTS: dict[q.Operator, Callable[[Decimal, Decimal], bool]] = {
    "=": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


class Stepper:
    """Every method raises `Refused` for what the reader's viewer may not do."""

    def __init__(self, goal: Goal, progress: Progress, reader: Reader) -> None:
        self.goal, self.plan, self.progress, self.reader = goal, goal.plan, progress, reader

    def read(self, step: Read) -> tuple[Answer, StepProgress]:
        read = self._pinned(step)
        answer = answering.answer_of(self.reader, self.alone(read), read)
        answer = answer.model_copy(update=dict(self.goal.glosses.get(step.name, Gloss())))
        rows = answer.table.rows
        taken = {
            t.column for s in self.plan.steps if isinstance(s, Call) for t in s.inputs.values() if t.step == step.name
        }
        if any(column >= len(answer.table.headings) for column in taken):
            raise Refused(note("unsupported.plan"), "unsupported")
        checks = [s for s in self.plan.steps if isinstance(s, Check) and step.name in (s.of, s.against)]
        counts_further = any(check.counts_rows and check.value >= len(rows) for check in checks)
        if answer.table.truncated and (taken or counts_further):
            raise Refused(note("goal.too_many_rows", most=ROW_CAP), "unsupported")
        return answer, StepProgress(
            state="succeeded",
            holds=not answering.is_empty(read.query, answer.table),
            rows=len(rows),
            figures=rows[0] if checks and len(rows) == 1 else (),
            keys=self._keys(read) if self._outlives_a_change(step) else None,
            columns={column: tuple(row[column] for row in rows) for column in taken},
        )

    def check(self, step: Check) -> StepProgress:
        found = self.progress[step.of]
        left = Decimal((found.holds and found.rows) or 0) if step.counts_rows else self._figure(step.of, step.column)
        right = self._figure(step.against, step.column) if step.against else Decimal(str(step.value))
        holds = left is not None and right is not None and TESTS[step.op](left, right)
        return StepProgress(state="succeeded", holds=holds)

    def preview(self, step: Change | Call, directory: Directory) -> Preview | CallPreview:
        gloss = self.goal.glosses.get(step.name, Gloss())
        preview: Preview | CallPreview
        if isinstance(step, Change):
            change = self._pinned(step)
            preview = preview_change(self.reader, self.alone(change), change)
        else:
            given = {name: self._taken(taken.step, taken.column) for name, taken in step.inputs.items()}
            call = self._pinned(step).model_copy(update={"arguments": step.arguments | given, "inputs": {}})
            preview = preview_call(self.reader, directory, self.alone(call), call)
        notes = (*gloss.notes, *(said for said in preview.notes if said not in gloss.notes))
        return preview.model_copy(update={"times": gloss.times, "notes": notes})

    def alone(self, *steps: AnyStep) -> Plan:
        """Their card and their audit entry explain these steps, and reveal nothing of the others."""
        unlinked = {"only_if": None, "unless": None, "takes": None, "records": None}
        return self.plan.model_copy(update={"steps": tuple(step.model_copy(update=unlinked) for step in steps)})

    def is_worth_showing(self, step: Read, found: StepProgress) -> bool:
        """Not a condition that none of the rows just shown meets: the plan's own card says that."""
        tested = (
            name for other in self.plan.steps for name in (other.only_if, other.unless, getattr(other, "of", None))
        )
        return found.holds or not (step.takes and step.name in tested)

    def _figure(self, name: str, place: int) -> Decimal | None:
        """A sum of no rows counts as 0, or "if sales are below 100" would miss a day with none."""
        read, found = next(s for s in self.plan.steps if s.name == name and isinstance(s, Read)), self.progress[name]
        column = read.query.columns[place] if place < len(read.query.columns) and (found.rows or 0) <= 1 else None
        if column is None or heading(self.reader.catalog, read.query.entity, column).type not in NUMBERS:
            raise Refused(note("goal.not_a_figure"), "unsupported")
        if not found.figures or found.figures[place] is None:
            return Decimal(0) if isinstance(column.value, q.Aggregate) and column.value.function == "sum" else None
        return Decimal(str(found.figures[place]))

    def _taken(self, name: str, column: int) -> Any:
        values = self.progress[name].columns[column]
        return values[0] if len(values) == 1 else list(values)

    def _outlives_a_change(self, step: Read) -> bool:
        later = self.plan.steps[self.plan.steps.index(step) + 1 :]
        first = next((place for place, other in enumerate(later) if isinstance(other, Change)), len(later))
        nodes = (node for other in later[first + 1 :] for node in everything_in(other))
        return any(isinstance(node, q.Among) and node.query == step.records for node in nodes)

    def _keys(self, read: Read) -> tuple[q.Raw, ...]:
        assert read.records
        keys = tuple(dict.fromkeys(row[0] for row in self.reader.rows(read.records, ROW_CAP + 1)))
        if len(keys) > ROW_CAP:
            raise Refused(note("goal.too_many_rows", most=ROW_CAP), "unsupported")
        return keys

    def _pinned(self, step: Taking) -> Taking:
        """Once a change has run, the conditions that found some records may no longer find them."""
        done = [(earlier, self.progress[earlier.name]) for earlier in self.plan.steps]
        if not any(isinstance(earlier, Change) and found.state == "succeeded" for earlier, found in done):
            return step
        pins = {earlier.records: found for earlier, found in done if earlier.records and found.keys is not None}

        def pinned(node: Any) -> Any:
            if isinstance(node, tuple):
                return tuple(map(pinned, node))
            if isinstance(node, q.Among) and node.query in pins:
                return self._one_of(node, pins[node.query])
            if isinstance(node, Frozen):
                return node.model_copy(update={name: pinned(child) for name, child in node.__dict__.items()})
            return node

        result: Taking = pinned(step)
        return result

    def _one_of(self, among: q.Among, found: StepProgress) -> q.Condition:
        if not found.keys:
            return q.AllOf(of=(q.Empty(of=among.of), q.Not(of=q.Empty(of=among.of))))
        listed = q.OneOf(of=among.of, values=found.keys, labels=found.labels)
        if self.reader.exposure(among.query).level == 1:
            return listed
        # Records chosen by a sensitive field tell of it. Keeping it in use keeps the room rules and approvals on.
        return q.AllOf(of=(listed, q.AnyOf(of=(among, q.Not(of=among)))))
