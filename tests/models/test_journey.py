import random
from dataclasses import replace

import pytest

from tests.e2e import invoice_journey
from tests.e2e.test_slack import slack  # noqa: F401
from tests.e2e.test_wecom import wecom  # noqa: F401
from tests.invoice_making import picture_of
from tests.models.photos import skewed


@pytest.fixture
def photo():
    return skewed(picture_of(replace(invoice_journey.BILL, has_code=True)), random.Random(1))


async def test_a_photo_on_wecom(deploy_embedded, wecom, photo):  # noqa: F811
    await invoice_journey.on_wecom(deploy_embedded, wecom, "image", photo)


async def test_a_photo_on_slack(deploy_embedded, slack, photo):  # noqa: F811
    await invoice_journey.on_slack(deploy_embedded, slack, photo)
