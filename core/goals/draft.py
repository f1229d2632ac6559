"""The steps of a plan while its clauses are being read."""

from dataclasses import dataclass, field
from typing import Any, TypeVar

from core.compiler.answers import read_of
from core.compiler.reading import Reading
from core.goals.scope import Subject, is_within, query_of, records_of
from core.outcomes import Gloss
from core.plan.steps import AnyStep, Call, Change, Check, Deliver, Read

Added = TypeVar("Added", Read, Change, Deliver, Call, Check)


@dataclass(frozen=True)
class Guard:
    step: str
    holds: bool = True

    @property
    def opposite(self) -> "Guard":
        return Guard(self.step, not self.holds)


@dataclass
class Draft:
    steps: list[AnyStep] = field(default_factory=list)
    glosses: dict[str, Gloss] = field(default_factory=dict)
    reads: list[Subject] = field(default_factory=list)
    score: float = 1
    guard: Guard | None = None  # It governs each step that is added.
    said: str = ""  # The clause that is being read.

    def add(self, step: Added, gloss: Gloss | None = None, **links: Any) -> Added:
        name = f"step{len(self.steps) + 1}"
        if self.guard:
            links["only_if" if self.guard.holds else "unless"] = self.guard.step
        step = step.model_copy(update={"name": name, "said": self.said, **links})
        self.steps.append(step)
        self.glosses[name] = gloss or Gloss()
        return step

    def add_read(self, reading: Reading, subject: Subject | None, said: str | None = None) -> Subject:
        assert reading.bound
        read = read_of(reading.sentence, reading.bound)
        links = {"records": records_of(reading), "takes": self.source_of(reading, subject), "said": said or self.said}
        added = Subject(self.add(read, self.gloss_of(reading), **links).name, read.query, reading)
        self.reads = [*(other for other in self.reads if other.step != added.step), added]
        return added

    def source_of(self, reading: Reading, subject: Subject | None) -> str | None:
        is_taken = subject and reading.follows and reading.bound and is_within(query_of(reading), subject)
        return subject.step if subject and is_taken else None

    def gloss_of(self, reading: Reading) -> Gloss:
        self.score = min(self.score, reading.score)
        bound = reading.bound
        return Gloss(times=bound.times if bound else (), notes=(*reading.notes, *(bound.notes if bound else ())))

    def rename(self, name: str, said: str) -> None:
        """For a step that does only a part of what its clause says."""
        self.steps = [step.model_copy(update={"said": said}) if step.name == name else step for step in self.steps]

    def named(self, name: str | None) -> AnyStep | None:
        return next((step for step in self.steps if step.name == name), None)
