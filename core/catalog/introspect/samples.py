"""Stored values, to check each inference against. A big table is read at its two ends alone."""

from collections.abc import Collection
from typing import Any

import sqlalchemy as sa

from core.catalog.introspect.draft import Column, Table, as_code
from core.errors import Refused
from core.sandbox.source import Source

MOST_ROWS, FEWEST_ROWS, ROWS_IN_ALL = 4000, 400, 120_000
LONGEST_TEXT = 200
PROBED_VALUES = 200
UNREADABLE = (sa.exc.DBAPIError, Refused)


def sample_size(tables: int) -> int:
    """All samples are held at once, so the more tables, the smaller each."""
    return max(FEWEST_ROWS, min(MOST_ROWS, ROWS_IN_ALL // tables))


def may_read(source: Source, table: Table) -> bool:
    try:
        source.read(sa.select(table.sql()).limit(0))
    except UNREADABLE:
        return False
    return True


def take_sample(source: Source, table: Table, size: int) -> None:
    """Secrets are never read."""
    sql = table.sql()
    columns = [column for column in table.columns if not column.is_secret]
    select = sa.select(*(_shortened(sql, column, source.dialect) for column in columns), sa.literal_column("1"))
    select = select.select_from(sql)
    key = [sql.c[column.name] for column in table.primary]
    rows = source.read(select.order_by(*key).limit(size + 1))
    table.complete = len(rows) <= size
    if key and not table.complete:
        half = size // 2
        rows = rows[:half] + source.read(select.order_by(*(part.desc() for part in key)).limit(half))
    table.sampled = len(rows)
    for column, values in zip(columns, zip(*rows, strict=True), strict=False):
        column.values.update(_plain(value, column) for value in values)
        column.nulls, column.blanks = column.values.pop(None, 0), column.values.pop("", 0)
        column.stored = [as_code(value) for value, _ in column.values.most_common()]


def every_value(source: Source, table: Table, column: Column, most: int) -> list[str] | None:
    """None when there are more than `most`, or the table is too big to tell."""
    found = column.stored
    if not table.complete and len(found) <= most:
        try:
            rows = source.read(sa.select(table.sql().c[column.name]).distinct().limit(most + 3))
        except UNREADABLE:
            return None
        found = sorted(as_code(value) for row in rows if (value := _plain(row[0], column)) not in (None, ""))
    return found if len(found) <= most else None


def share_found(source: Source, values: Collection[Any], table: Table, column: Column) -> float:
    """How many of the values that column holds."""
    probes = list(values)[:: len(values) // PROBED_VALUES + 1]
    present = set(column.stored)
    if not table.complete and not present.issuperset(map(as_code, probes)):
        target = table.sql().c[column.name]
        bound = [sa.type_coerce(value, sa.types.NullType()) for value in probes]
        try:
            rows = source.read(sa.select(target).where(target.in_(bound)).distinct())
        except UNREADABLE:
            rows = []
        present.update(as_code(_plain(row[0], column)) for row in rows)
    return sum(as_code(value) in present for value in probes) / len(probes)


def _shortened(sql: sa.TableClause, column: Column, dialect: str) -> sa.ColumnElement[Any]:
    value = sql.c[column.name]
    if column.storage not in ("text", "other") or (dialect == "sqlite" and column.storage == "other"):
        return value
    return sa.func.substr(sa.cast(value, sa.Text) if dialect == "postgresql" else value, 1, LONGEST_TEXT)


def _plain(value: Any, column: Column) -> Any:
    if column.storage == "boolean" and value in (0, 1, b"\x00", b"\x01"):
        return value in (1, b"\x01")
    if isinstance(value, bytes):
        return value.hex()
    return value.rstrip() if isinstance(value, str) else value
