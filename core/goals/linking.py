"""From clauses to steps: each is read by the compiler, and tied to the rows and conditions before it."""

from dataclasses import replace

from core.compiler import grammar
from core.compiler.answers import deliver_of, read_of
from core.compiler.phrase import Unclear
from core.compiler.reading import Reading
from core.errors import note
from core.goals.clauses import Clause
from core.goals.conditions import conjuncts, read_condition
from core.goals.draft import Draft, Guard
from core.goals.links import inputs_of
from core.goals.scope import Scope, Subject, query_of, unread
from core.goals.testing import Tester
from core.goals.words import any_of, choices, listed, of_role, peeled, wording
from core.language.normalise import fold
from core.plan import query as q
from core.plan.steps import Change, Deliver, Read


class Linker:
    def __init__(self, scope: Scope) -> None:
        self.scope = scope
        self.draft = Draft()
        self.subject: Subject | None = None
        self.topic: list[str] = []  # The clauses that a follow-up can build on, if they say all that the last step did.
        self._tested: Subject | None = None  # What the last condition was about, until a step moves on.
        self._condition: Guard | None = None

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
            tested = read_condition(Tester(self.scope, self.draft), text, self.subject)
            self.subject, self.draft.guard = tested.subject, tested.guard
        if clause.role == "unless":
            if len(parts) > 1:
                raise unread(clause.text)
            self.draft.guard, self.subject = tested.guard.opposite, self._tested or self.subject
        # "Otherwise" would have to cover the failure of either part.
        self._condition, self.topic = self.draft.guard if len(parts) == 1 else None, []

    def _otherwise(self, clause: Clause) -> None:
        if self._condition is None:
            raise unread(clause.text)
        self.draft.guard, self._condition = self._condition.opposite, None
        is_of_rows = isinstance(self.draft.named(self.draft.guard.step), Read)
        self.subject = self._tested if is_of_rows and self._tested else self.subject

    def _do(self, text: str) -> None:
        if self._send_only(text):
            return
        reading = self.scope.read_step(text, self.subject)
        deliver = deliver_of(reading.sentence, self.scope.setting, self.scope.exchange.interpreter.directory)
        rest, opening = peeled(fold(text), of_role("send"), ())
        if opening and not deliver and not any_of(listed("me")).match(rest):
            raise Unclear(note("goal.ask.recipient", step=text))
        self._tested = None if self.draft.guard is None else self._tested
        if reading.change:
            self._change(reading, reading.change)
        else:
            self._read(text, reading)
        if deliver and self.subject:
            self.draft.add(deliver.model_copy(update={"only_if": None}), result=self.subject.step)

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
        is_same_table = new.entity == old.entity and set(old.where) <= set(new.where) and new.columns == old.columns
        return last if is_governed_alike and is_same_table and old.limit in (None, new.limit) else None

    def _send_only(self, text: str) -> bool:
        """A clause that names only who is to get what has been found."""
        verbs = (*of_role("send", "mailbox"), *listed("sending"))
        who, around = peeled(fold(text), (*verbs, *listed("sent_thing", "all_results", "last_result")))
        if self.subject is None or not any(word in verbs for word in around):
            return False
        if who in listed("me"):
            to: tuple[str, ...] = (self.scope.exchange.viewer.person.login,)
        else:
            reading = self.scope.tried(wording(self.scope.language, "send", who), self.subject) if who else None
            if not reading or query_of(reading) != query_of(self.subject.reading):
                return False
            named = deliver_of(reading.sentence, self.scope.setting, self.scope.exchange.interpreter.directory)
            if not named:
                return False
            to = named.to
        marks = [grammar.words()[word].marks for word in around if word in grammar.words()]
        by_mail = any(mark.get("send") == "mail" or "mailbox" in mark for mark in marks)
        for result in self._results(text, around):
            self.draft.add(Deliver(to=to, by="mail" if by_mail else "chat"), result=result)
        return True

    def _results(self, text: str, around: list[str]) -> list[str]:
        """The last one; but where several stand side by side and none has been sent, the asker must say."""
        assert self.subject
        last, steps = self.subject.step, self.draft.steps
        used = {name for step in steps for name in inputs_of(step)}
        loose = [step.name for step in steps if isinstance(step, Read) and step.name not in (*used, last)]
        if any(word in listed("all_results") for word in around):
            return [*loose, last]
        is_plain = self.draft.guard or not isinstance(self.draft.named(last), Read) or last in used
        if not loose or is_plain or any(word in listed("last_result") for word in around):
            return [last]
        language = self.scope.language
        question = Unclear(
            note("goal.ask.which_results"), text, tuple(wording(language, "choice", text, c) for c in choices(language))
        )
        question.is_public = True
        raise question
