"""The calls of one approved request, each made until its outcome is known and never with effect twice.

A call that may have taken effect is repeated only where that is harmless: with the same idempotency key to a service
that honours it, or with a method that HTTP defines as idempotent.
"""

import hashlib
import json
import uuid
from collections import Counter
from datetime import timedelta

import sqlalchemy as sa

from core.frozen import Frozen
from core.outcomes import CallPreview, Extract
from core.store import tool_calls
from core.store.tool_calls import CallState, Entry
from core.store.tool_health import Health
from core.tools.answers import complaint_in, extract_of
from core.tools.caller import Caller, is_hopeless
from core.tools.description import find_operation
from core.tools.permits import find_declared
from core.tools.transport import Response

USUAL_HEADER = "Idempotency-Key"
ENTRY_LIFE = timedelta(days=60)  # Longer than any request may wait.
GRACE = timedelta(seconds=5)
FINISHED: tuple[CallState, ...] = ("done", "failed", "unknown")


class Mishap(Frozen):
    """A call that failed, or whose outcome is unknown."""

    place: int
    state: CallState
    cause: str | None
    said: str


class Tally(Frozen):
    done: int = 0
    already: int = 0  # Sent by an earlier request.
    unsent: int = 0
    mishaps: tuple[Mishap, ...] = ()
    extract: Extract | None = None  # Of the answer, when there was one call.

    def count(self, state: CallState) -> int:
        return sum(mishap.state == state for mishap in self.mishaps)


