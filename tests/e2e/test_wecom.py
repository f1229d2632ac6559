"""The three journeys in a WeCom group, through encrypted callbacks and through the robot's socket."""

import asyncio
import re

import pytest

from tests.e2e import journeys
from tests.e2e.harness import eventually
from tests.e2e.journeys import MANAGER, REP, Seen, until_seen
from tests.fakes.slack_rules import parts
from tests.fakes.wecom import GROUP, FakeWeCom


class WeComDriver:
    def __init__(self, wecom, fenfu):
        self.wecom, self.fenfu = wecom, fenfu

    async def say(self, login, text):
        await self.wecom.say(login, text)

    async def seen_by(self, login):
        """A card is a markdown message with the pictures and buttons that follow it in its chat."""
        cards, latest = [], {}
        for message in self.wecom.shown:
            if message.chat in (GROUP, login):
                if message.kind.startswith("markdown"):
                    cards.append([])
                    latest[message.chat] = cards[-1]
                latest[message.chat].append(message)
        return [_seen(messages, login) for messages in cards]

    async def press(self, login, card, label, choice=None):
        for message, drawn in card.handle:
            options = {one["text"]: one["id"] for one in drawn.get("button_selection", {}).get("option_list", [])}
            keys = {button["text"]: button["key"] for button in drawn["button_list"]}
            if label in keys and (not choice or choice[1] in options):
                return await self.wecom.press(login, message, keys[label], choice and options[choice[1]], drawn)
        raise AssertionError(f"No sheet has {label} with {choice}.")

    async def restart(self):
        await asyncio.to_thread(self.fenfu.restart)

    async def settle(self):
        await asyncio.to_thread(self.fenfu.settle)


def _seen(messages, login):
    sheets = [(message, message.card_for(login)) for message in messages if message.card]
    on_sheets = [
        value for part in parts([drawn for _, drawn in sheets]) for value in part.values() if isinstance(value, str)
    ]
    return Seen(
        text="\n".join([messages[0].text, *on_sheets]),
        buttons=tuple(button["text"] for _, drawn in sheets for button in drawn["button_list"]),
        has_chart=any(message.kind == "image" for message in messages),
        in_group=messages[0].chat == GROUP,
        handle=sheets,
    )


@pytest.fixture
async def wecom():
    async with FakeWeCom().running() as fake:
        fake.members = {login: {} for login in journeys.PEOPLE}
        yield fake


async def connected(deploy, wecom, mode, app=True):
    fenfu = await asyncio.to_thread(deploy, **wecom.settings(mode, app))
    wecom.fenfu_url = fenfu.url
    return WeComDriver(wecom, fenfu)


@pytest.mark.parametrize("mode", ["socket", "url"])
async def test_the_three_journeys(deploy, wecom, mode):
    driver = await connected(deploy, wecom, mode)
    for journey in journeys.JOURNEYS:
        await journey(driver, driver.fenfu.settings["SOURCE_URL"])


@pytest.mark.parametrize("mode", ["socket", "url"])
async def test_with_the_robot_alone_private_answers_wait_and_decisions_can_be_typed(deploy_embedded, wecom, mode):
    driver = await connected(deploy_embedded, wecom, mode, app=False)
    [(key, name, limit)] = driver.fenfu.business(
        "SELECT c.id, c.name, c.credit_limit FROM customers c JOIN employees e ON e.id = c.owner_id"
        " WHERE e.login = :login AND c.level = 'C' ORDER BY c.id LIMIT 1",
        login=REP,
    )

    await wecom.deliver(await wecom.say(REP, f"把{name}的等级改成B级"))
    request = await until_seen(driver, MANAGER, name, button="同意")
    await driver.say(MANAGER, re.findall("“(同意 .+?)”", request.text)[0])
    await until_seen(driver, REP, name, "已完成", in_group=True)
    assert driver.fenfu.business("SELECT level FROM customers WHERE id = :key", key=key) == [("B",)]
    assert driver.fenfu.state("SELECT count(*) FROM change_request") == [(1,)]  # Its message was delivered twice.

    await driver.say(MANAGER, f"{name}的信用额度")
    await until_seen(driver, MANAGER, "私", in_group=True)
    await driver.settle()
    assert wecom.in_chat(MANAGER) == []
    await wecom.say(MANAGER, "你好", chat=None)
    await until_seen(driver, MANAGER, "信用额度", f"{limit:,.2f}", in_group=False)
    assert not any(f"{limit:,.2f}" in message.text for message in wecom.in_chat(GROUP))


async def test_serve_follows_the_directory(deploy_embedded, wecom):
    wecom.members = {"newcomer": {"name": "新同事", "status": 1, "department": [1]}}
    fenfu = await asyncio.to_thread(deploy_embedded, **wecom.settings("socket"), WECOM_SYNC_PEOPLE="true")
    published = "SELECT 1 FROM published_catalog WHERE document LIKE '%newcomer%'"
    assert await asyncio.to_thread(eventually, lambda: fenfu.state(published))
