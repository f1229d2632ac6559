"""The way in for every platform: see `bots.channel.Desk`."""

import asyncio
import logging
import secrets
from collections.abc import Callable
from datetime import timedelta
from typing import TypeVar

import sqlalchemy as sa
from pydantic import JsonValue

from bots.channel import Reaction, Undeliverable
from core.errors import Refused
from core.media.limits import MEDIA_LIFE
from core.messages import Click, Instruction, Sender
from core.policy.person import Person
from core.store import jobs, shelves
from core.store.database import utc_now
from workers.auditing import record_click
from workers.context import Application, Context
from workers.identity import identify
from workers.limiter import Limiter
from workers.loop import off_loop
from workers.registry import CLICK_VERBS

log = logging.getLogger(__name__)

_Result = TypeVar("_Result")


def conversation_lane(sender: Sender) -> str:
    """One person's messages are handled in order and one at a time, so they never take up more than one thread."""
    return f"{sender.platform}:{sender.user}"


def put(connection: sa.Connection, instruction: Instruction, trace_id: str | None = None, **more: JsonValue) -> bool:
    room = instruction.room
    key, lane = f"instruction:{room.platform}:{instruction.key}", conversation_lane(instruction.sender)
    payload = {"instruction": instruction.model_dump(mode="json"), **more}
    return jobs.enqueue(connection, "instruction", payload, key=key, lane=lane, trace_id=trace_id) is not None


class FrontDesk:
    def __init__(self, application: Application, limiter: Limiter) -> None:
        self.application = application
        self._database = application.database
        self._limiter = limiter
        self._holder = secrets.token_hex(8)

    async def put(self, instruction: Instruction) -> bool:
        return await self._write(lambda connection: put(connection, instruction))

    async def click(self, click: Click) -> Reaction:
        return await asyncio.to_thread(lambda: react(self.application.context(), click))

    async def file(self, file_id: str) -> bytes:
        content = await self._read(lambda connection: shelves.read_file(connection, file_id))
        if content is None:
            raise Undeliverable("That file has expired.")
        return content

    async def keep_upload(self, content: bytes) -> str:
        return await self._write(lambda connection: shelves.keep_file(connection, content, MEDIA_LIFE))

    async def recall(self, platform: str, key: str) -> JsonValue:
        return await self._read(lambda connection: shelves.recall(connection, platform, key, utc_now()))

    async def remember(self, platform: str, key: str, value: JsonValue, seconds: float) -> None:
        until = utc_now() + timedelta(seconds=seconds)
        await self._write(lambda connection: shelves.keep(connection, platform, key, value, until))

    async def hold_lease(self, name: str, seconds: float) -> bool:
        return await self._write(
            lambda connection: shelves.hold_lease(connection, name, self._holder, utc_now(), seconds)
        )

    async def wait_for(self, limit: str, *scope: str) -> float:
        return await asyncio.to_thread(self._limiter.wait_for, limit, *scope)

    async def close(self) -> None:
        """The next process need not wait for this one's leases to run out."""
        await self._write(lambda connection: shelves.give_up_leases(connection, self._holder))

    async def _read(self, query: Callable[[sa.Connection], _Result]) -> _Result:
        return await off_loop(self._database.reading, query)

    async def _write(self, change: Callable[[sa.Connection], _Result]) -> _Result:
        return await off_loop(self._database.statement, change)


def _press(context: Context, click: Click, person: Person | None) -> Reaction:
    words = context.words()
    if person is None:
        return Reaction(notice=words("desk.stranger.click"))
    if click.verb not in CLICK_VERBS:
        return Reaction(notice=words("desk.expired"))
    try:
        return CLICK_VERBS[click.verb](context, click, person)
    except Refused as refusal:
        return Reaction(notice=words.say(refusal.reason))


def react(context: Context, click: Click) -> Reaction:
    words = context.words()
    try:
        person = identify(context, click.sender)
        reaction = _press(context, click, person)
        record_click(context, click, person, reaction.notice)
        return reaction
    except Exception:
        trace_id = jobs.new_trace_id()
        log.exception("trace=%s The button %r failed", trace_id, click.verb)
        return Reaction(notice=words("desk.failed.click", trace_id=trace_id))
