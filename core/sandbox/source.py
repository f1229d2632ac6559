"""The business database. Reads are read-only and have a time limit, on every database."""

import pickle
import sqlite3
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any, TypeVar

import sqlalchemy as sa

from core.errors import FenfuError, Refused, note

READ_SECONDS = 15
CONNECT_SECONDS = 5
BATCH = 1000
DRIVERS = {
    "postgres": "postgresql+psycopg",
    "postgresql": "postgresql+psycopg",
    "mysql": "mysql+pymysql",
    "mariadb": "mariadb+pymysql",
}
TIMED_OUT = ("57014", 1969, 3024, "interrupted")  # PostgreSQL, MariaDB, MySQL, SQLite.
Row = sa.Row[*tuple[Any, ...]]
Result = TypeVar("Result")


def source_url(url: str) -> sa.URL:
    """With the driver that Fenfu ships filled in."""
    parsed = sa.make_url(url)
    return parsed.set(drivername=DRIVERS.get(parsed.drivername, parsed.drivername))


class Source:
    """`engine` can write, and is for committing changes alone. Reads use connections that cannot."""

    def __init__(self, url: str, replica_url: str | None = None, read_seconds: float = READ_SECONDS) -> None:
        self.read_seconds = read_seconds
        self.engine = _engine(source_url(url))
        self.dialect = self.engine.dialect.name
        self._primary = self._read_only(source_url(url))
        self._replica = self._read_only(source_url(replica_url)) if replica_url else self._primary

    def read(self, statement: sa.Executable, primary: bool = False) -> list[Row]:
        return self._guarded(lambda: self._read(statement, primary))

    def stream(self, statement: sa.Executable, primary: bool = False) -> Iterator[tuple[Any, ...]]:
        """Any number of rows in constant memory. They wait in a file, so that a slow consumer holds no lock."""
        with tempfile.TemporaryFile() as spool:
            batches = self._guarded(lambda: self._spool(statement, primary, spool))
            spool.seek(0)
            for _ in range(batches):
                yield from pickle.load(spool)

    def _guarded(self, read: Callable[[], Result]) -> Result:
        try:
            return read()
        except sa.exc.DBAPIError as error:
            if error.connection_invalidated:  # The pool's connection had died; the next one is fresh.
                return read()
            if getattr(error.orig, "sqlstate", None) in TIMED_OUT or (error.orig and error.orig.args[0] in TIMED_OUT):
                raise Refused(note("unsupported.too_slow", seconds=self.read_seconds), "unsupported") from error
            raise

    def close(self) -> None:
        for engine in (self.engine, self._primary, self._replica):
            engine.dispose()

    def _read(self, statement: sa.Executable, primary: bool) -> list[Row]:
        with self._connected(primary) as connection:
            return list(connection.execute(statement))

    def _spool(self, statement: sa.Executable, primary: bool, spool: IO[bytes]) -> int:
        spool.seek(0)
        with self._connected(primary) as connection:
            if self.dialect == "postgresql":  # Its cursors live in a transaction.
                connection.execution_options(isolation_level="READ COMMITTED")
            batches = 0
            for batch in connection.execute(statement, execution_options={"yield_per": BATCH}).partitions():
                pickle.dump([tuple(row) for row in batch], spool)
                batches += 1
            return batches

    @contextmanager
    def _connected(self, primary: bool) -> Iterator[sa.Connection]:
        with (self._primary if primary else self._replica).connect() as connection:
            driver = connection.connection.driver_connection
            if isinstance(driver, sqlite3.Connection):  # The servers keep time themselves.
                deadline = time.monotonic() + self.read_seconds
                driver.set_progress_handler(lambda: time.monotonic() > deadline, 50_000)
            yield connection

    def _read_only(self, url: sa.URL) -> sa.Engine:
        engine = _engine(url, isolation_level="AUTOCOMMIT")
        milliseconds = int(self.read_seconds * 1000)

        @sa.event.listens_for(engine, "connect")
        def restrict(driver: Any, _: Any) -> None:
            if engine.dialect.name == "sqlite":
                statements = ["PRAGMA query_only = 1"]
            elif engine.dialect.name == "postgresql":
                statements = ["SET default_transaction_read_only = on", f"SET statement_timeout = {milliseconds}"]
            elif "MariaDB" in driver.get_server_info():
                statements = ["SET SESSION TRANSACTION READ ONLY", f"SET max_statement_time = {self.read_seconds}"]
            else:
                statements = ["SET SESSION TRANSACTION READ ONLY", f"SET max_execution_time = {milliseconds}"]
            cursor = driver.cursor()
            for statement in statements:
                cursor.execute(statement)
            cursor.close()
            driver.commit()

        return engine


def _engine(url: sa.URL, **options: Any) -> sa.Engine:
    if url.get_backend_name() != "sqlite":
        arguments = {"connect_timeout": CONNECT_SECONDS}
        return sa.create_engine(url, connect_args=arguments, pool_recycle=1800, hide_parameters=True, **options)
    if not url.database or not Path(url.database).is_file():  # SQLite would make an empty one.
        raise FenfuError(f"There is no SQLite database at {url.database}. Check FENFU_SOURCE_URL.")
    return sa.create_engine(url, hide_parameters=True, **options)
