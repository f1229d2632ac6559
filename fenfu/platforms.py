"""Which platforms are on, and how each is built from the settings. A platform is on when its settings are present."""

from collections.abc import Callable
from dataclasses import dataclass

from bots.channel import Channel, Desk, Lookup
from fenfu.settings import Settings


@dataclass(frozen=True)
class Platform:
    """`channel` is called in `fenfu serve` alone, on the event loop. Workers need only the rest."""

    name: str
    lookup: Lookup
    channel: Callable[[Desk], Channel]
    can_whisper: bool = False


# Each gives None when its platform is off, and raises FenfuError when its settings are incomplete.
BUILDERS: tuple[Callable[[Settings], Platform | None], ...] = ()


def platforms_for(settings: Settings) -> list[Platform]:
    return [platform for build in BUILDERS if (platform := build(settings))]
