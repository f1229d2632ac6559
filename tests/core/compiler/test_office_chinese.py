"""Spoken Chinese in which the nearest word is not the one that is counted, denied or dated."""

from contextlib import closing

import pytest

from tests.core.compiler.company import LAST_YEAR, MAY, ORDERS, THIS_YEAR
from tests.corpus.business import Business, Case

OWING = (
    "SELECT c.name, SUM(y.amount) FROM payments y JOIN contracts k ON k.id = y.contract_id "
    "JOIN customers c ON c.id = k.customer_id WHERE y.status = 'unpaid' AND due_date < '2026-06-17' GROUP BY c.id"
)
IN_NINGBO = "SELECT name FROM customers WHERE city = '宁波'"


@pytest.mark.parametrize(
    ("text", "sql"),
    [
        ("库存按标价计算是多少钱", "SELECT SUM(stock * list_price) FROM products"),
        (
            "去年有几笔武汉客户的订单",
            f"SELECT COUNT(*) FROM {ORDERS} WHERE city = '武汉' AND o.created_at {LAST_YEAR}",
        ),
        (
            "去年培训费花得最多的2个员工",
            "SELECT e.name FROM expense_invoices x JOIN employees e ON e.id = x.employee_id "
            f"WHERE category = 'training' AND invoice_date {LAST_YEAR} GROUP BY e.id ORDER BY SUM(amount) DESC LIMIT 2",
        ),
        ("每个客户逾期了多少钱，降序", OWING),
        (
            "没和李娜签过合同的客户有多少",
            "SELECT COUNT(*) FROM customers WHERE id NOT IN (SELECT customer_id FROM contracts k "
            "JOIN employees e ON e.id = k.owner_id WHERE e.name = '李娜' AND k.status = 'signed')",
        ),
        (
            "李娜的客户历来投诉的平均满意度",
            "SELECT AVG(rating) FROM complaints t JOIN customers c ON c.id = t.customer_id "
            "JOIN employees e ON e.id = c.owner_id WHERE e.name = '李娜'",
        ),
        (
            "5月的订单，数量在8台以上的",
            f"SELECT order_no FROM orders WHERE created_at {MAY} AND quantity >= 8",
        ),
        (
            "今年线上的订单被投诉过几回",
            "SELECT COUNT(*) FROM complaints t JOIN orders o ON o.id = t.order_id "
            f"WHERE o.channel = 'online' AND t.created_at {THIS_YEAR}",
        ),
        (
            "去年有几家客户和咱们签过合同",
            f"SELECT COUNT(DISTINCT customer_id) FROM contracts WHERE status = 'signed' AND sign_date {LAST_YEAR}",
        ),
        ("今年的线索有几条没有负责人", f"SELECT COUNT(*) FROM leads WHERE owner_id IS NULL AND created_at {THIS_YEAR}"),
        ("5月收了多少钱", f"SELECT SUM(amount) FROM payments WHERE status = 'paid' AND paid_date {MAY}"),
        (
            "客户和负责人都没填的线索有多少",
            "SELECT COUNT(*) FROM leads WHERE owner_id IS NULL AND customer_id IS NULL",
        ),
        (
            "联系人和电话都填了的客户有几家",
            "SELECT COUNT(*) FROM customers WHERE contact_name <> '' AND contact_phone <> ''",
        ),
        ("订单数按客户的等级分", f"SELECT level, COUNT(*) FROM {ORDERS} GROUP BY 1"),
        ("5月下了多少订单，一共多少钱", f"SELECT COUNT(*), SUM(amount) FROM orders WHERE created_at {MAY}"),
        (
            "退货4单以上的客户",
            f"SELECT c.name FROM {ORDERS} WHERE o.status = 'returned' GROUP BY c.id HAVING COUNT(*) >= 4",
        ),
        (
            "去年卖得最好的两款配件",
            "SELECT p.name FROM contracts k JOIN products p ON p.id = k.product_id WHERE k.status = 'signed' "
            f"AND product_line = 'accessory' AND sign_date {LAST_YEAR} GROUP BY p.id ORDER BY SUM(amount) DESC LIMIT 2",
        ),
        (
            "买过6种以上产品的客户有几家",
            "SELECT COUNT(*) FROM (SELECT 1 FROM orders GROUP BY customer_id HAVING COUNT(DISTINCT product_id) >= 6)",
        ),
        ("不同渠道的订单各有多少", "SELECT channel, COUNT(*) FROM orders GROUP BY 1"),
        ("这周一共下了几单", "SELECT COUNT(*) FROM orders WHERE created_at >= '2026-06-15'"),
        (
            "下单后超过2天才发货的订单有多少",
            "SELECT COUNT(*) FROM orders WHERE julianday(shipped_at) - julianday(created_at) > 2",
        ),
        (
            "以前下过单、近30天没下单的客户有多少",
            "SELECT COUNT(*) FROM (SELECT 1 FROM orders GROUP BY customer_id HAVING MAX(created_at) < '2026-05-19')",
        ),
        (
            "4月和5月的订单金额分别是多少",
            "SELECT SUM(amount) FROM orders WHERE substr(created_at, 1, 7) IN ('2026-04', '2026-05') "
            "GROUP BY substr(created_at, 1, 7)",
        ),
        ("5月有几笔订单，总共多少", f"SELECT COUNT(*), SUM(amount) FROM orders WHERE created_at {MAY}"),
        ("宁波的客户，做报价用", IN_NINGBO),
        ("宁波的客户，我打算逐个回访一下", IN_NINGBO),
        ("领导想看宁波的客户，以便安排行程", IN_NINGBO),
        ("停在审批中的合同有几份", "SELECT COUNT(*) FROM contracts WHERE status = 'pending'"),
    ],
)
def test_it_is_read_rightly(demo_company, text, sql):
    demo_company.check(demo_company.answer(text), sql)


