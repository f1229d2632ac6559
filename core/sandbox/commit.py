"""Writing to the business database: one transaction, on rows that are locked before they are compared."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import groupby

import sqlalchemy as sa
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.sql.compiler import SQLCompiler

from core.catalog.model import Catalog
from core.frozen import Frozen
from core.outcomes import Preview
from core.plan.query import Raw
from core.plan.steps import Operation
from core.policy.sql_tables import table_of
from core.sandbox.dependants import pointers_to
from core.sandbox.images import Image, among, digest, for_database, images, kept_as_text, key_field
from core.sandbox.source import Source

LOCK_SECONDS = 10
STATEMENT_SECONDS = 30
OPENING = {
    # The driver would begin only at the first write, and SQLite enforces foreign keys only when asked to.
    "sqlite": (f"PRAGMA busy_timeout = {LOCK_SECONDS * 1000}", "PRAGMA foreign_keys = ON", "BEGIN IMMEDIATE"),
    "postgresql": (
        f"SET LOCAL lock_timeout = '{LOCK_SECONDS}s'",
        f"SET LOCAL statement_timeout = '{STATEMENT_SECONDS}s'",
    ),
}
MYSQL_OPENING = (f"SET SESSION innodb_lock_wait_timeout = {LOCK_SECONDS}",)
MYSQL_BUSY = (1040, 1053, 1205, 1213, 1927)  # Too many connections, shutdown, lock wait, deadlock, killed.
MYSQL_CLIENT_ERRORS = range(2000, 3000)


class Unlinked(Frozen):
    """Rows of `entity` that lost their link to a deleted row: each one's key, and where it pointed."""

    entity: str
    field: str
    links: tuple[tuple[Raw, Raw], ...]


class Effect(Frozen):
    """What a change did, read back inside its transaction, so with whatever triggers added.

    For an update the images hold the fields that were set or that changed; otherwise they are whole rows.
    """

    keys: tuple[Raw, ...]
    before: tuple[Image, ...]
    after: tuple[Image, ...]
    digest_after: str
    unlinked: tuple[Unlinked, ...] = ()
    transaction: str | None = None  # PostgreSQL's id for it.
    receipt_table: str | None = None


@dataclass(frozen=True)
class Work:
    """`rows` are the values to insert, or those to set for each of `keys`."""

    entity: str
    op: Operation
    keys: tuple[Raw, ...]
    rows: tuple[Image, ...]
    relink: tuple[Unlinked, ...] = ()


def work_of(preview: Preview) -> Work:
    return Work(preview.change.entity, preview.change.op, preview.keys, preview.after)


def will_pass(error: sa.exc.DBAPIError) -> bool:
    """Whether the database was busy or away, rather than refusing the change."""
    if error.connection_invalidated:
        return True
    if not isinstance(error, sa.exc.OperationalError) or error.orig is None:
        return False
    if sqlite_error := getattr(error.orig, "sqlite_errorname", None):
        return bool(sqlite_error.startswith(("SQLITE_BUSY", "SQLITE_LOCKED")))
    code = error.orig.args[0]
    return not isinstance(code, int) or code in MYSQL_BUSY or code in MYSQL_CLIENT_ERRORS


@contextmanager
def transaction(source: Source, catalog: Catalog) -> Iterator["Transaction"]:
    """Leaving it rolls back; `commit` is explicit."""
    with source.engine.connect() as connection:
        for statement in OPENING.get(source.dialect, MYSQL_OPENING):
            connection.exec_driver_sql(statement)
        yield Transaction(connection, catalog)


