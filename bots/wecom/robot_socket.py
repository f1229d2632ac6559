"""The smart robot in WebSocket mode. WeCom allows it one connection, so the process that holds a lease owns it."""

import asyncio
import logging
from collections.abc import AsyncIterator
from dataclasses import dataclass

import aiohttp
from aiohttp import web
from pydantic import ValidationError

from bots.channel import Desk, RetryLater
from bots.notices import in_both_languages
from bots.wecom.config import SocketConfig
from bots.wecom.connection import Connection, NoAck
from bots.wecom.errors import Json, Rejected
from bots.wecom.reception import Reception
from bots.wecom.robot_messages import RobotMessage
from core.back_off import back_off

log = logging.getLogger(__name__)

_MISSED_PINGS_ALLOWED = 2


@dataclass(frozen=True)
class Pace:
    """In seconds."""

    lease: float = 15
    ping: float = 30
    ack: float = 5
    first_retry: float = 1
    last_retry: float = 30
    after_refusal: float = 300  # Of the secret, or an eviction: racing back would only evict the other side.


class Evicted(Exception):
    pass


class RobotSocket:
    def __init__(self, config: SocketConfig, desk: Desk, reception: Reception, pace: Pace) -> None:
        self._config = config
        self._desk = desk
        self._reception = reception
        self._pace = pace
        self._handlers: set[asyncio.Task[None]] = set()
        self._in_order = asyncio.Lock()
        self.connection: Connection | None = None  # While subscribed.

    async def running(self, _: web.Application) -> AsyncIterator[None]:
        contending = asyncio.create_task(self._contend())
        yield
        await _stop(contending)
        await asyncio.gather(*self._handlers)
        await self._hold_lease(0)  # Hands it over at once.

    async def _contend(self) -> None:
        while True:
            if await self._hold_lease(self._pace.lease):
                await self._own()
            await asyncio.sleep(self._pace.lease / 3)

    async def _own(self) -> None:
        connected = asyncio.create_task(self._stay_connected())
        try:
            while await self._hold_lease(self._pace.lease):
                await asyncio.sleep(self._pace.lease / 3)
        finally:
            await _stop(connected)

    async def _hold_lease(self, seconds: float) -> bool:
        try:
            return await self._desk.hold_lease(self._config.lease, seconds)
        except Exception:
            log.exception("Could not reach the state database for the WeCom robot's lease.")
            return False

    async def _stay_connected(self) -> None:
        failures = 0
        while True:
            started = asyncio.get_running_loop().time()
            pause = await self._connect_once()
            if asyncio.get_running_loop().time() - started > self._pace.last_retry:
                failures = 0
            await asyncio.sleep(max(pause, back_off(failures, self._pace.first_retry, self._pace.last_retry)))
            failures += 1

    async def _connect_once(self) -> float:
        """Returns the least time to stay away."""
        try:
            async with aiohttp.ClientSession() as http, http.ws_connect(self._config.url) as socket:
                await self._serve(Connection(socket, self._pace.ack))
            log.warning("The WeCom robot's connection closed. Reconnecting.")
        except Evicted:
            log.warning("Another program has connected as this WeCom robot. Give each installation its own robot.")
            return self._pace.after_refusal
        except Rejected as refusal:
            log.error("The WeCom robot could not subscribe. %s", refusal)
            return self._pace.after_refusal
        except RetryLater as delay:
            log.warning("%s Reconnecting.", delay)
            return delay.seconds or 0
        except (aiohttp.ClientError, OSError) as error:
            log.warning("Could not connect the WeCom robot: %s", error)
        except Exception:
            log.exception("The WeCom robot's connection failed. Reconnecting.")
        return 0

    async def _serve(self, connection: Connection) -> None:
        tasks = [
            asyncio.create_task(connection.read(lambda request_id, body: self._receive(connection, request_id, body))),
            asyncio.create_task(self._keep_subscribed(connection)),
        ]
        try:
            await next(asyncio.as_completed(tasks))
        finally:
            self.connection = None
            await _stop(*tasks)

    async def _keep_subscribed(self, connection: Connection) -> None:
        await connection.request("aibot_subscribe", {"bot_id": self._config.bot_id, "secret": self._config.secret})
        self.connection = connection
        log.info("The WeCom robot is connected.")
        missed = 0
        while missed < _MISSED_PINGS_ALLOWED:
            await asyncio.sleep(self._pace.ping)
            try:
                await connection.request("ping")
                missed = 0
            except NoAck:
                missed += 1

    def _receive(self, connection: Connection, request_id: str, body: Json) -> None:
        try:
            message = RobotMessage.model_validate(body)
        except ValidationError:
            log.warning("Skipped a callback from WeCom that lacks the documented fields.")
            return
        if message.event_type == "disconnected_event":
            raise Evicted
        handler = asyncio.create_task(self._handle(connection, request_id, message))
        self._handlers.add(handler)
        handler.add_done_callback(self._handlers.discard)

    async def _handle(self, connection: Connection, request_id: str, message: RobotMessage) -> None:
        try:
            if message.is_click:
                if update := await self._reception.robot_click(message):
                    await connection.send("aibot_respond_update_msg", update, request_id)
            elif message.is_readable:
                await self._store(connection, request_id, message)
            elif not message.is_event:
                await _tell(connection, request_id, "wecom.unreadable")
        except Exception:
            log.exception("Could not handle WeCom message %s.", message.msgid)

    async def _store(self, connection: Connection, request_id: str, message: RobotMessage) -> None:
        """A socket's message is never sent again, so its writer must hear if it was not kept."""
        try:
            async with self._in_order:
                await self._reception.robot_message(message, message.room(request_id=request_id))
        except Exception:
            log.exception("Could not store WeCom message %s.", message.msgid)
            await _tell(connection, request_id, "wecom.not_stored")


async def _tell(connection: Connection, request_id: str, key: str) -> None:
    notice = {"msgtype": "markdown", "markdown": {"content": in_both_languages(key)}}
    await connection.send("aibot_respond_msg", notice, request_id)


async def _stop(*tasks: asyncio.Task[None]) -> None:
    for task in tasks:
        task.cancel()
    await asyncio.gather(*tasks, return_exceptions=True)
