"""A migrated, empty state database. A test that asks for `state` runs on SQLite and on PostgreSQL."""

import shutil

import pytest

import migrations
from core.store.database import Database


@pytest.fixture(scope="session")
def migrated_sqlite(tmp_path_factory):
    path = tmp_path_factory.mktemp("state") / "state.sqlite"
    migrations.upgrade(f"sqlite:///{path}")
    return path


@pytest.fixture
def sqlite_state_url(migrated_sqlite, tmp_path):
    return f"sqlite:///{shutil.copy(migrated_sqlite, tmp_path / 'state.sqlite')}"


@pytest.fixture
def postgres_state_url(postgres_url):
    migrations.upgrade(postgres_url)
    return postgres_url


@pytest.fixture(params=["sqlite", "postgres"])
def state_url(request):
    return request.getfixturevalue(f"{request.param}_state_url")


@pytest.fixture
def state(state_url):
    database = Database(state_url)
    yield database
    database.close()


@pytest.fixture
def sqlite_state(sqlite_state_url):
    """For tests in which the state database's dialect plays no part."""
    database = Database(sqlite_state_url)
    yield database
    database.close()
