"""Catalog entities as SQLAlchemy tables."""

from functools import lru_cache
from typing import Any

import sqlalchemy as sa

from core.catalog.entities import Field
from core.catalog.model import Catalog

TYPES: dict[str, sa.types.TypeEngine[Any]] = {
    "integer": sa.BigInteger(),
    "number": sa.Numeric(),
    "money": sa.Numeric(),
    "boolean": sa.Boolean(),
    "date": sa.Date(),
}


class Text(sa.String):
    """Text bound without a cast, so that PostgreSQL can match it to an enum or a UUID."""

    def dialect_impl(self, dialect: sa.Dialect) -> Any:
        return self

    _unwrapped_dialect_impl = dialect_impl


def table_of(catalog: Catalog, entity: str) -> sa.Table:
    """Always the same object for one catalog version, so that SQLAlchemy's statement cache works."""
    tables = _tables(catalog.version)
    if entity not in tables:
        declared = catalog.entities[entity]
        schema, _, name = (declared.table or entity).rpartition(".")
        columns = (
            sa.Column(field.column or key, sql_type(field), key=key, primary_key=key in declared.key)
            for key, field in declared.fields.items()
        )
        tables.setdefault(entity, sa.Table(name, sa.MetaData(), *columns, schema=schema or None))
    return tables[entity]


def alias_of(catalog: Catalog, entity: str, number: int) -> sa.FromClause:
    """The same object for each `number`, since making an alias's columns takes longer than the rest of a statement."""
    return _alias(table_of(catalog, entity), number)


@lru_cache(maxsize=2000)
def _alias(table: sa.Table, number: int) -> sa.FromClause:
    alias = table.alias()
    alias.c.keys()  # Made now, before two threads can share it.
    return alias


def sql_type(field: Field) -> sa.types.TypeEngine[Any]:
    if field.type == "datetime":
        return sa.DateTime(timezone=field.zoned)
    return Text() if field.type == "text" else TYPES[field.type]


@lru_cache(maxsize=16)
def _tables(catalog_version: str) -> dict[str, sa.Table]:
    return {}
