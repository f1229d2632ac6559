"""The invoices behind change requests that are open or done, so that one sent twice is noticed."""

from collections.abc import Collection
from dataclasses import asdict, dataclass, fields
from datetime import datetime

import sqlalchemy as sa

from core.store.database import upsert
from core.store.schema import Moment, metadata

table = sa.Table(
    "seen_invoice",
    metadata,
    sa.Column("request", sa.Text, primary_key=True),
    sa.Column("asker", sa.Text, nullable=False),
    sa.Column("number", sa.Text, index=True),
    sa.Column("is_number_sure", sa.Boolean, nullable=False),
    sa.Column("total", sa.Text, index=True),
    sa.Column("date", sa.Text),
    sa.Column("fingerprint", sa.Text, nullable=False),
    sa.Column("seen_at", Moment, nullable=False),
)


@dataclass(frozen=True)
class Seen:
    request: str
    asker: str
    number: str | None
    is_number_sure: bool  # It was read from the invoice, not typed.
    total: str | None
    date: str | None
    fingerprint: str


def add(connection: sa.Connection, seen: Seen, now: datetime) -> None:
    upsert(connection, table, **asdict(seen), seen_at=now)


def remove(connection: sa.Connection, request: str) -> None:
    connection.execute(table.delete().where(table.c.request == request))


def forget(connection: sa.Connection, before: datetime) -> None:
    connection.execute(table.delete().where(table.c.seen_at < before))


def sharing(connection: sa.Connection, numbers: Collection[str], totals: Collection[str]) -> list[Seen]:
    """Those with one of the numbers or one of the totals, the earliest first."""
    found = sa.select(*(table.c[field.name] for field in fields(Seen))).order_by(table.c.seen_at)
    return [
        Seen(*row) for row in connection.execute(found.where(table.c.number.in_(numbers) | table.c.total.in_(totals)))
    ]
