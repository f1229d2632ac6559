"""Buttons and the modal. A click is decided before the acknowledgement, and its card is redrawn after it."""

import asyncio
import hashlib
import logging
from collections.abc import Coroutine
from datetime import UTC, datetime
from typing import Any
from weakref import WeakValueDictionary

from slack_bolt.async_app import AsyncAck
from slack_sdk.web.async_client import AsyncWebClient

from bots.channel import Desk, Reaction, RetryLater
from bots.notices import notice
from bots.slack.errors import Rejected, slack_errors
from bots.slack.incoming import room_of
from bots.slack.painter import Painter
from bots.slack.targets import ResponseUrl, Update
from cards.card import Card
from cards.slack.controls import PROMPT, Pressed, Prompt, chosen, modal, typed
from cards.slack.text import Json, escape
from core.frozen import Frozen
from core.messages import Click, Room, Sender

log = logging.getLogger(__name__)


class Press(Frozen):
    """A pressed button and the message that it is on. It waits in a modal's metadata for the typed line."""

    verb: str
    target: str
    choice: str | None
    room: Room
    handle: str
    is_ephemeral: bool

    @classmethod
    def read(cls, body: Json, pressed: Pressed) -> "Press":
        container = body["container"]
        channel = container["channel_id"]
        thread = container.get("thread_ts") or (body.get("message") or {}).get("thread_ts")
        room = room_of(
            channel,
            body["user"]["id"],
            private=(body.get("channel") or {}).get("name") == "directmessage",
            thread=thread,
            in_thread=bool(thread),
            response_url=body.get("response_url"),
        )
        return cls(
            verb=pressed.verb,
            target=pressed.target,
            choice=chosen(body.get("state") or {}),
            room=room,
            handle=f"{channel} {container['message_ts']}",
            is_ephemeral=bool(container.get("is_ephemeral")),
        )

    def click(self, key: str, sender: Sender, line: str | None = None) -> Click:
        button = {"verb": self.verb, "target": self.target, "choice": self.choice}
        return Click(key=key, sender=sender, room=self.room, typed=line, sent_at=datetime.now(UTC), **button)


class Clicks:
    def __init__(self, client: AsyncWebClient, desk: Desk, painter: Painter) -> None:
        self._client = client
        self._desk = desk
        self._painter = painter
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._answers: set[asyncio.Task[None]] = set()

    def turn(self, handle: str) -> asyncio.Lock:
        """Held from a decision to its redrawing, so that a worker's later news is not drawn over."""
        return self._turns.setdefault(handle, asyncio.Lock())

    async def on_button(self, ack: AsyncAck, body: Json, sender: Sender) -> None:
        pressed = Pressed.model_validate_json(body["actions"][0]["value"])
        press = Press.read(body, pressed)
        if pressed.prompt:
            await self._ask(press, pressed.prompt, body["trigger_id"])
        elif (reaction := await self._decide(press, press.click(body["trigger_id"], sender))).notice:
            self._later(self._tell(press, reaction.notice))
        await ack()

    async def on_modal(self, ack: AsyncAck, body: Json, sender: Sender) -> None:
        view = body["view"]
        press, line = Press.model_validate_json(view["private_metadata"]), typed(view)
        key = f"{view['id']}:{hashlib.sha256(line.encode()).hexdigest()[:12]}"  # A refused line can be mended.
        reaction = await self._decide(press, press.click(key, sender, line or None))
        if reaction.notice and not reaction.changed:
            await ack(response_action="errors", errors={PROMPT: reaction.notice})
        else:
            await ack()

    async def finish(self) -> None:
        await asyncio.gather(*self._answers)

    async def _decide(self, press: Press, click: Click) -> Reaction:
        decision = asyncio.ensure_future(self._desk.click(click))
        self._later(self._redraw(press, decision))
        return await decision

    async def _redraw(self, press: Press, decision: asyncio.Future[Reaction]) -> None:
        async with self.turn(press.handle):
            await asyncio.wait([decision])
            if decision.cancelled() or decision.exception():  # The listener reports it.
                return
            reaction = decision.result()
            # A channel has one copy of a card, so only a change is drawn there.
            if reaction.card and (reaction.changed or press.is_ephemeral or press.room.private):
                await self._draw(press, reaction.card)

    async def _draw(self, press: Press, card: Card) -> None:
        if not press.is_ephemeral:
            try:
                await self._painter.paint(card, Update(self._client, press.handle))
                return
            except (Rejected, RetryLater) as error:
                log.info("Redrawing a clicked card through its response URL. %s", error)
        url = ResponseUrl(press.room.route["response_url"], is_public=not press.is_ephemeral, replaces=True)
        await self._painter.paint(card, url)

    async def _ask(self, press: Press, prompt: Prompt, trigger_id: str) -> None:
        view = modal(prompt, notice(prompt.language, "slack.close"), press.model_dump_json())
        try:
            with slack_errors():
                await self._client.views_open(trigger_id=trigger_id, view=view)
        except (Rejected, RetryLater) as error:
            log.warning("Could not open a modal. %s", error)
            self._later(self._tell(press, notice(prompt.language, "slack.press_again")))

    async def _tell(self, press: Press, text: str) -> None:
        await ResponseUrl(press.room.route["response_url"], thread=press.room.thread).send({"text": escape(text)})

    def _later(self, answer: Coroutine[Any, Any, None]) -> None:
        async def logged() -> None:
            try:
                await answer
            except Exception:
                log.exception("Could not answer a click in Slack.")

        task = asyncio.create_task(logged())
        self._answers.add(task)
        task.add_done_callback(self._answers.discard)
