"""The CRM catalog's wording, in each language."""

import pytest

from cards.words import Words


@pytest.fixture(scope="session")
def zh(crm_catalog):
    return Words(crm_catalog, "zh")


@pytest.fixture(scope="session")
def en(crm_catalog):
    return Words(crm_catalog, "en")
