"""A platform lets only so many cards a minute into a group, so one person's must not fill its queue."""

import sqlalchemy as sa

from core.messages import Room
from core.store.outbox import chat_lane
from core.store.schema import outbox, reply

MOST_UNSENT = 5

_UNSENT = (
    sa.select(sa.func.count().filter(reply.c.login == sa.bindparam("login")), sa.func.max(outbox.c.attempt))
    .select_from(outbox.outerjoin(reply, reply.c.trace_id == outbox.c.trace_id))
    .where(
        outbox.c.state == "open", outbox.c.platform == sa.bindparam("platform"), outbox.c.lane == sa.bindparam("lane")
    )
)


def is_crowding(connection: sa.Connection, room: Room, login: str) -> bool:
    """Whether the group's cards are being sent, and too many of those that still wait answer this person."""
    about = {"login": login, "platform": room.platform, "lane": chat_lane(room.chat)}
    theirs, tries = connection.execute(_UNSENT, about).one()
    return bool(tries and theirs >= MOST_UNSENT)
