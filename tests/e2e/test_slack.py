"""The three journeys in Slack, through signed requests and through Socket Mode."""

import asyncio

import pytest

from tests.e2e import journeys
from tests.e2e.journeys import REP, Seen, until_seen
from tests.fakes.loopback import until
from tests.fakes.slack import CHANNEL, FakeSlack

QUESTION = "我有多少个客户"


def user_of(login):
    return f"U{login.upper()}"


class SlackDriver:
    def __init__(self, slack, fenfu):
        self.slack, self.fenfu = slack, fenfu

    async def say(self, login, text):
        assert (await self.slack.send_event(self.slack.mention(user_of(login), text)))[0] == 200

    async def seen_by(self, login):
        return [
            Seen(
                text=message.words,
                buttons=tuple(button["text"]["text"] for button in message.of_type("button")),
                has_chart=bool(message.of_type("data_visualization") or message.of_type("image")),
                in_group=message.channel == CHANNEL and not message.only_for,
                handle=(message, message.blocks),
            )
            for message in self.slack.seen_by(user_of(login))
        ]

    async def press(self, login, card, label, choice=None):
        message, blocks = card.handle
        assert (await self.slack.press(user_of(login), message, label, choice and choice[0], blocks))[0] == 200

    async def restart(self):
        await asyncio.to_thread(self.fenfu.restart)

    async def settle(self):
        await asyncio.to_thread(self.fenfu.settle)


@pytest.fixture
async def slack():
    async with FakeSlack().running() as fake:
        yield fake


async def connected(deploy, slack, mode):
    fenfu = await asyncio.to_thread(deploy, **slack.settings(mode))
    slack.fenfu_url = fenfu.url
    for login, email in fenfu.business("SELECT login, email FROM employees"):
        slack.add_user(user_of(login), email)
    return SlackDriver(slack, fenfu)


@pytest.mark.parametrize("mode", ["http", "socket"])
async def test_the_three_journeys(deploy, slack, mode):
    driver = await connected(deploy, slack, mode)
    for journey in journeys.JOURNEYS:
        await journey(driver, driver.fenfu.settings["SOURCE_URL"])


async def test_who_is_answered_where_and_how_often(deploy_embedded, slack):
    driver = await connected(deploy_embedded, slack, "http")
    rep = user_of(REP)

    async def answers_to(*bodies):
        before = len(slack.messages)
        for body in bodies:
            await slack.send_event(body)
        await driver.settle()
        return slack.messages[before:]

    asked = slack.direct_message(rep, QUESTION)
    slack.failures["chat.postMessage"] = [503]
    [answer] = await answers_to(asked, asked)
    [(count,)] = driver.fenfu.business(
        "SELECT count(*) FROM customers c JOIN employees e ON e.id = c.owner_id WHERE e.login = :login", login=REP
    )
    assert f"\n{count}\n" in answer.words

    slack.add_user("UOUTSIDER", slack.users[rep]["profile"]["email"], team_id="T99")
    [refusal] = await answers_to(slack.mention("UOUTSIDER", QUESTION))
    assert f"\n{count}\n" not in refusal.words

    slack.channels["C02"] = {"is_member": True, "is_ext_shared": True}
    told = [
        message for message in await answers_to(slack.mention(rep, QUESTION, "C02")) if f"\n{count}\n" in message.words
    ]
    assert [message.channel == f"D{rep}" or message.only_for == rep for message in told] == [True]

    before = len(slack.messages)
    await slack.command(rep, QUESTION, "C0PRIVATE")
    await driver.settle()
    told = [message for message in slack.messages[before:] if f"\n{count}\n" in message.words]
    assert [message.channel == f"D{rep}" or message.only_for == rep for message in told] == [True]


async def test_a_request_is_rejected_with_a_reason(deploy_embedded, slack):
    driver = await connected(deploy_embedded, slack, "http")
    [(key, name)] = driver.fenfu.business(
        "SELECT c.id, c.name FROM customers c JOIN employees e ON e.id = c.owner_id"
        " WHERE e.login = :login AND c.level = 'C' ORDER BY c.id LIMIT 1",
        login=REP,
    )
    await driver.say(REP, f"把{name}的等级改成B级")
    request = await until_seen(driver, journeys.MANAGER, name, button="拒绝", in_group=False)
    await driver.press(journeys.MANAGER, request, "拒绝")
    await slack.submit(user_of(journeys.MANAGER), (await until(lambda: slack.views))[0], "先看回款")

    await until_seen(driver, REP, "先看回款", in_group=True)
    await driver.settle()
    assert not any("同意" in card.buttons for card in await driver.seen_by(journeys.MANAGER))
    assert driver.fenfu.business("SELECT level FROM customers WHERE id = :key", key=key) == [("C",)]
