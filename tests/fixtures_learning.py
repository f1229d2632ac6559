"""The demo company with an empty history, ready to be taught."""

from contextlib import closing

import pytest

from core.sandbox.source import Source


@pytest.fixture
def new_classroom(crm_file, crm_catalog, demo_company):
    """Building the vocabulary is slow, so every classroom borrows the session's."""
    from tests.workers.learning_rig import Classroom

    with closing(Source(f"sqlite:///{crm_file}")) as source:
        yield lambda database, catalog=crm_catalog: Classroom(database, source, catalog, demo_company.interpreter)


@pytest.fixture
def classroom(new_classroom, sqlite_state):
    return new_classroom(sqlite_state)
