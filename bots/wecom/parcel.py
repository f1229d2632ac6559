"""A card on its way out. It takes several messages, and remembers which have gone so that a retry resumes."""

import asyncio
from dataclasses import dataclass
from enum import Flag, auto

from pydantic import BaseModel

from bots.channel import Desk
from bots.wecom.memory import Memory
from cards import charts
from cards.card import Card, Chart, File
from cards.wecom.markdown import ROBOT, Dialect, Page, lines, pages
from cards.wecom.template import sheet_count


class Cargo(Flag):
    NOTHING = 0
    TEXT = auto()
    CHARTS = auto()
    FILES = auto()
    BUTTONS = auto()
    ALL_BUT_BUTTONS = TEXT | CHARTS | FILES
    EVERYTHING = TEXT | CHARTS | FILES | BUTTONS


@dataclass(frozen=True)
class Media:
    kind: str  # "image" or "file", as WeCom calls them.
    name: str
    data: bytes


class Progress(BaseModel):
    lines: int = 0
    blocks: set[int] = set()  # The charts and files, by their place in the card.
    sheets: int = 0
    app_tasks: list[str] = []  # The task ids of the sheets sent through the app, which can be redrawn later.


class Parcel:
    def __init__(self, key: str, card: Card, progress: Progress, desk: Desk, memory: Memory) -> None:
        self._key = key
        self._desk = desk
        self._memory = memory
        self.card = card
        self.progress = progress

    @classmethod
    async def resume(cls, key: str, card: Card, desk: Desk, memory: Memory) -> "Parcel":
        return cls(key, card, Progress.model_validate(await memory.get("progress", key) or {}), desk, memory)

    @property
    def unsent(self) -> Cargo:
        found = {
            Cargo.TEXT: self.progress.lines < len(lines(self.card, ROBOT)),
            Cargo.CHARTS: self.attachments(Cargo.CHARTS),
            Cargo.FILES: self.attachments(Cargo.FILES),
            Cargo.BUTTONS: self.sheets(),
        }
        return Cargo(sum(cargo.value for cargo, is_left in found.items() if is_left))

    def pages(self, dialect: Dialect) -> list[Page]:
        return pages(self.card, dialect, self.progress.lines)

    def attachments(self, cargo: Cargo) -> dict[int, Chart | File]:
        return {
            place: block
            for place, block in enumerate(self.card.blocks)
            if place not in self.progress.blocks
            and isinstance(block, Chart | File)
            and (Cargo.CHARTS if isinstance(block, Chart) else Cargo.FILES) in cargo
        }

    def sheets(self) -> range:
        return range(self.progress.sheets, sheet_count(self.card))

    async def media(self, block: Chart | File) -> Media:
        if isinstance(block, Chart):
            return Media("image", "chart.png", await asyncio.to_thread(charts.draw, block))
        return Media("file", block.name, await self._desk.file(block.id))

    async def save(self) -> None:
        await self._memory.set("progress", self._key, self.progress.model_dump(mode="json"))
