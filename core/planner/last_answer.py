"""A conversation's last answer, whether the rules or the model read its question."""

from core.compiler.answers import outcome_of
from core.compiler.phrase import Unclear
from core.errors import Refused
from core.exchange import Exchange, language_of
from core.memory import Memory
from core.outcomes import Answer, Outcome
from core.planner.planning import Planning


def last_answer(exchange: Exchange, memory: Memory) -> Answer | None:
    """It is run again, under the rights of this moment."""
    interpreter, topic, dialogue = exchange.interpreter, memory.topic, memory.dialogue
    last: Outcome | None = None
    try:
        if reading := exchange.replay(topic):
            goal = " / ".join(said.text for said in topic)
            last = outcome_of(reading, goal, exchange.setting(topic[-1].at), interpreter.directory)
        elif dialogue and dialogue.planned:
            text = dialogue.planned[0]
            last = Planning(exchange, text, language_of(text, interpreter.catalog)).again(dialogue)
    except (Refused, Unclear):
        return None
    return last if isinstance(last, Answer) else None
