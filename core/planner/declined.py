"""Which of the rules' replies leave room for a skill or the model. A denial never does."""

from core.outcomes import Outcome, Question, Refusal, Remark

# The rules could not read the sentence. Any other question is one that only the asker can answer.
UNREAD = frozenset(
    f"ask.{why}"
    for why in ("unknown", "unplaced", "unrelated", "subject", "who_is_meant", "too_tangled", "beyond", "cannot_do")
) | {"unsupported.unrelated", "learning.looks_like", "goal.ask.step", "goal.ask.condition"}
# Pasted text or code may be what a skill is asked about, and "why" may follow the model's own answer.
WORTH_A_LOOK = UNREAD | {"unsupported.too_long", "unsupported.absent", "denied.raw_sql", "talk.nothing_to_explain"}


def said_in(outcome: Outcome) -> str | None:
    match outcome:
        case Question():
            return outcome.asks.key
        case Refusal():
            return outcome.reason.key
        case Remark():
            return outcome.says.key
    return None


def is_declined(outcome: Outcome) -> bool:
    return said_in(outcome) in UNREAD


def is_worth_a_look(outcome: Outcome) -> bool:
    said = said_in(outcome) or ""
    return said.startswith("ask.") or said in WORTH_A_LOOK
