"""The browser chat from the settings."""

from dataclasses import dataclass
from pathlib import Path

from ruamel.yaml import YAML
from yarl import URL

from bots.channel import Channel
from bots.web.config import Tour, WebConfig
from core.catalog.model import Catalog, Language
from core.errors import FenfuError
from core.policy.person import Person
from fenfu.settings import Settings
from workers.context import Application
from workers.desk import FrontDesk


def web_config(settings: Settings, demo: bool = False) -> WebConfig | None:
    """None when the chat page is off. No setting can turn the demo's switch on."""
    if settings.signing_key is None or not settings.chat_page:
        return None
    tour = demo_tour() if demo else None
    return WebConfig(settings.signing_key.get_secret_value(), _checked(settings.public_url), tour)


def demo_tour() -> Tour:
    return Tour.model_validate(YAML(typ="safe").load(Path(__file__).parents[1] / "demo/tour.yaml"))


def web_channel(config: WebConfig, desk: FrontDesk) -> Channel:
    from bots.web.channel import WebChannel  # Workers have no use for it.
    from fenfu.platforms.console import add_console

    application, staff = desk.application, _Staff(desk.application)
    return WebChannel(
        config, desk, application.database, staff, lambda app: add_console(app, config, application, staff)
    )


def _checked(public_url: str | None) -> str | None:
    try:
        fits = not public_url or (URL(public_url).scheme in ("http", "https") and bool(URL(public_url).host))
    except ValueError:
        fits = False
    if not fits:
        raise FenfuError("FENFU_PUBLIC_URL is not a web address. It looks like https://fenfu.example.com.")
    return public_url


@dataclass(frozen=True)
class _Staff:
    application: Application

    def catalog(self) -> Catalog:
        return self.application.context().catalog

    def person(self, login: str) -> Person | None:
        return self.application.context().directory.person(login)

    def examples(self, person: Person, language: Language) -> tuple[str, ...]:
        context = self.application.context()
        return context.interpreter.examples(person, context.now(), language)
