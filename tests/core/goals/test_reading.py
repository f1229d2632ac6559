"""Sentences of several steps, rehearsed on the demo company and checked against SQL."""

import re
from functools import partialmethod
from pathlib import Path

import pytest

from core.errors import Refused
from core.goals.outcome import outcome_of_plan
from core.goals.rehearsal import rehearse
from core.plan import query as q
from core.plan.steps import Change, Check, Deliver, Plan, Read
from core.policy.viewer import viewer_for
from core.sandbox.reads import Reader
from tests.conftest import CRM_TODAY
from tests.core.compiler.company import DIRECTOR, GM, MAY, ORDERS, REP, SALES, THIS_YEAR, Company
from tests.workers.rig import listing, total

BEST = f"""SELECT c.id FROM {SALES} AND k.sign_date {THIS_YEAR} AND c.region = 'SC'
    GROUP BY c.id ORDER BY SUM(k.amount) DESC LIMIT 4"""
LAST_PAID = (
    "(SELECT MAX(y.paid_date) FROM payments y JOIN contracts n ON n.id = y.contract_id WHERE n.customer_id = u.id)"
)
REMINDERS = [
    "今年销售额按区域统计一下，选出华南的前4名客户，接着看他们上次付款的日期，要是超过20天没付款，就邮件通知王总",
    "Total this year's sales by region, pick the top 4 customers in South China, then look up their last payment date, "
    "and if any of them has not paid for more than 20 days, email the GM",
    "今年华南销售额前4的客户，如果他们超过20天没付款就发邮件给王总",
]


def reader_of(company, who=DIRECTOR):
    viewer = viewer_for(company.catalog, company.directory.person(who))
    return Reader(company.catalog, company.source, viewer, CRM_TODAY)


def run(company, *texts, who=DIRECTOR):
    goal = company.say(*texts, who=who)
    assert goal.kind == "goal", goal
    return rehearse(goal, reader_of(company, who), company.directory)


def names(answer):
    return sorted(row[0] for row in answer.table.rows)


@pytest.mark.parametrize("text", REMINDERS)
def test_later_steps_keep_the_period_and_the_rows_of_earlier_ones(demo_company, text):
    late = demo_company.column(f"SELECT name FROM customers u WHERE id IN ({BEST}) AND {LAST_PAID} < '2026-05-28'")
    assert 0 < len(late) < 4
    done = run(demo_company, text)
    assert (names(done.last), done.recipients) == (sorted(late), (GM,))


def test_one_who_has_never_paid_has_not_paid_lately(demo_company_copy):
    company = demo_company_copy
    before = names(run(company, REMINDERS[0]).last)
    [(key, name), *_] = company.rows(
        f"SELECT id, name FROM customers u WHERE id IN ({BEST}) AND {LAST_PAID} >= '2026-05-28'"
    )
    company.rows(f"DELETE FROM payments WHERE contract_id IN (SELECT id FROM contracts WHERE customer_id = {key})")
    assert names(run(company, REMINDERS[0]).last) == sorted([*before, name])


@pytest.mark.parametrize(
    "text",
    [
        "查A级客户，再看他们上次下单的日期，如果超过60天没下单，发给王总",
        "如果有超过60天没下单的A级客户，通知王总",
        "list key accounts, and if any has not ordered for more than 60 days, notify the GM",
    ],
)
def test_each_record_of_a_list_has_its_own_last_date(demo_company, text):
    recent = "SELECT customer_id FROM orders WHERE created_at >= '2026-04-18'"
    gold = demo_company.column(f"SELECT name FROM customers WHERE level = 'A' AND id NOT IN ({recent})")
    assert names(run(demo_company, text).last) == sorted(gold) != []


def test_the_best_are_picked_from_all_groups_together(demo_company):
    done = run(demo_company, "5月销售额按区域统计，接着挑出前2名客户，再查缺货的产品")
    gold = f"SELECT c.name, SUM(k.amount) FROM {SALES} AND k.sign_date {MAY} GROUP BY c.id ORDER BY 2 DESC LIMIT 2"
    demo_company.check(done.shown[1], gold)


def test_a_ranking_is_cut_before_it_is_tested(demo_company):
    ranked = demo_company.rows(
        f"SELECT c.name, SUM(k.amount) FROM {SALES} AND k.sign_date {MAY} GROUP BY c.id ORDER BY 2 DESC LIMIT 3"
    )
    done = run(demo_company, f"5月销售额前3的客户，如果有低于{int(ranked[1][1])}的，通知王总")
    assert names(done.last) == [ranked[2][0]]


