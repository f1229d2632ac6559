"""Cards on their way out. Each lane, a chat or a person, is delivered in order and at least once."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any, Literal

import sqlalchemy as sa

from core.store.database import Wake, constant, utc_now, wake
from core.store.schema import outbox as table

LEASE = timedelta(seconds=8)  # Its courier renews it for as long as the delivery takes.
State = Literal["open", "held", "sent", "failed"]

_earlier = table.alias("earlier")
_HAS_TURN = ~sa.exists().where(
    _earlier.c.state == constant("open"),
    _earlier.c.platform == table.c.platform,
    _earlier.c.lane == table.c.lane,
    _earlier.c.id < table.c.id,
)


@dataclass(frozen=True)
class Row:
    id: int
    platform: str
    lane: str
    letter: dict[str, Any]
    redraws: int | None
    trace_id: str
    attempt: int
    created_at: datetime
    subject: str | None = None


_COLUMNS = [table.c[name] for name in Row.__dataclass_fields__]
_IS_OPEN = table.c.state == constant("open")
_IS_DUE = table.c.due_at <= sa.bindparam("now")
_ON_PLATFORM = table.c.platform == sa.bindparam("on")

_ADD = table.insert().inline()
_FIRST_OF_EACH_LANE = (
    sa.select(table.c.id)
    .where(_IS_OPEN, _ON_PLATFORM, _IS_DUE, _HAS_TURN)
    .order_by(table.c.id)
    .limit(sa.bindparam("most"))
    .with_for_update(skip_locked=True)
    .correlate(None)
)
_CLAIM = (
    table.update()
    .where(table.c.id.in_(_FIRST_OF_EACH_LANE))
    .values(attempt=table.c.attempt + 1, due_at=sa.bindparam("until"))
    .returning(*_COLUMNS)
)
_CHANGE = table.update().where(table.c.id == sa.bindparam("row"), table.c.attempt == sa.bindparam("mine"), _IS_OPEN)
_REOPEN = table.update().where(table.c.state == constant("held")).values(state="open", due_at=sa.bindparam("reopened"))
_RELEASE = _REOPEN.where(_ON_PLATFORM, table.c.lane.in_([sa.bindparam("chat"), sa.bindparam("person")]))
_RELEASE_OVERDUE = _REOPEN.where(_IS_DUE).returning(table.c.platform)


def chat_lane(chat: str) -> str:
    return f"chat:{chat}"


def person_lane(login: str) -> str:
    return f"person:{login}"


def add(
    connection: sa.Connection,
    platform: str,
    lane: str,
    letter: Mapping[str, Any],
    trace_id: str,
    subject: str | None = None,
    redraws: int | None = None,
) -> None:
    now = utc_now()
    row = {"platform": platform, "lane": lane, "letter": letter, "subject": subject, "redraws": redraws}
    row_state = {"trace_id": trace_id, "state": "open", "attempt": 0, "due_at": now, "created_at": now}
    connection.execute(_ADD, {**row, **row_state})
    wake(connection, Wake("outbox", platform))


def copies(connection: sa.Connection, subject: str) -> list[Row]:
    about = sa.select(*_COLUMNS).where(table.c.subject == subject, table.c.state != "failed")
    return [Row(*row) for row in connection.execute(about.order_by(table.c.id))]


def rewrite_if_held(connection: sa.Connection, row_id: int, letter: Mapping[str, Any]) -> bool:
    held = table.update().where(table.c.id == row_id, table.c.state == "held")
    return bool(connection.execute(held.values(letter=letter)).rowcount)


def handle_of(connection: sa.Connection, row_id: int) -> str | None:
    handle: str | None = connection.scalar(sa.select(table.c.handle).where(table.c.id == row_id))
    return handle


def claim(connection: sa.Connection, platform: str, now: datetime, most: int) -> list[Row]:
    """The first card of each lane, where it is due and nobody else has it."""
    rows = connection.execute(_CLAIM, {"on": platform, "now": now, "most": most, "until": now + LEASE})
    return sorted((Row(*row) for row in rows), key=lambda row: row.id)


def renew(connection: sa.Connection, row: Row, now: datetime) -> None:
    _change(connection, row, due_at=now + LEASE)


def settle(connection: sa.Connection, row: Row, state: State, due_at: datetime, handle: str | None = None) -> None:
    _change(connection, row, state=state, due_at=due_at, handle=handle)


def release(connection: sa.Connection, platform: str, chat: str, login: str | None) -> None:
    """That person has just written in that chat, so there may be a route to either now."""
    lanes = {"on": platform, "chat": chat_lane(chat), "person": login and person_lane(login)}
    if connection.execute(_RELEASE, {**lanes, "reopened": utc_now()}).rowcount:
        wake(connection, Wake("outbox", platform))


def release_overdue(connection: sa.Connection, now: datetime) -> None:
    for platform in set(connection.scalars(_RELEASE_OVERDUE, {"now": now, "reopened": utc_now()})):
        wake(connection, Wake("outbox", platform))


def oldest_open(connection: sa.Connection) -> dict[str, datetime]:
    """For each platform, since when a card has been waiting to go."""
    waiting = sa.select(table.c.platform, sa.func.min(table.c.due_at)).where(_IS_OPEN, _HAS_TURN)
    return dict(connection.execute(waiting.group_by(table.c.platform)).all())


def _change(connection: sa.Connection, row: Row, **values: object) -> None:
    connection.execute(_CHANGE, {"row": row.id, "mine": row.attempt, **values})