class Transaction:
    def __init__(self, connection: sa.Connection, catalog: Catalog) -> None:
        self.connection = connection
        self.catalog = catalog

    def lock(self, entity: str, values: tuple[Raw, ...], by: str = "") -> dict[Raw, Image]:
        """The rows as they now stand. Nobody else can change them until this transaction ends."""
        if not values:
            return {}
        return images(
            lambda select: self.connection.execute(select.with_for_update()), self.catalog, entity, values, by
        )

    def take_turn(self, entity: str) -> bool:
        """New rows cannot be locked, so imports into one table queue here. False if the wait was too long."""
        dialect, key = self.connection.dialect.name, zlib.crc32(f"fenfu:import:{entity}".encode())
        if dialect == "postgresql":
            self.connection.execute(sa.select(sa.func.pg_advisory_xact_lock(sa.cast(key, sa.BigInteger))))
        elif dialect != "sqlite":  # Which has one writer anyway.
            self.connection.detach()  # This lock lasts until the connection is closed, and the pool would keep it open.
            return bool(self.connection.scalar(sa.select(sa.func.get_lock(f"fenfu:{key}", LOCK_SECONDS))))
        return True

    def hold(self, work: Work) -> dict[Raw, Image]:
        for unlinked in work.relink:
            self.lock(unlinked.entity, tuple(key for key, _ in unlinked.links))
        return self.lock(work.entity, work.keys)

    def apply(self, work: Work, before: dict[Raw, Image]) -> Effect:
        keys: tuple[Raw, ...] = work.keys
        unlinked: tuple[Unlinked, ...] = ()
        match work.op:
            case "insert":
                keys = tuple(self._insert_all(work.entity, work.rows))
            case "update":
                self._update(work.entity, dict(zip(keys, work.rows, strict=True)))
            case "delete":
                unlinked = self._delete(work.entity, before)
        for lost in work.relink:
            self._update(lost.entity, {key: {lost.field: target} for key, target in lost.links})
        after = self.lock(work.entity, keys)
        return Effect(
            keys=keys,
            before=_narrowed(work, before, after),
            after=_narrowed(work, after, before),
            digest_after=digest(after),
            unlinked=unlinked,
            transaction=self._id(),
            receipt_table=self.catalog.changes.receipt_table,
        )

    def commit(self) -> None:
        try:
            self.connection.commit()
        except sa.exc.DBAPIError:
            self.connection.invalidate()  # SQLite leaves the transaction open, and the pool would keep it and its lock.
            raise

    def _insert_all(self, entity: str, rows: tuple[Image, ...]) -> Iterator[Raw]:
        """Many rows go in a few statements, where the database can hand their keys back."""
        table, name = table_of(self.catalog, entity), key_field(self.catalog, entity)
        dialect, fields = self.connection.dialect, {field for row in rows for field in row}
        if len(rows) == 1 or name in fields or not dialect.insert_executemany_returning:
            yield from (self._insert(entity, row) for row in rows)
            return
        # A field that a row leaves out gets the database's own default, so only rows of one shape go together.
        for shape, alike in groupby(rows, key=frozenset):
            as_text = shape & kept_as_text(self.catalog, entity, dialect.name)
            insert = sa.insert(table).values({field: sa.bindparam(field, type_=sa.String()) for field in as_text})
            bound = [
                self._bound(entity, {field: row[field] for field in shape - as_text}) | {f: row[f] for f in as_text}
                for row in alike
            ]
            keys = self.connection.scalars(insert.returning(table.c[name]), bound)
            yield from (key if isinstance(key, int) else str(key) for key in keys)

    def _insert(self, entity: str, row: Image) -> Raw:
        insert = sa.insert(table_of(self.catalog, entity)).values(self._bound(entity, row))
        name = key_field(self.catalog, entity)
        if self.connection.dialect.name == "postgresql" and name in row:
            insert = _KeepingKey(insert.table).values(self._bound(entity, row))
        if self.connection.dialect.insert_returning:
            key = self.connection.execute(insert.returning(insert.table.c[name])).scalar_one()
            return key if isinstance(key, int) else str(key)
        return row.get(name, self.connection.execute(insert).lastrowid)

    def _update(self, entity: str, rows: dict[Raw, Image]) -> None:
        alike: dict[tuple[tuple[str, Raw], ...], list[Raw]] = {}
        for key, values in rows.items():
            alike.setdefault(tuple(values.items()), []).append(key)
        for items, keys in alike.items():
            update = sa.update(table_of(self.catalog, entity)).values(self._bound(entity, dict(items)))
            self.connection.execute(update.where(among(self.catalog, entity, key_field(self.catalog, entity), keys)))

    def _delete(self, entity: str, rows: dict[Raw, Image]) -> tuple[Unlinked, ...]:
        """Finds what the database unlinked by looking before and after."""
        pointing = {
            pointer: self.lock(pointer.entity, tuple(row[pointer.target] for row in rows.values()), by=pointer.field)
            for pointer in pointers_to(self.catalog, entity)
            if len(self.catalog.entities[pointer.entity].key) == 1
        }
        chosen = among(self.catalog, entity, key_field(self.catalog, entity), rows)
        self.connection.execute(sa.delete(table_of(self.catalog, entity)).where(chosen))
        unlinked = []
        for pointer, were in pointing.items():
            field, now = pointer.field, self.lock(pointer.entity, tuple(were))
            if links := tuple((key, were[key][field]) for key, row in now.items() if row[field] != were[key][field]):
                unlinked.append(Unlinked(entity=pointer.entity, field=field, links=links))
        return tuple(unlinked)

    def _bound(self, entity: str, values: Image) -> dict[str, object]:
        return for_database(self.catalog, entity, values, self.connection.dialect.name)

    def _id(self) -> str | None:
        if self.connection.dialect.name != "postgresql":
            return None
        return str(self.connection.exec_driver_sql("SELECT pg_current_xact_id()::text").scalar_one())


class _KeepingKey(sa.Insert):
    """PostgreSQL takes a restored row's key for a GENERATED ALWAYS column only when told to."""

    inherit_cache = True


@compiles(_KeepingKey)
def _overriding(insert: _KeepingKey, compiler: SQLCompiler, **options: object) -> str:
    statement: str = compiler.visit_insert(insert, **options)  # type: ignore[no-untyped-call]
    return statement.replace(") VALUES (", ") OVERRIDING SYSTEM VALUE VALUES (", 1)


def _narrowed(work: Work, rows: dict[Raw, Image], others: dict[Raw, Image]) -> tuple[Image, ...]:
    if work.op != "update":
        return tuple(rows.values())
    return tuple(
        {name: value for name, value in row.items() if name in work.rows[0] or value != others.get(key, row)[name]}
        for key, row in rows.items()
    )
