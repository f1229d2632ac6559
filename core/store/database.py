"""Fenfu's own database: SQLite in the workspace, or PostgreSQL.

Building a statement costs more than running it, so those that every message needs are built once, with `bindparam`.
"""

import os
import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cache
from typing import Any, Literal

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite

from core.errors import FenfuError

BUSY_SECONDS = 10
CONNECT_SECONDS = 5
MAIN_QUEUE = "main"


@dataclass(frozen=True)
class Wake:
    """News of a job, of a platform with cards to send, or of a catalog version. Losing it costs only time."""

    kind: Literal["job", "outbox", "catalog"]
    about: str
    queue: str = MAIN_QUEUE  # For a job.


class Database:
    """`listeners` hear each `Wake` once its transaction has committed, and must not block."""

    def __init__(self, url: str) -> None:
        self.engine = _engine(url)
        self.listeners: list[Callable[[Wake], None]] = []
        self._is_sqlite = self.engine.dialect.name == "sqlite"
        # SQLite's own waiting polls and sleeps; threads of one process take turns faster on a lock.
        self._turn = threading.RLock() if self._is_sqlite else nullcontext()

    @contextmanager
    def transaction(self) -> Iterator[sa.Connection]:
        """Commits on leaving, and rolls back on an exception. Keep it short: on SQLite it is the only writer."""
        with self._turn, self._connect() as connection:
            connection.exec_driver_sql("BEGIN IMMEDIATE" if self._is_sqlite else "BEGIN")
            try:
                yield connection
            except BaseException:
                connection.rollback()
                raise
            connection.commit()

    @contextmanager
    def statement(self) -> Iterator[sa.Connection]:
        """For a write that is a single statement, and so needs no BEGIN and COMMIT."""
        with self._turn, self._connect() as connection:
            yield connection

    @contextmanager
    def reading(self) -> Iterator[sa.Connection]:
        """For reads, which wait for no writer."""
        with self.engine.connect() as connection:
            yield connection

    @contextmanager
    def snapshot(self) -> Iterator[sa.Connection]:
        """For reads that must all see one moment. It holds up no writer."""
        with self.engine.connect() as connection:
            begin = "BEGIN" if self._is_sqlite else "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"
            connection.exec_driver_sql(begin)
            yield connection

    def close(self) -> None:
        self.engine.dispose()

    @contextmanager
    def _connect(self) -> Iterator[sa.Connection]:
        wakes: dict[Wake, None] = {}
        with self.engine.connect() as connection:
            yield connection.execution_options(wakes=wakes)
        for news in wakes:
            for listener in self.listeners:
                listener(news)


def wake(connection: sa.Connection, news: Wake) -> None:
    """Tell the listeners, if and when this transaction commits."""
    connection.get_execution_options()["wakes"][news] = None


def insert(connection: sa.Connection, table: sa.Table) -> postgresql.Insert | sqlite.Insert:
    """An INSERT that knows ON CONFLICT."""
    return _insert(connection.dialect.name, table)


def insert_if_new(connection: sa.Connection, table: sa.Table, row: Mapping[str, Any]) -> None:
    connection.execute(_insert_if_new(connection.dialect.name, table), row)


def new_id(connection: sa.Connection, table: sa.Table, row: Mapping[str, Any]) -> Any:
    """Inserts the row and returns its `id`, or None if it conflicts with one that is there."""
    return connection.scalar(_insert_if_new(connection.dialect.name, table, table.c.id), row)


def upsert(connection: sa.Connection, table: sa.Table, **row: Any) -> None:
    connection.execute(_upsert(connection.dialect.name, table, tuple(row)), row)


def constant(value: str | int) -> sa.ColumnElement[Any]:
    """One of our own values, written into the SQL. Were it bound, PostgreSQL would plan the statement each time."""
    return sa.literal_column(repr(value))


def is_outage(error: Exception) -> bool:
    """Whether a database, this one or the company's, could not be reached."""
    return isinstance(error, sa.exc.OperationalError) or getattr(error, "connection_invalidated", False)


def utc_now() -> datetime:
    return datetime.now(UTC)


def _insert(dialect: str, table: sa.Table) -> postgresql.Insert | sqlite.Insert:
    return sqlite.insert(table) if dialect == "sqlite" else postgresql.insert(table)


@cache
def _insert_if_new(dialect: str, table: sa.Table, *returning: sa.ColumnElement[Any]) -> sa.Executable:
    statement = _insert(dialect, table).on_conflict_do_nothing()
    return statement.returning(*returning) if returning else statement.inline()


@cache
def _upsert(dialect: str, table: sa.Table, names: tuple[str, ...]) -> sa.Executable:
    statement, key = _insert(dialect, table), [column.name for column in table.primary_key]
    changed = {name: statement.excluded[name] for name in names if name not in key}
    return statement.on_conflict_do_update(index_elements=key, set_=changed)


def _engine(url: str) -> sa.Engine:
    """The driver never begins by itself: SQLite's would begin too late to lock, and reads need no transaction."""
    try:
        parsed = sa.make_url(url)
    except (sa.exc.ArgumentError, ValueError):
        raise FenfuError(
            "FENFU_DATABASE_URL is not a URL. It looks like postgresql://user:password@host/name."
        ) from None
    backend = parsed.get_backend_name()
    options: dict[str, Any] = {"isolation_level": "AUTOCOMMIT", "hide_parameters": True}
    # Past `pool_size`, a connection is opened and closed for one use, which costs as much as a whole message.
    options |= {"pool_size": 16, "max_overflow": 9, "pool_use_lifo": True}
    if backend in ("postgres", "postgresql"):
        parsed = parsed.set(drivername="postgresql+psycopg")
        return sa.create_engine(parsed, connect_args={"connect_timeout": CONNECT_SECONDS}, **options)
    if backend != "sqlite":
        raise FenfuError(f"FENFU_DATABASE_URL names {backend}, but Fenfu keeps its own state in PostgreSQL or SQLite.")
    engine = sa.create_engine(parsed, connect_args={"timeout": BUSY_SECONDS}, **options)
    if (file := parsed.database) and file != ":memory:" and not file.startswith("file:"):
        sa.event.listen(engine, "do_connect", lambda *_: _create_private(file), once=True)
    sa.event.listen(engine, "connect", _make_durable)
    return engine


def _create_private(file: str) -> None:
    """It holds business data, and SQLite would let every user read it. Its journals get the same mode."""
    with suppress(OSError):  # It exists, or SQLite is about to say why it cannot.
        os.close(os.open(file, os.O_CREAT | os.O_EXCL | os.O_WRONLY, 0o600))


def _make_durable(driver: Any, _: object) -> None:
    driver.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON")
