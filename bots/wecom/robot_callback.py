"""The smart robot in URL-callback mode. The reply to a message opens a stream, which WeCom then polls."""

import hashlib
import json

from aiohttp import web
from pydantic import BaseModel, ValidationError

from bots.notices import in_both_languages
from bots.wecom.crypto import Seal
from bots.wecom.errors import Json
from bots.wecom.memory import Memory
from bots.wecom.reception import Reception
from bots.wecom.robot_messages import RobotMessage
from bots.wecom.streams import Streams, stream_frame


class _Posted(BaseModel):
    encrypt: str


class RobotCallback:
    def __init__(self, seal: Seal, memory: Memory, reception: Reception) -> None:
        self._seal = seal
        self._streams = Streams(memory)
        self._reception = reception

    def attach(self, app: web.Application) -> None:
        app.router.add_get("/wecom/bot", self._seal.prove_url)
        app.router.add_post("/wecom/bot", self._receive)

    async def _receive(self, request: web.Request) -> web.Response:
        try:
            posted = _Posted.model_validate_json(await request.read())
            message = RobotMessage.model_validate_json(self._seal.open(request.query, posted.encrypt))
        except ValidationError:
            raise web.HTTPBadRequest(text="This is not a callback from a WeCom smart robot.") from None
        if not (reply := await self._reply_to(message)):
            return web.Response()
        sealed = self._seal.close(json.dumps(reply, ensure_ascii=False), request.query.get("nonce", ""))
        return web.Response(text=json.dumps(sealed))

    async def _reply_to(self, message: RobotMessage) -> Json | None:
        if message.is_click:
            return await self._reception.robot_click(message)
        if message.is_event:
            return None
        if message.msgtype == "stream":
            return await self._streams.frame(message.stream_id)
        stream_id = hashlib.sha256(message.msgid.encode()).hexdigest()[:32]  # The same for a redelivery.
        if not message.is_readable:
            return stream_frame(stream_id, in_both_languages("wecom.unreadable"), finish=True)
        room = message.room(stream=stream_id)
        await self._streams.open(stream_id, room.chat)
        await self._reception.robot_message(message, room)
        return stream_frame(stream_id, in_both_languages("wecom.working"), finish=False)
