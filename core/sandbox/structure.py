"""What the database itself says about a table, which a catalog does not record."""

from dataclasses import dataclass
from functools import lru_cache

import sqlalchemy as sa
from sqlalchemy.dialects import mysql

from core.catalog.model import Catalog
from core.policy.sql_tables import table_of
from core.sandbox.source import Source

OPAQUE_TYPES = (sa.LargeBinary, sa.BINARY, sa.VARBINARY, sa.JSON, sa.ARRAY)
ENGINES_WITHOUT_ROLLBACK = ("myisam", "aria", "memory", "csv", "archive")
WHOLE_NUMBER_BITS = ((mysql.TINYINT, 8), (sa.SmallInteger, 16), (mysql.MEDIUMINT, 24), (sa.BigInteger, 64))


@dataclass(frozen=True)
class Structure:
    """`columns` is keyed by field name."""

    table: sa.Table
    columns: dict[str, sa.Column[object]]
    dialect: str

    @property
    def can_roll_back(self) -> bool:
        engines = (str(value).lower() for option, value in self.table.kwargs.items() if option.endswith("_engine"))
        return not any(engine in ENGINES_WITHOUT_ROLLBACK for engine in engines)

    @property
    def fits_in_plain_values(self) -> bool:
        """Every column is in the catalog, and holds something that can be kept as text and written back."""
        return len(self.columns) == len(self.table.c) and not any(
            isinstance(column.type, OPAQUE_TYPES) or column.computed for column in self.table.c
        )

    @property
    def required(self) -> list[str]:
        """The fields without which the database would refuse a new row."""
        return [
            field
            for field, column in self.columns.items()
            if not column.nullable and column.server_default is None and column is not self.table.autoincrement_column
        ]

    def whole_numbers(self, field: str) -> range | None:
        """Those that its column holds. None unless that is an integer's."""
        kind = self.columns[field].type
        if not isinstance(kind, sa.Integer):
            return None
        declared = next((bits for sized, bits in WHOLE_NUMBER_BITS if isinstance(kind, sized)), 32)
        size = 2 ** (64 if self.dialect == "sqlite" else declared)
        return range(size) if getattr(kind, "unsigned", False) else range(-size // 2, size // 2)

    def on_delete(self, field: str) -> str | None:
        """The action of the foreign key on that field; None without one."""
        return next(((key.ondelete or "RESTRICT").upper() for key in self.columns[field].foreign_keys), None)


def structure_of(source: Source, catalog: Catalog, entity: str) -> Structure:
    declared = table_of(catalog, entity)
    table = _reflected(source, declared)
    columns = {column.key: table.c[column.name] for column in declared.c if column.name in table.c}
    return Structure(table, columns, source.dialect)


@lru_cache(maxsize=256)
def _reflected(source: Source, declared: sa.Table) -> sa.Table:
    """Read once a catalog version, since each version has tables of its own."""
    with source.engine.connect() as connection:
        table = sa.Table(
            declared.name, sa.MetaData(), schema=declared.schema, autoload_with=connection, resolve_fks=False
        )
        if source.dialect == "sqlite":
            # Reflection misses an action that is written beside the column.
            actions = sa.text('SELECT "from", on_delete FROM pragma_foreign_key_list(:name)')
            for column, action in connection.execute(actions, {"name": declared.name}):
                for key in table.c[column].foreign_keys:
                    key.ondelete = action
    return table
