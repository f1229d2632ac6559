"""Fixtures for every test. Servers start when first asked for, once a run."""

import shutil
from datetime import date
from importlib.resources import files
from pathlib import Path

import pytest
import redis

from tests import services

pytest_plugins = [f"tests.{path.stem}" for path in sorted(Path(__file__).parent.glob("fixtures_*.py"))]

CRM_TODAY = date(2026, 6, 17)


@pytest.fixture(scope="session")
def postgres_server():
    with services.postgres() as server:
        yield server.url


@pytest.fixture(scope="session")
def mariadb_server():
    with services.mariadb() as server:
        yield server.url


@pytest.fixture(scope="session")
def redis_server():
    with services.redis_server() as server:
        yield server.url


@pytest.fixture
def postgres_url(postgres_server):
    return services.new_database(postgres_server)


@pytest.fixture
def mariadb_url(mariadb_server):
    return services.new_database(mariadb_server)


@pytest.fixture
def sqlite_url(tmp_path):
    path = tmp_path / "empty.sqlite"
    path.touch()
    return f"sqlite:///{path}"


@pytest.fixture(params=["sqlite", "postgres", "mariadb"])
def any_database_url(request):
    return request.getfixturevalue(f"{request.param}_url")


@pytest.fixture
def redis_url(redis_server):
    with redis.Redis.from_url(redis_server) as client:
        client.flushall()
    return redis_server


@pytest.fixture(scope="session")
def chromium_path():
    return services.program("chromium")


@pytest.fixture(scope="session")
def crm_file(tmp_path_factory):
    """The demo company, shared by every test: only read it."""
    from fenfu.demo.company import fill

    path = tmp_path_factory.mktemp("crm") / "crm.sqlite"
    fill(f"sqlite:///{path}", CRM_TODAY)
    return path


@pytest.fixture
def crm_url(crm_file, tmp_path):
    return f"sqlite:///{shutil.copy(crm_file, tmp_path)}"


@pytest.fixture(scope="session")
def crm_catalog():
    from core.catalog.files import load_catalog

    return load_catalog(Path(str(files("fenfu") / "templates/crm")))
