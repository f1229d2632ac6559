"""A spreadsheet on its whole way: in from WeCom and Slack, and its faulty rows out again."""

import asyncio

from tests.fakes.loopback import until
from tests.fakes.slack import FakeSlack
from tests.fakes.wecom import GROUP, FakeWeCom
from tests.fixtures_sheets import workbook

SHEET = workbook({"名单": [["姓名", "电话", "公司"], ["周明", 13912345601, "云帆科技"], ["吴芳", 139, "青松物流"]]})


async def test_a_sheet_is_imported_from_wecom_and_is_then_known_in_slack(deploy_production):
    async with FakeWeCom().running() as wecom, FakeSlack().running() as slack:
        wecom.members = {"zhangwei": {}}
        fenfu = await asyncio.to_thread(deploy_production, **wecom.settings("url"), **slack.settings("http"))
        wecom.fenfu_url = slack.fenfu_url = fenfu.url
        [(email,)] = fenfu.business("SELECT email FROM employees WHERE login = 'lina'")
        slack.add_user("U01", email)

        await wecom.say("zhangwei", "导入这些线索", quote=wecom.media("file", SHEET, "展会.xlsx"))
        [card] = await until(lambda: [message for message in wecom.in_chat(GROUP) if message.card])
        [returned] = await until(lambda: [message for message in wecom.shown if message.kind == "file"])
        assert (returned.chat, returned.name) == ("zhangwei", "展会-未导入.csv")
        assert "吴芳,139,青松物流,3" in returned.data.decode()
        await wecom.press("zhangwei", card, card.card["button_list"][0]["key"])
        await until(lambda: fenfu.business("SELECT 1 FROM leads WHERE phone = '13912345601'"))

        await slack.send_event(slack.direct_message("U01", "", files=[slack.file("展会.xlsx", SHEET)]))
        await until(lambda: any(message.file for message in slack.seen_by("U01")))
        assert any("1 行库里已有" in message.words for message in slack.seen_by("U01"))
        await asyncio.to_thread(fenfu.stop)
