"""Small words that are also part of a name, and must be given to the right neighbour."""

import pytest

from tests.core.compiler.company import APRIL, LAST_YEAR, MAY, ORDERS, SALES, inferred

FARM = """
CREATE TABLE shop ( -- 门店
  id INTEGER PRIMARY KEY,
  name TEXT, -- 门店名称
  city TEXT -- 所在城市
);
CREATE TABLE staff ( -- 员工
  id INTEGER PRIMARY KEY,
  name TEXT, -- 姓名
  shop_id INTEGER REFERENCES shop(id) -- 所属门店
);
CREATE TABLE bird ( -- 信鸽
  id INTEGER PRIMARY KEY,
  name TEXT, -- 名字
  colour TEXT, -- 羽色
  ring TEXT -- 脚环号，未佩戴为空
);
CREATE TABLE trip ( -- 运输记录
  id INTEGER PRIMARY KEY,
  bird_id INTEGER REFERENCES bird(id),
  shop_id INTEGER REFERENCES shop(id), -- 发货门店
  driver_id INTEGER REFERENCES staff(id), -- 配送司机
  state INTEGER, -- 状态：1=在途 2=送达
  trip_date DATE -- 运输日期
);
CREATE TABLE trip_line ( -- 运输记录明细
  id INTEGER PRIMARY KEY,
  trip_id INTEGER NOT NULL REFERENCES trip(id),
  qty INTEGER -- 数量
);
INSERT INTO shop VALUES (1, '东关店', '洛阳'), (2, '西关店', '洛阳'), (3, '鼓楼店', '开封');
INSERT INTO staff VALUES (1, '齐大海', 1), (2, '宋铁柱', 3);
INSERT INTO bird VALUES (1, '闪电', '雨点', 'R1'), (2, '追风', '雨点', NULL), (3, '云朵', '纯白', NULL),
  (4, '墨子', '纯白', 'R2'), (5, '飞镖', '雨点', NULL);
INSERT INTO trip VALUES (1, 1, 1, 1, 2, '2026-05-04'), (2, 1, 2, 1, 1, '2026-05-09'), (3, 2, 3, 2, 2, '2026-05-20'),
  (4, 2, 1, 1, 2, '2026-06-02');
INSERT INTO trip_line VALUES (1, 1, 7), (2, 2, 9), (3, 3, 4), (4, 4, 2);
"""
BAKERY = """
CREATE TABLE employees (id INTEGER PRIMARY KEY, name TEXT, hired_on DATE, hourly_rate DECIMAL(6,2));
CREATE TABLE customers (id INTEGER PRIMARY KEY, name TEXT);
CREATE TABLE ovens (id INTEGER PRIMARY KEY, name TEXT, purchase_price DECIMAL(8,2));
CREATE TABLE cakes (id INTEGER PRIMARY KEY, name TEXT, price DECIMAL(6,2));
CREATE TABLE orders (
  id INTEGER PRIMARY KEY, customer_id INTEGER REFERENCES customers(id), cake_id INTEGER REFERENCES cakes(id),
  oven_id INTEGER REFERENCES ovens(id), employee_id INTEGER REFERENCES employees(id),
  method TEXT CHECK (method IN ('cash', 'check')), amount DECIMAL(8,2), ordered_at DATETIME
);
INSERT INTO employees VALUES (1, 'Ada Quill', '2025-02-01', 30), (2, 'Ben Orme', '2026-03-01', 20);
INSERT INTO customers VALUES (1, 'Cleo Marsh'), (2, 'Dev Patel');
INSERT INTO ovens VALUES (1, 'Ember', 900), (2, 'Vulcan', 4000);
INSERT INTO cakes VALUES (1, 'Opera', 40), (2, 'Pavlova', 30), (3, 'Torte', 35);
INSERT INTO orders VALUES (1, 1, 1, 1, 1, 'cash', 40, '2026-05-02 10:00:00'),
  (2, 2, 1, 1, 1, 'check', 80, '2026-05-03 10:00:00'), (3, 2, 2, 2, 2, 'check', 30, '2026-04-03 10:00:00');
"""


