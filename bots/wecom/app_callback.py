"""Messages and clicks from the self-built app's one-to-one chats. Replies go by API."""

import asyncio
import hashlib
import logging
from collections.abc import Callable
from datetime import UTC, datetime
from xml.etree import ElementTree

from aiohttp import web

from bots.channel import Desk, RetryLater
from bots.notices import in_both_languages
from bots.wecom.app_client import AppClient
from bots.wecom.config import PLATFORM
from bots.wecom.crypto import Seal
from bots.wecom.errors import Rejected
from bots.wecom.reception import Reception
from bots.wecom.robot_messages import click_on
from core.messages import Attachment, Instruction, Room, Sender

log = logging.getLogger(__name__)


class AppMessage:
    def __init__(self, xml: str | bytes) -> None:
        try:
            self._root = ElementTree.fromstring(xml)
        except (ElementTree.ParseError, ValueError, LookupError):
            raise web.HTTPBadRequest(text="This is not a callback from a WeCom app.") from None

    def __getitem__(self, path: str) -> str:
        return self._root.findtext(path, "")

    @property
    def sent_at(self) -> datetime:
        try:
            return datetime.fromtimestamp(int(self["CreateTime"]), UTC)
        except (ValueError, OverflowError, OSError):
            raise web.HTTPBadRequest(text="This callback has no valid CreateTime.") from None

    @property
    def room(self) -> Room:
        user = self["FromUserName"]
        return Room(platform=PLATFORM, chat=user, private=True, route={"user": user, "surface": "app"})


class AppCallback:
    def __init__(self, seal: Seal, client: AppClient, desk: Desk, reception: Reception) -> None:
        self._seal = seal
        self._client = client
        self._desk = desk
        self._reception = reception

    def attach(self, app: web.Application) -> None:
        app.router.add_get("/wecom/app", self._seal.prove_url)
        app.router.add_post("/wecom/app", self._receive)

    async def _receive(self, request: web.Request) -> web.StreamResponse:
        message = AppMessage(self._seal.open(request.query, AppMessage(await request.read())["Encrypt"]))
        if message["Event"] == "template_card_event":
            return await self._click(request, message)
        if message["MsgType"] in ("text", "image", "voice", "file"):
            await self._desk.put(_instruction(message))
        elif message["MsgType"] != "event":
            notice = {"msgtype": "markdown", "markdown": {"content": in_both_languages("wecom.unreadable")}}
            return await _acknowledge_then(request, lambda: self._client.send(message["FromUserName"], notice))
        return web.Response()

    async def _click(self, request: web.Request, message: AppMessage) -> web.StreamResponse:
        click = click_on(
            message["EventKey"],
            message["SelectedItems/SelectedItem/OptionIds/OptionId"],
            key=_event_key(message),
            user=message["FromUserName"],
            room=message.room,
        )
        if not click or not (redraw := await self._reception.click(click, message["TaskId"])):
            return web.Response()
        code = message["ResponseCode"]
        return await _acknowledge_then(request, lambda: self._client.update_card(code, redraw.template))


def _instruction(message: AppMessage) -> Instruction:
    """The app's voice notes come without a transcript."""
    media = Attachment(
        name=message["FileName"], is_voice=message["MsgType"] == "voice", fetch={"media_id": message["MediaId"]}
    )
    return Instruction(
        key=f"app:{message['MsgId']}",
        sender=Sender(platform=PLATFORM, user=message["FromUserName"]),
        room=message.room,
        text=message["Content"].strip(),
        attachments=(media,) if message["MediaId"] else (),
        sent_at=message.sent_at,
    )


def _event_key(message: AppMessage) -> str:
    """An event has no id of its own."""
    parts = ("FromUserName", "CreateTime", "TaskId", "EventKey", "SelectedItems/SelectedItem/OptionIds/OptionId")
    return "app:" + hashlib.sha256("\n".join(message[part] for part in parts).encode()).hexdigest()[:32]


async def _acknowledge_then(request: web.Request, call: Callable[[], object]) -> web.StreamResponse:
    """A slow API call must not hold up the acknowledgement, or WeCom sends the callback again."""
    response = web.Response()
    await response.prepare(request)
    await response.write_eof()
    try:
        await asyncio.to_thread(call)
    except (Rejected, RetryLater) as error:
        log.warning("Could not answer in the WeCom app. %s", error)
    return response
