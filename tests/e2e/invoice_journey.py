"""An invoice from the rep's message to the row, on WeCom and on Slack."""

from tests.e2e import test_slack, test_wecom
from tests.e2e.journeys import REP, until_seen
from tests.invoice_making import Bill

ACCOUNTANT = "zhengxiaoyu"
ORDER = "发票上的钱记到B公司的预付款"
BILL = Bill()


async def on_wecom(deploy, wecom, kind, content):
    """The file comes first, encrypted, and the order follows as WeCom's transcript of a voice message."""
    wecom.members[ACCOUNTANT] = {}
    driver = await test_wecom.connected(deploy, wecom, "socket")

    async def hand_in(order):
        await wecom.say(REP, chat=None, **wecom.media(kind, content, "invoice"))
        await wecom.say(REP, chat=None, msgtype="voice", voice={"content": order})

    await _walk(driver, hand_in)
    await until_seen(driver, REP, "听到的是", ORDER)


async def on_slack(deploy, slack, content):
    driver = await test_slack.connected(deploy, slack, "http")

    async def hand_in(order):
        await slack.send_event(slack.mention(test_slack.user_of(REP), order, files=[slack.file("invoice", content)]))

    await _walk(driver, hand_in)


async def _walk(driver, hand_in):
    def rows():
        return driver.fenfu.business(
            "SELECT c.name, p.amount FROM prepayments p JOIN customers c ON c.id = p.customer_id WHERE invoice_no = :n",
            n=BILL.number,
        )

    await hand_in(ORDER)
    question = await until_seen(driver, REP, "发票上的购买方是 A科技有限公司，记入 B公司", button="A科技有限公司")
    await driver.press(REP, question, "A科技有限公司")
    preview = await until_seen(driver, REP, "A科技有限公司", "12,345.00", BILL.number, button="提交审批")
    await driver.press(REP, preview, "提交审批")
    request = await until_seen(driver, ACCOUNTANT, "12,345.00", BILL.seller, button="同意")
    assert rows() == []
    await driver.press(ACCOUNTANT, request, "同意")
    await until_seen(driver, REP, "已完成")
    assert rows() == [("A科技有限公司", 12345)]

    await hand_in("这张发票记入预付款")
    await until_seen(driver, REP, "同一号码的发票已经提交过", button="提交审批")
