"""Sentences that order a report or an alert, said on Wednesday 17 June 2026 at 10:00."""

from zoneinfo import ZoneInfo

import pytest

from tests.core.compiler.company import REP


def order(company, *texts, **circumstances):
    outcome = company.say(*texts, **circumstances)
    assert outcome.kind == "schedule", outcome
    return outcome


def whom(standing):
    places = [place for place in ("here", "me") if getattr(standing, place)]
    return " ".join([*places, *(f"{person.by}:{person.login}" for person in standing.to)])


@pytest.mark.parametrize(
    ("when", "every", "days", "first_run"),
    [
        ("每天早上8点半", "day", (), "06-18 08:30"),
        ("每晚8点", "day", (), "06-17 20:00"),
        ("每天9点和18点", "day", (), "06-17 18:00"),
        ("每個工作日下午６點", "working_day", (), "06-17 18:00"),
        ("每周二10点", "week", (1,), "06-23 10:00"),
        ("每周一三五十点", "week", (0, 2, 4), "06-19 10:00"),
        ("每周一到周四17:30", "week", (0, 1, 2, 3), "06-17 17:30"),
        ("每星期天", "week", (6,), "06-21 09:00"),
        ("每天9点（周末除外）", "week", (0, 1, 2, 3, 4), "06-18 09:00"),
        ("every day except Thursday at 9am", "week", (0, 1, 2, 4, 5, 6), "06-19 09:00"),
        ("every day at 9am except on holidays", "working_day", (), "06-18 09:00"),
        ("每周", "week", (0,), "06-22 09:00"),
        ("每月1号和15号", "month", (1, 15), "07-01 09:00"),
        ("每月底下午5点", "month_end", (), "06-30 17:00"),
        ("每月第一个工作日", "first_working_day", (), "07-01 09:00"),
        ("每隔两小时", "hours", (), "06-17 11:00"),
        ("明天下午3点", "once", (), "06-18 15:00"),
        ("周一9点", "once", (), "06-22 09:00"),
        ("7月1日上午10点", "once", (), "07-01 10:00"),
        ("早上8点", "once", (), "06-18 08:00"),
        ("半小时后", "once", (), "06-17 10:30"),
        ("every day at 7:45am", "day", (), "06-18 07:45"),
        ("every morning at 9", "day", (), "06-18 09:00"),
        ("every weekday at 6pm", "working_day", (), "06-17 18:00"),
        ("at 5pm every Friday", "week", (4,), "06-19 17:00"),
        ("on Mondays and Thursdays", "week", (0, 3), "06-18 09:00"),
        ("on the 20th of every month", "month", (20,), "06-20 09:00"),
        ("at the end of every month", "month_end", (), "06-30 09:00"),
        ("on the last working day of each month", "last_working_day", (), "06-30 09:00"),
        ("every 3 hours", "hours", (), "06-17 11:00"),
        ("tomorrow at 9am", "once", (), "06-18 09:00"),
        ("in 2 hours", "once", (), "06-17 12:00"),
    ],
)
def test_when(demo_company, when, every, days, first_run):
    question = "the number of orders this year" if when.isascii() else "今年的订单数"
    forms = (
        ("{when} send me {what}", "send me {what} {when}")
        if when.isascii()
        else ("{when}把{what}发给我", "把{what}{when}发给我")
    )
    for form in forms:
        read = order(demo_company, form.format(when=when, what=question))
        timing, local = read.standing.timing, read.first_run.astimezone(ZoneInfo("Asia/Shanghai"))
        assert (timing.every, timing.days, f"{local:%m-%d %H:%M}") == (every, days, first_run), form
        assert (read.standing.questions, whom(read.standing)) == ((question,), "me"), form


@pytest.mark.parametrize(
    ("text", "to"),
    [
        ("每天9点昨天的销售额", "here"),
        ("每天9点在群里发昨天的销售额", "here"),
        ("每天9点把昨天的销售额发到本群", "here"),
        ("每天9点给我发昨天的销售额", "me"),
        ("每天9点提醒我昨天的销售额", "me"),
        ("每天9点把昨天的销售额发给张磊和我", "me chat:zhanglei"),
        ("每天9点给张磊发昨天的销售额", "chat:zhanglei"),
        ("每天9点把昨天的销售额发到我邮箱", "mail:wangjianguo"),
        ("每天9点把昨天的销售额发到群里，并用邮件发给张磊", "here mail:zhanglei"),
        ("every day at 9am post yesterday's sales to this channel", "here"),
        ("every day at 9am send Kevin yesterday's sales", "chat:huangkai"),
        ("every day at 9am email yesterday's sales to Kevin and me", "mail:wangjianguo mail:huangkai"),
        ("every day at 9am send yesterday's sales to the sales director by email", "mail:wanghaiyan"),
    ],
)
def test_to_whom(demo_company, text, to):
    read = order(demo_company, text)
    assert whom(read.standing) == to
    assert read.sample.read.query == demo_company.answer("今天的销售额").read.query


