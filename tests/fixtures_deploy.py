"""Fixtures that start Fenfu's real processes: see tests/e2e/harness.py."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from tests.e2e.harness import Deployment


@pytest.fixture(scope="session")
def company_today_file(tmp_path_factory):
    """The demo company up to the real today, since real processes read the real clock."""
    from fenfu.demo.company import fill

    path = tmp_path_factory.mktemp("company") / "company.sqlite"
    fill(f"sqlite:///{path}", datetime.now(ZoneInfo("Asia/Shanghai")).date())
    return path


@pytest.fixture
def deploy_embedded(tmp_path_factory, company_today_file):
    started = []

    def deploy(*, start=True, program=("-m", "fenfu"), **settings):
        """With start=False, edit its catalog or data first and then call its `start`."""
        started.append(Deployment(tmp_path_factory.mktemp("workspace"), company_today_file, settings, program))
        return started[-1].start() if start else started[-1]

    yield deploy
    for deployment in started:
        deployment.stop(kill=True)
        print(deployment.log)


@pytest.fixture
def deploy_production(postgres_url, redis_url, deploy_embedded):
    return lambda **settings: deploy_embedded(**{"DATABASE_URL": postgres_url, "REDIS_URL": redis_url} | settings)


@pytest.fixture(params=["embedded", "production"])
def deploy(request):
    return request.getfixturevalue(f"deploy_{request.param}")
