"""What the database declares: tables, columns, comments, keys and lists of allowed values."""

import re
import warnings
from collections.abc import Sequence
from fnmatch import fnmatchcase
from typing import Any

import sqlalchemy as sa
import sqlglot
from sqlalchemy.engine.reflection import ObjectKind
from sqlglot import exp

from core.catalog.introspect.conventions import suggests
from core.catalog.introspect.draft import Column, Doubts, ForeignKey, Storage, Table
from core.catalog.introspect.sqlite_comments import comments_in

STORAGES: list[tuple[Any, Storage | None]] = [
    ((sa.LargeBinary, sa.BINARY, sa.VARBINARY, sa.JSON, sa.ARRAY), None),
    (sa.Boolean, "boolean"),
    (sa.DateTime, "datetime"),
    (sa.Date, "date"),
    (sa.Integer, "integer"),
    ((sa.Numeric, sa.Float), "number"),
    (sa.String, "text"),
]
SQLGLOT_DIALECTS = {"postgresql": "postgres", "mariadb": "mysql"}
MARIADB_CHECKS = (
    "SELECT table_name, check_clause FROM information_schema.check_constraints WHERE constraint_schema = database()"
)
PARTITIONS = "SELECT oid::regclass::text FROM pg_class WHERE relispartition"


def read_structure(engine: sa.Engine, wanted: Sequence[str], doubts: Doubts) -> list[Table]:
    """`wanted` holds patterns such as `sales_*`. Without any, every table that looks like business data."""
    with engine.connect() as connection, warnings.catch_warnings():
        warnings.simplefilter("ignore", sa.exc.SAWarning)  # About types and indexes that do not matter here.
        inspector = sa.inspect(connection)
        schemas: list[str | None] = [None]
        partitions: set[str] = set()
        if engine.dialect.name == "postgresql":
            known = ("information_schema", inspector.default_schema_name)
            schemas += [schema for schema in inspector.get_schema_names() if schema not in known]
            partitions = {name.replace('"', "") for name in connection.exec_driver_sql(PARTITIONS).scalars()}
        tables = []
        for schema in schemas:
            prefix = f"{schema}." if schema else ""
            names = [name for name in inspector.get_table_names(schema) if prefix + name not in partitions]
            if chosen := _chosen(prefix, names, inspector.get_view_names(schema), wanted, doubts):
                tables += _reflect(inspector, schema, chosen, doubts)
        if engine.dialect.name == "sqlite":
            _add_sqlite_comments(connection, tables)
        if getattr(engine.dialect, "is_mariadb", False):  # Reflection misses a CHECK written beside its column.
            checks = connection.exec_driver_sql(MARIADB_CHECKS).all()
            for table, check in ((table, check) for table in tables for name, check in checks if name == table.name):
                _add_allowed(table, check, "mariadb")
    return tables


def _chosen(prefix: str, tables: list[str], views: list[str], wanted: Sequence[str], doubts: Doubts) -> list[str]:
    def is_wanted(name: str) -> bool:
        return any(fnmatchcase(text.lower(), pattern.lower()) for pattern in wanted for text in (name, prefix + name))

    usable = [name for name in tables + views if "." not in name]
    if wanted:
        return sorted(filter(is_wanted, usable))
    kept = [name for name in usable if not suggests(name, "machinery", "copy") and (name in tables or not tables)]
    if rest := [prefix + name for name in tables + views if name not in kept]:
        doubts.lines.append(f"Left out as views, copies or a framework's own: {', '.join(rest)}. --table adds them.")
    return sorted(kept)


