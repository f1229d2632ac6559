"""The places where a Slack message can be put."""

from dataclasses import dataclass, field
from typing import Protocol

from slack_sdk.web.async_client import AsyncWebClient
from slack_sdk.webhook.async_client import AsyncWebhookClient

from bots.channel import Desk, RetryLater
from bots.slack.config import PLATFORM
from bots.slack.errors import BAD_BLOCKS, Rejected, check_status, slack_errors
from cards.slack.text import Json

SPENT_URL = "spent_response_url"
_CHANNEL_RATE = "10/10 seconds"  # Slack allows about one a second, with short bursts.
_TIMEOUT_SECONDS = 10


class Target(Protocol):
    async def send(self, message: Json) -> str | None:
        """Returns a handle for `Update`, if the message can be changed later."""


@dataclass(frozen=True)
class Conversation:
    client: AsyncWebClient
    desk: Desk
    channel: str
    thread: str | None = None

    async def send(self, message: Json) -> str:
        if seconds := await self.desk.wait_for(_CHANNEL_RATE, PLATFORM, self.channel):
            raise RetryLater("Slack allows about one message a second in a channel.", seconds)
        with slack_errors():
            posted = await self.client.chat_postMessage(
                channel=self.channel, thread_ts=self.thread, unfurl_links=False, unfurl_media=False, **message
            )
        return f"{posted['channel']} {posted['ts']}"


@dataclass(frozen=True)
class Whisper:
    """With a thread that has no reply yet, it would not be shown at all."""

    client: AsyncWebClient
    channel: str
    user: str
    thread: str | None = None

    async def send(self, message: Json) -> None:
        with slack_errors():
            await self.client.chat_postEphemeral(channel=self.channel, user=self.user, thread_ts=self.thread, **message)


@dataclass(frozen=True)
class Update:
    client: AsyncWebClient
    handle: str

    async def send(self, message: Json) -> str:
        channel, ts = self.handle.split()
        with slack_errors():
            await self.client.chat_update(channel=channel, ts=ts, **message)
        return self.handle


@dataclass(frozen=True)
class ResponseUrl:
    """It works five times in 30 minutes, even where the bot is not a member."""

    url: str = field(repr=False)
    is_public: bool = False
    replaces: bool = False
    thread: str | None = None

    async def send(self, message: Json) -> None:
        manner = {
            "response_type": "in_channel" if self.is_public else "ephemeral",
            "replace_original": self.replaces,  # Left out, it would overwrite a clicked card.
            "unfurl_links": False,
            "unfurl_media": False,
        }
        with slack_errors():
            webhook = AsyncWebhookClient(self.url, _TIMEOUT_SECONDS, retry_handlers=[])
            answer = await webhook.send_dict(message | manner | ({"thread_ts": self.thread} if self.thread else {}))
        if answer.status_code == 200:
            return
        if code := next((code for code in BAD_BLOCKS if code in answer.body), None):
            raise Rejected(code)
        check_status(answer.status_code, answer.headers)
        raise Rejected(SPENT_URL)
