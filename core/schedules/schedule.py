"""A standing order as it is stored."""

from datetime import datetime
from typing import Literal

from core.catalog.model import Language
from core.errors import Note
from core.frozen import Format, Frozen
from core.messages import Room, Sender
from core.schedules.standing import Standing


class Schedule(Frozen):
    format: Format = 1
    id: str
    number: int  # Among its owner's, who types it.
    revision: int = 0
    owner: str  # A login.
    owner_name: str
    sender: Sender
    room: Room
    language: Language
    standing: Standing
    state: Literal["active", "paused"] = "active"
    paused_because: Note | None = None  # None when someone asked for it.
    next_run: datetime | None
    last_run: datetime | None = None
    failures: int = 0  # In a row.
    seen: tuple[str, ...] = ()  # What met an alert's condition at its last look.
