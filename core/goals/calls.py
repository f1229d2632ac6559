"""A clause that asks for a tool's action."""

from dataclasses import dataclass

from core.compiler.phrase import Unclear
from core.compiler.reading import Reading
from core.errors import note
from core.exchange import Exchange, Memory, Said
from core.goals.scope import Scope, Subject
from core.outcomes import CallPreview, Question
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
    turn = read_call(_AfterStep(outer.interpreter, outer.viewer, outer.calendar, outer.now, earlier), text, Memory())
    if turn and isinstance(turn.outcome, Question):
        raise Unclear(note("goal.ask.call", step=text, asks=turn.outcome.asks.model_dump(mode="json")))
    return turn.outcome if turn and isinstance(turn.outcome, CallPreview) else None
