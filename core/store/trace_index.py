"""An index of the audit log, whose own rows are opaque signed text. Everything here is derived from it."""

import json
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from datetime import date, datetime

import sqlalchemy as sa

from core.audit.entry import Entry
from core.store.audit_log import entries
from core.store.database import insert
from core.store.schema import SERIAL, Moment, metadata

events = sa.Table(
    "trace_event",
    metadata,
    sa.Column("position", SERIAL, primary_key=True, autoincrement=False),
    sa.Column("at", Moment, nullable=False, index=True),
    sa.Column("trace_id", sa.Text, nullable=False, index=True),
    sa.Column("actor", sa.Text),
    sa.Column("action", sa.Text, nullable=False),
    sa.Index("ix_trace_event_actor", "actor", "at"),
    sa.Index("ix_trace_event_action", "action", "at"),
    sa.Index("ix_trace_event_both", "actor", "action", "at"),
)

# A message that has no result yet, or a request that has no decision.
waits = sa.Table(
    "trace_wait",
    metadata,
    sa.Column("key", sa.Text, primary_key=True),
    sa.Column("since", Moment, nullable=False),
    sa.Column("position", sa.BigInteger, nullable=False),
)

counts = sa.Table(
    "daily_count",
    metadata,
    sa.Column("day", sa.Date, primary_key=True),
    sa.Column("measure", sa.Text, primary_key=True),
    sa.Column("bucket", sa.Text, primary_key=True),
    sa.Column("total", sa.Integer, nullable=False),
)

unknown_words = sa.Table(
    "unknown_word",
    metadata,
    sa.Column("word", sa.Text, primary_key=True),
    sa.Column("position", sa.BigInteger, primary_key=True),  # Of the message.
    sa.Column("at", Moment, nullable=False, index=True),
    sa.Column("actor", sa.Text, nullable=False),
    sa.Column("roles", sa.Text, nullable=False),  # The asker's at the time, as a JSON list.
)


@dataclass(frozen=True)
class Search:
    actor: str | None = None
    action: str | None = None
    since: datetime | None = None
    until: datetime | None = None


@dataclass(frozen=True)
class Event:
    position: int
    at: datetime
    trace_id: str


def indexed_to(connection: sa.Connection) -> int:
    return connection.scalar(sa.select(sa.func.max(events.c.position))) or 0


def unindexed(connection: sa.Connection, most: int) -> list[tuple[int, str]]:
    later = sa.select(entries.c.position, entries.c.text).where(entries.c.position > indexed_to(connection))
    return [(position, text) for position, text in connection.execute(later.order_by(entries.c.position).limit(most))]


def behind_by(connection: sa.Connection) -> int:
    last = connection.scalar(sa.select(sa.func.max(entries.c.position))) or 0
    return max(0, last - indexed_to(connection))


def add_counts(connection: sa.Connection, more: Mapping[tuple[date, str, str], int]) -> None:
    adding = insert(connection, counts)
    summing = adding.on_conflict_do_update(
        index_elements=["day", "measure", "bucket"], set_={"total": counts.c.total + adding.excluded.total}
    )
    if rows := [{"day": d, "measure": m, "bucket": b, "total": total} for (d, m, b), total in more.items()]:
        connection.execute(summing, rows)


def counts_since(connection: sa.Connection, day: date) -> list[tuple[date, str, str, int]]:
    return [tuple(row) for row in connection.execute(counts.select().where(counts.c.day >= day))]


def search(connection: sa.Connection, wanted: Search, most: int, before: int | None = None) -> list[Event]:
    """The newest first, from just after the event at the position `before`."""
    found = sa.select(events.c.position, events.c.at, events.c.trace_id)
    found = found.filter_by(**{name: value for name in ("actor", "action") if (value := getattr(wanted, name))})
    if wanted.since:
        found = found.where(events.c.at >= wanted.since)
    if wanted.until:
        found = found.where(events.c.at < wanted.until)
    if before is not None:
        if (at := connection.scalar(sa.select(events.c.at).filter_by(position=before))) is None:
            return []
        found = found.where(events.c.at <= at, (events.c.at < at) | (events.c.position < before))
    newest_first = found.order_by(events.c.at.desc(), events.c.position.desc()).limit(most)
    return [Event(*row) for row in connection.execute(newest_first)]


def trace(connection: sa.Connection, trace_id: str, most: int) -> list[Entry]:
    positions = sa.select(events.c.position).filter_by(trace_id=trace_id).order_by(events.c.position).limit(most)
    found = entries_at(connection, connection.scalars(positions).all())
    return sorted(found.values(), key=lambda entry: entry.at)


def entries_at(connection: sa.Connection, positions: Collection[int]) -> dict[int, Entry]:
    """One that has been pruned or mangled is left out."""
    stored = sa.select(entries.c.position, entries.c.text).where(entries.c.position.in_(positions))
    rows = connection.execute(stored.order_by(entries.c.position))
    return {position: entry for position, text in rows if (entry := readable(text))}


def readable(text: str) -> Entry | None:
    """Finding a mangled entry is the job of `fenfu audit verify`; here it must not stop the rest."""
    try:
        return Entry.model_validate(json.loads(text))
    except ValueError:
        return None


def prune(connection: sa.Connection, up_to: int, waiting_since: datetime) -> None:
    """The daily counts stay: they name nobody."""
    connection.execute(events.delete().where(events.c.position <= up_to))
    connection.execute(unknown_words.delete().where(unknown_words.c.position <= up_to))
    connection.execute(waits.delete().where(waits.c.since < waiting_since))
