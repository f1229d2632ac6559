"""What a cue may look at."""

from dataclasses import dataclass

from core.compiler.phrase import Phrase
from core.compiler.schema import Schema

Cost = float | None
TIME_WORDS = ("time", "duration", "when", "unit", "newest", "trend", "how_long")
NOTHING = Phrase(0, 0, "", "nothing")


@dataclass(slots=True)
class Surroundings:
    rivals: list[Phrase]  # Every reading of this word.
    before: list[Phrase]  # As they were read.
    after: list[Phrase]  # As they are likeliest to be read.
    everything: list[Phrase]  # Every reading of every word.
    schema: Schema

    @property
    def previous(self) -> Phrase:
        return self.before[-1] if self.before else NOTHING

    @property
    def following(self) -> Phrase:
        return self.after[0] if self.after else NOTHING

    @property
    def has_time(self) -> bool:
        return self.following.is_one_of("of_time") or any(phrase.has(*TIME_WORDS) for phrase in self.everything)

    @property
    def is_asked_for(self) -> bool:
        return self.previous.has("by", "each", "which") and self.previous.text != "what"

    def could_be(self, kind: str) -> list[Phrase]:
        return [rival for rival in self.rivals if rival.kind == kind]
