"""A plan on its way through the workers. Every card about it is drawn from this."""

from datetime import datetime
from typing import Any, Literal

from core.catalog.model import Language
from core.errors import Note
from core.frozen import Format, Frozen
from core.goals.progress import StepProgress, current_step, moved_on
from core.language.calendar import Calendar
from core.messages import Instruction
from core.outcomes import Exposure, Goal
from core.plan.steps import AnyStep

RunState = Literal["running", "waiting", "stopping", "done", "stopped", "failed"]
OPEN: tuple[RunState, ...] = ("running", "waiting", "stopping")


class Run(Frozen):
    format: Format = 1
    id: str
    revision: int = 0
    state: RunState = "running"
    trace_id: str
    instruction: Instruction
    login: str
    name: str
    language: Language
    calendar: Calendar
    access: str | None = None  # The grant for one query that it runs under.
    schedule: str | None = None  # What started it, in words, if nobody has just asked.
    goal: Goal
    progress: dict[str, StepProgress]
    deadline: datetime
    waiting_since: datetime | None = None
    ending: tuple[Note, ...] = ()  # Why it did not finish, then what to do next.

    @property
    def step(self) -> AnyStep | None:
        return current_step(self.goal.plan, self.progress)

    @property
    def answers(self) -> str | None:
        """The key of the message that its cards reply to."""
        return None if self.schedule else self.instruction.key

    @property
    def exposure(self) -> Exposure:
        """Of its progress card. Why a step failed may tell of a field that no step uses."""
        level = max([self.goal.exposure.level, *(said.level for said in self.ending)])
        return self.goal.exposure.model_copy(update={"level": level})

    def with_step(self, own_state: RunState, /, **changes: Any) -> "Run":
        """The present step, which is not over."""
        assert self.step
        progress = self.progress | {self.step.name: self.progress[self.step.name].model_copy(update=changes)}
        return self.model_copy(update={"progress": progress, "state": own_state})

    def waiting_for(self, request: str, now: datetime) -> "Run":
        waiting = self.with_step(
            "stopping" if self.state == "stopping" else "waiting", state="running", request=request, notes=()
        )
        return waiting.model_copy(update={"waiting_since": self.waiting_since or now})

    def after(self, found: StepProgress, now: datetime) -> "Run":
        """The present step has succeeded. The clock stood still while it waited."""
        assert self.step
        progress = moved_on(self.goal.plan, self.progress | {self.step.name: found})
        is_over = current_step(self.goal.plan, progress) is None
        return self.model_copy(
            update={
                "progress": progress,
                "state": "done" if is_over else "stopping" if self.state == "stopping" else "running",
                "deadline": self.deadline + (now - (self.waiting_since or now)),
                "waiting_since": None,
            }
        )

    def ended(self, state: Literal["stopped", "failed"], why: Note, what_next: Note) -> "Run":
        """A step that was stopped has not happened, so it is pending again."""
        ended = self.with_step(state, state="failed" if state == "failed" else "pending", notes=())
        return ended.model_copy(update={"ending": (why, what_next)})
