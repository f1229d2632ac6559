"""Speech may be misheard, so nothing that comes of it leaves the speaker until they have seen the words."""

from dataclasses import replace

from core.compiler.options import resume
from core.errors import note
from core.media.joining import noting_speech
from core.memory import Memory, Turn
from core.outcomes import Answer, Exposure, Goal, Outcome, Question

# A preview that holds what was heard waits for the speaker by itself.
HARMLESS = ("preview", "question", "denied", "unsupported", "explanation", "remark", "result", "writing")


def as_spoken(turn: Turn, text: str, is_heard: bool, before: Memory) -> Turn:
    """`text` was heard, or else it may answer a question about something that was."""
    asked = before.asked
    resumed = asked and resume(asked, text)
    heard = (asked.heard if asked and resumed else "") or (text if is_heard else "")
    if not heard:
        return turn
    if _acts(turn.outcome):
        return replace(turn, outcome=go_ahead(resumed or text), memory=before.model_copy(update={"asked": None}))
    if still_open := turn.memory.asked:
        marked = still_open.model_copy(update={"heard": heard})
        return replace(turn, memory=turn.memory.model_copy(update={"asked": marked}))
    return noting_speech(turn, heard)


def go_ahead(text: str) -> Question:
    """Pressing its one option says the words again, as if typed."""
    return Question(asks=note("speech.go_ahead"), options=(text,), exposure=Exposure(reach="own"))


def _acts(outcome: Outcome) -> bool:
    if isinstance(outcome, Answer | Goal):
        return any(step.kind not in ("read", "check") for step in outcome.plan.steps)
    return outcome.kind not in HARMLESS