# In June sales are 7.9 million after 12.9 million in May, and 3 products are out of stock.
@pytest.mark.parametrize(
    ("text", "recipients"),
    [
        ("要是本月销售额超过700万就告诉王总，不然告诉何军", (GM,)),
        ("要是本月销售额超过800万就告诉王总，不然告诉何军", ("hejun",)),
        ("本月销售额没有超过800万的话，通知王总", (GM,)),
        ("本月销售额比上月高的话，通知王总", ()),
        ("if sales this month are lower than last month, message the GM", (GM,)),
        ("查本月销售额，如果超过900万，通知王总；如果超过500万，通知何军", ("hejun",)),
        ("查本月销售额，如果超过900万，通知王总，否则如果超过500万，通知何军，否则通知钱姐", ("hejun",)),
        ("查本月销售额，如果超过500万，通知王总，否则如果超过100万，通知何军，否则通知钱姐", (GM,)),
        ("查本月销售额，如果超过900万，通知王总，最后发给何军", ("hejun",)),
        ("如果本月销售额超过500万且订单数少于1000，通知王总", (GM,)),
        ("如果本月销售额超过900万且订单数少于1000，通知王总", ()),
        ("如果2019年的销售额低于100，通知王总", (GM,)),
        ("let Kevin know if there are at least 3 out of stock products", ("huangkai",)),
        ("let Kevin know if there are more than 3 out of stock products", ()),
        ("列出缺货的产品，如果超过2个，发给何军", ("hejun",)),
        ("如果没有缺货的产品，通知何军", ()),
        ("unless sales this month are above 9 million, ping Kevin", ("huangkai",)),
        ("查本月销售额，如果不到1000万但是超过500万，通知王总", (GM,)),
        ("查本月销售额，如果不到700万但是超过500万，通知王总", ()),
        ("查5月销售额，再查本月回款额，如果销售额超过2000万，通知王总", ()),
        ("list out of stock products, if there are more than 5 of them notify the GM else notify Kevin", ("huangkai",)),
        ("如果今天没有订单，通知王总", ()),
        ("如果2019年没有订单，通知王总", (GM,)),
        ("如果蓝海半导体超过10天没付款，通知王总", (GM,)),
        ("如果蓝海半导体超过20天没付款，通知王总", ()),
    ],
)
def test_a_condition_decides_who_is_told(demo_company, text, recipients):
    assert run(demo_company, text).recipients == recipients


def test_a_table_that_was_cut_short_settles_only_a_count_below_its_length(demo_company, monkeypatch):
    monkeypatch.setattr(Reader, "table", partialmethod(Reader.table, row_cap=2))
    assert run(demo_company, "列出缺货的产品，如果超过1个，发给何军").recipients == ("hejun",)
    with pytest.raises(Refused) as refused:
        run(demo_company, "列出缺货的产品，如果超过2个，发给何军")
    assert refused.value.reason.key == "goal.too_many_rows"


def test_a_condition_may_be_about_the_answer_before(demo_company):
    assert run(demo_company, "本月销售额", "如果低于800万，通知王总").recipients == (GM,)


def test_rows_looked_for_after_a_list_belong_to_it(demo_company):
    done = run(demo_company, "列出华南的客户，如果有待付款的订单，通知王总")
    gold = f"SELECT o.order_no FROM {ORDERS} WHERE o.status = 'pending' AND c.region = 'SC'"
    assert names(done.last) == sorted(demo_company.column(gold)) != []


def test_a_period_carries_over_only_to_what_it_can_be_about(demo_company):
    shown = run(demo_company, "查5月销售额，再查订单数，再查客户数，再查逾期金额").shown
    assert [[time.phrase for time in answer.times] for answer in shown] == [["5月"], ["5月"], [], []]


def test_it_asks_which_of_several_results_to_send(demo_company):
    text = "先查5月销售额，再查缺货的产品，然后发给何军"
    assert len(demo_company.say(text).options) == 2
    sent = [
        [step.result for step in demo_company.say(text, choice).plan.steps if step.kind == "deliver"] for choice in "12"
    ]
    assert sent == [["step1", "step2"], ["step2"]]


