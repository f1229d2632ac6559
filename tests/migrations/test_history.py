import importlib
import pkgutil
from concurrent.futures import ThreadPoolExecutor

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

import core.store
import migrations
from core.errors import FenfuError
from core.store.schema import metadata


def test_the_migrations_build_exactly_the_schema(state):
    for module in pkgutil.iter_modules(core.store.__path__, "core.store."):
        importlib.import_module(module.name)
    with state.reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_the_history_is_one_line(sqlite_state):
    with sqlite_state.reading() as connection:
        assert len(MigrationContext.configure(connection).get_current_heads()) == 1


def test_a_database_from_a_newer_fenfu_is_refused(state, state_url):
    with state.transaction() as connection:
        connection.execute(sa.text("UPDATE alembic_version SET version_num = '9999'"))
    with pytest.raises(FenfuError, match="revision 9999, which a newer Fenfu wrote"):
        migrations.upgrade(state_url)


def test_processes_that_start_together_migrate_once(postgres_url):
    with ThreadPoolExecutor() as pool:
        assert list(pool.map(migrations.upgrade, [postgres_url] * 3)) == [None] * 3
