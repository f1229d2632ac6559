"""One sentence, one table."""

import pytest

from tests.core.compiler.company import APRIL, LAST_YEAR, MAY, ORDERS, SALES, THIS_YEAR, Company

LOOK_UPS = [
    ("海纳D400还有多少库存", "SELECT stock FROM products WHERE name = '海纳D400'"),
    ("温嘉豪的邮箱", "SELECT email FROM employees WHERE name = '温嘉豪'"),
    ("SO00002是哪个客户的", f"SELECT c.name FROM {ORDERS} WHERE order_no = 'SO00002'"),
    ("列一下宁波的客户", "SELECT name FROM customers WHERE city = '宁波'"),
    ("list the storage products", "SELECT name FROM products WHERE product_line = 'storage'"),
    (
        "who does Kevin report to",
        "SELECT m.name FROM employees e JOIN employees m ON m.id = e.manager_id WHERE e.name = '黄凯'",
    ),
]
TOTALS = [
    ("教育行业一共几家客户", "SELECT COUNT(*) FROM customers WHERE industry = 'education'"),
    (
        "去年培训费报销合计",
        f"SELECT SUM(amount) FROM expense_invoices WHERE category = 'training' AND invoice_date {LAST_YEAR}",
    ),
    ("average list price of servers", "SELECT AVG(list_price) FROM products WHERE product_line = 'server'"),
    ("产品标价的最大值和最小值", "SELECT MAX(list_price), MIN(list_price) FROM products"),
    (
        "how many different customers placed orders in May",
        f"SELECT COUNT(DISTINCT customer_id) FROM orders WHERE created_at {MAY}",
    ),
]
GROUPS = [
    ("线索按来源数一下", "SELECT source, COUNT(*) FROM leads GROUP BY source"),
    ("客户数按区域和等级分", "SELECT region, level, COUNT(*) FROM customers GROUP BY region, level"),
    ("各渠道里订单数超过400的", "SELECT channel FROM orders GROUP BY channel HAVING COUNT(*) > 400"),
    (
        "names and categories of products with fewer than 170 orders",
        "SELECT p.name, product_line FROM products p JOIN orders o ON o.product_id = p.id"
        " GROUP BY p.id HAVING COUNT(*) < 170",
    ),
    ("cities with more than 9 customers", "SELECT city FROM customers GROUP BY city HAVING COUNT(*) > 9"),
    (
        "今年销售额超过300万的销售",
        f"SELECT e.name FROM {SALES} AND sign_date {THIS_YEAR} GROUP BY e.name HAVING SUM(amount) > 3e6",
    ),
]
RATIOS = [
    ("线上订单占全部订单的比例", "SELECT AVG(CASE WHEN channel = 'online' THEN 1e0 ELSE 0 END) FROM orders"),
    (
        "各行业客户数占比",
        "SELECT industry, 1e0 * COUNT(*) / (SELECT COUNT(*) FROM customers) FROM customers GROUP BY industry",
    ),
    (
        "return rate by channel",
        "SELECT channel, AVG(CASE WHEN status = 'returned' THEN 1e0 ELSE 0 END) FROM orders GROUP BY channel",
    ),
    (
        "5月订单额环比",
        f"SELECT 1e0 * SUM(amount) / (SELECT SUM(amount) FROM orders WHERE created_at {APRIL}) - 1 "
        f"FROM orders WHERE created_at {MAY}",
    ),
    (
        "5月订单数同比",
        "SELECT 1e0 * COUNT(*) / (SELECT COUNT(*) FROM orders WHERE created_at >= '2025-05-01' "
        f"AND created_at < '2025-06-01') - 1 FROM orders WHERE created_at {MAY}",
    ),
    (
        "每个区域的订单金额和预付款金额",
        f"SELECT region, SUM(o.amount), (SELECT SUM(y.amount) FROM prepayments y "
        f"JOIN customers d ON d.id = y.customer_id WHERE d.region = c.region) FROM {ORDERS} GROUP BY region",
    ),
]
CONDITIONS = [
    ("不在华东的A级客户", "SELECT name FROM customers WHERE region <> 'EC' AND level = 'A'"),
    ("customers in Wuhan or Changsha", "SELECT name FROM customers WHERE city IN ('武汉', '长沙')"),
    ("库存为0或者标价高于7万的产品", "SELECT name FROM products WHERE stock = 0 OR list_price > 70000"),
    ("标价在1万到3万之间的产品", "SELECT name FROM products WHERE list_price BETWEEN 10000 AND 30000"),
    ("没填负责人的客户", "SELECT name FROM customers WHERE owner_id IS NULL"),
    ("名称里带“证券”的客户", "SELECT name FROM customers WHERE name LIKE '%证券%'"),
    ("到账日期晚于应收日期的款项有几笔", "SELECT COUNT(*) FROM payments WHERE paid_date > due_date"),
    (
        "能源行业客户的未付款项合计",
        "SELECT SUM(y.amount) FROM payments y JOIN contracts k ON k.id = y.contract_id "
        "JOIN customers c ON c.id = k.customer_id WHERE industry = 'energy' AND y.status = 'unpaid'",
    ),
    (
        "customers with no prepayments",
        "SELECT name FROM customers WHERE id NOT IN (SELECT customer_id FROM prepayments)",
    ),
    (
        "既买过海纳D200又买过迅联N24的客户",
        f"SELECT c.name FROM {ORDERS} WHERE p.name IN ('海纳D200', '迅联N24') "
        "GROUP BY c.name HAVING COUNT(DISTINCT p.name) = 2",
    ),
]
AS_TYPED = [
    ("标价超过4.5w的产品", "SELECT name FROM products WHERE list_price > 45000"),
    ("标价不到两万五的产品", "SELECT name FROM products WHERE list_price < 25000"),
    ("標價超過５萬的產品", "SELECT name FROM products WHERE list_price > 50000"),
    ("products priced under 10k", "SELECT name FROM products WHERE list_price < 10000"),
    ("那啥，麻烦帮忙瞅一眼retail行业有几个customer哈🙏", "SELECT COUNT(*) FROM customers WHERE industry = 'retail'"),
    ("重庆有几个甲方", "SELECT COUNT(*) FROM customers WHERE city = '重庆'"),
    ("蓝海半导体的联系人", "SELECT contact_name FROM customers WHERE name = '苏州蓝海半导体有限公司'"),
]
RANKINGS = [
    ("库存最多的3个产品", "SELECT name FROM products ORDER BY stock DESC LIMIT 3"),
    (
        "bottom 2 regions by sales last year",
        f"SELECT region FROM {SALES} AND sign_date {LAST_YEAR} GROUP BY region ORDER BY SUM(amount) LIMIT 2",
    ),
    ("各渠道订单额从高到低排", "SELECT channel, SUM(amount) FROM orders GROUP BY channel ORDER BY SUM(amount) DESC"),
]


