"""A standing order whose sentence is a plan of several steps."""

from copy import copy

from core.errors import Refused, note
from core.exchange import Exchange
from core.goals.reading import read_goal
from core.memory import Memory
from core.outcomes import Goal
from core.plan.steps import AnyStep, Call, Change, Deliver, Read
from core.schedules.standing import Standing
from core.schedules.wording import Rest


def steps_said(sentence: Rest) -> str:
    """A plan's cards go to its chat anyway, so words that say so are no step."""
    rest = copy(sentence)
    rest.take("{all_here}")
    rest.take("{opening}")
    return rest.said()


def plan_in(exchange: Exchange, text: str) -> Goal | None:
    turn = read_goal(exchange, text, Memory())
    if turn is None or not isinstance(turn.outcome, Goal):
        return None
    if any(isinstance(step, Change | Call) for step in turn.outcome.plan.steps):
        raise Refused(note("schedule.no_changes"), "unsupported")
    return turn.outcome


def outline_of(goal: Goal) -> tuple[str, ...]:
    return tuple(map(_outline, goal.plan.steps))


def plan_again(exchange: Exchange, standing: Standing) -> Goal:
    """Refused unless it has the steps and the recipients that its owner was shown."""
    goal = plan_in(exchange, standing.questions[0])
    if goal is None or outline_of(goal) != standing.outline:
        raise Refused(note("schedule.reads_otherwise"), "unsupported")
    return goal


def _outline(step: AnyStep) -> str:
    about = (step.query.entity,) if isinstance(step, Read) else (step.by, *step.to) if isinstance(step, Deliver) else ()
    return " ".join((step.kind, *about))
