"""What the smart robot receives, which is the same in both of its modes."""

import re
import time
from datetime import UTC, datetime

from pydantic import AliasPath, BaseModel, Field

from bots.wecom.config import PLATFORM
from cards.wecom.template import chosen, pressed
from core.messages import Attachment, Click, Instruction, Room, Sender

_CLICK = ("event", "template_card_event")


class Media(BaseModel):
    """Its address lasts 5 minutes. Over a WebSocket each has a key of its own."""

    url: str = Field("", repr=False)
    aeskey: str = Field("", repr=False)


class Content(BaseModel):
    """A message, the message that it quotes, or one item of a mixed message."""

    msgtype: str
    written: str = Field("", validation_alias=AliasPath("text", "content"))
    transcript: str = Field("", validation_alias=AliasPath("voice", "content"))
    items: list["Content"] = Field([], validation_alias=AliasPath("mixed", "msg_item"))
    image: Media | None = None
    file: Media | None = None

    @property
    def attachments(self) -> tuple[Attachment, ...]:
        own = (Attachment(fetch={"url": media.url, "key": media.aeskey}) for media in (self.image, self.file) if media)
        return (*own, *(attachment for item in self.items for attachment in item.attachments))

    @property
    def words(self) -> str:
        return " ".join(filter(None, [self.written, self.transcript, *(item.words for item in self.items)]))


class RobotMessage(Content):
    msgid: str
    user: str = Field("", validation_alias=AliasPath("from", "userid"))
    chatid: str = ""
    chattype: str = "single"
    response_url: str = Field("", repr=False)
    quote: Content | None = None
    stream_id: str = Field("", validation_alias=AliasPath("stream", "id"))
    event_type: str = Field("", validation_alias=AliasPath("event", "eventtype"))
    task_id: str = Field("", validation_alias=AliasPath(*_CLICK, "task_id"))
    button_key: str = Field("", validation_alias=AliasPath(*_CLICK, "event_key"))
    option_id: str | None = Field(
        None, validation_alias=AliasPath(*_CLICK, "selected_items", "selected_item", 0, "option_ids", "option_id", 0)
    )

    @property
    def is_click(self) -> bool:
        return self.event_type == "template_card_event"

    @property
    def is_event(self) -> bool:
        return self.msgtype == "event"

    @property
    def is_readable(self) -> bool:
        return self.msgtype in ("text", "voice", "mixed", "image", "file")

    def room(self, **route: str) -> Room:
        """`route` holds the ways of replying that only one mode has."""
        private = self.chattype != "group"
        route |= {"user": self.user, "at": str(int(time.time()))}
        if self.response_url:
            route["response_url"] = self.response_url
        return Room(platform=PLATFORM, chat=self.user if private else self.chatid, private=private, route=route)

    def instruction(self, room: Room, bot_name: str) -> Instruction:
        """Quoting a file or a voice note is the only way for one to reach the robot in a group."""
        text, quote = without_mention(self.words, bot_name), self.quote or Content(msgtype="text")
        return Instruction(
            key=self.msgid,
            sender=Sender(platform=PLATFORM, user=self.user),
            room=room,
            text=text or quote.transcript,
            heard=bool(self.transcript or (quote.transcript and not text)),
            attachments=self.attachments or quote.attachments,
            quoted=without_mention(quote.words, bot_name) or None,
            sent_at=datetime.now(UTC),  # A robot's messages carry no time.
        )

    def click(self, room: Room) -> Click | None:
        return click_on(self.button_key, self.option_id, key=self.msgid, user=self.user, room=room)


def click_on(button_key: str, option_id: str | None, *, key: str, user: str, room: Room) -> Click | None:
    """None for the inert button of a finished card."""
    if not (button := pressed(button_key)):
        return None
    verb, target = button
    sender = Sender(platform=PLATFORM, user=user)
    choice = chosen(option_id)
    return Click(key=key, sender=sender, room=room, verb=verb, target=target, choice=choice, sent_at=datetime.now(UTC))


def without_mention(text: str, bot_name: str) -> str:
    """A mention is plain text, wherever it stands. Other people's stay, as they are part of the instruction."""
    if not bot_name:
        return re.sub(r"^\s*@\S+", "", text).strip()
    name = r"\s+".join(map(re.escape, bot_name.split()))
    return re.sub(rf"@{name}(?![A-Za-z0-9]|\.[A-Za-z])\s*", "", text).strip()
