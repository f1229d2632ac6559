"""The history of the state database: one for SQLite and PostgreSQL alike."""

from functools import cache
from pathlib import Path

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory

from core.errors import FenfuError
from core.store.database import Database

MIGRATION_LOCK = 0x66656E6675  # "fenfu"


def upgrade(url: str) -> None:
    """All or nothing, and safe when several processes start at once."""
    database = Database(url)
    try:
        with database.transaction() as connection:
            if connection.dialect.name == "postgresql":
                connection.execute(sa.select(sa.func.pg_advisory_xact_lock(MIGRATION_LOCK)))
            if is_behind(connection):
                reach(connection)
    finally:
        database.close()


def is_behind(connection: sa.Connection) -> bool:
    """Raises if the database is ahead: older code would misread it."""
    reached = revision_of(connection)
    if reached and not knows(reached):
        raise FenfuError(
            f"The state database is at revision {reached}, which a newer Fenfu wrote. "
            "Upgrade Fenfu, or restore a backup from before that upgrade."
        )
    return reached != _history().get_current_head()


def revision_of(connection: sa.Connection) -> str | None:
    return MigrationContext.configure(connection).get_current_revision()


def knows(revision: str) -> bool:
    return any(script.revision == revision for script in _history().walk_revisions())


def reach(connection: sa.Connection, revision: str = "head") -> None:
    command.upgrade(_config(connection), revision)


@cache
def tables_at(revision: str | None) -> list[str]:
    """The names of the tables that the history has made by then."""
    if revision is None:
        return []
    with sa.create_engine("sqlite://", poolclass=sa.NullPool).begin() as connection:
        reach(connection, revision)
        return [name for name in sa.inspect(connection).get_table_names() if name != "alembic_version"]


def _history() -> ScriptDirectory:
    return ScriptDirectory(Path(__file__).parent)


def _config(connection: sa.Connection) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).parent).replace("%", "%%"))
    return config