@pytest.mark.parametrize(
    "text",
    ["库存一共值多少钱", "宁波的客户，我想联系靠海的", "宁波的客户，我想联系沿海客户", "宁波的客户，方便我找靠海的"],
)
def test_it_asks(demo_company, text):
    assert demo_company.say(text).kind == "question"


def test_a_purpose_that_is_passed_over_is_named(demo_company):
    assert "note.reason" in [said.key for said in demo_company.answer("宁波的客户，以便安排行程").notes]


@pytest.fixture(scope="module")
def garage(tmp_path_factory):
    with closing(Business("car_service", tmp_path_factory.mktemp("garage"))) as opened:
        yield opened


@pytest.mark.parametrize(
    ("text", "sql"),
    [
        ("去年的开单量", f"SELECT COUNT(*) FROM orders WHERE day {LAST_YEAR}"),
        ("去年的营业额", f"SELECT SUM(total_amount) FROM orders WHERE day {LAST_YEAR}"),
        ("去年美容类的销量", f"SELECT SUM(qty) FROM lines WHERE category = 3 AND day {LAST_YEAR}"),
        (
            "哪些车主有三辆以上的车",
            "SELECT owner_name FROM owners WHERE id IN (SELECT owner_id FROM vehicles GROUP BY 1 HAVING COUNT(*) >= 3)",
        ),
        ("去年美容类用掉了多少", f"SELECT SUM(qty) FROM lines WHERE category = 3 AND day {LAST_YEAR}"),
        (
            "5月没有美容类服务项目的工单有几张",
            f"SELECT COUNT(*) FROM orders WHERE day {MAY} "
            "AND id NOT IN (SELECT work_order_id FROM lines WHERE category = 3)",
        ),
        (
            "一辆车也没有的车主有几个",
            "SELECT COUNT(*) FROM owners WHERE id NOT IN (SELECT owner_id FROM vehicles)",
        ),
    ],
)
def test_it_is_read_rightly_where_orders_have_lines(garage, text, sql):
    outcome = garage.ask(text).outcome
    assert garage.verdict(Case(say=text, sql=sql), outcome) == "right", outcome
