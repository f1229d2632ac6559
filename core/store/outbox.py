"""Cards on their way out. Each lane, a chat or a person, is delivered in order and at least once."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any, Literal

import sqlalchemy as sa

from core.store.database import Wake, utc_now, wake
from core.store.schema import outbox as table

LEASE = timedelta(seconds=8)  # Its courier renews it for as long as the delivery takes.
State = Literal["open", "held", "sent", "failed"]

_earlier = table.alias("earlier")
_HAS_TURN = ~sa.exists().where(
    _earlier.c.state == "open",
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
    connection.execute(table.insert(), {**row, **row_state})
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
    due = sa.select(table.c.id).where(table.c.state == "open", table.c.platform == platform, table.c.due_at <= now)
    batch = due.where(_HAS_TURN).order_by(table.c.id).limit(most).with_for_update(skip_locked=True)
    taking = table.update().where(table.c.id.in_(batch.correlate(None)))
    rows = connection.execute(taking.values(attempt=table.c.attempt + 1, due_at=now + LEASE).returning(*_COLUMNS))
    return sorted((Row(*row) for row in rows), key=lambda row: row.id)


def renew(connection: sa.Connection, row: Row, now: datetime) -> None:
    connection.execute(_update(row).values(due_at=now + LEASE))


def settle(connection: sa.Connection, row: Row, state: State, due_at: datetime, handle: str | None = None) -> None:
    connection.execute(_update(row).values(state=state, due_at=due_at, handle=handle))


def release(connection: sa.Connection, platform: str, lane: str) -> None:
    """That chat or person has just written, so there may be a route to them now."""
    _reopen(connection, (table.c.platform == platform) & (table.c.lane == lane))


def release_overdue(connection: sa.Connection, now: datetime) -> None:
    _reopen(connection, table.c.due_at <= now)


def oldest_open(connection: sa.Connection) -> dict[str, datetime]:
    """For each platform, since when a card has been waiting to go."""
    waiting = sa.select(table.c.platform, sa.func.min(table.c.due_at)).where(table.c.state == "open", _HAS_TURN)
    return dict(connection.execute(waiting.group_by(table.c.platform)).all())


def _reopen(connection: sa.Connection, which: sa.ColumnElement[bool]) -> None:
    reopening = table.update().where(table.c.state == "held", which).values(state="open", due_at=utc_now())
    for platform in set(connection.scalars(reopening.returning(table.c.platform))):
        wake(connection, Wake("outbox", platform))


def _update(row: Row) -> sa.Update:
    return table.update().where(table.c.id == row.id, table.c.attempt == row.attempt, table.c.state == "open")
