"""Posting a reply under the room rules."""

from dataclasses import dataclass

import sqlalchemy as sa

from cards.card import Card
from cards.notices import held_card, sent_privately_card, with_share_buttons
from core.messages import Room
from core.policy.person import Person
from core.policy.rooms import Placement
from core.store import rooms, shelves
from core.store.pruning import ANSWER_LIFE
from workers.context import Context
from workers.post import Post
from workers.registry import WITNESSES, Disclosure
from workers.replies import Reply, exported_rows, revealed_by

SHOWN = "shown"


@dataclass(frozen=True)
class Showing:
    """One reply, inside the transaction that posts it. `because` is "asked", or the verb of a button."""

    context: Context
    connection: sa.Connection
    reply: Reply
    asker: Person
    because: str = "asked"

    @property
    def post(self) -> Post:
        return self.context.post(self.connection, self.reply.trace_id)

    def placement(self, room: Room) -> Placement:
        exposure = revealed_by(self.reply.outcome)
        placed = rooms.placement_in(self.connection, room, exposure, self.asker.login) if exposure else "room"
        if placed == "held" and shelves.recall(self.connection, SHOWN, self._in(room), self.context.now()):
            return "room"
        return placed

    def allow(self, room: Room) -> None:
        """The asker has chosen to show it there. That covers its other pages, its file and its explanation."""
        shelves.keep(self.connection, SHOWN, self._in(room), True, self.context.now() + ANSWER_LIFE)

    def show(self, card: Card, room: Room, answers: str | None = None) -> Placement:
        words, placed = self.context.words(self.reply.language), self.placement(room)
        if placed == "room":
            self.post.to_room(card, room, answers=answers)
        elif placed == "private":
            self.post.to_room(sent_privately_card(words, self.asker.name, self._why(room)), room, answers=answers)
            self.post.to_person(card, self.asker, via=room.platform)
        elif self.context.platforms[room.platform].can_whisper:
            self.post.aside(with_share_buttons(card, words, self.reply.id), room, self.asker, answers=answers)
        else:
            self.post.to_room(held_card(words, self.asker.name, self.reply.id), room, answers=answers)
        self.witness(placed, card)
        return placed

    def witness(self, to: str, card: Card) -> None:
        reply, in_file = self.reply, exported_rows(card)
        seen = Disclosure(reply.trace_id, reply.instruction, self.asker, reply.outcome, to, self.because, in_file)
        for witness in WITNESSES:
            witness(self.context, self.connection, seen)

    def _why(self, room: Room) -> str:
        clearance = "outsiders" if room.has_outsiders else rooms.clearance_of(self.connection, room)
        return {"outsiders": "outsiders", "private-only": "private_only"}.get(clearance, "sensitive")

    def _in(self, room: Room) -> str:
        return f"{self.reply.id}:{room.platform}:{room.chat}"
