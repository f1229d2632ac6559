"""The groups that Fenfu is used in, and what each may be shown."""

from typing import get_args

from bots.web.admin.pages import Declined, Redirect, View
from bots.web.config import PLATFORM
from bots.web.history import GROUP_CHAT
from core.policy.rooms import Clearance
from core.store import rooms
from core.store.rooms import KnownRoom
from workers.console.sitting import AUDITORS, Sitting, form, page

CLEARANCES: tuple[Clearance, ...] = get_args(Clearance)


@page("/groups", AUDITORS)
def groups(sitting: Sitting) -> View:
    paged = sitting.paged(_known(sitting)[sitting.skipped :])
    return View("groups", {"paged": paged, "clearances": CLEARANCES, "name_of": sitting.name_of})


@form("/groups")
def declare(sitting: Sitting) -> Redirect:
    platform, chat, clearance = sitting.text("platform"), sitting.text("chat"), sitting.choice("clearance", CLEARANCES)
    before = next((room for room in _known(sitting) if (room.platform, room.chat) == (platform, chat)), None)
    if before is None:
        raise Declined("missing", 404)
    with sitting.context.database.transaction() as connection:
        rooms.declare(connection, platform, chat, clearance)
        sitting.audit(connection, "clear_group", platform=platform, chat=chat, before=before.clearance, after=clearance)
    return Redirect("/groups", "cleared", {"page": sitting.text("page")})


def _known(sitting: Sitting) -> list[KnownRoom]:
    """The chat page's own group exists before anyone asks in it."""
    with sitting.context.database.reading() as connection:
        known = rooms.known(connection)
    if not any((room.platform, room.chat) == (PLATFORM, GROUP_CHAT) for room in known):
        known.append(KnownRoom(PLATFORM, GROUP_CHAT, "normal", None, sitting.context.now()))
    return known
