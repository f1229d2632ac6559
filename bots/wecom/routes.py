"""The ways of getting a message into a WeCom chat. Each carries what it can of a parcel and leaves the rest."""

import asyncio
import hashlib
import json
import logging
from abc import ABC, abstractmethod
from base64 import b64encode
from dataclasses import dataclass
from typing import Any, ClassVar, Protocol

import aiohttp

from bots.channel import Desk, RetryLater
from bots.wecom.app_client import AppClient
from bots.wecom.config import PLATFORM
from bots.wecom.connection import Connection
from bots.wecom.errors import Json, checked
from bots.wecom.memory import Memory
from bots.wecom.parcel import Cargo, Media, Parcel
from cards.wecom.markdown import APP, ROBOT, WEBHOOK, Dialect, escape

log = logging.getLogger(__name__)

_MEGABYTE = 1024 * 1024
_MOST_BYTES = {"image": 10 * _MEGABYTE, "file": 20 * _MEGABYTE}
_CHUNK_BYTES = 512 * 1024
CHAT_RATES = ("30/minute", "1000/hour")
_WEBHOOK_RATES = ("20/minute",)
_MENTION_LETTERS = 500  # Of up to four bytes, in a message of 2048.


class Route(Protocol):
    @property
    def carries(self) -> Cargo: ...

    async def carry(self, parcel: Parcel) -> None: ...


@dataclass(frozen=True)
class MessageRoute(ABC):
    """Sends a parcel message by message: the text, then charts and files, then the buttons."""

    dialect: ClassVar[Dialect]
    text_type: ClassVar[str] = "markdown"

    desk: Desk
    memory: Memory
    carries: Cargo

    async def carry(self, parcel: Parcel) -> None:
        for page in parcel.pages(self.dialect):
            await self.take_turn()
            await self.send(message_of(self.text_type, content=page.content))
            parcel.progress.lines = page.end
            await parcel.save()
        for place, block in parcel.attachments(self.carries).items():
            media = await parcel.media(block)
            if len(media.data) > _MOST_BYTES[media.kind]:
                log.warning("A %s is over WeCom's limit of %d MB.", media.kind, _MOST_BYTES[media.kind] // _MEGABYTE)
                continue
            await self.take_turn()
            await self.send(message_of(media.kind, **await self.upload(media)))
            parcel.progress.blocks.add(place)
            await parcel.save()
        for sheet in parcel.sheets() if Cargo.BUTTONS in self.carries else ():
            await self.take_turn()
            drawn = await self.memory.new_template(parcel.card, sheet)
            sent = await self.send(message_of("template_card", **drawn))
            if response_code := sent.get("response_code"):
                await self.memory.set("response_code", drawn["task_id"], response_code)
                parcel.progress.app_tasks.append(drawn["task_id"])
            parcel.progress.sheets = sheet + 1
            await parcel.save()

    @abstractmethod
    async def take_turn(self) -> None: ...

    @abstractmethod
    async def send(self, message: Json) -> Json: ...

    @abstractmethod
    async def upload(self, media: Media) -> Json:
        """What a message says to refer to it."""


@dataclass(frozen=True)
class SocketRoute(MessageRoute):
    """A reply to the message with `request_id`, or without one a push."""

    dialect = ROBOT

    connection: Connection
    chat: str
    private: bool
    request_id: str | None = None

    async def take_turn(self) -> None:
        await take_turn(self.desk, CHAT_RATES, "robot", self.chat)

    async def send(self, message: Json) -> Json:
        if self.request_id:
            await self.connection.send("aibot_respond_msg", message, self.request_id)
        else:
            address = {"chatid": self.chat, "chat_type": 1 if self.private else 2}
            await self.connection.send("aibot_send_msg", address | message)
        return {}

    async def upload(self, media: Media) -> Json:
        await take_turn(self.desk, CHAT_RATES, "uploads")
        chunks = [media.data[start : start + _CHUNK_BYTES] for start in range(0, len(media.data), _CHUNK_BYTES)]
        about = {"type": media.kind, "filename": media.name, "md5": _md5(media)}
        sizes = {"total_size": len(media.data), "total_chunks": len(chunks)}
        upload = {"upload_id": (await self.connection.request("aibot_upload_media_init", about | sizes))["upload_id"]}
        for index, chunk in enumerate(chunks):
            part = {"chunk_index": index, "base64_data": b64encode(chunk).decode()}
            await self.connection.request("aibot_upload_media_chunk", upload | part)
        return {"media_id": (await self.connection.request("aibot_upload_media_finish", upload))["media_id"]}


@dataclass(frozen=True)
class AppRoute(MessageRoute):
    dialect = APP

    client: AppClient
    user: str

    async def take_turn(self) -> None:
        await take_turn(self.desk, CHAT_RATES, "app", self.user.lower())

    async def send(self, message: Json) -> Json:
        return await asyncio.to_thread(lambda: self.client.send(self.client.userid(self.user), message))

    async def upload(self, media: Media) -> Json:
        return {"media_id": await asyncio.to_thread(self.client.upload, media.kind, media.name, media.data)}


@dataclass(frozen=True, repr=False)
class WebhookRoute(MessageRoute):
    dialect = WEBHOOK
    text_type = "markdown_v2"

    api_url: str
    chat: str
    key: str

    async def take_turn(self) -> None:
        await take_turn(self.desk, _WEBHOOK_RATES, "webhook", self.chat)

    async def send(self, message: Json) -> Json:
        return await post_json(f"{self.api_url.rstrip('/')}/webhook/send", message, params={"key": self.key})

    async def upload(self, media: Media) -> Json:
        if media.kind == "image":
            return inline(media)
        form = aiohttp.FormData(quote_fields=False)
        form.add_field("media", media.data, filename=media.name)
        url = f"{self.api_url.rstrip('/')}/webhook/upload_media"
        return {"media_id": (await _post(url, params={"key": self.key, "type": "file"}, data=form))["media_id"]}

    async def mention(self, userid: str, text: str) -> None:
        """A webhook's plain text is the only message in a group that notifies a person."""
        await self.take_turn()
        await self.send(message_of("text", content=escape(text)[:_MENTION_LETTERS], mentioned_list=[userid]))


def message_of(msgtype: str, /, **body: Any) -> Json:
    return {"msgtype": msgtype, msgtype: body}


def inline(media: Media) -> Json:
    return {"base64": b64encode(media.data).decode(), "md5": _md5(media)}


def _md5(media: Media) -> str:
    return hashlib.md5(media.data, usedforsecurity=False).hexdigest()


async def take_turn(desk: Desk, rates: tuple[str, ...], *scope: str) -> None:
    for rate in rates:
        if seconds := await desk.wait_for(rate, PLATFORM, *scope):
            raise RetryLater(f"WeCom allows {rate}.", seconds)


async def post_json(url: str, body: Json, **request: Any) -> Json:
    data = json.dumps(body, ensure_ascii=False).encode()
    return await _post(url, data=data, headers={"Content-Type": "application/json"}, **request)


async def _post(url: str, **request: Any) -> Json:
    try:
        async with aiohttp.request(
            "POST", url, allow_redirects=False, timeout=aiohttp.ClientTimeout(total=20), **request
        ) as response:
            return checked(json.loads(await response.read()))
    except (aiohttp.ClientError, TimeoutError, ValueError) as error:
        # These errors quote the URL, which is a secret, so they are not chained.
        raise RetryLater(f"Could not reach WeCom's API ({type(error).__name__}).") from None
