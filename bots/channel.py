"""What a platform adapter offers the rest of Fenfu, and what it is handed."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from aiohttp import web
from pydantic import JsonValue

from cards.card import Card
from core.errors import FenfuError
from core.frozen import Frozen
from core.messages import Attachment, Click, Instruction, Room, Sender


class Identity(Frozen):
    """What the platform vouches for. With neither, the sender is a stranger."""

    login: str | None = None
    email: str | None = None


class Addressee(Frozen):
    """A person to reach privately. `user` is their id on this platform, once they have written from it."""

    login: str
    email: str | None = None
    user: str | None = None


class Envelope(Frozen):
    """One outbox row. Delivery is at least once, and `id` stays the same across attempts.

    With `room` alone the card is posted there. With `person` alone it goes to them privately.
    With both it is for that person's eyes only: in the room where the platform can do that, else privately.
    """

    id: int
    card: Card
    room: Room | None = None
    person: Addressee | None = None
    ping: tuple[Addressee, ...] = ()  # Who in the room should notice it.
    replaces: str | None = None  # The handle of an earlier delivery, to redraw in place.
    answers: str | None = None  # The key of the instruction that it replies to.
    attempt: int = 1


class RetryLater(FenfuError):
    def __init__(self, reason: str, seconds: float | None = None) -> None:
        super().__init__(reason)
        self.seconds = seconds


class NoRoute(FenfuError):
    """The platform cannot reach that room or person now. The outbox holds it until they next write."""


class Undeliverable(FenfuError):
    """Trying again cannot help."""


@dataclass(frozen=True)
class Reaction:
    """The immediate answer to a click. `card` is the clicked card as it now stands, drawn from stored state."""

    card: Card | None = None
    changed: bool = False  # Everyone should see `card`; otherwise it is only for redrawing the clicker's copy.
    notice: str | None = None  # For the clicker alone: why nothing happened.


class Desk(Protocol):
    """The way in. Every call has committed to the state database when it returns."""

    async def put(self, instruction: Instruction) -> bool:
        """Store it and wake a worker. False for a redelivery."""

    async def click(self, click: Click) -> Reaction:
        """Authorise and decide at once; anything slow is left to a worker."""

    async def file(self, file_id: str) -> bytes:
        """The bytes behind a card's `File` block."""

    async def keep_upload(self, content: bytes) -> str:
        """For a platform that is sent the bytes themselves. Returns an attachment's `file_id`."""

    async def recall(self, platform: str, key: str) -> JsonValue:
        """What an adapter kept with `remember`, from any process; None if nothing, or if it has expired."""

    async def remember(self, platform: str, key: str, value: JsonValue, seconds: float) -> None: ...

    async def hold_lease(self, name: str, seconds: float) -> bool:
        """Take or renew something that only one process may own, such as a socket."""

    async def wait_for(self, limit: str, *scope: str) -> float:
        """Count one use against a shared rate limit ("30/minute"). 0 if it may go now, else the seconds to wait."""


class Lookup(Protocol):
    """Questions that a worker puts to the platform. Blocking, and never called on the event loop."""

    def identify(self, sender: Sender) -> Identity: ...

    def has_outsiders(self, room: Room) -> bool: ...


# Gives an attachment's name and bytes. Blocking. Raises `Refused`, with what to tell its sender, or `RetryLater`.
Download = Callable[[Attachment], tuple[str, bytes]]


class Channel(Protocol):
    """A platform inside `fenfu serve`."""

    platform: str

    def attach(self, app: web.Application) -> None:
        """Add its routes, and a cleanup context for its sockets."""

    def is_ready(self) -> bool:
        """Whether this process can deliver now. Only then does it take that platform's outbox rows."""

    async def deliver(self, envelope: Envelope) -> str | None:
        """Send it, and return a handle if the card can be redrawn later. Raises one of the three errors above."""
