"""Where an outbox row goes in Slack, and what to try when the bot is not a member there."""

import logging
import time
from collections.abc import AsyncIterator, Sequence
from dataclasses import dataclass

from pydantic import BaseModel
from slack_sdk.web.async_client import AsyncWebClient

from bots.channel import Addressee, Desk, Envelope, NoRoute
from bots.notices import notice
from bots.slack.config import PLATFORM
from bots.slack.errors import NOT_THERE, Rejected, slack_errors
from bots.slack.painter import Painter
from bots.slack.targets import SPENT_URL, Conversation, ResponseUrl, Target, Whisper
from cards.card import File
from cards.slack.text import escape
from core.messages import Room

log = logging.getLogger(__name__)

_STILL_LOOKING_SECONDS = 120
_RESPONSE_URL_SECONDS = 1800
_PROGRESS_SECONDS = 7 * 24 * 3600
_UNREACHABLE = frozenset({"users_not_found", "user_not_found", "user_disabled", "user_not_visible", "cannot_dm_bot"})


class Progress(BaseModel):
    """Kept between attempts, so that a delayed upload does not post its card again."""

    posted: bool = False
    handle: str | None = None
    channel: str = ""
    thread: str | None = None
    files: list[str] = []


@dataclass(frozen=True)
class Delivery:
    client: AsyncWebClient
    desk: Desk
    painter: Painter

    async def send(self, envelope: Envelope) -> str | None:
        files = [block for block in envelope.card.blocks if isinstance(block, File)]
        if not files:
            return (await self._post(envelope, has_files=False)).handle
        key = f"progress:{envelope.id}"
        progress = Progress.model_validate(await self.desk.recall(PLATFORM, key) or {})
        if not progress.posted:
            progress = await self._post(envelope, has_files=True)
        for file in files:
            if file.id not in progress.files:
                await self.desk.remember(PLATFORM, key, progress.model_dump(), _PROGRESS_SECONDS)
                await self._upload(
                    envelope, file, Conversation(self.client, self.desk, progress.channel, progress.thread)
                )
                progress.files.append(file.id)
        return progress.handle

    async def _post(self, envelope: Envelope, *, has_files: bool) -> Progress:
        mentions = [user for person in envelope.ping if (user := await self._user_of(person))]
        async for target in self._targets(envelope):
            if has_files and not isinstance(target, Conversation):  # Only a member can upload.
                continue
            try:
                handle = await self.painter.paint(envelope.card, target, mentions)
            except Rejected as refusal:
                if refusal.code not in NOT_THERE | {SPENT_URL}:
                    raise
                continue
            if isinstance(target, Conversation):
                return Progress(posted=True, handle=handle, channel=target.channel, thread=target.thread)
            return Progress(posted=True)
        raise NoRoute("Slack has no member with that person's e-mail address, or the bot cannot write to them.")

    async def _targets(self, envelope: Envelope) -> AsyncIterator[Target]:
        room, person = envelope.room, envelope.person
        if room and (room.private or not person):
            yield Conversation(self.client, self.desk, room.chat, room.thread)
            for target in _response_url(room, is_public=not room.private):
                yield target
            user = room.route.get("user")
        else:
            user = await self._user_of(person) if person else None
            # An ephemeral message is gone at the next reload: fine for an answer, but not for a receipt.
            if room and user and _is_looking(user, room) and envelope.card.tone != "done":
                yield Whisper(self.client, room.chat, user, room.thread if "in_thread" in room.route else None)
                for target in _response_url(room, is_public=False):
                    yield target
        if user and (channel := await self._direct_channel(user)):
            yield Conversation(self.client, self.desk, channel)

    async def _upload(self, envelope: Envelope, file: File, place: Conversation) -> None:
        content = await self.desk.file(file.id)
        try:
            with slack_errors():
                await self.client.files_upload_v2(
                    file=content, filename=file.name, channel=place.channel, thread_ts=place.thread
                )
        except Rejected as refusal:
            log.error("Could not upload a file. %s", refusal)
            await place.send({"text": escape(notice(envelope.card.language, "slack.left_out", file=True))})

    async def _user_of(self, person: Addressee) -> str | None:
        if person.user or not person.email:
            return person.user
        try:
            with slack_errors():
                return str((await self.client.users_lookupByEmail(email=person.email))["user"]["id"])
        except Rejected as refusal:
            log.info("Could not find %s in Slack. %s", person.login, refusal)
            return None

    async def _direct_channel(self, user: str) -> str | None:
        try:
            with slack_errors():
                return str((await self.client.conversations_open(users=user))["channel"]["id"])
        except Rejected as refusal:
            if refusal.code not in _UNREACHABLE:
                raise
            return None


def _response_url(room: Room, *, is_public: bool) -> Sequence[ResponseUrl]:
    url = room.route.get("response_url")
    return [ResponseUrl(url, is_public)] if url and _age(room) < _RESPONSE_URL_SECONDS else []


def _is_looking(user: str, room: Room) -> bool:
    """An ephemeral message reaches only someone who is there."""
    return room.route.get("user") == user and _age(room) < _STILL_LOOKING_SECONDS


def _age(room: Room) -> float:
    return time.time() - int(room.route.get("at", 0))