class Batch:
    """`operation` is the request's. Any number of workers may hold a batch of the same request."""

    def __init__(self, caller: Caller, operation: str, preview: CallPreview) -> None:
        self._caller = caller
        self._operation = operation
        self._preview = preview
        self._slots = slots_of(operation, preview)
        with caller.database.reading() as connection:
            stored = tool_calls.among(connection, self._slots)
        self._entries = [self._taken_over(slot, stored.get(slot)) for slot in self._slots]

    @property
    def has_begun(self) -> bool:
        return any(entry.tries and entry.operation == self._operation for entry in self._entries)

    @property
    def is_finished(self) -> bool:
        return all(entry.state in FINISHED for entry in self._entries)

    @property
    def is_in_flight(self) -> bool:
        return any(map(self._is_held, self._entries))

    def next_place(self) -> int | None:
        """The call that has been tried least, so that one bad row holds up no other."""
        free = (n for n, entry in enumerate(self._entries) if entry.state not in FINISHED and not self._is_held(entry))
        return min(free, key=lambda place: self._entries[place].tries, default=None)

    def claim(self, place: int) -> bool:
        """False if it is not to be sent now. Raises `Later`."""
        entry, name = self._entries[place], self._preview.call.tool
        if entry.state == "sending":  # Its worker died.
            entry = entry.model_copy(update={"doubts": entry.doubts + 1, "cause": "interrupted"})
        if entry.doubts and not self._is_repeatable:
            self._store(place, entry, state="unknown")
            return False
        self._caller.take_turn(name)
        # The time-out holds for connecting, for sending and for the answer, each by itself.
        held_until = (
            self._caller.now() + 3 * timedelta(seconds=self._caller.catalog.tools[name].timeout_seconds) + GRACE
        )
        return self._store(place, entry, state="sending", held_until=held_until, operation=self._operation)

    def release(self, place: int) -> None:
        self._store(place, self._entries[place], state="open")

    def send(self, place: int) -> bool:
        """After `claim`. True if the tool gave a definite answer."""
        entry, call = self._entries[place], self._preview.call
        tool = self._caller.catalog.tools[call.tool]
        key = {tool.idempotency_header or USUAL_HEADER: entry.key}
        response, health = self._caller.send(call.tool, self._preview.requests[place], entry.tries, key)
        doubts = entry.doubts + (response.verdict == "unsure")
        shows_answer = response.verdict == "done" and not self._preview.rows and tool.actions[call.action].shows.fields
        self._store(
            place,
            entry,
            state=self._state_after(response, entry, doubts, health),
            tries=entry.tries + 1,
            doubts=doubts,
            cause=response.cause,
            said="" if response.verdict == "done" else complaint_in(response.answer),
            extract=extract_of(tool.actions[call.action].shows, response.answer) if shows_answer else None,
        )
        return response.verdict in ("done", "refused")

    def tally(self) -> Tally:
        """As it stands if nothing more is sent."""
        states = [
            "unknown" if entry.state == "sending" or (entry.state == "open" and entry.doubts) else entry.state
            for entry in self._entries
        ]
        own = Counter(entry.operation == self._operation for entry in self._entries if entry.state == "done")
        mishaps = (
            Mishap(place=place, state=state, cause=entry.cause, said=entry.said)
            for place, (state, entry) in enumerate(zip(states, self._entries, strict=True))
            if state in ("failed", "unknown")
        )
        unsent, extract = states.count("open"), self._entries[0].extract
        return Tally(done=own[True], already=own[False], unsent=unsent, mishaps=tuple(mishaps), extract=extract)

    def _state_after(self, response: Response, entry: Entry, doubts: int, health: Health) -> CallState:
        tool = self._caller.catalog.tools[self._preview.call.tool]
        if response.verdict == "done":
            return "done"
        if response.verdict == "refused":
            # 409 is how a service says that it is still at work on the earlier try.
            is_early = response.cause == "409" and entry.tries <= doubts + tool.retries
            return "failed" if not doubts else "open" if is_early else "unknown"
        return (
            "unknown" if (doubts and not self._is_repeatable) or is_hopeless(tool, response, doubts, health) else "open"
        )

    def _taken_over(self, slot: str, stored: Entry | None) -> Entry:
        """A row that an earlier request failed to send starts afresh, with a new key: its values may be mended."""
        if stored is None or (stored.state == "failed" and stored.operation != self._operation):
            key = uuid.uuid5(uuid.NAMESPACE_OID, f"{self._operation}:{slot}")
            return Entry(slot=slot, revision=stored.revision if stored else 0, operation=self._operation, key=str(key))
        if stored.state == "unknown" and stored.operation != self._operation and self._is_repeatable:
            return stored.model_copy(update={"state": "open", "tries": 0, "doubts": 1})
        return stored

    def _store(self, place: int, entry: Entry, **changes: object) -> bool:
        forget_at = None if self._preview.is_once else self._caller.now() + ENTRY_LIFE
        with self._caller.database.statement() as connection:
            stored = tool_calls.store(connection, entry.model_copy(update=changes), forget_at)
            self._entries[place] = stored or tool_calls.among(connection, [entry.slot])[entry.slot]
        return stored is not None

    def _is_held(self, entry: Entry) -> bool:
        return entry.state == "sending" and entry.held_until is not None and entry.held_until > self._caller.now()

    @property
    def _is_repeatable(self) -> bool:
        catalog, call = self._caller.catalog, self._preview.call
        action = find_declared(catalog, call.tool, call.action)
        if not action or not (operation := find_operation(catalog.tools[call.tool].openapi, action.operation)):
            return False
        is_declared = USUAL_HEADER.lower() in map(str.lower, operation.parameters("header"))
        return is_declared or bool(catalog.tools[call.tool].idempotency_header) or operation.method in ("put", "delete")


def slots_of(operation: str, preview: CallPreview) -> list[str]:
    """A row that is sent only once has the same slot in every request."""
    if not preview.is_once:
        return [f"{operation}:{place}" for place in range(len(preview.requests))]
    return [hashlib.sha256(json.dumps([preview.write, key]).encode()).hexdigest() for key in preview.keys]


def trail_of(connection: sa.Connection, operation: str, preview: CallPreview) -> list[dict[str, object]]:
    """For the audit log: what was sent, and the keys by which to find it in the other system's own log."""
    slots = slots_of(operation, preview)
    entries = tool_calls.among(connection, slots)
    return [
        {"row": key, "sent": request, **entries[slot].model_dump(include={"key", "state", "tries", "cause"})}
        for slot, request, key in zip(slots, preview.requests, preview.keys or (None,), strict=True)
        if slot in entries and entries[slot].operation == operation
    ]
