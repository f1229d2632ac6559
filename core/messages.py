"""What arrives from a chat, in words that fit every platform."""

from datetime import datetime
from typing import Literal

from core.frozen import Frozen

FORMS = "intake"  # The platform of a request that came from a web form, and so has no chat to answer in.


class Sender(Frozen):
    """The platform's own ids, byte for byte."""

    platform: str
    user: str
    tenant: str = ""


class Room(Frozen):
    """Where a message was written, and so where its reply goes."""

    platform: str
    chat: str
    private: bool
    thread: str | None = None
    has_outsiders: bool = False
    # Whatever the adapter needs to reply (a request id, a response URL). Opaque to others, and never logged.
    route: dict[str, str] = {}


class Attachment(Frozen):
    """A file that came with a message. It is fetched later, so that the acknowledgement need not wait for it."""

    name: str = ""
    is_voice: bool = False  # Recorded in the chat, so its words are the instruction.
    file_id: str | None = None  # Once its bytes are in the state database.
    # Whatever the adapter needs to fetch it (an address, a key). Opaque to others, and never logged.
    fetch: dict[str, str] = {}


class Instruction(Frozen):
    """`key` is the same for every delivery of one message. `sent_at` has a zone, and decides what "today" is."""

    kind: Literal["instruction"] = "instruction"
    key: str
    sender: Sender
    room: Room
    text: str
    sent_at: datetime
    quoted: str | None = None
    attachments: tuple[Attachment, ...] = ()
    heard: bool = False  # `text` is a transcript of speech.


class Click(Frozen):
    """A pressed button. `verb` and `target` are the button's own; `choice` is the value of the card's selection."""

    kind: Literal["click"] = "click"
    key: str
    sender: Sender
    room: Room
    verb: str
    target: str
    choice: str | None = None
    typed: str | None = None  # The answer to the button's `asks_for`.
    sent_at: datetime