@pytest.fixture(scope="module")
def rows(tmp_path_factory):
    with inferred(tmp_path_factory, FARM) as chinese, inferred(tmp_path_factory, BAKERY) as english:
        yield lambda *texts: (english if texts[0].isascii() else chinese).answer(*texts, who="admin").table.rows


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("5月总共配送了多少单", [{3}]),
        ("没运输过的信鸽有多少只", [{3}]),
        ("多少只雨点没佩戴脚环", [{2}]),
        ("5月各门店的运输记录数，全部状态都算", [{"东关店", 1}, {"西关店", 1}, {"鼓楼店", 1}]),
        ("按发货门店所在城市统计运输记录数", [{"洛阳", 3}, {"开封", 1}]),
        ("宋铁柱在哪家店", [{"鼓楼店"}]),
        ("how many check orders in May", [{1}]),
        ("list the check orders in May", [{"80.00"}]),
        ("cakes that were not ordered at all in May", [{"Pavlova"}, {"Torte"}]),
        ("how many orders came in May, and what do they add up to?", [{2, "120.00"}]),
        ("how many orders in May, all methods", [{2}]),
        ("which oven did we pay the most for", [{"Vulcan"}]),
        ("who did we hire last year", [{"Ada Quill"}]),
    ],
)
def test_a_word_goes_with_its_neighbour(rows, text, expected):
    found = rows(text)
    assert len(found) == len(expected), found
    assert all(any(cells <= set(row) for row in found) for cells in expected), found


def test_a_list_that_was_asked_for_with_which_can_be_added_up(rows):
    (total,) = rows("which orders came from Dev Patel?", "what do those add up to?")
    assert "110.00" in total


@pytest.mark.parametrize(
    ("texts", "sql"),
    [
        (
            ["去年华东和华南的销售额比较下"],
            f"SELECT SUM(k.amount) FROM {SALES} AND region IN ('EC', 'SC') AND sign_date {LAST_YEAR} GROUP BY region",
        ),
        (
            ["标价超过2万的存储是哪几款"],
            "SELECT name FROM products WHERE list_price > 20000 AND product_line = 'storage'",
        ),
        (["last months order count"], f"SELECT COUNT(*) FROM orders WHERE created_at {MAY}"),
        (["customers in 南宁, only need the names"], "SELECT name FROM customers WHERE city = '南宁'"),
        (
            ["4月的订单一共多少钱", "其中大客户的多少钱"],
            f"SELECT SUM(o.amount) FROM {ORDERS} WHERE level = 'A' AND o.created_at {APRIL}",
        ),
        (["存储有多少款"], "SELECT COUNT(*) FROM products WHERE product_line = 'storage'"),
        (["4月的投诉按类别统计数量"], f"SELECT category, COUNT(*) FROM complaints WHERE created_at {APRIL} GROUP BY 1"),
        (
            ["4月满意度分是5的投诉有几条"],
            f"SELECT COUNT(*) FROM complaints WHERE created_at {APRIL} AND rating = 5",
        ),
        (
            ["谁名下的线索最多"],
            "SELECT e.name FROM leads JOIN employees e ON e.id = owner_id GROUP BY 1 ORDER BY COUNT(*) DESC LIMIT 1",
        ),
        (["4月华南客户下了几单"], f"SELECT COUNT(*) FROM {ORDERS} WHERE region = 'SC' AND o.created_at {APRIL}"),
        (
            ["去年的线索数", "转化率多少"],
            f"SELECT AVG(CASE WHEN status = 'converted' THEN 1.0 ELSE 0 END) FROM leads WHERE created_at {LAST_YEAR}",
        ),
    ],
)
def test_a_word_goes_with_its_neighbour_in_a_curated_catalog(demo_company, texts, sql):
    demo_company.check(demo_company.answer(*texts), sql)
