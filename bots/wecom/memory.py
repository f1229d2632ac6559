"""What the adapter keeps in the state database, so that any process can carry on after another."""

import secrets
from typing import Any

from bots.channel import Desk
from bots.wecom.config import PLATFORM
from cards.card import Card
from cards.wecom.template import Template, template

DAY = 24 * 3600
_SECONDS_KEPT = {
    "chat": DAY,  # The route of a chat's latest message: a request id lasts that long.
    "open_stream": 300,  # WeCom drops a stream after 6 minutes.
    "stream": 600,
    "backlog": 600,
    "owed": 3 * DAY,
    "spent_url": 3600,
    "template": 30 * DAY,
    "response_code": 3 * DAY,
    "mention": DAY,
    "progress": 30 * DAY,
}


class Memory:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk

    async def get(self, kind: str, key: str) -> Any:
        return await self._desk.recall(PLATFORM, f"{kind}:{key}")

    async def set(self, kind: str, key: str, value: Any) -> None:
        await self._desk.remember(PLATFORM, f"{kind}:{key}", value, _SECONDS_KEPT[kind])

    async def new_template(self, card: Card, sheet: int) -> Template:
        """WeCom never takes a task id twice, so each copy of a card has its own. It ends in the sheet's number."""
        drawn = template(card, f"ff_{secrets.token_hex(12)}_{sheet}", sheet)
        await self.set("template", drawn["task_id"], drawn)
        return drawn


def redrawn(card: Card, task_id: str) -> Template:
    """The card in place of the sheet that was sent under `task_id`."""
    sheet = task_id.rpartition("_")[2]
    return template(card, task_id, int(sheet) if sheet.isdecimal() else 0)
