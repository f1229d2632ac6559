from core.catalog import formula
from core.plan.steps import Emphasis, Read
from core.policy.directory import Directory
from core.policy.viewer import viewer_for
from core.sandbox.reads import Reader
from core.sandbox.source import Source
from tests.conftest import CRM_TODAY
from tests.workers.rig import total


def test_a_field_that_only_marks_rows_counts_as_used(crm_catalog, crm_url):
    source = Source(crm_url)
    viewer = viewer_for(crm_catalog, Directory(crm_catalog, source).person("wanghaiyan"))
    mark = Emphasis(style="red", where=formula.condition(crm_catalog, "contracts", "discount > 0.1"))
    read = Read(query=total("contracts", "amount"), emphasis=(mark,))
    exposure = Reader(crm_catalog, source, viewer, CRM_TODAY).exposure_of_read(read)
    assert (exposure.level, "contracts.discount" in exposure.fields) == (2, True)
