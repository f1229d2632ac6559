from contextlib import closing

import pytest

from tests.corpus.business import NAMES, Business


@pytest.fixture(scope="session", params=NAMES)
def business(request, tmp_path_factory):
    with closing(Business(request.param, tmp_path_factory.mktemp("corpus"))) as opened:
        yield opened
