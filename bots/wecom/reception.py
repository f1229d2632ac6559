"""Hands messages and clicks to the desk, whichever surface they came through."""

from dataclasses import dataclass

from bots.channel import Desk
from bots.wecom.errors import Json
from bots.wecom.memory import Memory, redrawn
from bots.wecom.robot_messages import RobotMessage
from cards.card import Card
from cards.wecom.template import Template, with_notice
from core.messages import Click, Room


@dataclass(frozen=True)
class Redraw:
    template: Template
    for_everyone: bool


class Reception:
    def __init__(self, desk: Desk, memory: Memory, bot_name: str) -> None:
        self._desk = desk
        self._memory = memory
        self._bot_name = bot_name

    async def robot_message(self, message: RobotMessage, room: Room) -> None:
        # Remembered first: storing the message releases whatever was held for this chat, which needs the route.
        await self._memory.set("chat", room.chat, room.route)
        await self._desk.put(message.instruction(room, self._bot_name))

    async def robot_click(self, message: RobotMessage) -> Json | None:
        """The update to send within 5 seconds, which is a robot's only chance to change its card."""
        room = message.room()
        if not (click := message.click(room)):
            return None
        if message.response_url:
            await self._memory.set("chat", room.chat, (await self._memory.get("chat", room.chat) or {}) | room.route)
        if not (redraw := await self.click(click, message.task_id)):
            return None
        update = {"response_type": "update_template_card", "template_card": redraw.template}
        return update if redraw.for_everyone else update | {"userids": [message.user]}

    async def click(self, click: Click, task_id: str) -> Redraw | None:
        reaction = await self._desk.click(click)
        if reaction.card:
            drawn = redrawn(reaction.card, task_id)
        elif reaction.notice:
            # An update replaces the whole card, so a notice goes onto the card as it was sent.
            drawn = await self._memory.get("template", task_id) or redrawn(Card(title=reaction.notice), task_id)
        else:
            return None
        if reaction.changed:
            await self._memory.set("template", task_id, drawn)
        if reaction.notice and not reaction.changed:
            drawn = with_notice(drawn, reaction.notice)
        return Redraw(drawn, for_everyone=reaction.changed)
