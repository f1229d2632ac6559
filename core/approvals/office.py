"""The one way in which a request is stored or moved."""

import secrets
import uuid
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from typing import Any

import sqlalchemy as sa

from core.approvals.lifecycle import Move, Position, state_after
from core.approvals.request import Decision, Origin, Request, who
from core.catalog.model import Catalog
from core.errors import FenfuError, Refused, note
from core.outcomes import CallPreview, Preview
from core.policy.directory import Directory
from core.policy.person import Person
from core.policy.viewer import Viewer, viewer_for
from core.sandbox.reads import Reader
from core.sandbox.source import Source
from core.store import change_requests
from core.store.database import Database
from core.tools.caller import Caller

ID_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ"  # None that passes for a digit.
ID_DIGITS = (4, 4, 4, 5, 5, 6, 7, 9)  # Longer ids come into use as the short ones run out.
# Given the request before a move (None for a new one) and after it, inside the transaction that stores it.
Listener = Callable[[sa.Connection, Request | None, Request], None]


class Overtaken(FenfuError):
    """Someone else moved the request first."""


@dataclass(frozen=True)
class Office:
    database: Database
    catalog: Catalog
    source: Source
    directory: Directory
    now: Callable[[], datetime]
    listener: Listener
    caller: Caller | None = None

    def find(self, request_id: str) -> Request | None:
        with self.database.reading() as connection:
            return change_requests.find(connection, request_id)

    def get(self, request_id: str) -> Request:
        if request := self.find(request_id):
            return request
        raise Refused(note("request.unknown"))

    def is_current(self, request: Request) -> bool:
        with self.database.reading() as connection:
            return change_requests.revision_of(connection, request.id) == request.revision

    def still_open(self) -> list[Request]:
        """The oldest first."""
        with self.database.reading() as connection:
            return change_requests.still_open(connection)[::-1]

    def reader(self, person: Person | Viewer, origin: Origin) -> Reader:
        """Its "today" stays the day of the instruction, so that it selects the same rows after midnight."""
        viewer = viewer_for(self.catalog, person) if isinstance(person, Person) else person
        today = self.catalog.calendar.local(origin.asked_at).date()
        return Reader(self.catalog, self.source, viewer, today, primary=True)

    def draft(self, origin: Origin, asker: Person, preview: Preview | CallPreview, **more: Any) -> Request:
        """A request that is not stored yet."""
        common = {"operation": uuid.uuid4().hex, "since": self.now(), "origin": origin, "asker": who(asker)}
        return Request(**{"id": self._unused_id(), "state": "previewed", "preview": preview} | common | more)

    def moved(self, request: Request, move: Move, by: Person | None = None, **changes: Any) -> Request:
        """The request after the move, not stored yet. `changes` are its new fields, and the decision's `reason`."""
        if by:
            decision = Decision(move=move, by=who(by), at=self.now(), reason=changes.pop("reason", None))
            changes["decisions"] = (*request.decisions, decision)
        after = request.model_copy(update={**changes, "last_move": move})
        position = Position(
            state=request.state,
            needs_review=after.needs_review,
            needs_approval=bool(after.steps),
            must_wait=after.wait_seconds > 0,
            writes=after.preview != request.preview,
        )
        state = state_after(position, move)
        if state == request.state and move != "approve":
            return after
        fresh_start = {"state": state, "since": self.now(), "deciders": (), "handed_to": None, "reminders": 0}
        return after.model_copy(update=fresh_start)

    def add(self, request: Request) -> Request:
        """Store a draft. If its message has been handled before, the request of that time is returned instead."""
        with self.database.transaction() as connection:
            return self._insert(connection, request)

    def store(self, before: Request, after: Request, sequel: Request | None = None) -> Request:
        """Compare and set. A `sequel` is a draft that exists if, and only if, this move does."""
        after = after.model_copy(update={"revision": before.revision + 1})
        with self.database.transaction() as connection:
            if not change_requests.replace(connection, before, after):
                raise Overtaken(f"request {before.id} has moved on")
            self.listener(connection, before, after)
            if sequel:
                self._insert(connection, sequel)
        return after

    def move(self, request: Request, move: Move, by: Person | None = None, **changes: Any) -> Request:
        return self.store(request, self.moved(request, move, by, **changes))

    def _insert(self, connection: sa.Connection, request: Request) -> Request:
        if change_requests.insert(connection, request):
            self.listener(connection, None, request)
            return request
        if earlier := change_requests.from_origin(connection, request.origin.key):
            return earlier
        raise FenfuError(f"Two requests drew the id {request.id} at the same moment.")

    def _unused_id(self) -> str:
        ids = (f"{secrets.choice(ID_LETTERS)}{secrets.randbelow(10**digits):0{digits}}" for digits in ID_DIGITS)
        with self.database.reading() as connection:
            return next(candidate for candidate in ids if not change_requests.is_taken(connection, candidate))
