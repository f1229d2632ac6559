import pydantic
import pytest

from core.approvals.request import Request
from core.audit.entry import Entry
from core.catalog.files import parse_catalog
from core.errors import FenfuError
from core.goals.run import Run
from core.plan.steps import Plan
from core.schedules.schedule import Schedule

NEWER = "format 2 is a newer Fenfu's"


@pytest.mark.parametrize("stored", [Entry, Plan, Request, Run, Schedule])
def test_a_document_of_a_newer_format_is_refused(stored):
    with pytest.raises(pydantic.ValidationError, match=NEWER):
        stored.model_validate_json('{"format": 2}')


def test_a_catalog_of_a_newer_format_is_refused_with_its_line():
    with pytest.raises(FenfuError, match=f"a.yaml:2: .*{NEWER}"):
        parse_catalog({"a.yaml": "entities: {}\nformat: 2\n"})
