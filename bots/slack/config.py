"""What the Slack adapter needs to know."""

from dataclasses import dataclass, field

PLATFORM = "slack"
COMMAND = "/fenfu"
PATH = "/slack/events"


@dataclass(frozen=True)
class SlackConfig:
    """The signing secret turns on HTTP, and the app token Socket Mode."""

    api_url: str
    bot_token: str = field(repr=False)
    signing_secret: str | None = field(default=None, repr=False)
    app_token: str | None = field(default=None, repr=False)
