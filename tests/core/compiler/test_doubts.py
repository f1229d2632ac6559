"""Words that are filler in most places are honoured, or asked about, where they say which rows are meant."""

import pytest

from tests.core.compiler.company import DIRECTOR, MAY, REP

QUESTIONS = {
    "ask.how_far": ["快要期满的合约", "将到期的款项", "deals about to run out", "instalments due soon", "刚签的合约"],
    "ask.not_yet": [
        "快断货的商品",
        "需要驳回的报销",
        "deals to be signed",
        "purchases that should ship",
        "本月应该回款多少",
    ],
    "ask.no_history": ["以前是B级的客户", "clients who used to be level B"],
    "ask.contradiction": ["C级重点客户", "草稿合同的业绩", "overdue collections", "returned open orders"],
    "ask.more_or_less": ["拖欠45天的款项", "instalments 45 days overdue"],
    "ask.which_of_them": ["业绩下滑的客户", "clients whose revenue is down"],
    "ask.first_of_each": ["5月首次下单的客户", "clients whose last order was before April"],
    "ask.unplaced": [
        *("有问题的合同", "走了的客户", "又下单的客户", "北京外面的客户", "跟蓝海半导体同城市的客户", "平均回款周期"),
        *("5月第一个下单的客户", "clients who left", "remaining instalments", "clients who ordered again"),
        *("clients with one contract", "deals paid in full", "clients around Beijing", "clients like 蓝海半导体"),
        *("clients with only returned orders", "high value purchases", "upcoming deals", "deals around 200k"),
    ],
}
CHANGES = {
    "ask.told_not_to": ["不要把B贸易转给李娜", "无效线索不用删除", "don't transfer customer B to Li Na"],
    "ask.which_rows": ["把张伟的一些客户转给李娜", "把张伟的几个客户转给李娜", "delete some invalid leads"],
    "ask.one_change": ["把B贸易改成A级，蓝海半导体改成C级", "把B贸易的联系人改成王五，蓝海半导体的电话改成13700001234"],
    "ask.delete_field": ["删掉无效线索的电话", "delete the phone of invalid leads"],
    "ask.no_history": ["李娜转给张伟的客户"],
}


def cases(table):
    return [(text, key) for key, texts in table.items() for text in texts]


@pytest.mark.parametrize(("text", "key"), cases(QUESTIONS))
def test_it_asks_and_says_why(demo_company, text, key):
    outcome = demo_company.say(text)
    assert outcome.kind == "question", outcome
    assert outcome.asks.key == key


@pytest.mark.parametrize(("text", "key"), cases(CHANGES))
def test_a_change_that_would_reach_other_rows_is_not_previewed(demo_company, text, key):
    outcome = demo_company.say(text, who=DIRECTOR)
    assert outcome.kind == "question", outcome
    assert outcome.asks.key == key


@pytest.mark.parametrize("text", ["即将期满的合约有多少", "how many deals are about to expire"])
def test_choosing_a_horizon_answers_the_question(demo_company, text):
    sql = "SELECT COUNT(*) FROM contracts WHERE end_date >= '2026-06-17' AND end_date < '2026-07-17'"
    demo_company.check(demo_company.answer(text, demo_company.say(text).options[1]), sql)


OVERDUE = "FROM payments WHERE status = 'unpaid' AND due_date < '2026-06-17'"
IN_MAY = f"SELECT COUNT(*) FROM orders WHERE created_at {MAY}"


@pytest.mark.parametrize(
    ("texts", "sql"),
    [
        (["拖欠的回款有几笔"], f"SELECT COUNT(*) {OVERDUE}"),
        (["how many instalments are there", "any of them past due"], f"SELECT COUNT(*) {OVERDUE}"),
        (["有多少合同", "其中有逾期的吗"], f"SELECT COUNT(DISTINCT contract_id) {OVERDUE}"),
        (["how many orders in May", "any returned"], f"{IN_MAY} AND status = 'returned'"),
        (["how many orders in May", "any of those over 50000"], f"{IN_MAY} AND amount > 50000"),
        (["how many online orders in May", "any channel"], IN_MAY),
        (["how many orders are not paid"], "SELECT COUNT(*) FROM orders WHERE status = 'pending'"),
        (["快查一下要已退货的订单有多少"], "SELECT COUNT(*) FROM orders WHERE status = 'returned'"),
        (["quick one, just returned orders, how many"], "SELECT COUNT(*) FROM orders WHERE status = 'returned'"),
    ],
)
def test_it_is_read_rightly(demo_company, texts, sql):
    demo_company.check(demo_company.answer(*texts), sql)


def test_oneself_is_the_asker(demo_company):
    sql = "SELECT COUNT(*) FROM customers c JOIN employees e ON e.id = c.owner_id WHERE e.name = '张伟'"
    demo_company.check(demo_company.answer("自己的客户有多少", who=REP), sql)
    assert demo_company.answer("自己的客户有多少").table.rows == ((0,),)


def test_every_with_nothing_to_work_out_is_a_list(demo_company):
    assert demo_company.answer("every deal of customer B").sql == demo_company.answer("deals of customer B").sql
