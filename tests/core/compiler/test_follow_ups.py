"""Talk about the last answer: pointing into it, reshaping it, and remarks in between."""

import pytest

from core.outcomes import Answer
from tests.core.compiler.company import APRIL, LAST_YEAR, MAY, ORDERS, SALES, THIS_YEAR

COUNT = f"SELECT COUNT(*) FROM {ORDERS} WHERE"
BY_INDUSTRY = f"SELECT industry FROM {SALES} AND sign_date {LAST_YEAR} GROUP BY 1 ORDER BY SUM(amount) DESC"
BY_ORDERS = f"SELECT c.id FROM {ORDERS} GROUP BY c.id ORDER BY SUM(o.amount) DESC"
IN_NANNING = "FROM customers c WHERE city = '南宁'"


@pytest.mark.parametrize(
    ("texts", "sql"),
    [
        (["4月线上订单有多少", "渠道的限制拿掉"], f"{COUNT} o.created_at {APRIL}"),
        (["how many online orders in April", "forget the channel"], f"{COUNT} o.created_at {APRIL}"),
        (["4月华南的订单数", "整个公司的呢"], f"{COUNT} o.created_at {APRIL}"),
        (["4月线上订单有多少", "改成5月直销的"], f"{COUNT} channel = 'direct' AND o.created_at {MAY}"),
        (
            ["order count in April", "not returned ones", "bring the returned ones back"],
            f"{COUNT} o.created_at {APRIL}",
        ),
        (["4月各渠道的订单数", "别按渠道分了"], f"{COUNT} o.created_at {APRIL}"),
        (["order count by channel in April", "in total?"], f"{COUNT} o.created_at {APRIL}"),
        (["4月大客户的订单数", "C级的呢"], f"{COUNT} level = 'C' AND o.created_at {APRIL}"),
        (
            ["标价在1万到3万之间的产品", "下限调到2万"],
            "SELECT name FROM products WHERE list_price BETWEEN 20000 AND 30000",
        ),
        (
            ["4月的订单数", "金额最高的2个"],
            f"SELECT order_no FROM orders WHERE created_at {APRIL} ORDER BY amount DESC LIMIT 2",
        ),
        (
            ["list the orders in April", "how many customers is that?"],
            f"SELECT COUNT(DISTINCT customer_id) FROM orders WHERE created_at {APRIL}",
        ),
    ],
)
def test_an_edit_may_be_put_as_talk_about_the_answer(demo_company, texts, sql):
    demo_company.check(demo_company.answer(*texts), sql)


@pytest.mark.parametrize(
    ("texts", "sql"),
    [
        (
            ["订单金额最高的3个客户", "第二家在哪个城市"],
            f"SELECT city FROM customers WHERE id = ({BY_ORDERS} LIMIT 1 OFFSET 1)",
        ),
        (
            ["top 3 customers by order amount", "what's the city of the last one?"],
            f"SELECT city FROM customers WHERE id = ({BY_ORDERS} LIMIT 1 OFFSET 2)",
        ),
        (
            ["去年各行业的销售额", "最高的那个按区域拆开"],
            f"SELECT region, SUM(amount) FROM {SALES} AND sign_date {LAST_YEAR}"
            f" AND industry = ({BY_INDUSTRY} LIMIT 1) GROUP BY 1",
        ),
        (
            ["南宁的客户", "各自是谁负责"],
            "SELECT c.name, e.name FROM customers c LEFT JOIN employees e ON e.id = c.owner_id WHERE city = '南宁'",
        ),
        (
            ["南宁的客户", "其中有几家5月下过单"],
            f"SELECT COUNT(*) {IN_NANNING} AND id IN (SELECT customer_id FROM orders WHERE created_at {MAY})",
        ),
        (["customers in Nanning", "how many orders have they placed?"], f"{COUNT} city = '南宁'"),
        (["南宁的客户", "他们一共下了多少订单", "合肥的呢"], f"{COUNT} city = '合肥'"),
        (
            ["明天要和温嘉豪面谈，他今年的销售额是多少"],
            f"SELECT SUM(amount) FROM {SALES} AND e.name = '温嘉豪' AND sign_date {THIS_YEAR}",
        ),
    ],
)
def test_a_pointer_finds_its_rows(demo_company, texts, sql):
    demo_company.check(demo_company.answer(*texts), sql)


@pytest.mark.parametrize("remark", ["嗯嗯，谢了", "great, that helps", "稍等，我回个电话"])
def test_a_remark_gets_no_table_and_keeps_the_topic(demo_company, remark):
    memory = demo_company.turn("4月的订单数").memory
    turn = demo_company.turn(remark, memory=memory)
    assert not isinstance(turn.outcome, Answer)
    demo_company.check(demo_company.answer("5月呢", memory=turn.memory), f"{COUNT} o.created_at {MAY}")
