"""The ledger of calls that change something. An entry is written before its call is made."""

from collections.abc import Collection
from datetime import datetime
from typing import Literal

import sqlalchemy as sa

from core.frozen import Format, Frozen
from core.outcomes import Extract
from core.store.database import insert
from core.store.schema import Moment, metadata

table = sa.Table(
    "tool_call",
    metadata,
    sa.Column("slot", sa.Text, primary_key=True),
    sa.Column("revision", sa.Integer, nullable=False),
    sa.Column("forget_at", Moment),  # Never, for a row that is to be sent only once.
    sa.Column("document", sa.Text, nullable=False),
)

CallState = Literal["open", "sending", "done", "failed", "unknown"]


class Entry(Frozen):
    format: Format = 1
    slot: str
    revision: int = 0  # 0 until it is stored.
    operation: str  # Of the request that it belongs to.
    key: str  # The idempotency key, the same on every try.
    state: CallState = "open"
    tries: int = 0
    doubts: int = 0  # Tries that may have taken effect.
    held_until: datetime | None = None  # While it is being sent. After that, its worker has died.
    cause: str | None = None
    said: str = ""  # The tool's own words for a refusal.
    extract: Extract | None = None


def among(connection: sa.Connection, slots: Collection[str]) -> dict[str, Entry]:
    rows = connection.execute(sa.select(table.c.slot, table.c.document).where(table.c.slot.in_(slots)))
    return {slot: Entry.model_validate_json(document) for slot, document in rows}


def store(connection: sa.Connection, entry: Entry, forget_at: datetime | None) -> Entry | None:
    """Compare and set. None if another worker has stored it since it was read."""
    stored = entry.model_copy(update={"revision": entry.revision + 1})
    row = {"revision": stored.revision, "forget_at": forget_at, "document": stored.model_dump_json()}
    statement = (
        insert(connection, table)
        .values(slot=entry.slot, **row)
        .on_conflict_do_update(index_elements=["slot"], set_=row, where=table.c.revision == entry.revision)
    )
    return stored if connection.scalar(statement.returning(table.c.slot)) else None


def prune(connection: sa.Connection, now: datetime) -> None:
    connection.execute(table.delete().where(table.c.forget_at <= now))
