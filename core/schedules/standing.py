"""A standing order: what to ask, when, and whom to tell."""

from datetime import datetime, time
from typing import Literal

from core.frozen import Frozen
from core.plan.query import Operator

Cadence = Literal[
    "once", "hours", "day", "working_day", "week", "month", "month_end", "first_working_day", "last_working_day"
]


class Timing(Frozen):
    every: Cadence
    zone: str
    times: tuple[time, ...] = ()  # On the wall clock of `zone`.
    days: tuple[int, ...] = ()  # Of the week, from 0 for Monday; or of the month.
    hours: int = 0
    start: datetime | None = None  # The only run, or the one that `hours` count from.
    assumed: tuple[Literal["day", "time", "half_of_day"], ...] = ()  # What the sentence left open.


class Watch(Frozen):
    """With `op`, the question's one figure is compared with `limit`. Without, its rows are watched."""

    op: Operator | None = None
    limit: float = 0


class Recipient(Frozen):
    login: str
    name: str
    by: Literal["chat", "mail"] = "chat"


class Standing(Frozen):
    """A report has a `timing`, and an alert a `watch`. With both, it is sent at those times if the watch holds."""

    said: str
    does: Literal["ask", "plan", "remind"] = "ask"
    # A question and its follow-ups, or a plan. They are read again at each run, so that "last week" moves on.
    # The words of a reminder are only repeated.
    questions: tuple[str, ...]
    # Of a question and of a plan: what must stay the same from one reading to the next.
    entity: str = ""
    outline: tuple[str, ...] = ()
    timing: Timing | None = None
    watch: Watch | None = None
    here: bool = False  # To the chat in which it was ordered.
    me: bool = False  # Privately to its owner.
    to: tuple[Recipient, ...] = ()
