"""Which platforms are on, and how each is built from the settings. A platform is on when its settings are present."""

from collections.abc import Callable
from dataclasses import dataclass

from bots.channel import Channel, Lookup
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
    can_whisper: bool = False


# Each gives None when its platform is off, and raises FenfuError when its settings are incomplete.
BUILDERS: tuple[Callable[[Settings], Platform | None], ...] = ()


def platforms_for(settings: Settings) -> list[Platform]:
    return [platform for build in BUILDERS if (platform := build(settings))]
