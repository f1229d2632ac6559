"""The chat's two rooms: one group for all who sign in, and each person's private one."""

import asyncio
import hashlib
from collections.abc import Callable, Collection
from contextlib import suppress
from datetime import datetime
from typing import Literal, TypeVar

import sqlalchemy as sa

from bots.web.config import PLATFORM
from cards.card import Card
from core.frozen import Frozen
from core.messages import Room
from core.store import web_chat
from core.store.database import Database

RoomName = Literal["group", "private"]
ROOMS: tuple[RoomName, ...] = ("group", "private")
GROUP_CHAT = "group"
PRIVATE_PREFIX = "private:"
WAIT_SECONDS = 25
LOOK_SECONDS = 2  # For what another process wrote; this one's writes wake the waiters at once.

_Result = TypeVar("_Result")


class Content(Frozen):
    """Someone's words, or one of Fenfu's cards with the words that it answers."""

    login: str | None = None
    name: str | None = None
    text: str | None = None
    card: Card | None = None
    pinged: tuple[str, ...] = ()


class Message(Frozen):
    id: int
    key: str
    room: RoomName
    reader: str
    revision: int
    content: Content
    created_at: datetime


class Index(Frozen):
    """Each room's messages as (id, revision). A page fetches those that it lacks."""

    digest: str
    rooms: dict[RoomName, list[tuple[int, int]]]


def room_for(name: RoomName, login: str) -> Room:
    return Room(
        platform=PLATFORM, chat=GROUP_CHAT if name == "group" else PRIVATE_PREFIX + login, private=name != "group"
    )


class History:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._changed = asyncio.Event()
        self._closing = False

    async def add(self, key: str, room: RoomName, reader: str, content: Content) -> None:
        stored = content.model_dump(mode="json")
        await self._write(lambda connection: web_chat.add(connection, key, room, reader, stored))

    async def remove(self, key: str) -> None:
        await self._write(lambda connection: web_chat.remove(connection, key))

    async def redraw(self, key: str, card: Card, from_revision: int | None = None) -> None:
        stored = card.model_dump(mode="json")
        await self._write(lambda connection: web_chat.redraw(connection, key, stored, from_revision))

    async def content_of(self, key: str) -> Content | None:
        stored = await self._read(lambda connection: web_chat.content_of(connection, key))
        return None if stored is None else Content.model_validate(stored)

    async def read(self, login: str, ids: Collection[int]) -> list[Message]:
        rows = await self._read(lambda connection: web_chat.read(connection, login, ids))
        return [Message.model_validate(dict(row)) for row in rows]

    async def index(self, login: str, most: int, other_than: str = "") -> Index:
        """Waits a while for one whose digest differs."""
        loop = asyncio.get_running_loop()
        deadline = loop.time() + WAIT_SECONDS
        while True:
            changed = self._changed
            rooms = await self._read(lambda c: {room: web_chat.revisions(c, login, room, most) for room in ROOMS})
            digest = hashlib.sha256(repr(rooms).encode()).hexdigest()[:16]
            if digest != other_than or self._closing or loop.time() >= deadline:
                return Index(digest=digest, rooms=rooms)
            with suppress(TimeoutError):
                await asyncio.wait_for(changed.wait(), LOOK_SECONDS)

    def close(self) -> None:
        self._closing = True
        self._changed.set()

    async def _read(self, query: Callable[[sa.Connection], _Result]) -> _Result:
        def run() -> _Result:
            with self._database.reading() as connection:
                return query(connection)

        return await asyncio.to_thread(run)

    async def _write(self, change: Callable[[sa.Connection], None]) -> None:
        def run() -> None:
            with self._database.transaction() as connection:
                change(connection)

        await asyncio.to_thread(run)
        self._changed.set()
        self._changed = asyncio.Event()
