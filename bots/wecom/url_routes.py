"""The routes of a robot in URL mode, which can only reply."""

import hashlib
from dataclasses import dataclass

from bots.channel import Desk
from bots.wecom.memory import Memory
from bots.wecom.parcel import Cargo, Parcel
from bots.wecom.routes import CHAT_RATES, inline, message_of, post_json, take_turn
from bots.wecom.streams import ANSWER, BACKLOG, Streams, stream_frame
from cards.wecom.markdown import ROBOT

_STREAM_IMAGES = 10


@dataclass(frozen=True)
class StreamRoute:
    """The last frame of an open stream: one page, the charts and one sheet, for the next poll to take."""

    memory: Memory
    stream_id: str
    carries: Cargo = Cargo.TEXT | Cargo.CHARTS | Cargo.BUTTONS

    async def carry(self, parcel: Parcel) -> None:
        streams = Streams(self.memory)
        if not await streams.awaits_answer(self.stream_id) or not (pages := parcel.pages(ANSWER)):
            return
        frame = stream_frame(self.stream_id, pages[0].content, finish=True)
        charts = dict(list(parcel.attachments(Cargo.CHARTS).items())[:_STREAM_IMAGES])
        if images := [message_of("image", **inline(await parcel.media(chart))) for chart in charts.values()]:
            frame["stream"]["msg_item"] = images
        if sheets := parcel.sheets():
            drawn = await self.memory.new_template(parcel.card, sheets[0])
            frame |= {"msgtype": "stream_with_template_card", "template_card": drawn}
        await streams.answer(self.stream_id, frame)
        parcel.progress.lines = pages[0].end
        parcel.progress.blocks.update(charts)
        parcel.progress.sheets += bool(sheets)
        await parcel.save()


@dataclass(frozen=True, repr=False)
class ResponseUrlRoute:
    """One page of text. The URL works once, for an hour."""

    desk: Desk
    memory: Memory
    chat: str
    url: str
    carries: Cargo = Cargo.TEXT

    async def carry(self, parcel: Parcel) -> None:
        digest = hashlib.sha256(self.url.encode()).hexdigest()
        if await self.memory.get("spent_url", digest):
            return
        page = parcel.pages(ROBOT)[0]
        await take_turn(self.desk, CHAT_RATES, "robot", self.chat)
        await post_json(self.url, message_of("markdown", content=page.content))
        parcel.progress.lines = page.end
        await parcel.save()
        await self.memory.set("spent_url", digest, True)


@dataclass(frozen=True)
class BacklogRoute:
    """The text of a held card, above the answer to a person's latest message."""

    memory: Memory
    stream_id: str
    carries: Cargo = Cargo.TEXT

    async def carry(self, parcel: Parcel) -> None:
        page = parcel.pages(BACKLOG)[0]
        if await Streams(self.memory).add_held(self.stream_id, page.content):
            parcel.progress.lines = page.end
            await parcel.save()
