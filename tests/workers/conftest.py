import pytest

from core.sandbox.source import Source
from tests.workers.rig import Rig


@pytest.fixture
def company(crm_url):
    source = Source(crm_url)
    yield source
    source.close()


@pytest.fixture
def new_rig(sqlite_state, company, crm_catalog):
    return lambda lines=None, **options: Rig(sqlite_state, company, crm_catalog, lines, **options)
