"""What the WeCom adapter needs to know. Each surface is on when its part is present."""

from dataclasses import dataclass, field

PLATFORM = "wecom"


@dataclass(frozen=True)
class CallbackKeys:
    token: str = field(repr=False)
    aes_key: str = field(repr=False)


@dataclass(frozen=True)
class SocketConfig:
    url: str
    bot_id: str
    secret: str = field(repr=False)

    @property
    def lease(self) -> str:
        """Whoever holds it may connect."""
        return f"wecom-robot:{self.bot_id}"


@dataclass(frozen=True)
class AppConfig:
    corp_id: str
    agent_id: int
    secret: str = field(repr=False)
    callback: CallbackKeys | None = None  # Without it the app only sends.


@dataclass(frozen=True)
class WeComConfig:
    api_url: str
    bot_name: str = ""
    robot: SocketConfig | CallbackKeys | None = None  # WeCom runs a robot in one mode at a time.
    app: AppConfig | None = None
    webhooks: dict[str, str] = field(default_factory=dict, repr=False)  # A group's chat id to its webhook's key.
