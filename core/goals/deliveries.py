"""A clause that names only who is to get what has been found or done."""

import re
from dataclasses import dataclass

from core.compiler import grammar
from core.compiler.answers import deliver_of
from core.compiler.phrase import Unclear
from core.errors import note
from core.goals.draft import Draft
from core.goals.links import inputs_of
from core.goals.scope import Scope, query_of
from core.goals.words import any_of, choices, listed, of_role, peeled, wording
from core.language.normalise import fold
from core.plan import query as q
from core.plan.steps import Deliver, Read


@dataclass(frozen=True)
class Sending:
    text: str
    deliver: Deliver
    around: list[str]  # The words on either side of the recipients.

    def says(self, *lists: str) -> bool:
        return any(word in listed(*lists) for word in self.around)


def sending_in(scope: Scope, text: str) -> Sending | None:
    verbs = (*of_role("send", "mailbox"), *listed("sending"))
    who, around = peeled(fold(text), (*verbs, *listed("sent_thing", "all_results", "last_result")))
    if not who or not any(word in verbs for word in around) or not (logins := logins_named(scope, who)):
        return None
    marks = [grammar.words()[word].marks for word in around if word in grammar.words()]
    by_mail = any(mark.get("send") == "mail" or "mailbox" in mark for mark in marks)
    return Sending(text, Deliver(to=logins, by="mail" if by_mail else "chat"), around)


def sends_all(text: str) -> bool:
    """Of a clause that asks and sends in one: 再查B，都发给他."""
    every, verb = any_of(listed("all_results")).pattern, any_of(of_role("send")).pattern
    return re.search(f"(?:{every})+(?:{verb})", fold(text)) is not None


def unsent_reads(draft: Draft, last: str) -> list[str]:
    used = {last, *(name for step in draft.steps for name in inputs_of(step))}
    return [step.name for step in draft.steps if isinstance(step, Read) and step.name not in used]


def results_to_send(sending: Sending, last: str, draft: Draft, scope: Scope) -> list[str]:
    """The last one; but where several stand side by side and none has been sent, the asker must say."""
    used = {name for step in draft.steps for name in inputs_of(step)}
    loose = unsent_reads(draft, last)
    if sending.says("all_results"):
        return [*loose, last]
    if (
        not loose
        or draft.guard
        or last in used
        or not isinstance(draft.named(last), Read)
        or sending.says("last_result")
    ):
        return [last]
    options = tuple(wording(scope.language, "choice", sending.text, each) for each in choices(scope.language))
    question = Unclear(note("goal.ask.which_results"), sending.text, options)
    question.is_public = True
    raise question


def logins_named(scope: Scope, who: str) -> tuple[str, ...]:
    """The compiler finds recipients only for something that is sent, so it is given the list of people."""
    interpreter = scope.exchange.interpreter
    if who in listed("me"):
        return (scope.exchange.viewer.person.login,)
    entity = interpreter.catalog.people.entity
    if not entity or not (key := interpreter.compiler.schema.key(entity)):
        return ()
    anything = scope.about("", entity, q.Query(entity=entity, columns=(q.Column(value=q.ref(key)),)))
    reading = scope.tried(wording(scope.language, "send", who), anything)
    if not reading or query_of(reading) != anything.query:
        return ()
    deliver = deliver_of(reading.sentence, scope.setting, interpreter.directory)
    return deliver.to if deliver else ()
