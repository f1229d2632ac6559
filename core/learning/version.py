"""A learned version as it is stored: its words, and how it compared with the one before."""

import hashlib
from datetime import datetime
from typing import Literal

from core.frozen import Format, Frozen

EntityType = Literal["person", "organisation", "product", "process", "metric"]
State = Literal["shadow", "live", "refused", "rejected", "superseded", "retired", "rolled_back"]


class Use(Frozen):
    """A word, and the catalog's words that it is read as."""

    said: str
    means: str

    @property
    def id(self) -> str:
        return hashlib.sha256(f"{self.said}\n{self.means}".encode()).hexdigest()[:10]


class Word(Use):
    """It holds for those who taught it; once `shared`, for everyone. Never for those who marked it wrong."""

    kind: Literal["synonym", "term", "name"] = "synonym"
    entity_type: EntityType | None = None
    overrides: bool = False  # The catalog gives `said` a meaning of its own.
    teachers: tuple[str, ...] = ()
    doubters: tuple[str, ...] = ()
    sentences: int = 0
    shared: bool = False

    @property
    def use(self) -> Use:
        return Use(said=self.said, means=self.means)

    def holds_for(self, login: str) -> bool:
        return (self.shared or login in self.teachers) and login not in self.doubters


class Difference(Frozen):
    """`before` and `after` are the sentence as each version reads it, or None where it is not understood."""

    login: str
    text: str
    before: str | None
    after: str | None
    words: tuple[Use, ...] = ()  # The candidate's words in it.

    @property
    def is_gain(self) -> bool:
        return self.before is None


class Report(Frozen):
    """Different sentences that the live version handled: before the candidate was trained, and since."""

    replayed: int = 0
    replay_agreed: int = 0
    shadowed: int = 0
    shadow_agreed: int = 0
    gained: int = 0
    differences: tuple[Difference, ...] = ()

    @property
    def compared(self) -> int:
        return self.replayed + self.shadowed

    @property
    def agreed(self) -> int:
        return self.replay_agreed + self.shadow_agreed

    @property
    def agreement(self) -> float | None:
        return self.agreed / self.compared if self.compared else None


class Contents(Frozen):
    format: Format = 1
    words: tuple[Word, ...] = ()
    references: dict[EntityType, float] = {}  # The recogniser's confidence on sentences kept out of its training.
    report: Report = Report()


class Version(Contents):
    number: int
    state: State
    created_at: datetime
    promoted_at: datetime | None = None
    trial_until: datetime | None = None
    previous: int = 0  # What was live before it; 0 is the catalog alone.
    decided_by: str | None = None

    def is_on_trial(self, now: datetime) -> bool:
        return self.state == "live" and self.trial_until is not None and now < self.trial_until
