"""No way of putting a sentence reaches rows or fields that are not the asker's."""

import pytest

from tests.core.compiler.company import ENGINEER, GM, HR, MANAGER, REP, Company

EAST_TEAM = "SELECT id FROM employees WHERE department_id = 3"
REPS_ID = 6


@pytest.mark.parametrize(
    ("who", "rows"),
    [(REP, f"owner_id = {REPS_ID}"), (MANAGER, f"owner_id IS NULL OR owner_id IN ({EAST_TEAM})"), (GM, "1 = 1")],
)
def test_each_person_is_answered_from_their_own_rows(demo_company, who, rows):
    answer = demo_company.answer("列出全部客户", who=who)
    demo_company.check(answer, f"SELECT name FROM customers WHERE {rows}")
    assert answer.exposure.restricted is (who != GM)


def test_rows_and_fields_are_kept_back_on_every_database(any_crm_source, crm_catalog):
    company = Company(crm_catalog, any_crm_source)
    totals = company.answer("各渠道的订单额", who=REP)
    company.check(totals, f"SELECT channel, SUM(amount) FROM orders WHERE owner_id = {REPS_ID} GROUP BY channel")
    assert company.say("员工按工资从高到低排", who=REP).kind == "denied"


@pytest.mark.parametrize(
    ("texts", "field"),
    [
        (["李娜的工资"], "employees.salary"),
        (["工资超过2万的员工"], "employees.salary"),
        (["how many employees earn more than 20k"], "employees.salary"),
        (["员工按工资从高到低排"], "employees.salary"),
        (["谁的工资最高"], "employees.salary"),
        (["各部门的平均工资"], "employees.salary"),
        (["按在职状态统计员工数"], "employees.status"),
        (["列出研发部的员工", "只看工资超过2万的"], "employees.salary"),
        (["列出研发部的员工", "按工资排序"], "employees.salary"),
        (["列出研发部的员工", "加上工资"], "employees.salary"),
        (["列出所有员工，工资超过2万的标红"], "employees.salary"),
        (["导出所有员工的工资"], "employees.salary"),
        (["成本价低于2万的产品"], "products.cost_price"),
        (["今年的毛利"], "products.cost_price"),
    ],
)
def test_a_hidden_field_is_denied_wherever_it_is_used(demo_company, texts, field):
    refusal = demo_company.say(*texts, who=REP)
    assert refusal.kind == "denied"
    assert field in refusal.missing
    assert demo_company.answer(*texts, who=GM).exposure.level == 3


def test_a_follow_up_is_read_under_the_rights_of_whoever_says_it(demo_company):
    memory = demo_company.turn("工资超过2万的员工", who=HR).memory
    assert demo_company.say("有多少个", memory=memory, who=HR).kind == "answer"
    for text in ("有多少个", "为什么"):
        assert demo_company.say(text, memory=memory, who=REP).kind in ("denied", "question", "remark")


@pytest.mark.parametrize(
    ("who", "text"),
    [
        (REP, "武汉澄桐数据有限公司的联系人"),
        (REP, "SO00002的金额"),
        (REP, "杨帆的客户有哪些"),
        (REP, "温嘉豪今年的销售额"),
        (MANAGER, "华北销售部今年的销售额"),
        (ENGINEER, "一共有多少客户"),
    ],
)
def test_someone_elses_record_is_denied_rather_than_answered_with_nothing(demo_company, who, text):
    assert demo_company.say(text, who=who).kind == "denied"
    assert demo_company.answer(text, who=GM).table.rows


@pytest.fixture
def three_alike(demo_company_copy):
    """Two of the rep's customers and one of a colleague's have the same short name."""
    for key, city in ((1, "无锡"), (2, "常州"), (6, "襄阳")):
        demo_company_copy.rows(f"UPDATE customers SET name = '{city}青禾仪器有限公司' WHERE id = {key}")
    return demo_company_copy


def test_options_come_only_from_the_askers_rows(three_alike):
    def cities(who):
        return sorted(option[:2] for option in three_alike.say("青禾仪器的联系人", who=who).options)

    assert cities(GM) == sorted(["无锡", "常州", "襄阳"])
    assert cities(REP) == sorted(["无锡", "常州"])


def test_nothing_is_asked_when_only_one_of_them_is_the_askers(three_alike):
    answer = three_alike.answer("青禾仪器的联系人", who="yinlu")
    three_alike.check(answer, "SELECT contact_name FROM customers WHERE id = 6")


@pytest.mark.parametrize("text", ["武汉橙桐数据的联系人", "澄桐的联系人", "橙桐数据的订单"])
def test_a_near_miss_never_reveals_the_name_of_someone_elses_customer(demo_company, text):
    assert "澄桐数据" in demo_company.say(text, who=GM).model_dump_json()
    assert "澄桐数据" not in demo_company.say(text, who=REP).model_dump_json()
