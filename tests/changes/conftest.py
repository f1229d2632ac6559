import pytest

from tests.changes.shop import open_shop
from tests.changes.stage import Stage
from tests.services import new_database


@pytest.fixture
def make_stage():
    stages = []

    def make(state_url, source_url, rules=None):
        stages.append(Stage(state_url, source_url, rules))
        return stages[-1]

    yield make
    for stage in stages:
        stage.close()


@pytest.fixture
def stage(make_stage, sqlite_state_url, sqlite_url):
    """For tests in which no database's dialect plays a part."""
    return make_stage(sqlite_state_url, open_shop(sqlite_url))


@pytest.fixture(params=[("sqlite", "sqlite"), ("postgres", "postgres"), ("postgres", "mariadb")], ids=lambda p: p[1])
def urls(request):
    """Of the state and the business database."""
    state, business = request.param
    is_server = business != "sqlite"
    source = new_database(request.getfixturevalue(f"{business}_server")) if is_server else None
    return request.getfixturevalue(f"{state}_state_url"), open_shop(source or request.getfixturevalue("sqlite_url"))


@pytest.fixture
def any_stage(make_stage, urls):
    return make_stage(*urls)
