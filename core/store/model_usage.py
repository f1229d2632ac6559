"""Tokens and their cost, by day, model, purpose and person."""

from dataclasses import dataclass
from datetime import date
from decimal import Decimal

import sqlalchemy as sa

from core.store.database import insert
from core.store.schema import metadata

MILLION = 1_000_000
COUNTS = ("calls", "failures", "prompt_tokens", "completion_tokens", "cost_millionths")

table = sa.Table(
    "model_usage",
    metadata,
    sa.Column("day", sa.Date, primary_key=True),  # In the organisation's time zone.
    *(sa.Column(name, sa.Text, primary_key=True) for name in ("model", "purpose", "login")),
    *(sa.Column(name, sa.BigInteger, nullable=False) for name in COUNTS),
)


@dataclass(frozen=True)
class Usage:
    day: date
    model: str
    purpose: str
    login: str
    calls: int
    failures: int
    prompt_tokens: int
    completion_tokens: int
    cost: Decimal  # At the prices that were set at the time.


def add(connection: sa.Connection, usage: Usage) -> None:
    row = {name: value for name, value in vars(usage).items() if name != "cost"}
    adding = insert(connection, table).values(**row, cost_millionths=round(usage.cost * MILLION))
    sums = {name: table.c[name] + adding.excluded[name] for name in COUNTS}
    connection.execute(adding.on_conflict_do_update(index_elements=list(table.primary_key), set_=sums))


def spent(connection: sa.Connection, day: date) -> int:
    tokens = sa.func.sum(table.c.prompt_tokens + table.c.completion_tokens)
    return int(connection.scalar(sa.select(tokens).where(table.c.day == day)) or 0)


def by_day(connection: sa.Connection, since: date) -> list[Usage]:
    rows = connection.execute(sa.select(table).where(table.c.day >= since).order_by(*table.primary_key))
    return [Usage(*row[:-1], Decimal(row.cost_millionths) / MILLION) for row in rows]  # type: ignore[call-arg]
