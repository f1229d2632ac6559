"""Sentences that ask for a change come back as previews, and change nothing."""

import pytest

from tests.core.compiler.company import ACCOUNTANT, DIRECTOR, ENGINEER, HR, IT, MANAGER, REP, Company

BLUE_SEA = "customers WHERE name = '苏州蓝海半导体有限公司'"


def preview(company, *texts, who):
    outcome = company.say(*texts, who=who)
    assert outcome.kind == "preview", outcome
    return outcome


@pytest.mark.parametrize(
    ("who", "texts", "rows", "values"),
    [
        (REP, ["蓝海半导体的联系人改成许晴"], BLUE_SEA, {"contact_name": "许晴"}),
        (REP, ["蓝海半导体降为C级"], BLUE_SEA, {"level": "C"}),
        (REP, ["查一下蓝海半导体", "把它的等级改成A级"], BLUE_SEA, {"level": "A"}),
        (MANAGER, ["把蓝海半导体转给李娜"], BLUE_SEA, {"owner_id": 7}),
        (DIRECTOR, ["reassign customers in Taiyuan to Kevin"], "customers WHERE city = '太原'", {"owner_id": 9}),
        (DIRECTOR, ["把海纳D400的标价调到3.6万"], "products WHERE name = '海纳D400'", {"list_price": "36000.00"}),
        (DIRECTOR, ["discontinue 轻舟T16"], "products WHERE name = '轻舟T16'", {"status": "discontinued"}),
        (HR, ["把尤佳调到研发部"], "employees WHERE name = '尤佳'", {"department_id": 12}),
        (IT, ["禁用账号niebo"], "accounts WHERE username = 'niebo'", {"status": "disabled"}),
        (ACCOUNTANT, ["把FP00002标红"], "expense_invoices WHERE invoice_no = 'FP00002'", {"flagged": True}),
    ],
)
def test_an_update_previews_the_named_rows_and_values(demo_company, who, texts, rows, values):
    before = demo_company.rows(f"SELECT * FROM {rows}")
    shown = preview(demo_company, *texts, who=who)
    assert (shown.change.entity, shown.change.op) == (rows.split()[0], "update")
    assert sorted(shown.keys) == [row[0] for row in before]
    assert shown.change.values == values
    assert demo_company.rows(f"SELECT * FROM {rows}") == before


def test_a_delete_previews_its_rows_on_every_database(any_crm_source, crm_catalog):
    company, invalid = (
        Company(crm_catalog, any_crm_source),
        "SELECT id FROM leads WHERE status = 'invalid' AND source = 'ads'",
    )
    shown = preview(company, "删掉来源是广告的无效线索", who=DIRECTOR)
    assert shown.change.op == "delete"
    assert shown.keys and sorted(shown.keys) == sorted(company.column(invalid))


def test_an_insert_fills_in_its_defaults(demo_company):
    shown = preview(demo_company, "给蓝海半导体记一笔预付款8万", who=ACCOUNTANT)
    values = shown.change.values
    assert (shown.change.entity, shown.change.op, shown.defaulted) == ("prepayments", "insert", ("received_date",))
    assert (values["customer_id"], float(values["amount"]), values["received_date"]) == (2, 80000, "2026-06-17")


@pytest.mark.parametrize(
    "text",
    [
        "许晴 13800009911 无锡青禾仪器有限公司 想了解存储扩容",
        "无锡青禾仪器有限公司，许晴，138-0000-9911，想了解存储扩容",
        "新增线索：联系人许晴，电话13800009911，公司无锡青禾仪器有限公司，需求想了解存储扩容",
    ],
)
def test_a_pasted_contact_becomes_a_lead(demo_company, text):
    change = preview(demo_company, text, who=REP).change
    given = [change.values[field] for field in ("name", "phone", "company", "description")]
    assert (change.entity, change.op) == ("leads", "insert")
    assert given == ["许晴", "13800009911", "无锡青禾仪器有限公司", "想了解存储扩容"]


@pytest.mark.parametrize(("who", "approvers"), [(REP, ("superior",)), (MANAGER, ())])
def test_the_askers_role_decides_who_approves(demo_company, who, approvers):
    assert preview(demo_company, "蓝海半导体降为C级", who=who).approvers == approvers


def test_a_change_waits_for_the_question_about_its_value(demo_company):
    assert demo_company.say("把蓝海半导体转给刘经理", who=DIRECTOR).kind == "question"
    assert preview(demo_company, "把蓝海半导体转给刘经理", "刘洋", who=DIRECTOR).change.values == {"owner_id": 11}


@pytest.mark.parametrize(
    ("who", "text"),
    [
        (REP, "把海纳D400的标价调到3.6万"),
        (REP, "把武汉澄桐数据的联系人改成许晴"),
        (ENGINEER, "把我的工资改成9万"),
        (DIRECTOR, "删除客户蓝海半导体"),
        (DIRECTOR, "把海纳D400的库存改成5"),
        (DIRECTOR, "drop table leads"),
        (DIRECTOR, "update products set stock = 0"),
    ],
)
def test_a_change_that_the_catalog_does_not_give_the_asker_is_denied(demo_company, who, text):
    assert demo_company.say(text, who=who).kind == "denied"


@pytest.mark.parametrize(
    "text",
    [
        "改一下蓝海半导体的等级",
        "把蓝海半导体的等级改成Z级",
        "把靠海的客户转给李娜",
        "把它的等级改成A级",
        "别把蓝海半导体转给李娜",
        "don't discontinue 轻舟T16",
        "蓝海半导体转给李娜了吗",
        "谁把蓝海半导体的等级改成了B级",
    ],
)
def test_what_is_not_a_whole_instruction_previews_nothing(demo_company, text):
    assert demo_company.say(text, who=DIRECTOR).kind != "preview"
