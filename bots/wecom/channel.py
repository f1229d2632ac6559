"""WeCom inside `fenfu serve`: its routes and socket, and the delivery of the outbox."""

import asyncio
import logging
from collections.abc import AsyncIterator
from functools import reduce
from operator import or_

from aiohttp import web

from bots.channel import Addressee, Desk, Envelope, NoRoute, RetryLater, Undeliverable
from bots.notices import notice
from bots.wecom.app_callback import AppCallback
from bots.wecom.app_client import AppClient
from bots.wecom.config import PLATFORM, CallbackKeys, SocketConfig, WeComConfig
from bots.wecom.crypto import Seal
from bots.wecom.errors import Rejected
from bots.wecom.hints import with_hints
from bots.wecom.memory import Memory, redrawn
from bots.wecom.parcel import Cargo, Parcel
from bots.wecom.reception import Reception
from bots.wecom.robot_callback import RobotCallback
from bots.wecom.robot_socket import Pace, RobotSocket
from bots.wecom.route_planner import RoutePlanner
from bots.wecom.routes import Route
from bots.wecom.streams import Streams
from cards.card import Card
from core.messages import Room

log = logging.getLogger(__name__)


class WeComChannel:
    platform = PLATFORM

    def __init__(self, config: WeComConfig, desk: Desk, pace: Pace | None = None) -> None:
        self._config = config
        self._desk = desk
        self._memory = Memory(desk)
        self._reception = Reception(desk, self._memory, config.bot_name)
        self._app = AppClient(config.app, config.api_url) if config.app else None
        robot = config.robot
        socket = RobotSocket(robot, desk, self._reception, pace or Pace()) if isinstance(robot, SocketConfig) else None
        self._socket = socket
        self._planner = RoutePlanner(
            config, desk, self._memory, self._app, lambda: socket.connection if socket else None
        )

    def attach(self, app: web.Application) -> None:
        if self._socket:
            app.cleanup_ctx.append(self._socket.running)
        if isinstance(self._config.robot, CallbackKeys):
            RobotCallback(Seal(self._config.robot, ""), self._memory, self._reception).attach(app)
        if self._app and (own := self._config.app):
            app.cleanup_ctx.append(self._checking_app)
            if own.callback:
                AppCallback(Seal(own.callback, own.corp_id), self._app, self._desk, self._reception).attach(app)

    def is_ready(self) -> bool:
        return self._socket is None or self._socket.connection is not None

    async def deliver(self, envelope: Envelope) -> str | None:
        """A handle lists the copies sent through the app. A robot's card changes only when it is clicked."""
        if envelope.replaces:
            await self._redraw(envelope.replaces.split(), envelope.card)
            return envelope.replaces
        key, room = str(envelope.id), None if envelope.person else envelope.room
        routes = await self._routes_for(envelope)
        card = with_hints(envelope.card, reduce(or_, (route.carries for route in routes), Cargo.NOTHING))
        parcel = await self._send(key, card, routes)
        if room and not room.private:
            for person in envelope.ping:
                await self._nudge(f"{key}:{person.login}", parcel, room, person)
        if Cargo.TEXT in parcel.unsent:
            if envelope.person:
                await Streams(self._memory).owe(envelope.person.user or envelope.person.login)
            raise NoRoute("WeCom has no way into that chat until someone writes to the robot there.")
        if lost := parcel.unsent & (Cargo.CHARTS | Cargo.FILES):
            log.warning("WeCom did not carry a chart or file of delivery %s.", envelope.id)
            if any(route.carries & lost for route in routes):  # Otherwise the card has said so.
                apology = notice(card.language, "wecom.left_out", file=Cargo.FILES in lost)
                await self._send(f"{key}:left out", Card(title=apology, tone="failed"), routes)
        return " ".join(parcel.progress.app_tasks) or None

    async def _routes_for(self, envelope: Envelope) -> list[Route]:
        room, person = envelope.room, envelope.person
        if room and (room.private or not person):
            return await self._planner.to_room(room, is_reply=envelope.answers is not None)
        if person:
            return await self._planner.to_person(person, is_waiting=envelope.card.tone == "waiting")
        raise Undeliverable("It names neither a chat nor a person.")

    async def _send(self, key: str, card: Card, routes: list[Route]) -> Parcel:
        parcel = await Parcel.resume(key, card, self._desk, self._memory)
        for route in routes:
            if not route.carries & parcel.unsent:
                continue
            try:
                await route.carry(parcel)
            except Rejected as refusal:
                level = logging.ERROR if refusal.needs_operator or refusal.is_malformed else logging.INFO
                log.log(level, "%s did not take delivery %s. %s", type(route).__name__, key, refusal)
        return parcel

    async def _nudge(self, key: str, posted: Parcel, room: Room, person: Addressee) -> None:
        """A robot's mention notifies nobody, but a webhook's does. News that the group missed goes through the app."""
        card, webhook = posted.card, self._planner.webhook(room.chat)
        if Cargo.TEXT in posted.unsent:
            if card.tone != "waiting":  # Whoever must decide is sent a copy of their own anyway.
                await self._send(key, card, self._planner.through_app(person.user or person.login))
        elif webhook and not await self._memory.get("mention", key):
            try:
                await webhook.mention(person.login, notice(card.language, "wecom.nudge", title=card.title))
            except Rejected as refusal:
                log.error("A group's webhook did not take a mention. %s", refusal)
            await self._memory.set("mention", key, True)

    async def _redraw(self, task_ids: list[str], card: Card) -> None:
        """The code that came with the sending works once. After that, the card changes at its next click."""
        for task_id in task_ids:
            drawn = redrawn(card, task_id)
            await self._memory.set("template", task_id, drawn)
            if self._app and (code := await self._memory.get("response_code", task_id)):
                try:
                    await asyncio.to_thread(self._app.update_card, code, drawn)
                except Rejected as refusal:
                    log.info("A card in the WeCom app was not redrawn. %s", refusal)
                await self._memory.set("response_code", task_id, None)

    async def _checking_app(self, _: web.Application) -> AsyncIterator[None]:
        checking = asyncio.create_task(self._check_app())
        yield
        checking.cancel()

    async def _check_app(self) -> None:
        """An untrusted IP can receive but not reply, so it is reported at the start, with the address to add."""
        try:
            if self._app:
                await asyncio.to_thread(self._app.check)
        except (Rejected, RetryLater) as error:
            log.error("The WeCom app cannot send. %s", error)
