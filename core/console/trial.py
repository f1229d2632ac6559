"""Asking as someone else, to see how a catalog reads. Nothing is committed or sent, and no model is asked."""

import copy
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property
from typing import TYPE_CHECKING
from zoneinfo import ZoneInfo

from core.catalog.saved_questions import SavedQuestion
from core.console.sight import Sight
from core.memory import Turn
from core.policy.directory import holding
from core.policy.person import Person
from core.store.sentences import FAILED

if TYPE_CHECKING:  # Slow to load, and a server without workers needs them only once someone tries a sentence.
    from core.interpreter import Interpreter
    from core.learning.models import Learned


@dataclass(frozen=True)
class Trial:
    """Every sentence runs within the rights of both the asker and `tester`, so even a count tells nothing more."""

    interpreter: "Interpreter"
    tester: Person
    now: datetime
    with_shared_words: bool = False  # Otherwise the catalog alone reads: a learned word would hide what it lacks.

    def say(self, asker: Person, *texts: str, at: datetime | None = None) -> Turn:
        """Several texts are one conversation, and the last turn is returned."""
        catalog = self.interpreter.catalog
        viewer, zone = Sight(catalog, self.tester).through(asker), ZoneInfo(catalog.calendar.timezone)
        now = (at if at.tzinfo else at.replace(tzinfo=zone)) if at else self.now.astimezone(zone)
        turns: list[Turn] = []
        for text in texts:
            turns.append(
                self._reading.respond(
                    text, asker, now, turns[-1].memory if turns else None, viewer=viewer, rules_only=True
                )
            )
        return turns[-1]

    @cached_property
    def _reading(self) -> "Interpreter":
        reading = copy.copy(self.interpreter)
        reading.learned = self._learned
        return reading

    def _learned(self, login: str) -> "Learned | None":
        """Never the words that the asker taught for themselves, which are theirs as their sentences are."""
        learned = self.interpreter.learned(login) if self.with_shared_words else None
        return learned and replace(learned, words=tuple(word for word in learned.words if word.shared))

    def understands(self, login: str, text: str) -> bool:
        asker = self.interpreter.directory.person(login) or self.tester
        return self.say(asker, text).outcome.kind not in FAILED

    def asker_of(self, question: SavedQuestion) -> Person | None:
        return self.interpreter.directory.person(question.login) if question.login else self.tester

    def holder_of(self, role: str) -> Person:
        """Someone who has the role, stripped of their others; `me` in its row rules has to mean somebody."""
        holders = self.interpreter.directory.with_role(role)
        return holding(self.interpreter.catalog, holders[0] if holders else Person(login="", name=""), [role])
