"""Plain reminders, and plans that run on a schedule. The clock starts on Wednesday 17 June 2026 at 10:00."""

import pytest
import sqlalchemy as sa

from core.store import goals
from core.store.schema import job
from tests.workers.audit_rig import AuditRig
from tests.workers.rig import GROUP
from tests.workers.test_schedules import DIRECTOR, MANAGER, REP, Clocked

PLAN = "每天9点查昨天的销售额，如果低于9000万就邮件提醒张磊"


class Planning(Clocked):
    def at(self, moment):
        posted = super().at(moment)
        for _ in range(6):
            self.run(job.c.state == "open", job.c.kind == "goal")
        return posted + self.work()


@pytest.fixture
def rig(sqlite_state, company, crm_catalog):
    return Planning(sqlite_state, company, crm_catalog, can_mail=True)


@pytest.mark.parametrize(
    ("text", "words", "arrivals"),
    [
        ("明天下午3点提醒我给客户打电话", "给客户打电话", [REP]),
        ("提醒我明天下午3点删除客户B贸易", "删除客户B贸易", [REP]),
        ("remind me tomorrow at 3pm to call Kevin", "call Kevin", [REP]),
        ("remind Kevin and me to file expenses every Thursday at 3pm", "file expenses", ["huangkai", REP]),
        ("明天下午3点提醒张磊交报销单", "交报销单", [MANAGER, REP]),
        ("每周四下午3点提醒大家交周报", "交周报", ["sales"]),
    ],
)
def test_an_errand_is_repeated_and_never_read_as_a_question(rig, text, words, arrivals):
    [card] = rig.say(REP, text, GROUP)
    assert words in card.text and "2026-06-18" in card.text and "15:00" in card.text
    posted = rig.at("06-18 15:00")
    assert [(each.to, each.letter.card.blocks[0].text) for each in posted] == [(to, words) for to in arrivals]
    assert len(AuditRig.entries(rig, "schedule")[-1].details["to"]) == len(arrivals)


@pytest.mark.parametrize(
    "text", ["明天提醒我本月销售额", "明天提醒我有哪些款项逾期了", "remind me of overdue payments every Friday"]
)
def test_a_reminder_of_some_data_is_a_question(rig, text):
    rig.say(REP, text)
    assert rig.stored()[0].standing.does == "ask"


def test_it_asks_whom_to_remind(rig):
    [card] = rig.say(REP, "明天下午3点提醒供应商发货")
    assert ("要提醒谁" in card.text, rig.stored()) == (True, [])


def test_a_mailed_reminder_is_under_the_mail_rules(rig):
    rig.say(REP, "明天下午3点用邮件提醒张磊交周报")
    rig.say(REP, "明天下午3点用邮件提醒李娜用支#付#宝转账")
    posted = rig.at("06-18 15:00")
    assert [each.to for each in posted if each.platform == "mail"] == [MANAGER]
    assert [each.to for each in posted if "屏蔽词" in each.text] == [REP]


def test_a_reminder_stays_out_of_a_chat_that_outsiders_have_joined(rig):
    rig.say(REP, "每天9点提醒大家报价不要低于八折", GROUP)
    rig.lookup.outsiders.add(GROUP.chat)
    assert [each.to for each in rig.at("06-18 09:00")] == [REP]


def test_each_run_starts_the_plan_once_on_its_own_day(rig):
    [card] = rig.say(DIRECTOR, PLAN)
    assert all(part in card.text for part in ("共 3 步", "2026-06-17", "张磊（邮件）"))
    for day in (18, 19):
        posted = rig.at(f"06-{day} 09:00")
        [mail] = [each for each in posted if each.platform == "mail"]
        assert (mail.to, f"2026-06-{day - 1}" in mail.text) == (MANAGER, True)
        assert "定时任务 1" in posted[0].text and not any(each.letter.answers for each in posted)
    assert rig.rows(sa.select(goals.table.c.state)) == [("done",), ("done",)]


def test_a_scheduled_plan_shows_an_uncleared_group_nothing(rig):
    rig.say(DIRECTOR, "every day at 9am count new leads, then count overdue payments and post both here", GROUP)
    in_group = [each.text for each in rig.at("06-18 09:00") if each.to == GROUP.chat]
    assert in_group and not any("lead" in text.lower() or "payment" in text.lower() for text in in_group)


def test_a_plan_whose_recipient_has_become_someone_else_does_not_run(rig, crm_catalog):
    rig.say(DIRECTOR, PLAN.replace("张磊", "王总"))
    nicknames = {login: names for login, names in crm_catalog.people.nicknames.items() if "王总" not in names}
    people = crm_catalog.people.model_copy(update={"nicknames": nicknames | {REP: ("王总",)}})
    rig.publish(crm_catalog.model_copy(update={"people": people}))
    [told] = rig.at("06-18 09:00")
    assert (told.to, "不一样了" in told.text) == (DIRECTOR, True)


def test_a_plan_that_changes_anything_is_not_scheduled(rig):
    [card] = rig.say(REP, "每天9点列出我的待付款订单，然后取消它们，再通知张磊")
    assert ("不会修改数据" in card.text, rig.stored()) == (True, [])
