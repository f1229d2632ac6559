"""From clauses to steps: each is read by the compiler, and tied to the rows and conditions before it."""

from dataclasses import replace

from core.compiler.answers import deliver_of, read_of
from core.compiler.phrase import Unclear
from core.compiler.reading import Reading
from core.errors import Refused, note
from core.goals.calls import call_in
from core.goals.clauses import Clause
from core.goals.conditions import conjuncts, read_condition
from core.goals.deliveries import Sending, results_to_send, sending_in, sends_all, unsent_reads
from core.goals.draft import Draft, Guard
from core.goals.scope import Scope, Subject, is_within, query_of, unread
from core.goals.testing import Tested, Tester
from core.goals.words import any_of, listed, of_role, peeled, wording
from core.language.normalise import fold
from core.outcomes import CallPreview, Gloss
from core.plan import query as q
from core.plan.steps import Change, Read


class Linker:
    def __init__(self, scope: Scope) -> None:
        self.scope = scope
        self.draft = Draft()
        self.subject: Subject | None = None
        self.topic: list[str] = []  # The clauses that a follow-up can build on, if they say all that the last step did.
        self._tested: Subject | None = None  # What the last condition was about, until a step moves on.
        self._condition: Guard | None = None
        self._last_call: CallPreview | None = None  # If the last step was one.

    def link(self, clauses: list[Clause]) -> Draft:
        if clauses[-1].role != "do":
            raise Unclear(note("goal.ask.consequence", condition=clauses[-1].text))
        for before, clause in zip([None, *clauses], clauses, strict=False):
            self.draft.said = clause.text
            if clause.role == "else":
                self._otherwise(clause)
            elif clause.role != "do":
                self._test(clause, is_nested=before is not None and before.role != "do")
            else:
                self.draft.guard = None if clause.starts_afresh and before and before.role == "do" else self.draft.guard
                self._do(clause.text)
        return self.draft

    def _test(self, clause: Clause, is_nested: bool) -> None:
        if not is_nested:  # A second "if" stands beside the first.
            self.draft.guard = None
            self.subject = self._tested or self.subject
        self._tested, parts = self.subject, conjuncts(clause.text)
        for text in parts:
            self.draft.said = text if len(parts) > 1 else clause.text
            tested = self._tested_by(text)
            self.subject, self.draft.guard, self._last_call = tested.subject, tested.guard, None
        if clause.role == "unless":
            if len(parts) > 1:
                raise unread(clause.text)
            self.draft.guard, self.subject = tested.guard.opposite, self._tested or self.subject
        # "Otherwise" would have to cover the failure of either part.
        self._condition, self.topic = self.draft.guard if len(parts) == 1 else None, []

    def _tested_by(self, text: str) -> Tested:
        """A condition that opens the message may be about the answer before it."""
        tester, is_first = Tester(self.scope, self.draft), not self.draft.steps
        try:
            return read_condition(tester, text, self.subject)
        except Unclear as failure:
            earlier = self.scope.conversation() if is_first and not failure.options else None
            if not earlier or not earlier.bound or earlier.change:
                raise
        self.draft.steps.clear()
        self._tested = self.draft.add_read(earlier, None, said=self.scope.last_said)
        return read_condition(tester, text, self._tested)

    def _otherwise(self, clause: Clause) -> None:
        if self._condition is None:
            raise unread(clause.text)
        self.draft.guard, self._condition = self._condition.opposite, None
        is_of_rows = isinstance(self.draft.named(self.draft.guard.step), Read)
        self.subject = self._tested if is_of_rows and self._tested else self.subject

    def _do(self, text: str) -> None:
        if self.draft.guard and fold(text) in listed("nothing"):
            return
        if (self.subject or self._last_call) and (sending := sending_in(self.scope, text)):
            self._send(sending)
            return
        self._last_call = None
        if preview := call_in(self.scope, text, self.subject):
            self._call(preview)
            return
        rest, opening = peeled(fold(text), of_role("send"), ())
        must_send = bool(opening) and not any_of(listed("me")).match(rest)
        try:
            reading = self.scope.read_step(text, self.subject)
        except Unclear as failure:
            if failure.options or not must_send:
                raise
            raise Unclear(note("goal.ask.recipient", step=text)) from None
        deliver = deliver_of(reading.sentence, self.scope.setting, self.scope.exchange.interpreter.directory)
        if must_send and not deliver:
            raise Unclear(note("goal.ask.recipient", step=text))
        self._tested = None if self.draft.guard is None else self._tested
        if reading.change:
            self._change(reading, reading.change)
        else:
            self._read(text, reading)
        if deliver and self.subject:
            others = unsent_reads(self.draft, self.subject.step) if sends_all(text) else []
            for result in (*others, self.subject.step):
                self.draft.add(deliver.model_copy(update={"only_if": None}), result=result)

    def _change(self, reading: Reading, change: Change) -> None:
        key = self.scope.setting.vocabulary.schema.key(change.entity)
        if key is None:
            raise unread(self.draft.said)
        # A new row has no key yet. This finds none, and stands for the one that it will get.
        where = (q.Empty(of=q.ref(key)),) if change.op == "insert" else change.where
        records = q.Query(entity=change.entity, columns=(q.Column(value=q.ref(key)),), where=where)
        takes = self.draft.source_of(reading, self.subject)
        step = self.draft.add(change, self.draft.gloss_of(reading), records=records, takes=takes)
        self.subject, self.topic = self.scope.about(step.name, change.entity, records), []

    def _read(self, text: str, reading: Reading) -> None:
        assert reading.bound
        subject, draft = self.subject, self.draft
        self.topic = [*self.topic, text] if reading.follows and self.topic else [] if reading.follows else [text]
        if subject and query_of(reading) == query_of(subject.reading) != subject.query:  # Only a chart or a file.
            read = read_of(reading.sentence, reading.bound).model_copy(update={"query": subject.query})
            self.subject = replace(subject, step=draft.add(read, takes=subject.step).name)
        elif subject and reading.follows and (last := self._refined(subject, query_of(reading))):
            draft.steps.pop()
            draft.said = wording(self.scope.language, "joined", last.said, text)
            self.subject = draft.add_read(reading, None)
            kept = {"takes": last.takes, "export": last.export or getattr(draft.steps[-1], "export", None)}
            draft.steps[-1] = draft.steps[-1].model_copy(update=kept)
        else:
            self.subject = draft.add_read(reading, subject)

    def _refined(self, subject: Subject, new: q.Query) -> Read | None:
        """The step before, if this one only sorts, narrows or adds to its table."""
        last, guard, old = self.draft.steps[-1], self.draft.guard, subject.query
        if not isinstance(last, Read) or last.name != subject.step or (guard and guard.step == last.name):
            return None
        is_governed_alike = (last.only_if or last.unless) == (guard.step if guard else None)
        is_same_table = (
            new.entity == old.entity and set(old.where) <= set(new.where) and set(old.columns) <= set(new.columns)
        )
        return last if is_governed_alike and is_same_table and old.limit in (None, new.limit) else None

    def _call(self, preview: CallPreview) -> None:
        rows, subject = preview.call.rows, self.subject
        takes = subject.step if subject and rows and is_within(rows, subject) else None
        step = self.draft.add(preview.call, Gloss(times=preview.times, notes=preview.notes), takes=takes)
        self.draft.score = min(self.draft.score, preview.plan.intent_score)
        self._last_call, self.topic = preview.model_copy(update={"call": step}), []

    def _send(self, sending: Sending) -> None:
        """After a change or a call it is news of that, unless the clause points at the rows."""
        if (called := self._last_call) and called.read_only:
            raise Refused(note("goal.cannot_send_result"), "unsupported")
        if self.subject and sending.says("theirs", "the_rows"):
            self.subject = Tester(self.scope, self.draft).as_step(self.subject)
            called = None
        last = called.call.name if called else self.subject.step if self.subject else None
        if last is None:
            raise unread(sending.text)
        for result in results_to_send(sending, last, self.draft, self.scope):
            self.draft.add(sending.deliver, result=result)
