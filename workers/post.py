"""Putting cards in the outbox. Each call joins the caller's transaction, and the cards go once it commits.

The room rules are the caller's to apply: see `core.store.rooms.placement_in`.
"""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

import sqlalchemy as sa

from bots import mail
from bots.channel import Addressee
from cards.card import Card
from core.frozen import Frozen
from core.messages import FORMS, Room
from core.policy.person import Person
from core.store import accounts, outbox

MAILED_BY = "mailed-by:"


class Letter(Frozen):
    """The part of an `Envelope` that is stored."""

    card: Card
    room: Room | None = None
    person: Addressee | None = None
    ping: tuple[Addressee, ...] = ()
    answers: str | None = None


@dataclass(frozen=True)
class Post:
    """`subject` is any name under which `replace` will find the card; `answers` is an instruction's key."""

    connection: sa.Connection
    platforms: Collection[str]  # The chat platforms that are on.
    trace_id: str = ""

    def to_room(
        self,
        card: Card,
        room: Room,
        *,
        answers: str | None = None,
        ping: Iterable[Person] = (),
        subject: str | None = None,
    ) -> None:
        if room.platform == FORMS:
            return
        pinged = tuple(self._addressee(person, room.platform) for person in ping)
        letter = Letter(card=card, room=room, ping=pinged, answers=answers)
        self._add(room.platform, outbox.chat_lane(room.chat), letter, subject)

    def aside(
        self, card: Card, room: Room, person: Person, *, answers: str | None = None, subject: str | None = None
    ) -> None:
        """For that person's eyes: in the room where the platform can whisper, else privately."""
        letter = Letter(card=card, room=room, person=self._addressee(person, room.platform), answers=answers)
        self._add(room.platform, outbox.person_lane(person.login), letter, subject)

    def to_person(self, card: Card, person: Person, *, via: str | None = None, subject: str | None = None) -> None:
        """Privately, on the platform `via`; and where they last wrote from, if they have never used that one."""
        used = [platform for platform in accounts.user_ids(self.connection, person.login) if platform in self.platforms]
        wanted = {via} if via in used else {via, *used[:1]}
        for platform in [platform for platform in self.platforms if platform in wanted] or self.platforms:
            letter = Letter(card=card, person=self._addressee(person, platform))
            self._add(platform, outbox.person_lane(person.login), letter, subject)

    def by_mail(self, card: Card, person: Person, sender: Person | None = None) -> None:
        """The `sender` is told if it cannot be delivered."""
        letter = Letter(card=card, person=Addressee(login=person.login, email=person.email))
        self._add(mail.PLATFORM, outbox.person_lane(person.login), letter, MAILED_BY + sender.login if sender else None)

    def replace(self, subject: str, card: Card) -> int:
        """Redraw every copy that was posted under `subject`, where its platform can. Returns how many there are."""
        copies = outbox.copies(self.connection, subject)
        for copy in copies:
            letter = copy.letter | {"card": card.model_dump(mode="json")}
            if not outbox.rewrite_if_held(self.connection, copy.id, letter):
                redraw: dict[str, object] = letter | {"ping": [], "answers": None}
                outbox.add(self.connection, copy.platform, copy.lane, redraw, self.trace_id, redraws=copy.id)
        return len(copies)

    def _addressee(self, person: Person, platform: str) -> Addressee:
        user = accounts.user_ids(self.connection, person.login).get(platform)
        return Addressee(login=person.login, email=person.email, user=user)

    def _add(self, platform: str, lane: str, letter: Letter, subject: str | None) -> None:
        outbox.add(self.connection, platform, lane, letter.model_dump(mode="json"), self.trace_id, subject)
