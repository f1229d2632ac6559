"""Sentences in which one word could be taken for another, with the reading that people mean."""

import pytest

from tests.core.compiler.company import APRIL, GM, THIS_YEAR

SIGNED = "FROM contracts c JOIN customers u ON u.id = c.customer_id WHERE c.status = 'signed'"


@pytest.mark.parametrize(
    ("texts", "sql"),
    [
        (["海纳D400多少钱一台"], "SELECT list_price FROM products WHERE name = '海纳D400'"),
        (["我们有多少款在售产品"], "SELECT COUNT(*) FROM products WHERE status = 'on_sale'"),
        (["客户分布在多少个城市"], "SELECT COUNT(DISTINCT city) FROM customers"),
        (["4月没有发货时间的订单数"], f"SELECT COUNT(*) FROM orders WHERE shipped_at IS NULL AND created_at {APRIL}"),
        (
            ["how many orders over 2000 in April"],
            f"SELECT COUNT(*) FROM orders WHERE amount > 2000 AND created_at {APRIL}",
        ),
        (
            ["how many units of the D400 did we sell"],
            "SELECT SUM(quantity) FROM orders o JOIN products p ON p.id = o.product_id WHERE p.name = '海纳D400'",
        ),
        (
            ["who does Zhang Wei report to"],
            "SELECT m.name FROM employees e JOIN employees m ON m.id = e.manager_id WHERE e.login = 'zhangwei'",
        ),
        (
            ["人力资源部都有谁"],
            "SELECT e.name FROM employees e JOIN departments d ON d.id = e.department_id WHERE d.name = '人力资源部'",
        ),
        (
            ["今年既下过单又有投诉的客户有几家"],
            f"SELECT COUNT(DISTINCT customer_id) FROM complaints WHERE created_at {THIS_YEAR}"
            f" AND customer_id IN (SELECT customer_id FROM orders WHERE created_at {THIS_YEAR})",
        ),
        (
            ["number and total of orders in April"],
            f"SELECT COUNT(*), SUM(amount) FROM orders WHERE created_at {APRIL}",
        ),
        (["每条产品线的库存"], "SELECT product_line, SUM(stock) FROM products GROUP BY product_line"),
        (["南宁的客户", "列出他们的联系人"], "SELECT name, contact_name FROM customers WHERE city = '南宁'"),
        (["average salary of reps"], "SELECT AVG(salary) FROM employees WHERE title = '销售代表'"),
        (
            ["今年的销售额", "for customers in Wuhan"],
            f"SELECT SUM(c.amount) {SIGNED} AND u.city = '武汉' AND sign_date {THIS_YEAR}",
        ),
        (
            ["今年的销售额", "只看大客户"],
            f"SELECT SUM(c.amount) {SIGNED} AND u.level = 'A' AND sign_date {THIS_YEAR}",
        ),
        (
            ["存储类的产品有哪些", "哪个最便宜"],
            "SELECT name FROM products WHERE product_line = 'storage' ORDER BY list_price LIMIT 1",
        ),
        (
            ["今年最大的一份已签合同", "是哪个客户的"],
            f"SELECT DISTINCT u.name {SIGNED} AND sign_date {THIS_YEAR}"
            f" AND c.amount = (SELECT MAX(c.amount) {SIGNED} AND sign_date {THIS_YEAR})",
        ),
    ],
)
def test_the_plain_reading_wins(demo_company, texts, sql):
    demo_company.check(demo_company.answer(*texts), sql)


@pytest.mark.parametrize(
    "text", ["what's in 蓝海半导体", "how many orders will we get next month", "客户的拜访率", "每个客户有几个客户"]
)
def test_a_sentence_with_no_sound_reading_is_not_answered(demo_company, text):
    assert demo_company.say(text).kind in ("question", "unsupported")


def test_a_field_that_only_colours_rows_still_counts_as_shown(demo_company):
    answer = demo_company.answer("各部门人数，平均工资高于20000的标红", who=GM)
    assert (answer.exposure.level, bool(answer.red_rows)) == (3, True)


def test_a_sentence_naming_too_many_things_is_asked_in_steps(demo_company):
    assert demo_company.say("订单和客户和" * 40).asks.key == "ask.too_tangled"
