"""What admins and askers have declared about each group."""

from dataclasses import dataclass
from datetime import datetime

import sqlalchemy as sa

from core.messages import Room
from core.outcomes import Exposure
from core.policy.rooms import Clearance, Placement, placement
from core.store.database import insert, insert_if_new, utc_now
from core.store.schema import room as table
from core.store.schema import room_consent

_CLEARANCE = sa.select(table.c.clearance).filter_by(platform=sa.bindparam("platform"), chat=sa.bindparam("chat"))


@dataclass(frozen=True)
class KnownRoom:
    platform: str
    chat: str
    clearance: Clearance
    first_asker: str | None
    created_at: datetime


def placement_in(connection: sa.Connection, room: Room, exposure: Exposure, login: str | None = None) -> Placement:
    """The room rules, with what is stored about that room. `login` is the asker, who may have chosen "always"."""
    where = {"platform": room.platform, "chat": room.chat}
    clearance = clearance_of(connection, room)
    placed = placement(exposure, room, clearance)
    if placed == "held" and connection.scalar(sa.select(room_consent.c.login).filter_by(**where, login=login)):
        return placement(exposure, room, clearance, asker_always_shows=True)
    return placed


def clearance_of(connection: sa.Connection, room: Room) -> Clearance:
    return connection.scalar(_CLEARANCE, {"platform": room.platform, "chat": room.chat}) or "normal"


def notice(connection: sa.Connection, room: Room, login: str) -> None:
    """Put a group on the list that admins choose from."""
    row = {"platform": room.platform, "chat": room.chat, "clearance": "normal", "first_asker": login}
    insert_if_new(connection, table, {**row, "created_at": utc_now()})


def known(connection: sa.Connection) -> list[KnownRoom]:
    return [KnownRoom(*row) for row in connection.execute(sa.select(table).order_by(table.c.created_at))]


def declare(connection: sa.Connection, platform: str, chat: str, clearance: Clearance) -> None:
    """Whoever chose "always" there is asked again, since the group is no longer what they agreed to."""
    row = insert(connection, table).values(platform=platform, chat=chat, clearance=clearance, created_at=utc_now())
    connection.execute(row.on_conflict_do_update(index_elements=["platform", "chat"], set_={"clearance": clearance}))
    connection.execute(room_consent.delete().filter_by(platform=platform, chat=chat))


def always_show(connection: sa.Connection, room: Room, login: str) -> None:
    row = {"platform": room.platform, "chat": room.chat, "login": login}
    insert_if_new(connection, room_consent, row)


def stop_showing(connection: sa.Connection, room: Room, login: str) -> None:
    connection.execute(room_consent.delete().filter_by(platform=room.platform, chat=room.chat, login=login))
