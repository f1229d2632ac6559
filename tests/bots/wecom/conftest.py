from contextlib import AsyncExitStack

import pytest
from aiohttp import web

from bots.wecom.channel import WeComChannel
from bots.wecom.robot_socket import Pace
from fenfu.platforms.wecom import wecom_config
from tests.bots.samples import settings_of
from tests.fakes.desk import FakeDesk
from tests.fakes.loopback import serving, until
from tests.fakes.wecom import FakeWeCom

QUICK = Pace(lease=0.15, first_retry=0.01, last_retry=0.05)


@pytest.fixture
async def wecom():
    async with FakeWeCom().running() as fake:
        fake.members = {user: {} for user in ("zhangwei", "wangfang")}
        yield fake


@pytest.fixture
async def desk():
    return FakeDesk()


@pytest.fixture
async def start(wecom, desk):
    """Starts a channel on the fake. Each call is another process, on the same state."""
    async with AsyncExitStack() as stack:

        async def start(robot, app=False, webhook=False, pace=QUICK, wait=True, **settings):
            config = wecom_config(settings_of(wecom.settings(robot, app, webhook) | settings))
            channel, server = WeComChannel(config, desk, pace), web.Application()
            channel.attach(server)
            wecom.fenfu_url = await stack.enter_async_context(serving(server))
            if wait:
                await until(channel.is_ready)
            return channel

        yield start