def _reflect(inspector: sa.Inspector, schema: str | None, names: list[str], doubts: Doubts) -> list[Table]:
    scope: dict[str, Any] = {"schema": schema, "filter_names": names, "kind": ObjectKind.ANY}
    dialect = inspector.dialect
    comments = inspector.get_multi_table_comment(**scope) if dialect.supports_comments else {}
    primaries = inspector.get_multi_pk_constraint(**scope)
    foreign = inspector.get_multi_foreign_keys(**scope)
    uniques = inspector.get_multi_unique_constraints(**scope)
    indexes = inspector.get_multi_indexes(**scope)
    checks = inspector.get_multi_check_constraints(**scope)
    tables = []
    for at, described in sorted(inspector.get_multi_columns(**scope).items(), key=lambda item: item[0][1]):
        columns = [column for found in described if (column := _column(found, dialect.name))]
        table = Table(at[1], schema, (comments[at]["text"] if at in comments else "") or "", columns, [])
        if skipped := [found["name"] for found in described if not table.column(found["name"])]:
            doubts.add(
                table, None, f"left out {', '.join(skipped)}, since sentences cannot use binary data, JSON or arrays."
            )
        key = [table.column(name) for name in primaries[at]["constrained_columns"]] if at in primaries else []
        table.primary = [column for column in key if column] if all(key) else []
        groups: list[Sequence[str | None]] = [found["column_names"] for found in uniques.get(at, [])]
        groups += [found["column_names"] for found in indexes.get(at, []) if found["unique"]]
        for column in columns:
            column.declared_unique = [column.name] in groups
        for check in checks.get(at, []):
            _add_allowed(table, check["sqltext"], dialect.name)
        for link in foreign.get(at, []):
            target = ".".join(filter(None, (link["referred_schema"], link["referred_table"])))
            cascades = str(link.get("options", {}).get("ondelete")).upper() == "CASCADE"
            ends = tuple(link["constrained_columns"]), target, tuple(link["referred_columns"])
            table.foreign_keys.append(ForeignKey(*ends, cascades))
        if columns:
            tables.append(table)
    return tables


def _column(described: Any, dialect: str) -> Column | None:
    kind = getattr(described["type"], "data_type", described["type"])  # A domain stands for its base type.
    type_name = type(kind).__name__
    storage: Storage | None = next((storage for types, storage in STORAGES if isinstance(kind, types)), "other")
    if dialect != "postgresql" and type_name in ("BIT", "YEAR"):
        storage = "boolean" if type_name == "BIT" and (kind.length or 1) == 1 else "integer"
    if storage is None or type_name.endswith(("BLOB", "VECTOR")):
        return None
    default = re.fullmatch(r"\(?b?'?(-?\w+)'?(::[\w ]+)?\)?", str(described.get("default") or ""))
    return Column(
        name=described["name"],
        storage=storage,
        comment=described.get("comment") or "",
        nullable=described["nullable"],
        default=default[1] if default and default[1].lower() != "null" else None,
        allowed=tuple(getattr(kind, "enums", ())),
        zoned=dialect == "postgresql" and storage == "datetime" and kind.timezone,
    )


def _add_allowed(table: Table, check: str, dialect: str) -> None:
    """From `x IN (...)`, which PostgreSQL hands back as `x = ANY (ARRAY[...])`."""
    try:
        tree = sqlglot.parse_one(check, dialect=SQLGLOT_DIALECTS.get(dialect, dialect))
    except sqlglot.errors.SqlglotError:
        return
    names = {column.name for column in tree.find_all(exp.Column)}
    choices = tree.find(exp.In, exp.Array)
    column = table.column(names.pop()) if len(names) == 1 else None
    if column and choices and not tree.find(exp.All) and not isinstance(choices.parent, exp.Not):
        literals = (choice.find(exp.Neg, exp.Literal) for choice in choices.expressions)
        column.allowed = tuple(found.sql() if isinstance(found, exp.Neg) else found.name for found in literals if found)


def _add_sqlite_comments(connection: sa.Connection, tables: list[Table]) -> None:
    rows = connection.exec_driver_sql("SELECT name, sql FROM sqlite_master WHERE type = 'table'")
    statements = {row.name: row.sql for row in rows}
    for table in tables:
        table.comment, comments = comments_in(statements.get(table.name) or "")
        for column in table.columns:
            column.comment = comments.get(column.name.lower(), "")
