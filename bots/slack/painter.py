"""Draws a card at a target, more plainly each time that Slack refuses its blocks."""

import asyncio
import logging
from collections.abc import Sequence

from slack_sdk.web.async_client import AsyncWebClient

from bots.notices import notice
from bots.slack.errors import BAD_BLOCKS, Rejected, slack_errors
from bots.slack.targets import Target
from cards import charts
from cards.card import Card, Chart, Text
from cards.slack.blocks import Drawing, Style, charts_to_upload

log = logging.getLogger(__name__)

PICTURE_WAITS = (1.0, 2.0, 4.0)  # A picture cannot be shown for a moment after its upload.


class Painter:
    def __init__(self, client: AsyncWebClient, picture_waits: Sequence[float] = PICTURE_WAITS) -> None:
        self._client = client
        self._picture_waits = picture_waits

    async def paint(self, card: Card, target: Target, mentions: Sequence[str] = ()) -> str | None:
        styles: tuple[Style, ...] = ("native", "pictures")
        uploaded: dict[int, str] = {}
        for style in styles:
            try:
                for place, chart in charts_to_upload(card, style).items():
                    uploaded[place] = uploaded.get(place) or await self._upload(chart)
            except Rejected as refusal:
                log.error("Could not upload a chart. %s", refusal)
                break
            try:
                return await self._send(_drawing(card, style, uploaded, mentions), target)
            except Rejected as refusal:
                if refusal.code not in BAD_BLOCKS:
                    raise
                log.warning("Slack refused a card drawn in the %s style. %s", style, refusal)
        return await self._send(_drawing(_without_charts(card), "bare", {}, mentions), target)

    async def _send(self, drawing: Drawing, target: Target) -> str | None:
        message = {"text": drawing.text(), "blocks": drawing.blocks()}
        for seconds in self._picture_waits if drawing.pictures else ():
            try:
                return await target.send(message)
            except Rejected as refusal:
                if "slack file" not in refusal.details and "slack_file" not in refusal.details:
                    raise
            await asyncio.sleep(seconds)
        return await target.send(message)

    async def _upload(self, chart: Chart) -> str:
        picture = await asyncio.to_thread(charts.draw, chart)
        with slack_errors():
            uploaded = await self._client.files_upload_v2(file=picture, filename="chart.png", title=chart.title)
        return str(uploaded["file"]["id"])


def _drawing(card: Card, style: Style, pictures: dict[int, str], mentions: Sequence[str]) -> Drawing:
    return Drawing(card, style, notice(card.language, "slack.cut_short"), pictures, mentions)


def _without_charts(card: Card) -> Card:
    apology = Text(text=notice(card.language, "slack.left_out", file=False), style="muted")
    blocks = tuple(apology if isinstance(block, Chart) else block for block in card.blocks)
    return card.model_copy(update={"blocks": blocks})
