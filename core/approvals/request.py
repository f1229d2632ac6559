"""A change, or a call to a tool, on its way from preview to result. Every card about it is drawn from this."""

from datetime import datetime

from pydantic import Field

from core.approvals.lifecycle import Move, State
from core.catalog.entities import Names
from core.catalog.model import Language
from core.errors import Note
from core.frozen import Format, Frozen
from core.messages import Room
from core.outcomes import CallPreview, Preview
from core.plan.query import Raw
from core.policy.person import Person
from core.sandbox.commit import Effect
from core.tools.batch import Tally


class Who(Frozen):
    login: str
    name: str


def who(person: Person) -> Who:
    return Who(login=person.login, name=person.name)


class Origin(Frozen):
    """The message that it came of. `key` is the same however often that message is handled."""

    key: str
    trace_id: str
    room: Room
    language: Language
    asked_at: datetime
    answers: str | None = None  # The key of the instruction that its first card replies to.

    def is_in(self, room: Room) -> bool:
        return (self.room.platform, self.room.chat) == (room.platform, room.chat)


class Decision(Frozen):
    move: Move
    by: Who
    at: datetime
    reason: str | None = None


class Offer(Frozen):
    """A new row that needs someone. `arrival` is the preview of its insert."""

    arrival: Preview
    key: Raw
    entered_by: Who
    choices: dict[str, tuple[Who, ...]] = {}  # By the login of the assigner, in order of turn.
    assignee: Who | None = None

    @property
    def suggestion(self) -> Who | None:
        """Whom Assign means when nobody is chosen. None if it would depend on who presses."""
        firsts = {people[0] for people in self.choices.values() if people}
        return firsts.pop() if len(firsts) == 1 else None


class Request(Frozen):
    format: Format = 1
    id: str  # Short enough to type.
    operation: str  # Unique in the world, for the receipt in the business database.
    revision: int = 0
    state: State
    last_move: Move | None = None
    since: datetime  # When it reached this state or step.
    origin: Origin
    asker: Who  # Whose permissions it runs under.
    preview: Preview | CallPreview = Field(discriminator="kind")
    # Approvers still to be heard. Within a step, the first rule that names anyone counts.
    steps: tuple[Names, ...] = ()
    needs_review: bool = False  # The first step is a check of the reading.
    wait_seconds: float = 0
    deciders: tuple[Who, ...] = ()  # Those who have been asked for the present step.
    told: tuple[str, ...] = ()  # The logins of all who have been asked, at any step.
    handed_to: str | None = None
    reminders: int = 0
    shown: bool = False  # The asker chose to show it in the room.
    decisions: tuple[Decision, ...] = ()
    effect: Effect | None = None
    standing: str = ""  # The asker's, when it ran.
    ending: Note | None = None  # Why it did not run.
    undoes: str | None = None
    replaces: str | None = None
    offer: Offer | None = None
    waiting_since: datetime | None = None  # When its tool first kept it waiting.
    tally: Tally | None = None  # What came of its calls.

    @property
    def author(self) -> Who:
        """Who wrote the message that it came of. An assignment's `asker` becomes whoever assigns."""
        return self.offer.entered_by if self.offer else self.asker

    @property
    def change_preview(self) -> Preview:
        assert isinstance(self.preview, Preview), "only a change to the database comes this way"
        return self.preview

    @property
    def shows(self) -> Preview | CallPreview:
        """What its cards are about."""
        return self.offer.arrival if self.offer else self.preview

    @property
    def approved_by(self) -> set[str]:
        return {decision.by.login for decision in self.decisions if decision.move == "approve"}

    @property
    def involved(self) -> set[str]:
        """The logins of those who may read it, wherever it was asked."""
        people = (self.author, *(decision.by for decision in self.decisions))
        return {*self.told, *(person.login for person in people)}

    @property
    def can_be_undone(self) -> bool:
        return self.state == "done" and self.effect is not None and self.undoes is None and self.offer is None
