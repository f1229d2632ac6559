"""Who is sent which card as a request moves, under the room rules."""

from dataclasses import replace

import sqlalchemy as sa

from cards.card import Card
from cards.requests import Copy, news_card, request_card, status_card
from core.approvals.assignment import assignment_after
from core.approvals.lifecycle import OPEN
from core.approvals.request import Request
from core.messages import Room
from core.policy.person import Person
from core.policy.rooms import Placement
from core.policy.viewer import viewer_for
from core.store.rooms import placement_in
from workers.context import Context

UNSEEN_MOVES = ("commit", "retry")


class RequestCards:
    """The copies of one request's card: the group's, a sealed one, and one for each person involved."""

    def __init__(self, context: Context, connection: sa.Connection, request: Request) -> None:
        self.context = context
        self.request = request
        self.room = request.origin.room
        self.words = context.words(request.origin.language)
        self.post = context.post(connection, request.origin.trace_id)
        placed = placement_in(connection, self.room, request.shows.exposure, request.author.login)
        self.placement: Placement = "room" if placed == "held" and request.shown else placed

    def follow(self, before: Request | None) -> None:
        """Post what the move from `before` calls for."""
        request = self.request
        if request.last_move in UNSEEN_MOVES:
            return
        if before is None:
            self._introduce()
        elif request.last_move != "remind":
            self._redraw(before)
        if request.last_move == "show":
            self.to_room(self.room_copy())
        self._ask_deciders(before)
        if before and (request.state not in OPEN or before.waiting_since != request.waiting_since):
            self._tell_result()

    def card(self, copy: Copy) -> Card:
        return request_card(self.request, self.words, copy)

    def own_copy(self, person: Person) -> Copy:
        catalog, preview = self.context.catalog, self.request.shows
        viewer, entity = viewer_for(catalog, person), preview.subject
        used = (name.split(".", 1) for name in preview.exposure.fields)
        masked = tuple(".".join(field) for field in used if catalog.find_field(*field) and viewer.masks(*field))
        # An approver must see what they decide. Someone who is handed a row sees only what their roles show.
        handed = self.request.offer.arrival.after[0] if self.request.offer else ()
        left_out = tuple(n for n in handed if not (catalog.find_field(entity, n) and viewer.may_use(entity, n)))
        return Copy(login=person.login, may_be_shown=self.placement == "held", masked=masked, left_out=left_out)

    def sealed_copy(self) -> Copy:
        return Copy(sealed=True, may_be_shown=self.placement == "held")

    def room_copy(self) -> Copy:
        """What the chat in which it was asked may see."""
        if self.placement != "room":
            return self.sealed_copy()
        return Copy(login=self.request.author.login) if self.room.private else Copy()

    def to_room(self, copy: Copy, room: Room | None = None, answers: str | None = None) -> None:
        ping = [] if copy.login else self._people(*(person.login for person in self.request.deciders))
        self.post.to_room(self.card(copy), room or self.room, answers=answers, ping=ping, subject=self._subject(copy))

    def to_person(self, person: Person, via: str | None = None, *, reminder: bool = False) -> None:
        copy = self.own_copy(person)
        card = self.card(copy)
        if reminder:
            card = card.model_copy(update={"title": self.words("request.reminder", title=card.title)})
        self.post.to_person(card, person, via=via or self.room.platform, subject=self._subject(copy))

    def _introduce(self) -> None:
        request = self.request
        if request.offer and (self.room.private or self.placement != "room"):
            return  # Only the assigners need it.
        self.to_room(self.room_copy(), answers=request.origin.answers)
        for asker in self._people(request.asker.login) if self.placement != "room" else ():
            if self.placement == "held":
                copy = self.own_copy(asker)
                self.post.aside(self.card(copy), self.room, asker, subject=self._subject(copy))
            else:
                self.to_person(asker)

    def _redraw(self, before: Request) -> None:
        own = map(self.own_copy, self._people(*sorted(before.involved)))
        for copy in (self.sealed_copy(), *own):
            self.post.replace(self._subject(copy), self.card(copy))
        # A group that has lost its clearance since gets no more of the details.
        self.post.replace(self._subject(Copy()), self.card(Copy() if self.placement == "room" else self.sealed_copy()))
        if before.waiting_since:
            self.post.replace(self._waiting_notice, status_card(self.request, self.words))

    def _ask_deciders(self, before: Request | None) -> None:
        request = self.request
        is_reminder = request.last_move == "remind"
        asked = before.deciders if before and before.since == request.since and not is_reminder else ()
        people = self._people(*(person.login for person in request.deciders if person not in asked))
        for person in people:
            self.to_person(person, reminder=is_reminder)
        # A WeCom robot cannot start a private chat, so a mention in the group may be all that reaches them.
        if before and people and not self.room.private:
            hint = {"footer": self.words("request.how_to_open", id=request.id)}
            self.post.to_room(status_card(request, self.words).model_copy(update=hint), self.room, ping=people)

    def _tell_result(self) -> None:
        request = self.request
        assignee = request.offer.assignee if request.offer and request.state == "done" else None
        for person in self._people(assignee.login) if assignee else ():
            title = self.words("assign.yours", entity=request.shows.subject)
            card = news_card(request, self.words, self.own_copy(person)).model_copy(update={"title": title})
            self.post.to_person(card, person, via=self.room.platform)
        if not _is_news(request):
            return
        copy = replace(self.room_copy(), may_be_shown=False)
        if request.state == "done" and copy.kind == "group" and assignment_after(self.context.catalog, request):
            return  # The Assign card that follows is the news, and WeCom may allow only one message for a click.
        concerned = self._people((assignee or request.author).login)
        subject = self._waiting_notice if request.state in OPEN else None
        ping = () if copy.login else concerned
        self.post.to_room(news_card(request, self.words, copy), self.room, ping=ping, subject=subject)
        for author in self._people(request.author.login) if copy.sealed else ():
            card = news_card(request, self.words, self.own_copy(author))
            self.post.to_person(card, author, via=self.room.platform, subject=subject)

    @property
    def _waiting_notice(self) -> str:
        """The subject of the news that its tool is down, whose Cancel button must not outlive the wait."""
        return f"request:{self.request.id}:waiting"

    def _people(self, *logins: str) -> list[Person]:
        return [person for login in logins if (person := self.context.directory.person(login))]

    def _subject(self, copy: Copy) -> str:
        return f"request:{self.request.id}:{copy.kind}:{copy.login or ''}"


def _is_news(request: Request) -> bool:
    """Nobody needs telling of a preview that was dropped, nor of one whose successor is about to be posted."""
    if request.offer:
        return request.state != "lapsed" or bool(request.decisions)
    was_confirmed = any(decision.move == "confirm" for decision in request.decisions)
    return was_confirmed and request.state != "superseded"
