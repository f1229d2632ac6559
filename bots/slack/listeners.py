"""The Bolt app. Each listener stores before Slack is acknowledged, so a failure here is delivered again."""

import asyncio
import logging
import re
from collections.abc import Callable

from slack_bolt import BoltResponse
from slack_bolt.async_app import AsyncAck, AsyncApp
from slack_bolt.authorization import AuthorizeResult
from slack_sdk.web.async_client import AsyncWebClient

from bots.channel import Desk, RetryLater
from bots.notices import in_both_languages
from bots.slack import incoming
from bots.slack.clicks import Clicks
from bots.slack.config import COMMAND, PLATFORM, SlackConfig
from bots.slack.people import SlackLookup
from cards.slack.controls import BUTTON_PREFIX, CHOICE, PROMPT
from cards.slack.text import Json
from core.messages import Sender

log = logging.getLogger(__name__)

LoginOf = Callable[[str], str | None]  # From an e-mail address. It blocks.

MALFORMED = (ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError)
_MOST_MENTIONS = 8  # Each is a question to Slack, asked within the 3 seconds.


async def _on_error(error: Exception) -> BoltResponse:
    """Either way it is not acknowledged, so Slack sends an event again."""
    log.error("A request from Slack was not stored", exc_info=error)
    return BoltResponse(status=400 if isinstance(error, MALFORMED) else 500)


class Listeners:
    def __init__(self, config: SlackConfig, desk: Desk, lookup: SlackLookup, clicks: Clicks, login_of: LoginOf) -> None:
        self._login_of = login_of
        self._config = config
        self._desk = desk
        self._lookup = lookup
        self._clicks = clicks

    def bolt_app(self) -> AsyncApp:
        """For use once `lookup.installation` is known."""
        quiet = logging.getLogger(f"{__name__}.bolt")
        quiet.setLevel(logging.INFO)  # Below that Bolt logs whole messages.

        # With a token instead, Bolt would acknowledge and drop whatever arrives while `auth.test` fails.
        async def authorize() -> AuthorizeResult:
            ours = self._lookup.installation
            return AuthorizeResult(**vars(ours), bot_token=self._config.bot_token)

        app = AsyncApp(
            name="fenfu",
            logger=quiet,
            client=AsyncWebClient(base_url=self._config.api_url),
            signing_secret=self._config.signing_secret or "",
            request_verification_enabled=bool(self._config.signing_secret),  # Without it there is no HTTP route.
            authorize=authorize,
            process_before_response=True,
        )
        app.event(re.compile("^(app_mention|message)$"))(self._on_message)
        app.command(COMMAND)(self._on_command)
        app.action(re.compile(f"^{BUTTON_PREFIX}"))(self._on_button)
        app.action(CHOICE)(self._on_choice)
        app.view(PROMPT)(self._on_modal)
        app.error(_on_error)
        return app

    async def _on_message(self, body: Json, event: Json) -> None:
        if incoming.is_instruction(event):
            text = await self._as_typed(event.get("text", ""))
            await self._desk.put(incoming.from_event(body, self._sender(event["user"]), text))

    async def _on_command(self, ack: AsyncAck, body: Json) -> None:
        try:
            text = await self._as_typed(body.get("text", ""))
            await self._desk.put(incoming.from_command(body, self._sender(body["user_id"]), text))
        except Exception:  # Slack does not send a command again.
            log.exception("Could not store a Slack command.")
            await ack(in_both_languages("slack.not_stored"))
        else:
            await ack()

    async def _on_button(self, ack: AsyncAck, body: Json) -> None:
        await self._clicks.on_button(ack, body, self._sender(body["user"]["id"]))

    async def _on_choice(self, ack: AsyncAck) -> None:
        """The choice travels with the next button pressed."""
        await ack()

    async def _on_modal(self, ack: AsyncAck, body: Json) -> None:
        await self._clicks.on_modal(ack, body, self._sender(body["user"]["id"]))

    def _sender(self, user: str) -> Sender:
        """The team in a payload proves nothing, and is missing from some."""
        ours = self._lookup.installation
        return Sender(platform=PLATFORM, user=user, tenant=ours.enterprise_id or ours.team_id)

    async def _as_typed(self, text: str) -> str:
        bot = self._lookup.installation.bot_user_id
        users = [user for user in incoming.mentioned(text) if user != bot][:_MOST_MENTIONS]
        names = await asyncio.gather(*(asyncio.to_thread(self._reference, user) for user in users))
        return incoming.as_typed(text, {bot: ""} | dict(zip(users, names, strict=True)))

    def _reference(self, user: str) -> str:
        """A login names one person, while anyone can take any display name."""
        try:
            email = self._lookup.email(user)
        except RetryLater:
            email = None
        login = self._login_of(email) if email else None
        return f"@{login} " if login else f"@{user}"
