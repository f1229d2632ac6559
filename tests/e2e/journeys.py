"""The three journeys, written once. Each channel walks them through a `Driver` of its own, on the demo company."""

import asyncio
import time
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any, Protocol
from zoneinfo import ZoneInfo

import sqlalchemy as sa

REP, COLLEAGUE, MANAGER = "zhangwei", "lina", "zhanglei"
PEOPLE = (REP, COLLEAGUE, MANAGER)
PATIENCE_SECONDS = 60
PRODUCT_LINES = {
    "server": "服务器",
    "storage": "存储",
    "network": "网络设备",
    "security": "安全设备",
    "pc": "终端",
    "accessory": "配件",
}


@dataclass(frozen=True)
class Seen:
    """A card or a notice as someone sees it. A card split into several messages is all of them together."""

    text: str  # Everything readable, without markup or escapes.
    buttons: tuple[str, ...] = ()  # Their labels.
    has_chart: bool = False
    in_group: bool = True  # False for a private message, and for a notice that only the clicker gets.
    handle: Any = None  # Whatever the driver needs to press its buttons.


class Driver(Protocol):
    """One group chat that holds the bot and `PEOPLE`."""

    async def say(self, login: str, text: str) -> None:
        """Address the bot in the group."""

    async def seen_by(self, login: str) -> list[Seen]:
        """All from the bot that this person can see, in the group and privately, as now drawn, oldest first."""

    async def press(self, login: str, card: Seen, label: str, choice: tuple[str, str] | None = None) -> None:
        """Press the button as it was when `card` was seen, even if redrawn since. `choice` is (login, name)."""

    async def restart(self) -> None:
        """Stop Fenfu and start it again on the same state."""


async def ask(driver: Driver, source_url: str) -> None:
    """A rep gets a reading, a table and a chart, of their own rows alone. They correct an answer, and mark both."""
    yesterday = datetime.now(ZoneInfo("Asia/Shanghai")).date() - timedelta(days=1)
    signed_in_the_east = """
        FROM contracts k JOIN customers c ON c.id = k.customer_id JOIN products p ON p.id = k.product_id
        JOIN employees e ON e.id = k.owner_id WHERE k.status = 'signed' AND c.region = 'EC'"""
    for login in (REP, COLLEAGUE):  # The colleague's would show in the totals, if the row rule failed.
        latest = f"SELECT max(k.id) {signed_in_the_east} AND e.login = '{login}' GROUP BY p.product_line"
        for (contract,) in _sql(source_url, latest):
            _sql(source_url, f"UPDATE contracts SET sign_date = '{yesterday}' WHERE id = {contract}")
    totals = _sql(
        source_url,
        f"SELECT p.product_line, sum(k.amount) {signed_in_the_east}"
        f" AND e.login = '{REP}' AND k.sign_date = '{yesterday}' GROUP BY p.product_line",
    )
    assert len(totals) > 1

    await driver.say(REP, "昨天华东区签的合同金额，按产品线汇总，画成饼图")

    card = await until_seen(driver, REP, str(yesterday), chart=True, in_group=True)
    for line, total in totals:
        assert PRODUCT_LINES[line] in card.text
        assert f"{total:,.2f}" in card.text
    assert "华东" in card.text
    assert "仅限你有权查看的记录" in card.text

    await driver.say(REP, "华北有多少客户")
    mistaken = await until_seen(driver, REP, "华北", button="不对")
    await driver.press(REP, mistaken, "不对")
    await until_seen(driver, REP, "已记为不对")
    await driver.say(REP, "不对，是华南")
    corrected = await until_seen(driver, REP, "客户", "华南", button="答对了")
    await driver.press(REP, corrected, "答对了")
    await until_seen(driver, REP, "已记为正确")


async def assign(driver: Driver, source_url: str) -> None:
    """A pasted contact becomes a lead, and the manager gives it to someone."""
    lead = """SELECT l.name, l.company, l.status, e.login FROM leads l LEFT JOIN employees e ON e.id = l.owner_id
        WHERE l.phone = '13798765432'"""

    await driver.say(REP, "孟岚 13798765432 杭州云帆测绘科技 想了解存储扩容方案")
    preview = await until_seen(driver, REP, "孟岚", button="确认")
    assert _sql(source_url, lead) == []

    await driver.press(REP, preview, "确认")
    offer = await until_seen(driver, MANAGER, "孟岚", button="分配")
    assert "忽略" in offer.buttons
    assert _sql(source_url, lead) == [("孟岚", "杭州云帆测绘科技", "new", None)]

    await driver.press(MANAGER, offer, "分配", choice=(COLLEAGUE, "李娜"))
    await until_seen(driver, COLLEAGUE, "孟岚", "分配给你", in_group=False)
    await until_seen(driver, MANAGER, "已分配给李娜")
    assert _sql(source_url, lead) == [("孟岚", "杭州云帆测绘科技", "following", COLLEAGUE)]


async def approve(driver: Driver, source_url: str) -> None:
    """A change waits for the manager, outlives a restart, and runs once."""
    [(key, name)] = _sql(
        source_url,
        "SELECT c.id, c.name FROM customers c JOIN employees e ON e.id = c.owner_id"
        f" WHERE e.login = '{REP}' AND c.level = 'C' ORDER BY c.id LIMIT 1",
    )
    level = f"SELECT level FROM customers WHERE id = {key}"

    await driver.say(REP, f"把{name}的等级改成B级")
    await until_seen(driver, REP, name, "C级", "B级", button="撤回")
    request = await until_seen(driver, MANAGER, name, button="同意")

    in_the_group = await until_seen(driver, COLLEAGUE, name, button="同意")
    await driver.press(COLLEAGUE, in_the_group, "同意")
    await until_seen(driver, COLLEAGUE, "不由你决定")
    assert _sql(source_url, level) == [("C",)]

    await driver.restart()
    await driver.press(MANAGER, request, "同意")
    await until_seen(driver, REP, name, "已完成", "张磊已同意", in_group=True)
    assert _sql(source_url, level) == [("B",)]

    # Were the change to run again, it would find the row as previewed and overwrite this.
    _sql(source_url, f"UPDATE customers SET level = 'C' WHERE id = {key}")
    await driver.press(MANAGER, request, "同意")
    await until_seen(driver, MANAGER, "无需操作")
    assert _sql(source_url, level) == [("C",)]


JOURNEYS = (ask, assign, approve)


async def until_seen(
    driver: Driver,
    login: str,
    *texts: str,
    button: str | None = None,
    chart: bool = False,
    in_group: bool | None = None,
) -> Seen:
    """The newest card that has all of these."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while True:
        cards = await driver.seen_by(login)
        for card in reversed(cards):
            fits = all(text in card.text for text in texts) and (button is None or button in card.buttons)
            if fits and card.has_chart >= chart and in_group in (None, card.in_group):
                return card
        if time.monotonic() > deadline:
            shown = "\n---\n".join(f"{card.text} {card.buttons}" for card in cards[-5:])
            raise AssertionError(f"{login} never saw {texts} with button={button}, chart={chart}. They see:\n{shown}")
        await asyncio.sleep(0.1)


def _sql(url: str, statement: str) -> list[tuple]:
    engine = sa.create_engine(url.replace("postgresql://", "postgresql+psycopg://"), poolclass=sa.NullPool)
    with engine.begin() as connection:
        result = connection.exec_driver_sql(statement)
        return [tuple(row) for row in result] if result.returns_rows else []
