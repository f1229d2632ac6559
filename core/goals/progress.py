"""How far a plan has come, and which step is next."""

from collections.abc import Mapping
from typing import Literal

from core.errors import Note, note
from core.frozen import Frozen
from core.goals.links import inputs_of
from core.plan.query import Raw
from core.plan.steps import AnyStep, Call, Change, Plan

StepState = Literal["pending", "running", "retrying", "succeeded", "failed", "skipped"]


class StepProgress(Frozen):
    """What later steps need of one step, and what its line on the card says."""

    state: StepState = "pending"
    failures: int = 0
    calls: int = 0  # To a read-only tool, which has a number of retries of its own.
    holds: bool = False  # It found rows, its check is true, or it was done.
    rows: int | None = None
    figures: tuple[Raw, ...] = ()  # Its one row, where a check is about it.
    keys: tuple[Raw, ...] | None = None  # Of its records, where a change comes before a step that uses them.
    labels: tuple[str, ...] = ()
    columns: dict[int, tuple[Raw, ...]] = {}  # Those that a call takes.
    reply: str | None = None  # The id of its stored answer.
    request: str | None = None
    notes: tuple[Note, ...] = ()


Progress = Mapping[str, StepProgress]


def current_step(plan: Plan, progress: Progress) -> AnyStep | None:
    return next((step for step in plan.steps if progress[step.name].state in ("running", "retrying")), None)


def moved_on(plan: Plan, before: Progress) -> dict[str, StepProgress]:
    """With the next step that is due marked as running, and those that it passes over as skipped."""
    progress = {step.name: before.get(step.name, StepProgress()) for step in plan.steps}
    for step in (step for step in plan.steps if progress[step.name].state == "pending"):
        if reason := _reason_to_skip(step, progress):
            progress[step.name] = StepProgress(state="skipped", notes=(reason,))
        else:
            progress[step.name] = StepProgress(state="running")
            break
    return progress


def _reason_to_skip(step: AnyStep, progress: Progress) -> Note | None:
    if any(progress[name].state == "skipped" for name in inputs_of(step)):
        return note("goal.skipped.condition")
    if (step.only_if and not progress[step.only_if].holds) or (step.unless and progress[step.unless].holds):
        return note("goal.skipped.condition")
    sources = [step.takes, *(taken.step for taken in step.inputs.values())] if isinstance(step, Call) else [step.takes]
    if isinstance(step, Change | Call) and any(name and not progress[name].holds for name in sources):
        return note("goal.skipped.no_rows")
    return None
