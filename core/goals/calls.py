"""A clause that asks for a tool's action."""

from dataclasses import dataclass

from core.compiler.phrase import Unclear
from core.compiler.reading import Reading
from core.errors import Refused, note
from core.exchange import Exchange
from core.goals.scope import Scope, Subject
from core.memory import Memory, Said
from core.outcomes import CallPreview, Exposure, Question
from core.plan.steps import Call, Plan
from core.policy.directory import Directory
from core.sandbox.reads import Reader
from core.tools.preview import preview_call
from core.tools.reading import read_call


@dataclass(frozen=True)
class _AfterStep(Exchange):
    """Here "those" are the rows of the step before, not those of the last message."""

    earlier: Reading | None = None

    def replay(self, topic: tuple[Said, ...], learned: bool = False) -> Reading | None:
        return self.earlier


def call_in(scope: Scope, text: str, subject: Subject | None) -> CallPreview | None:
    """A call that lacks a parameter is a question about the whole plan, which cannot wait half read."""
    outer = scope.exchange
    if not outer.interpreter.catalog.tools:
        return None
    earlier = scope.conversation() if subject is None else subject.reading if subject.is_exact else None
    exchange = _AfterStep(outer.interpreter, outer.viewer, outer.calendar, outer.now, earlier)
    turn = read_call(exchange, text, Memory(), _preview_for_later)
    if turn and isinstance(turn.outcome, Question):
        raise Unclear(note("goal.ask.call", step=text, asks=turn.outcome.asks.model_dump(mode="json")))
    return turn.outcome if turn and isinstance(turn.outcome, CallPreview) else None


def _preview_for_later(reader: Reader, directory: Directory, plan: Plan, call: Call) -> CallPreview:
    """Having no rows now is no fault: a condition may skip the step, or a change before it may bring some."""
    try:
        return preview_call(reader, directory, plan, call)
    except Refused as refused:
        if refused.reason.key != "tool.denied.no_rows":
            raise
    return CallPreview(plan=plan, call=call, read_only=False, given=(), requests=(), risk_level=1, exposure=Exposure())
