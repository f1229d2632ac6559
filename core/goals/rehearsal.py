"""Running a plan's reads and checks with nothing stored, changed or sent."""

from dataclasses import dataclass

from core.errors import note
from core.goals.progress import Progress, StepProgress, current_step, moved_on
from core.goals.stepping import Stepper
from core.outcomes import Answer, CallPreview, Goal, Preview, Remark
from core.plan.steps import Check, Deliver, Read
from core.policy.directory import Directory
from core.policy.recipients import check_recipients
from core.sandbox.reads import Reader


@dataclass(frozen=True)
class Rehearsal:
    progress: Progress
    shown: tuple[Answer | Preview | CallPreview, ...]
    recipients: tuple[str, ...] | None  # None if no step sends anything.

    @property
    def last(self) -> Answer | Preview | CallPreview | Remark:
        last = self.shown[-1] if self.shown else Remark(says=note("goal.nothing_shown"))
        return last.model_copy(update={"recipients": self.recipients}) if isinstance(last, Answer) else last


def rehearse(goal: Goal, reader: Reader, directory: Directory) -> Rehearsal:
    """It stops at the preview of the first change or call. Raises `Refused` where a step would fail."""
    progress = moved_on(goal.plan, {})
    answers: dict[str, Answer] = {}
    shown: list[Answer | Preview | CallPreview] = []
    recipients: list[str] = []
    while step := current_step(goal.plan, progress):
        stepper = Stepper(goal, progress, reader)
        if isinstance(step, Read):
            answers[step.name], found = stepper.read(step)
            shown += [answers[step.name]] * stepper.is_worth_showing(step, found)
        elif isinstance(step, Check):
            found = stepper.check(step)
        elif isinstance(step, Deliver):
            answer = answers[step.result].model_copy(update={"recipients": step.to})
            people = check_recipients(directory, answer, reader.viewer.person, reader.today, reader.calendar)
            recipients += step.to
            said = note("goal.would_send", names=[person.name for person in people])
            found = StepProgress(state="succeeded", holds=True, notes=(said,))
        else:
            shown.append(stepper.preview(step, directory))
            progress[step.name] = StepProgress()
            break
        progress = moved_on(goal.plan, progress | {step.name: found})
    sends = any(isinstance(step, Deliver) for step in goal.plan.steps)
    return Rehearsal(progress, tuple(shown), tuple(dict.fromkeys(recipients)) if sends else None)
