from contextlib import AsyncExitStack

import pytest
from aiohttp import web

from bots.slack.channel import SlackChannel
from bots.slack.people import SlackLookup
from fenfu.platforms.slack import slack_config
from tests.bots.samples import settings_of
from tests.fakes.desk import FakeDesk
from tests.fakes.loopback import serving, until
from tests.fakes.slack import FakeSlack

LOGINS = {"wangfang@example.com": "wangfang"}
both_modes = pytest.mark.parametrize("mode", ["http", "socket"])


@pytest.fixture
async def slack():
    async with FakeSlack().running() as fake:
        fake.add_user("U01", "zhangwei@example.com")
        fake.add_user("U02", "wangfang@example.com")
        yield fake


@pytest.fixture
async def desk():
    return FakeDesk()


@pytest.fixture
async def start(slack, desk):
    async with AsyncExitStack() as stack:

        async def start(mode="http", wait=True):
            config = slack_config(settings_of(slack.settings(mode)))
            channel, server = SlackChannel(config, SlackLookup(config), desk, LOGINS.get, (0, 0, 0)), web.Application()
            channel.attach(server)
            slack.fenfu_url = await stack.enter_async_context(serving(server))
            if wait:
                await until(channel.is_ready)
            return channel

        yield start
