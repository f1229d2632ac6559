"""Slack's messages and commands as instructions."""

import re
import time
from collections.abc import Mapping
from datetime import UTC, datetime

from bots.slack.config import PLATFORM
from bots.slack.files import attachments_of
from cards.slack.text import Json
from core.messages import Instruction, Room, Sender

_TOKEN = re.compile(r"<([^<>|]*)(?:\|([^<>]*))?>")
_MENTION = re.compile(r"<@(\w+)(?:\|[^<>]*)?>")
_WRITTEN_BY_A_PERSON = (None, "file_share", "thread_broadcast")


def is_instruction(event: Json) -> bool:
    """An edit must never run a change again, and two bots must not talk to each other."""
    is_addressed = event["type"] == "app_mention" or event.get("channel_type") == "im"
    is_new = event.get("subtype") in _WRITTEN_BY_A_PERSON and "edited" not in event
    return is_addressed and is_new and "user" in event and not event.get("bot_id")


def mentioned(text: str) -> list[str]:
    return list(dict.fromkeys(_MENTION.findall(text)))


def as_typed(text: str, people: Mapping[str, str]) -> str:
    """Without Slack's markup. `people` has the words to put for each mentioned member."""

    def unwrapped(token: re.Match[str]) -> str:
        target, label = token[1], token[2]
        match target[:1]:
            case "@":
                return people.get(target[1:], target)
            case "#":
                return f"#{label or target[1:]}"
            case "!":
                return label or f"@{target[1:]}"
        return label or re.sub("^(mailto|tel):", "", target)

    return _TOKEN.sub(unwrapped, text).replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&").strip()


def from_event(body: Json, sender: Sender, text: str) -> Instruction:
    event = body["event"]
    private = event.get("channel_type") == "im"
    room = room_of(
        event["channel"],
        sender.user,
        private=private,
        thread=event.get("thread_ts") or (None if private else event["ts"]),
        in_thread="thread_ts" in event,
        has_outsiders=bool(body.get("is_ext_shared_channel")) and not private,
    )
    # An event's id differs between its twins, and its time is the message's, however late it is delivered.
    key, sent_at = f"{event['channel']}:{event['ts']}", datetime.fromtimestamp(float(event["ts"]), UTC)
    return Instruction(key=key, sender=sender, room=room, text=text, sent_at=sent_at, attachments=attachments_of(event))


def from_command(body: Json, sender: Sender, text: str) -> Instruction:
    """Typed in a direct message between two people, it counts as private: only its writer is answered."""
    private = body.get("channel_name") == "directmessage"
    room = room_of(body["channel_id"], sender.user, private=private, response_url=body.get("response_url"))
    return Instruction(key=body["trigger_id"], sender=sender, room=room, text=text, sent_at=datetime.now(UTC))


def room_of(
    channel: str,
    user: str,
    *,
    private: bool,
    thread: str | None = None,
    in_thread: bool = False,
    has_outsiders: bool = False,
    response_url: str | None = None,
) -> Room:
    route = {"user": user, "at": str(int(time.time())), "in_thread": in_thread and "yes", "response_url": response_url}
    known = {name: value for name, value in route.items() if isinstance(value, str)}
    return Room(
        platform=PLATFORM, chat=channel, private=private, thread=thread, has_outsiders=has_outsiders, route=known
    )
