"""The history of the state database: one for SQLite and PostgreSQL alike."""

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
                command.upgrade(_config(connection), "heads")
    finally:
        database.close()


def is_behind(connection: sa.Connection) -> bool:
    """Raises if the database is ahead: older code would misread it."""
    history = ScriptDirectory.from_config(_config(connection))
    reached = set(MigrationContext.configure(connection).get_current_heads())
    if unknown := reached - {script.revision for script in history.walk_revisions()}:
        raise FenfuError(
            f"The state database is at revision {min(unknown)}, which a newer Fenfu wrote. "
            "Upgrade Fenfu, or restore a backup from before that upgrade."
        )
    return reached != set(history.get_heads())


def _config(connection: sa.Connection) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).parent).replace("%", "%%"))
    return config
