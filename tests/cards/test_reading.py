from datetime import date
from typing import get_args

import pytest

from cards.reading import days, describe
from cards.words import Words
from core.catalog import formula
from core.plan import query as q
from core.plan.walk import parts
from tests.cards.plans import AMOUNT, query

# fmt: off
CONDITIONS = [
    ("contracts", "customer_id.region in ('EC', 'NC')",
     "客户的区域是「华东」或「华北」", "customer’s region is East China or North China"),
    ("contracts", "not status = 'draft'", "状态不是「草稿」", "status is not draft"),
    ("contracts", "status != 'draft'", "状态不是「草稿」", "status is not draft"),
    ("contracts", "not status != 'draft'", "状态是「草稿」", "status is draft"),
    ("contracts", "amount >= 1000000", "合同金额 ≥ 1,000,000", "contract amount ≥ 1,000,000"),
    ("contracts", "not amount > 5", "不满足（合同金额 > 5）", "not (contract amount > 5)"),
    ("contracts", "discount < 0.85", "折扣 < 85%", "discount < 85%"),
    ("contracts", "owner_id = me", "负责人是你", "owner is you"),
    ("contracts", "owner_id.department_id = me.department_id",
     "负责人的部门是你的部门", "owner’s department is your department"),
    ("contracts", "sign_date is null", "签订日期为空", "sign date is empty"),
    ("contracts", "sign_date >= '2026-01-01'", "签订日期不早于 2026-01-01", "sign date is on or after 2026-01-01"),
    ("contracts", "customer_id.name = 'X'", "客户是「X」", "customer is X"),
    ("contracts", "end_date < today + 1", "到期日早于 1 天后", "end date is before tomorrow"),
    ("customers", "not exists(orders, created_at > today - 90)",
     "没有订单（下单时间晚于 90 天前）", "with no order (order date is after 90 days ago)"),
    ("customers", "level = 'A' and (city = 'X' or owner_id is not null)",
     "等级是「A级」，且（城市是「X」，或负责人不为空）", "level is A and (city is X or owner is not empty)"),
    ("customers", "city = 'X' or level = 'A' and owner_id is null",
     "城市是「X」，或（等级是「A级」，且负责人为空）", "city is X or (level is A and owner is empty)"),
    ("customers", "not (level = 'A' and city = 'X')",
     "不满足（等级是「A级」，且城市是「X」）", "not (level is A and city is X)"),
    ("complaints", "not is_delayed", "是否延误：未延误", "delay: on time"),
    ("orders", "shipped_at - created_at > 3", "下单时间到发货时间的天数 > 3", "days from order date to ship date > 3"),
]
EXPRESSIONS = [
    ("contracts", "sum(amount) / count(distinct customer_id)",
     "合同金额合计 ÷ 客户数", "total contract amount ÷ customer count"),
    ("orders", "sum(amount - quantity * product_id.cost_price)",
     "（订单金额 − 数量 × 产品的成本价）合计", "total (order amount − quantity × product’s cost price)"),
    ("orders", "count(*) filter (where status = 'returned')",
     "订单数（状态是「退货」）", "order count (status is returned)"),
    ("orders", "(amount + 1) * (quantity - (2 - 1))",
     "（订单金额 + 1） × （数量 − （2 − 1））", "(order amount + 1) × (quantity − (2 − 1))"),
    ("orders", "max(created_at)", "最晚的下单时间", "latest order date"),
    ("orders", "min(amount)", "最低订单金额", "lowest order amount"),
    ("orders", "count(shipped_at)", "有发货时间的记录数", "count of records with ship date"),
    ("products", "avg(stock)", "平均产品库存", "average product stock"),
    ("customers", "count(distinct city)", "不同城市的个数", "distinct city count"),
    ("contracts", "product_id.product_line", "产品线", "product line"),
]
NUMBER, DAY = q.ref("contract_no"), q.ref("sign_date")
BEST_THREE = query("contracts", q.ref("customer_id"), order=(q.Order(by=AMOUNT, descending=True),), limit=3)
LATEST = query("contracts", q.ref("id"), order=(q.Order(by=DAY, descending=True), q.Order(by=q.ref("id"))), limit=1)
AVERAGE = q.Scalar(query=query("contracts", q.Aggregate(function="avg", of=q.ref("amount"))))
NODES = [
    (q.Contains(of=NUMBER, text="HT"), "合同号包含「HT」", "contract number contains “HT”"),
    (q.Not(of=q.Contains(of=NUMBER, text="HT", at="start")),
     "合同号不以「HT」开头", "contract number does not start with “HT”"),
    (q.Contains(of=NUMBER, text="{{ 9 }}", at="end"), "合同号以「{{ 9 }}」结尾", "contract number ends with “{{ 9 }}”"),
    (q.During(of=DAY, start=date(2026, 5, 1), end=date(2026, 6, 1)),
     "签订日期在 2026-05-01 至 05-31", "sign date is 2026-05-01 to 05-31"),
    (q.Bucket(of=DAY, unit="month"), "签订日期所在的月", "month of sign date"),
    (q.Named(name="big deal", means=q.Compare(left=q.ref("amount"), op=">", right=q.Constant(value=5))),
     "大单（合同金额 > 5）", "big deal (contract amount > 5)"),
    (q.Compare(left=q.ref("amount"), op=">", right=AVERAGE),
     "合同金额 > 全部的平均合同金额", "contract amount > overall average contract amount"),
    (q.OneOf(of=q.ref("owner_id"), values=(3,), labels=("张伟",)), "负责人是「张伟」", "owner is 张伟"),
    (q.OneOf(of=q.ref("id"), values=tuple(range(10)), labels=tuple("abcdefghij")),
     "合同是「a」「b」「c」「d」「e」「f」「g」「h」等 10 个", "contract is a, b, c, d, e, f, g, h or one of 2 more"),
    (q.Among(of=q.ref("customer_id"), query=BEST_THREE),
     "限于这些客户（看其合同：按合同金额合计从高到低，取前 3 个）",
     "the customer picked as follows (from contract records: by total contract amount, highest first; the first 3)"),
    (q.Not(of=q.Among(of=q.ref("id"), query=LATEST)),
     "排除这些合同（按签订日期从晚到早，取第 1 个）",
     "not the contract picked as follows (by sign date, latest first; number 1)"),
    (q.Among(of=q.ref("customer_id", "name"), query=query("leads", q.ref("company"))),
     "客户属于线索的公司", "customer is among lead’s company"),
    (q.Empty(of=q.ref("old_link", "old_field")), "old link的old field为空", "old link’s old field is empty"),
]
# fmt: on


