"""Which platforms are on, and how each is built from the settings. A platform is on when its settings are present."""

from collections.abc import Callable
from dataclasses import dataclass

from bots.channel import Channel, Download, Lookup
from bots.web.config import PLATFORM as WEB
from bots.web.config import WebLookup
from fenfu.platforms.slack import slack_config
from fenfu.platforms.web import web_channel, web_config
from fenfu.platforms.wecom import wecom_config
from fenfu.settings import Settings
from workers.desk import FrontDesk


@dataclass(frozen=True)
class Platform:
    """`channel` is called in `fenfu serve` alone, on the event loop. Workers need only the rest.

    A channel that needs the catalog or the directory takes `desk.application.context()`, off the loop.
    """

    name: str
    lookup: Lookup
    channel: Callable[[FrontDesk], Channel]
    can_whisper: bool = False  # It can show a message to one member of a group.
    can_redraw: bool = False  # A click can redraw the whole card, its table too, so pages turn in place.
    download: Download | None = None


def _wecom(settings: Settings) -> Platform | None:
    if not (config := wecom_config(settings)):
        return None
    from bots.wecom.channel import WeComChannel  # Its libraries are slow to import.
    from bots.wecom.media import WeComMedia
    from bots.wecom.people import WeComLookup

    return Platform(
        WeComChannel.platform, WeComLookup(config), lambda desk: WeComChannel(config, desk), download=WeComMedia(config)
    )


def _slack(settings: Settings) -> Platform | None:
    if not (config := slack_config(settings)):
        return None
    from bots.slack.channel import SlackChannel
    from bots.slack.files import SlackFiles
    from bots.slack.people import SlackLookup

    lookup = SlackLookup(config)

    def channel(desk: FrontDesk) -> Channel:
        def login_of(email: str) -> str | None:
            person = desk.application.context().directory.by_email(email)
            return person.login if person else None

        return SlackChannel(config, lookup, desk, login_of)

    return Platform(
        SlackChannel.platform, lookup, channel, can_whisper=True, can_redraw=True, download=SlackFiles(config)
    )


def web_platform(settings: Settings, demo: bool = False) -> Platform | None:
    if not (config := web_config(settings, demo)):
        return None
    return Platform(WEB, WebLookup(), lambda desk: web_channel(config, desk), can_whisper=True, can_redraw=True)


# Each gives None when its platform is off, and raises FenfuError when its settings are incomplete.
BUILDERS: tuple[Callable[[Settings], Platform | None], ...] = (_wecom, _slack, web_platform)


def platforms_for(settings: Settings) -> list[Platform]:
    return [platform for build in BUILDERS if (platform := build(settings))]
