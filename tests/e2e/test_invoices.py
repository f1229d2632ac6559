"""With a PDF, which needs no model. tests/models walks the same journey with a photo."""

from tests.e2e import invoice_journey
from tests.e2e.test_slack import slack  # noqa: F401
from tests.e2e.test_wecom import wecom  # noqa: F401
from tests.invoice_making import pdf_of


async def test_on_wecom(deploy_embedded, wecom):  # noqa: F811
    await invoice_journey.on_wecom(deploy_embedded, wecom, "file", pdf_of(invoice_journey.BILL))


async def test_on_slack_with_a_worker_process(deploy_production, slack):  # noqa: F811
    await invoice_journey.on_slack(deploy_production, slack, pdf_of(invoice_journey.BILL))
