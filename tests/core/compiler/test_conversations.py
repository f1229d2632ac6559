"""Follow-ups, corrections and questions back."""

from datetime import timedelta

import pytest

from tests.core.compiler.company import APRIL, LAST_YEAR, MAY, ORDERS, SALES, THIS_YEAR, WEDNESDAY

ORDER_COUNT = f"SELECT COUNT(*) FROM {ORDERS} WHERE"


@pytest.mark.parametrize(
    ("texts", "sql"),
    [
        (["4月线上订单有多少", "那上个月呢"], f"{ORDER_COUNT} channel = 'online' AND o.created_at {MAY}"),
        (["4月线上订单有多少", "换成直销"], f"{ORDER_COUNT} channel = 'direct' AND o.created_at {APRIL}"),
        (["4月线上订单有多少", "不对，是5月"], f"{ORDER_COUNT} channel = 'online' AND o.created_at {MAY}"),
        (["4月线上订单有多少", "不是线上，是代理商"], f"{ORDER_COUNT} channel = 'partner' AND o.created_at {APRIL}"),
        (["4月线上订单有多少", "不限渠道"], f"{ORDER_COUNT} o.created_at {APRIL}"),
        (
            ["4月线上订单有多少", "列出来"],
            f"SELECT order_no FROM orders WHERE channel = 'online' AND created_at {APRIL}",
        ),
        (["4月线上订单有多少", "谢谢", "5月呢"], f"{ORDER_COUNT} channel = 'online' AND o.created_at {MAY}"),
        (["4月线上订单有多少", "中午吃饺子吗", "5月呢"], f"{ORDER_COUNT} channel = 'online' AND o.created_at {MAY}"),
        (["4月线上订单有多少", "一共有多少条线索"], "SELECT COUNT(*) FROM leads"),
        (
            ["去年的订单数", "只看华南", "去掉已取消的"],
            f"{ORDER_COUNT} region = 'SC' AND o.status <> 'cancelled' AND o.created_at {LAST_YEAR}",
        ),
        (
            ["去年的销售额", "按行业拆开"],
            f"SELECT industry, SUM(amount) FROM {SALES} AND sign_date {LAST_YEAR} GROUP BY 1",
        ),
        (
            ["去年各行业的销售额", "改成按区域"],
            f"SELECT region, SUM(amount) FROM {SALES} AND sign_date {LAST_YEAR} GROUP BY 1",
        ),
        (
            ["去年各行业的销售额", "只要前两名"],
            f"SELECT industry FROM {SALES} AND sign_date {LAST_YEAR} GROUP BY 1 ORDER BY SUM(amount) DESC LIMIT 2",
        ),
        (
            ["温嘉豪的邮箱", "他今年的销售额"],
            f"SELECT SUM(amount) FROM {SALES} AND e.name = '温嘉豪' AND sign_date {THIS_YEAR}",
        ),
        (["南宁的客户", "列出名称和行业"], "SELECT name, industry FROM customers WHERE city = '南宁'"),
        (["南宁的客户", "列出所有客户的名称和行业"], "SELECT name, industry FROM customers"),
        (
            ["the 3 customers with the most orders. List the name and city"],
            f"SELECT c.name, city FROM {ORDERS} GROUP BY c.id ORDER BY COUNT(*) DESC LIMIT 3",
        ),
        (["南宁的客户", "他们一共下了多少订单"], f"{ORDER_COUNT} city = '南宁'"),
        (
            ["how many orders in April", "only partner ones", "what about May?"],
            f"{ORDER_COUNT} channel = 'partner' AND o.created_at {MAY}",
        ),
        (["customers in Suzhou", "sorry, I meant Hefei"], "SELECT name FROM customers WHERE city = '合肥'"),
        (
            ["list the retail customers", "how many of them are level C"],
            "SELECT COUNT(*) FROM customers WHERE industry = 'retail' AND level = 'C'",
        ),
    ],
)
def test_a_follow_up_keeps_what_it_does_not_change(demo_company, texts, sql):
    demo_company.check(demo_company.answer(*texts), sql)


@pytest.mark.parametrize(
    "texts",
    [["那5月呢"], ["他们一共下了多少订单"], ["what about May?"], ["4月的订单数", "靠海的客户有多少", "那5月呢"]],
)
def test_a_fragment_with_nothing_understood_before_it_is_asked_about(demo_company, texts):
    assert demo_company.say(*texts).kind == "question"


def test_an_earlier_sentence_keeps_the_day_that_it_was_said_on(demo_company):
    memory = demo_company.turn("上个月的订单数").memory
    answer = demo_company.answer("只看线上", memory=memory, now=WEDNESDAY + timedelta(days=20))
    demo_company.check(answer, f"{ORDER_COUNT} channel = 'online' AND o.created_at {MAY}")


def test_a_name_that_two_people_share_is_asked_about(demo_company):
    question = demo_company.say("刘经理的邮箱")
    assert (question.kind, sorted(question.options)) == ("question", ["刘洋", "刘芳"])


@pytest.mark.parametrize("reply", ["刘芳", "是刘芳", "刘芳吧。", "刘芳的"])
def test_the_reply_resumes_the_sentence(demo_company, reply):
    demo_company.check(demo_company.answer("刘经理的邮箱", reply), "SELECT email FROM employees WHERE name = '刘芳'")


@pytest.mark.parametrize(("reply", "place"), [("1", 0), ("第二个", 1), ("the second one", 1)])
def test_an_option_can_be_chosen_by_its_place(demo_company, reply, place):
    chosen = demo_company.say("刘经理的邮箱").options[place]
    answer = demo_company.answer("刘经理的邮箱", reply)
    demo_company.check(answer, f"SELECT email FROM employees WHERE name = '{chosen}'")


@pytest.mark.parametrize("reply", ["刘", "7", "第三个"])
def test_a_reply_that_picks_no_one_option_gets_no_answer(demo_company, reply):
    assert demo_company.say("刘经理的邮箱", reply).kind in ("question", "unsupported")


def test_a_new_sentence_drops_an_open_question(demo_company):
    turn = demo_company.turn("刘经理的邮箱", "一共有多少条线索")
    demo_company.check(turn.outcome, "SELECT COUNT(*) FROM leads")
    assert turn.memory.asked is None


def test_nothing_is_asked_when_only_one_person_fits(demo_company):
    demo_company.check(demo_company.answer("何经理的邮箱"), "SELECT email FROM employees WHERE name = '何军'")


def test_a_misspelt_name_is_suggested_and_never_assumed(demo_company):
    assert demo_company.say("温家豪的邮箱").options == ("温嘉豪",)
    demo_company.check(
        demo_company.answer("温家豪的邮箱", "温嘉豪"), "SELECT email FROM employees WHERE name = '温嘉豪'"
    )


def test_a_question_names_the_word_that_is_unknown(demo_company):
    assert demo_company.say("how many haunted customers are in Suzhou").unknown_words == ("haunted",)


@pytest.mark.parametrize(
    "whole", ["order amount by channel this year, email it to me", "今年各渠道的订单金额，把它发邮件给我"]
)
def test_sending_it_after_a_whole_question_does_not_lean_on_the_last_topic(demo_company, whole):
    after_another, alone = demo_company.answer("customers in Suzhou", whole), demo_company.answer(whole)
    assert after_another.plan.steps == alone.plan.steps
    assert after_another.recipients