@pytest.mark.parametrize(
    ("text", "like", "op", "limit"),
    [
        ("tell me when an order is cancelled", "cancelled orders", None, 0),
        ("let me know whenever a new lead comes in", "list leads", None, 0),
        ("when a product goes out of stock, notify me", "out of stock products", None, 0),
        ("notify me if a payment becomes overdue", "overdue payments", None, 0),
        ("tell me when customer B places an order", "orders of customer B", None, 0),
        ("当客户B下新订单时通知我", "客户B的订单", None, 0),
        ("有款项逾期时告诉我", "逾期的款项", None, 0),
        ("一旦有新线索就通知我", "列出线索", None, 0),
        ("产品库存低于10的时候提醒我", "库存低于10的产品", None, 0),
        ("每当有合同金额超过100万就告诉我", "金额超过100万的合同", None, 0),
        ("当本月销售额超过500万时提醒我", "本月销售额", ">", 5_000_000),
        ("本周订单数跌破20就告诉我", "本周订单数", "<", 20),
        ("alert me when sales this month drop below 100k", "sales this month", "<", 100_000),
        ("tell me when this month's sales reach 2 million", "sales this month", ">=", 2_000_000),
    ],
)
def test_what_an_alert_watches(demo_company, text, like, op, limit):
    read = order(demo_company, text)
    standing, query, gold = read.standing, read.sample.read.query, demo_company.answer(like).read.query
    assert (standing.timing, standing.watch.op, standing.watch.limit, whom(standing)) == (None, op, limit, "me")
    assert (query.entity, query.where) == (gold.entity, gold.where)


@pytest.mark.parametrize(
    "text",
    [
        "每月销售额发给张磊",
        "今年每月的销售额",
        "上周每天的订单数发给我",
        "明天到期的款项发给我",
        "如果有缺货的产品就通知何军",
        "send me daily sales last week",
        "send me payments due in 3 days",
        "tell me when customer B last ordered",
    ],
)
def test_a_question_with_such_words_is_answered_now(demo_company, text):
    assert demo_company.say(text).kind == "answer"


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("每天9点把B贸易的等级改成A级", "schedule.no_changes"),
        ("每两周把销售额发给我", "schedule.cadence"),
        ("every 5 minutes send me today's orders", "schedule.cadence"),
        ("每十十小时把销售额发给我", "schedule.cadence"),
        ("每天晚上12点把今天的销售额发给我", "schedule.which_night"),
        ("每周一9点不要把上周销售额发给我", "schedule.how_to_stop"),
        ("stop sending me sales every day", "schedule.how_to_stop"),
        ("每周一9点把上周销售额发到销售群", "schedule.other_chat"),
        ("每月32号把销售额发给我", "schedule.no_such_day"),
        ("今天早上8点把销售额发给我", "schedule.passed"),
        ("每天下午把今天的订单发给我", "schedule.what_time"),
        ("每天9点把天气预报发给我", "schedule.not_a_question"),
        ("每天9点发给我", "schedule.what"),
        ("每天9点把紫色的订单发给我", "ask.unknown"),
        ("每天9点把我的客户发给李娜", "deliver.beyond_rights"),
        ("每天9点把销售额发给someone@elsewhere.example", "denied.outsider"),
    ],
)
def test_what_cannot_be_scheduled_is_explained(demo_company, text, key):
    outcome = demo_company.say(text, who=REP)
    assert (outcome.asks if outcome.kind == "question" else outcome.reason).key == key


def test_an_order_without_a_question_repeats_the_last_answer(demo_company):
    read = order(demo_company, "上周各产品线销售额", "只看华东", "每周一9点发给我")
    assert read.standing.questions == ("上周各产品线销售额", "只看华东")
    assert str(read.sample.times[0].period.start) == "2026-06-15"  # The week before its first run.


def test_a_question_about_a_name_resumes_the_order(demo_company):
    asked = demo_company.say("每天9点把昨天的销售额发给刘经理")
    assert asked.kind == "question" and len(asked.options) > 1
    [to] = order(demo_company, "每天9点把昨天的销售额发给刘经理", asked.options[0]).standing.to
    assert to.name in asked.options[0]