@pytest.mark.parametrize(("text", "sql"), LOOK_UPS + TOTALS + GROUPS + RATIOS + CONDITIONS + AS_TYPED)
def test_a_sentence_gives_what_its_sql_gives(demo_company, text, sql):
    demo_company.check(demo_company.answer(text), sql)


@pytest.mark.parametrize(("text", "sql"), RANKINGS)
def test_a_ranking_comes_in_order(demo_company, text, sql):
    demo_company.check(demo_company.answer(text), sql, ordered=True)


def test_every_database_gives_the_same_readings(any_crm_source, crm_catalog):
    company = Company(crm_catalog, any_crm_source)
    for text, sql in TOTALS + GROUPS + RATIOS + CONDITIONS + RANKINGS:
        company.check(company.answer(text), sql)
    follow_up = company.answer("4月各渠道的订单数", "那5月呢")
    company.check(follow_up, f"SELECT channel, COUNT(*) FROM orders WHERE created_at {MAY} GROUP BY channel")


def test_a_ranking_within_each_group(demo_company):
    answer = demo_company.answer("每条产品线里标价最高的产品")
    dearest = "SELECT MAX(list_price) FROM products WHERE product_line = p.product_line"
    demo_company.check(answer, f"SELECT product_line, name FROM products p WHERE list_price = ({dearest})")


def test_all_who_tie_for_first_are_shown(demo_company):
    tied = "SELECT name FROM products WHERE stock = 0"
    assert len(demo_company.rows(tied)) > 1
    demo_company.check(demo_company.answer("库存最少的产品是哪个"), tied)


@pytest.mark.parametrize(
    ("text", "period", "bucket"),
    [
        ("5月每天的订单数", MAY, "date(created_at)"),
        ("weekly order count in May", MAY, "strftime('%W', created_at)"),
        ("去年每个月的订单数", LAST_YEAR, "strftime('%m', created_at)"),
        ("去年各季度订单数", LAST_YEAR, "(strftime('%m', created_at) + 2) / 3"),
        ("number of orders per year", "IS NOT NULL", "strftime('%Y', created_at)"),
    ],
)
def test_groups_by_time_come_oldest_first(demo_company, text, period, bucket):
    sql = f"SELECT COUNT(*) FROM orders WHERE created_at {period} GROUP BY {bucket} ORDER BY {bucket}"
    demo_company.check(demo_company.answer(text), sql, ordered=True)


@pytest.mark.parametrize(
    ("text", "said", "sql"),
    [
        ("how many custmers are in Nanjing", "custmers", "SELECT COUNT(*) FROM customers WHERE city = '南京'"),
        ("南京有多少客护", "客护", "SELECT COUNT(*) FROM customers WHERE city = '南京'"),
    ],
)
def test_a_misspelling_is_corrected_aloud_and_lowers_the_score(demo_company, text, said, sql):
    turn = demo_company.turn(text)
    demo_company.check(turn.outcome, sql)
    assert [note.values["said"] for note in turn.outcome.notes if note.key == "note.corrected"] == [said]
    assert 0 < turn.intent_score < 1


@pytest.mark.parametrize(
    "text",
    [
        "订单金额的中位数",
        "median order amount by channel",
        "今年每个月销售额的环比",
        "standard deviation of contract amounts",
        "靠海的客户有哪些",
        "orders that were gift-wrapped",
        "杨帆这个季度的提成",
        "明年的销售额预测",
        "周末去哪儿爬山好",
    ],
)
def test_what_it_cannot_work_out_is_not_answered(demo_company, text):
    assert demo_company.say(text).kind in ("question", "unsupported")
