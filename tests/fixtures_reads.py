"""Business databases that tests only read, on each kind of server."""

import pytest

from core.sandbox.source import Source
from tests import services
from tests.core.policy import garage


@pytest.fixture(scope="session", params=["sqlite", "postgres", "mariadb"])
def new_database(request, tmp_path_factory):
    """A function that gives the URL of an empty database."""
    if request.param == "sqlite":
        return lambda: f"sqlite:///{tmp_path_factory.mktemp('source')}/data.sqlite"
    server = request.getfixturevalue(f"{request.param}_server")
    return lambda: services.new_database(server)


@pytest.fixture(scope="session")
def garage_url(new_database):
    url = new_database()
    garage.build(url)
    return url


@pytest.fixture(scope="session")
def garage_source(garage_url):
    source = Source(garage_url)
    yield source
    source.close()


@pytest.fixture(scope="session")
def any_crm_source(new_database):
    from fenfu.demo.company import fill
    from tests.conftest import CRM_TODAY

    url = new_database()
    fill(url, CRM_TODAY)
    source = Source(url)
    yield source
    source.close()
