"""Whole rows as plain values: what a preview is bound to, and what Undo puts back.

These reads bypass the policy. Their keys come from a selection that obeyed it, and secret fields are never read.
"""

import hashlib
import json
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from datetime import MAXYEAR, MINYEAR, UTC, datetime
from typing import Any
from zoneinfo import ZoneInfo

import sqlalchemy as sa

from core.catalog.entities import Field
from core.catalog.model import Catalog
from core.catalog.value_types import TIMES
from core.plan.query import Raw
from core.policy.sql import Select
from core.policy.sql_tables import table_of
from core.policy.sql_values import to_database, to_raw
from core.sandbox.reads import Reader

Image = dict[str, Raw]
Fetch = Callable[[Select], Iterable[Sequence[Any]]]


def key_field(catalog: Catalog, entity: str) -> str:
    return catalog.entities[entity].key[0]


def on_primary(reader: Reader) -> Fetch:
    return lambda statement: reader.source.read(statement, primary=True)


def images(fetch: Fetch, catalog: Catalog, entity: str, values: Iterable[Raw], by: str = "") -> dict[Raw, Image]:
    """The rows whose key, or else field `by`, is among the values. By key, in key order."""
    table, key = table_of(catalog, entity), key_field(catalog, entity)
    fields = {name: field for name, field in catalog.entities[entity].fields.items() if name == key or not field.secret}
    columns = (sa.type_coerce(table.c[name], sa.types.NullType()) for name in fields)
    statement = sa.select(*columns).where(among(catalog, entity, by or key, values)).order_by(table.c[key])
    zone = ZoneInfo(catalog.calendar.timezone)
    found = (
        {name: _plain(field, value, zone) for (name, field), value in zip(fields.items(), row, strict=True)}
        for row in fetch(statement)
    )
    return {image[key]: image for image in found}


def among(catalog: Catalog, entity: str, field: str, values: Iterable[Raw]) -> sa.ColumnElement[bool]:
    declared = catalog.entities[entity].fields[field]
    return table_of(catalog, entity).c[field].in_([to_database(declared, value) for value in values])


def for_database(catalog: Catalog, entity: str, values: Image, dialect: str) -> dict[str, Any]:
    def bound(field: Field, raw: Raw) -> Any:
        if dialect == "sqlite" and _is_bare_time(field):
            return sa.type_coerce(raw, sa.String())
        value = to_database(field, raw)
        if field.zoned and isinstance(value, datetime):
            value = value.replace(tzinfo=value.tzinfo or ZoneInfo(catalog.calendar.timezone))
            return value.astimezone(UTC) if dialect == "sqlite" else value
        return value

    return {name: bound(catalog.entities[entity].fields[name], raw) for name, raw in values.items()}


def kept_as_text(catalog: Catalog, entity: str, dialect: str) -> set[str]:
    return {
        name for name, field in catalog.entities[entity].fields.items() if dialect == "sqlite" and _is_bare_time(field)
    }


def digest(rows: dict[Raw, Image]) -> str:
    return hashlib.sha256(json.dumps(list(rows.values()), sort_keys=True).encode()).hexdigest()


def _is_bare_time(field: Field) -> bool:
    """SQLite keeps one as text in any form, and Undo must put back that very text."""
    return field.type in TIMES and not field.zoned


def _plain(field: Field, value: Any, zone: ZoneInfo) -> Raw:
    """As an answer shows it, but with the fractions of a second that restoring it needs."""
    if isinstance(value, str) and _is_bare_time(field):
        return value
    if isinstance(value, str) and field.zoned:
        with suppress(ValueError):
            value = datetime.fromisoformat(value)
            value = value.replace(tzinfo=value.tzinfo or UTC)
    if field.type == "datetime" and isinstance(value, datetime) and value.tzinfo and value.year in (MINYEAR, MAXYEAR):
        return value.isoformat(" ")  # With its offset, since our own zone may have no such moment.
    raw = to_raw(field.type, value, zone)
    fraction = value.microsecond if field.type == "datetime" and isinstance(value, datetime) else 0
    return f"{raw}.{fraction:06}" if fraction else raw
