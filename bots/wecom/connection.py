"""One WebSocket connection to WeCom: frames out, matched with their acks, and callbacks in."""

import asyncio
import json
import logging
import secrets
from collections.abc import Callable
from weakref import WeakValueDictionary

import aiohttp

from bots.channel import RetryLater
from bots.wecom.errors import NOT_SUBSCRIBED, Json, checked

log = logging.getLogger(__name__)


class NoAck(RetryLater):
    """The frame may or may not have arrived."""


class Connection:
    def __init__(self, socket: aiohttp.ClientWebSocketResponse, ack_seconds: float) -> None:
        self._socket = socket
        self._ack_seconds = ack_seconds
        self._acks: dict[str, asyncio.Future[Json]] = {}
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def read(self, on_callback: Callable[[str, Json], None]) -> None:
        """Until the socket closes. `on_callback` must not wait, or acks would go unread."""
        async for received in self._socket:
            try:
                frame = json.loads(received.data)
                request_id = frame.get("headers", {}).get("req_id", "")
            except (ValueError, TypeError, AttributeError, RecursionError):
                log.warning("Skipped a frame from WeCom that is not a JSON object.")
                continue
            if "cmd" in frame:
                on_callback(request_id, frame.get("body", {}))
            elif (ack := self._acks.get(request_id)) and not ack.done():
                ack.set_result(frame)

    async def request(self, command: str, body: Json | None = None, request_id: str | None = None) -> Json:
        """Send a frame and return the body of its ack."""
        request_id = request_id or secrets.token_hex(12)
        frame = {"cmd": command, "headers": {"req_id": request_id}} | ({"body": body} if body else {})
        # An ack names only its request id, so frames that share one take turns.
        async with self._turns.setdefault(request_id, asyncio.Lock()):
            ack = await self._exchange(request_id, frame)
        if ack.get("errcode") == NOT_SUBSCRIBED:
            await self.close()
        return dict(checked(ack).get("body", {}))

    async def send(self, command: str, body: Json, request_id: str | None = None) -> None:
        """Send something that people will see, and so must not be sent twice because its ack is late."""
        try:
            await self.request(command, body, request_id)
        except NoAck:
            await self.request("ping")  # Frames arrive in order: if this one does, so did that one.
            log.warning("WeCom did not acknowledge %s in time. It is taken as sent.", command)

    async def close(self) -> None:
        await self._socket.close()

    async def _exchange(self, request_id: str, frame: Json) -> Json:
        ack: asyncio.Future[Json] = asyncio.get_running_loop().create_future()
        self._acks[request_id] = ack
        try:
            async with asyncio.timeout(self._ack_seconds):
                await self._socket.send_str(json.dumps(frame, ensure_ascii=False))
                return await ack
        except TimeoutError:
            raise NoAck(f"WeCom did not acknowledge {frame['cmd']}.") from None
        except (ConnectionError, aiohttp.ClientError):
            raise RetryLater("The robot's connection has closed.") from None
        finally:
            del self._acks[request_id]
