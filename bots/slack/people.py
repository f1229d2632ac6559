"""Who a Slack member is, and who can read a channel. Every call blocks."""

import logging
import time
from dataclasses import dataclass
from functools import cached_property, lru_cache

from slack_sdk import WebClient

from bots.channel import Identity
from bots.slack.config import SlackConfig
from bots.slack.errors import Rejected, slack_errors
from cards.slack.text import Json
from core.messages import Room, Sender

log = logging.getLogger(__name__)

_TIMEOUT_SECONDS = 2  # A click must be answered within 3.
_MEMBER_SECONDS = 300
_CHANNEL_SECONDS = 30
_SHARED = ("is_ext_shared", "is_pending_ext_shared")


@dataclass(frozen=True)
class Installation:
    team_id: str
    enterprise_id: str | None
    bot_user_id: str
    bot_id: str | None


class SlackLookup:
    def __init__(self, config: SlackConfig) -> None:
        self._client = WebClient(config.bot_token, config.api_url, _TIMEOUT_SECONDS, retry_handlers=[])
        # The second argument of each is the current period, so that answers lapse.
        self._member = lru_cache(4096)(self._fetch_member)
        self._is_shared = lru_cache(1024)(self._fetch_is_shared)
        logging.getLogger("slack_sdk").setLevel(logging.INFO)  # Below that it logs whole messages and secret URLs.

    @cached_property
    def installation(self) -> Installation:
        with slack_errors():
            found = self._client.auth_test()
        return Installation(found["team_id"], found.get("enterprise_id"), found["user_id"], found.get("bot_id"))

    def identify(self, sender: Sender) -> Identity:
        return Identity(email=self.email(sender.user))

    def email(self, user: str) -> str | None:
        """Of one of our own members only: an outsider's workspace can give them any address."""
        member = self._member(user, time.monotonic() // _MEMBER_SECONDS)
        if not self._is_ours(member):
            return None
        if not (email := member.get("profile", {}).get("email")):
            log.warning("Slack gave no e-mail address for %s. The app needs the scope users:read.email.", user)
        return email or None

    def has_outsiders(self, room: Room) -> bool:
        if room.private or room.has_outsiders:
            return room.has_outsiders
        return self._is_shared(room.chat, time.monotonic() // _CHANNEL_SECONDS)

    def _is_ours(self, member: Json) -> bool:
        if any(map(member.get, ("deleted", "is_bot", "is_stranger"))) or member.get("is_email_confirmed") is False:
            return False
        ours, enterprise = self.installation, member.get("enterprise_user", {}).get("enterprise_id")
        return member.get("team_id") == ours.team_id or (enterprise is not None and enterprise == ours.enterprise_id)

    def _fetch_member(self, user: str, _period: float) -> Json:
        try:
            with slack_errors():
                return dict(self._client.users_info(user=user)["user"])
        except Rejected as refusal:
            log.warning("Could not look up Slack member %s. %s", user, refusal)
            return {}

    def _fetch_is_shared(self, channel: str, _period: float) -> bool:
        """A channel that the bot may not look into could hold anyone."""
        try:
            with slack_errors():
                return any(map(self._client.conversations_info(channel=channel)["channel"].get, _SHARED))
        except Rejected as refusal:
            log.info("Could not look up Slack channel %s. %s", channel, refusal)
            return True