@pytest.mark.parametrize(
    "text",
    [
        "各渠道的订单数，然后画个饼图",
        "列出缺货的产品，发给何军",
        "5月销售额前3的客户，然后看他们的负责人",
        "要是有缺货的产品，通知何军",
        "number of orders by channel; show the order value as well",
        "list orders in May, and sort them by amount",
    ],
)
def test_what_is_one_query_stays_one_answer(demo_company, text):
    assert demo_company.say(text).kind == "answer"


@pytest.mark.parametrize(
    "text",
    [
        "查5月销售额，然后泡杯茶",
        "查本月销售额，如果下降了就通知王总",
        "查本月销售额，如果超过5%，通知王总",
        "查本月销售额，如果超过100万",
        "列出A级客户，然后通知他们的负责人",
        "列出华南的客户，如果没有订单，通知王总",
        "如果本月销售额超过100万或者订单数少于10，通知王总",
        "cancel the pending orders if the weather is bad",
        "查5月销售额，否则通知王总",
    ],
)
def test_a_clause_that_is_not_understood_is_a_question(demo_company, text):
    assert demo_company.say(text).kind == "question"


def test_a_step_beyond_the_askers_rights_refuses_the_whole_plan(demo_company):
    assert demo_company.say("查我的客户，然后查员工工资", who=REP).kind == "denied"
    assert demo_company.say("查5月订单数，然后删掉蓝海半导体", who=REP).kind == "denied"


def test_a_change_keeps_the_sending_that_follows_it(demo_company):
    goal = demo_company.say("把我待付款的订单取消，通知张磊", who="huangkai")
    assert [step.kind for step in goal.plan.steps] == ["change", "deliver"]


def test_a_follow_up_builds_on_the_last_step(demo_company):
    answer = demo_company.answer("先查缺货的产品，再查5月销售额", "按区域分")
    demo_company.check(answer, f"SELECT c.region, SUM(k.amount) FROM {SALES} AND k.sign_date {MAY} GROUP BY 1")


SUM, NAMES = Read(name="sum", query=total("orders", "amount")), Read(query=listing("products", "name"))
CANCEL = Change(
    entity="orders",
    op="update",
    where=(q.OneOf(of=q.ref("status"), values=("pending",)),),
    values={"status": "cancelled"},
)


def outcome(company, *steps):
    return outcome_of_plan(Plan(goal="a goal", catalog_version="1", steps=steps), reader_of(company))


@pytest.mark.parametrize(
    ("steps", "kind"),
    [
        ((NAMES,), "answer"),
        ((NAMES, Deliver(name="out", to=(GM,))), "answer"),
        ((CANCEL,), "preview"),
        ((SUM, NAMES), "goal"),
    ],
)
def test_any_plan_has_an_outcome(demo_company, steps, kind):
    assert outcome(demo_company, *steps).kind == kind


@pytest.mark.parametrize(
    "steps",
    [
        (NAMES, NAMES),
        (NAMES, Deliver(name="out", result="nowhere", to=(GM,))),
        (NAMES.model_copy(update={"only_if": "sum"}), SUM),
        (CANCEL, Check(name="check", of="result", op=">")),
        (SUM, Read(query=listing("employees", "salary"))),
        tuple(NAMES.model_copy(update={"name": str(number)}) for number in range(17)),
    ],
)
def test_a_malformed_or_forbidden_plan_is_refused(demo_company, steps):
    with pytest.raises(Refused):
        outcome(demo_company, *steps)


def test_every_step_that_the_manual_quotes_whole_is_understood(demo_company):
    manual = (Path(__file__).parents[3] / "docs/plans.md").read_text()
    opening, steps = manual.split("\n## ")[:2]
    rows = [opening.split("This gives")[0], *(line for line in steps.splitlines() if line.startswith("| "))]
    texts = [text for row in rows for text in re.findall(r"`([^…`]+)`(?=[ \n])", row) if "CRM" not in text]
    assert len(texts) > 4
    assert [text for text in texts if demo_company.say(text).kind not in ("goal", "answer")] == []


def test_a_tested_ranking_runs_on_every_database(any_crm_source, crm_catalog, demo_company):
    company = Company(crm_catalog, any_crm_source)
    for text in (REMINDERS[0], "5月销售额前3的客户，如果有低于100万的，通知王总"):
        assert names(run(company, text).last) == names(run(demo_company, text).last) != []
