"""Sentences with a tempting wrong reading. Each is answered rightly or not at all."""

import pytest

from tests.core.compiler.company import APRIL, DIRECTOR

CUSTOMERS = "SELECT COUNT(*) FROM customers c WHERE"
THEIR_ORDERS = "FROM orders o JOIN products p ON p.id = o.product_id WHERE o.customer_id = c.id"


@pytest.mark.parametrize(
    ("texts", "sql"),
    [
        (["只买过服务器的客户有多少"], f"{CUSTOMERS} (SELECT MIN(product_line = 'server') {THEIR_ORDERS})"),
        (
            ["how many customers only bought servers"],
            f"{CUSTOMERS} (SELECT MIN(product_line = 'server') {THEIR_ORDERS})",
        ),
        (["所有订单都已完成的客户数"], f"{CUSTOMERS} (SELECT MIN(o.status = 'completed') {THEIR_ORDERS})"),
        (
            ["4月线上订单有多少", "直销的也算上"],
            f"SELECT COUNT(*) FROM orders WHERE channel IN ('online', 'direct') AND created_at {APRIL}",
        ),
        (
            ["4月线上订单有多少", "其他的呢"],
            f"SELECT COUNT(*) FROM orders WHERE channel <> 'online' AND created_at {APRIL}",
        ),
        (["每周一的订单数"], "SELECT COUNT(*) FROM orders WHERE strftime('%w', created_at) = '1'"),
    ],
)
def test_a_word_that_changes_the_meaning_is_honoured_or_asked_about(demo_company, texts, sql):
    outcome = demo_company.say(*texts)
    if outcome.kind != "question":
        demo_company.check(outcome, sql)


@pytest.mark.parametrize(
    "text", ["库存100左右的产品", "标价大约2万的产品", "订单金额超过5万美元的订单数", "list the left-handed customers"]
)
def test_a_condition_that_cannot_be_applied_is_asked_about(demo_company, text):
    assert demo_company.say(text).kind == "question"


@pytest.mark.parametrize("text", ["把蓝海半导体转给李娜或者张三", "怎么取消SO01676", "把张伟的前3个客户转给李娜"])
def test_an_undecided_change_is_not_previewed(demo_company, text):
    assert demo_company.say(text, who=DIRECTOR).kind != "preview"


@pytest.mark.parametrize("command", ["转给李娜", "把第一个转给李娜"])
def test_a_command_after_a_list_is_not_taken_for_a_filter(demo_company, command):
    assert demo_company.say("张伟的客户", "只看A级", command, who=DIRECTOR).kind in ("preview", "question")


@pytest.mark.parametrize("text", ["订单少于3个的客户有多少", "投诉最少的客户"])
def test_it_says_when_those_with_no_rows_at_all_are_left_out(demo_company, text):
    assert "note.none_left_out" in [note.key for note in demo_company.answer(text).notes]
