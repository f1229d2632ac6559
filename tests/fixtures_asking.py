"""The demo company, ready to be asked."""

from contextlib import closing

import pytest

from core.sandbox.source import Source
from tests.core.compiler.company import Company


@pytest.fixture(scope="session")
def demo_company(crm_file, crm_catalog):
    with closing(Source(f"sqlite:///{crm_file}")) as source:
        yield Company(crm_catalog, source)


@pytest.fixture
def demo_company_copy(crm_url, crm_catalog):
    """For tests that change its rows."""
    with closing(Source(crm_url)) as source:
        yield Company(crm_catalog, source)
