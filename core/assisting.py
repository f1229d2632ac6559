"""A sentence that the rules declined: a skill takes it, or the model plans it."""

from dataclasses import replace

from core.compiler.phrase import Unclear
from core.errors import Note, Refused, note
from core.exchange import Exchange
from core.memory import Memory, Turn
from core.outcomes import Explanation, Question, Refusal
from core.planner.code import looks_like_code
from core.planner.conversion import INTENT_SCORE
from core.planner.declined import is_declined, said_in
from core.planner.dialogue import Dialogue
from core.planner.endpoint import ModelFailure
from core.planner.last_answer import last_answer
from core.planner.model import Model, Withheld
from core.planner.planning import Planning
from core.planner.schemas import Invalid
from core.schedules.reading import read_schedule
from core.skills.choosing import SkillChoice


class Assisting:
    def __init__(self, exchange: Exchange, memory: Memory) -> None:
        self._exchange = exchange
        self._memory = memory
        self._dialogue = memory.dialogue or Dialogue()
        self._aids = exchange.interpreter.aids

    def after(self, text: str, ruled: Turn) -> Turn:
        """`ruled` is what the rules made of the text."""
        said = said_in(ruled.outcome)
        kept = replace(ruled, memory=ruled.memory.model_copy(update={"dialogue": self._memory.dialogue}))
        if said == "talk.nothing_to_explain":
            last = last_answer(self._exchange, self._memory)
            return (
                replace(kept, outcome=Explanation(plan=last.plan, sql=last.sql, exposure=last.exposure))
                if last
                else kept
            )
        if turn := SkillChoice(self._exchange, self._memory).after(text, ruled):
            return turn
        if not is_declined(ruled.outcome):
            return kept
        if not self._aids.model or self._is_a_schedule(text):
            return kept
        if looks_like_code(text):
            return replace(kept, outcome=Refusal(kind="denied", reason=note("denied.code")))
        return self._planned(self._aids.model, text, kept)

    def _planned(self, model: Model, text: str, ruled: Turn) -> Turn:
        try:
            outcome, dialogue = Planning(self._exchange, text, ruled.language).by(model, self._dialogue)
        except ModelFailure as failure:
            return _with_reason(ruled, note("model.failed", cause=failure.cause))
        except Withheld as withheld:
            return _with_reason(ruled, note("model.withheld", why=withheld.why))
        except Invalid:
            return _with_reason(ruled, note("model.invalid"))
        except Unclear as unclear:
            asking = self._exchange.ask(unclear, text, Memory(), ruled.language)
            memory = asking.memory.model_copy(update={"dialogue": self._dialogue})
            return _with_reason(replace(asking, memory=memory), note("model.read", unknown=[]))
        except Refused as refused:
            refusal = Refusal.of(refused)
            return _with_reason(Turn(refusal, Memory(), ruled.language, INTENT_SCORE), note("model.read", unknown=[]))
        return Turn(outcome, Memory(dialogue=dialogue), ruled.language, INTENT_SCORE)

    def _is_a_schedule(self, text: str) -> bool:
        """The model cannot plan one, and would answer it once instead."""
        try:
            return bool(read_schedule(self._exchange, text, self._memory))
        except (Unclear, Refused):
            return True


def _with_reason(turn: Turn, more: Note) -> Turn:
    """The same question or refusal, and a word about the model."""
    outcome = turn.outcome
    assert isinstance(outcome, Question | Refusal)
    part = "asks" if isinstance(outcome, Question) else "reason"
    first: Note = getattr(outcome, part)
    both = note("model.also", notes=[said.model_dump(mode="json") for said in (first, more)])
    return replace(turn, outcome=outcome.model_copy(update={part: both.model_copy(update={"level": first.level})}))