@pytest.mark.parametrize(("entity", "text", "chinese", "english"), CONDITIONS)
def test_a_condition_in_words(zh, en, entity, text, chinese, english):
    node = formula.condition(zh.catalog, entity, text)
    assert (describe(zh, entity, node), describe(en, entity, node)) == (chinese, english)


@pytest.mark.parametrize(("entity", "text", "chinese", "english"), EXPRESSIONS)
def test_an_expression_in_words(zh, en, entity, text, chinese, english):
    node = formula.expression(zh.catalog, entity, text)
    assert (describe(zh, entity, node), describe(en, entity, node)) == (chinese, english)


@pytest.mark.parametrize(("node", "chinese", "english"), NODES)
def test_a_node_that_no_formula_makes(zh, en, node, chinese, english):
    assert (describe(zh, "contracts", node), describe(en, "contracts", node)) == (chinese, english)


def test_the_cases_above_reach_every_kind_of_node(crm_catalog):
    nodes = [formula.condition(crm_catalog, entity, text) for entity, text, *_ in CONDITIONS]
    nodes += [formula.expression(crm_catalog, entity, text) for entity, text, *_ in EXPRESSIONS]
    nodes += [node for node, *_ in NODES]
    kinds = {*get_args(get_args(q.Condition)[0]), *get_args(get_args(q.Expression)[0])}
    assert kinds - {type(part) for node in nodes for part in parts(node)} == set()


@pytest.mark.parametrize(
    ("start", "end", "text"),
    [
        ("2026-06-24", "2026-06-25", "2026-06-24"),
        ("2025-12-29", "2026-01-05", "2025-12-29 to 2026-01-04"),
        ("2026-06-24", None, "2026-06-24 or later"),
        (None, "2026-06-01", "2026-05-31 or earlier"),
        (None, None, "all time"),
    ],
)
def test_a_period_ends_on_its_last_day(en, start, end, text):
    assert days(en, start and date.fromisoformat(start), end and date.fromisoformat(end)) == text


def test_a_term_of_the_template_reads_as_a_state_and_not_as_a_verb(crm_catalog):
    signed = q.Named(name="签约", means=q.OneOf(of=q.ref("status"), values=("signed",)))
    assert describe(Words(crm_catalog, "en"), "contracts", signed) == "signed (status is signed)"
