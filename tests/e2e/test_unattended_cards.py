"""A plan with a tool's call, and scheduled runs, as each channel draws them."""

import asyncio
import json
import shutil

import pytest

from tests.e2e import journeys
from tests.e2e.journeys import COLLEAGUE, REP, until_seen
from tests.e2e.test_browser import Browsers
from tests.e2e.test_slack import SlackDriver, user_of
from tests.e2e.test_wecom import WeComDriver
from tests.fakes import crm as fake_crm
from tests.fakes.slack import FakeSlack
from tests.fakes.wecom import FakeWeCom
from tests.tools.catalogs import write_catalog

PLAN = "count my customers, then add a note to B贸易 “{}”, then notify Li Na"


async def run_plans(driver, crm):
    await driver.say(REP, PLAN.format("call back"))
    preview = await until_seen(driver, REP, "call back", button="Confirm")
    assert crm.heard == []
    await driver.press(REP, preview, "Confirm")
    await until_seen(driver, REP, "Plan of 3 steps", "Finished", "sent to 李娜")
    await until_seen(driver, COLLEAGUE, "call back", in_group=False)

    await driver.say(REP, PLAN.format("never sent"))
    await until_seen(driver, REP, "never sent", button="Confirm")
    await driver.press(REP, await until_seen(driver, REP, "Plan of 3 steps", button="Stop"), "Stop")
    await until_seen(driver, REP, "Stopped", "Not done", "never sent")
    assert crm.created == [{"text": "call back"}]


async def run_schedules(driver, crm):
    orders = ("每天9点把我的客户数发到这个群", "每天9点提醒大家交周报", "每天9点查我的订单数，然后查我的合同数")
    for number, text in enumerate(orders, 1):
        await driver.say(REP, text)
        order = await until_seen(driver, REP, f"定时任务 {number}", button="暂停")
    driver.fenfu.state("UPDATE job SET due_at = '2020-01-01 00:00:00' WHERE kind = 'schedule'")
    await until_seen(driver, COLLEAGUE, "客户数", "张伟的定时任务 1", in_group=True)
    await until_seen(driver, COLLEAGUE, "交周报", "张伟的定时任务 2", in_group=True)
    await until_seen(driver, COLLEAGUE, "已完成", "张伟的定时任务 3", in_group=True)
    await driver.press(REP, order, "暂停")
    await until_seen(driver, REP, "定时任务 3", "已暂停")


@pytest.fixture
def crm():
    with fake_crm.running() as service:
        yield service


@pytest.fixture
def deployed(deploy_embedded, crm):
    def start(settings):
        fenfu = deploy_embedded(start=False, TOOLS=json.dumps({"crm": crm.address}), **settings)
        shutil.rmtree(fenfu.workspace / "catalog")
        write_catalog(fenfu.workspace / "catalog")
        return fenfu.start()

    return lambda **settings: asyncio.to_thread(start, settings)


async def test_in_slack(deployed, crm):
    async with FakeSlack().running() as slack:
        fenfu = await deployed(**slack.settings("http"))
        slack.fenfu_url = fenfu.url
        for login, email in fenfu.business("SELECT login, email FROM employees"):
            slack.add_user(user_of(login), email)
        for walk in (run_plans, run_schedules):
            await walk(SlackDriver(slack, fenfu), crm)


# Together they pass the 30 messages that a WeCom chat takes in a minute.
@pytest.mark.parametrize("walk", [run_plans, run_schedules])
async def test_in_wecom(deployed, crm, walk):
    async with FakeWeCom().running() as wecom:
        wecom.members = {login: {} for login in journeys.PEOPLE}
        fenfu = await deployed(**wecom.settings("socket", True))
        wecom.fenfu_url = fenfu.url
        await walk(WeComDriver(wecom, fenfu), crm)


async def test_in_the_browser(deployed, crm, new_page):
    fenfu = await deployed()
    links = {login: await asyncio.to_thread(fenfu.run, "link", login) for login in (REP, COLLEAGUE)}
    driver = Browsers(fenfu, {login: await new_page(link.strip()) for login, link in links.items()})
    for walk in (run_plans, run_schedules):
        await walk(driver, crm)
