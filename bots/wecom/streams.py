"""The streams that answer messages in URL mode.

They live in the state database, so the process that answers a poll need not be the one that took the message,
nor the one that delivered the answer.
"""

import time

from bots.notices import in_both_languages
from bots.wecom.errors import Json
from bots.wecom.memory import Memory
from cards.wecom.markdown import ROBOT, Dialect

BACKLOG = Dialect(6000, has_tables=True)
ANSWER = Dialect(ROBOT.max_bytes - BACKLOG.max_bytes, has_tables=True)
# A stream takes held cards for this long after it last grew, and ends after twice as long.
GATHER_SECONDS = 2.0


class Streams:
    """Nothing can be sent unasked, so the stream of someone's next message also brings the cards held for them."""

    def __init__(self, memory: Memory) -> None:
        self._memory = memory

    async def owe(self, user: str) -> None:
        await self._memory.set("owed", user.lower(), True)

    async def open(self, stream_id: str, chat: str) -> None:
        await self._memory.set("open_stream", stream_id, True)
        if await self._memory.get("owed", chat.lower()):
            await self._memory.set("backlog", stream_id, {"text": "", "at": time.time()})
            await self._memory.set("owed", chat.lower(), None)

    async def awaits_answer(self, stream_id: str) -> bool:
        is_open = await self._memory.get("open_stream", stream_id)
        return bool(is_open) and not await self._memory.get("stream", stream_id)

    async def answer(self, stream_id: str, frame: Json) -> None:
        await self._memory.set("stream", stream_id, {"frame": frame, "at": time.time()})

    async def add_held(self, stream_id: str, text: str) -> bool:
        """False if the stream is full, or about to end."""
        backlog, answer = await self._memory.get("backlog", stream_id), await self._memory.get("stream", stream_id)
        if not backlog or not await self._memory.get("open_stream", stream_id):
            return False
        text = f"{backlog['text']}{text}\n\n"
        if len(text.encode()) > BACKLOG.max_bytes or (answer and _quiet_seconds(backlog, answer) > GATHER_SECONDS):
            return False
        await self._memory.set("backlog", stream_id, {"text": text, "at": time.time()})
        return True

    async def frame(self, stream_id: str) -> Json:
        """The reply to a poll."""
        backlog, answer = await self._memory.get("backlog", stream_id), await self._memory.get("stream", stream_id)
        held = backlog["text"] if backlog else ""
        if not answer:
            # A person may have only three streams open, so none is left to hang.
            is_open = await self._memory.get("open_stream", stream_id)
            waiting = in_both_languages("wecom.working" if is_open else "wecom.answer_follows")
            return stream_frame(stream_id, held + waiting, finish=not is_open)
        last: Json = answer["frame"]
        content = held + last["stream"]["content"]
        if backlog and _quiet_seconds(backlog, answer) < 2 * GATHER_SECONDS:
            return stream_frame(stream_id, content, finish=False)
        return last | {"stream": last["stream"] | {"content": content}}


def stream_frame(stream_id: str, content: str, *, finish: bool) -> Json:
    return {"msgtype": "stream", "stream": {"id": stream_id, "finish": finish, "content": content}}


def _quiet_seconds(backlog: Json, answer: Json) -> float:
    return time.time() - float(max(backlog["at"], answer["at"]))
