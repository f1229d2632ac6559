"""Comments that describe, list values or give a second name, straight after `init`."""

import pytest

from tests.core.compiler.company import inferred

GENERATORS = """
CREATE TABLE customers (id INTEGER PRIMARY KEY, name TEXT, region TEXT);
CREATE TABLE parts (
  id INTEGER PRIMARY KEY, name TEXT,
  category TEXT, -- muffler, tank, cable
  stock_qty INTEGER, reorder_level INTEGER
);
CREATE TABLE contracts ( -- one generator hire deal, made on signing
  id INTEGER PRIMARY KEY, contract_no TEXT UNIQUE, customer_id INTEGER REFERENCES customers(id),
  status TEXT, -- awaiting_survey, live
  funding TEXT, -- grant, loan
  fuel_type TEXT,
  output_kw NUMERIC, -- output in kW
  contract_value NUMERIC, -- total agreed price
  under_cover INTEGER, -- 1 = insured by us, 0 = not insured
  signed_on DATE, expires_on DATE
);
CREATE TABLE contract_items (
  id INTEGER PRIMARY KEY, contract_id INTEGER NOT NULL REFERENCES contracts(id),
  part_id INTEGER REFERENCES parts(id), quantity INTEGER
);
INSERT INTO customers VALUES (1, 'Cleo Marsh', 'North'), (2, 'Dev Patel', 'North'), (3, 'Eli Stone', 'South');
INSERT INTO parts VALUES (1, 'Hush 2', 'muffler', 1, 5), (2, 'Belly 90', 'tank', 9, 5), (3, 'Hush 3', 'muffler', 7, 2),
  (4, 'Lead 10', 'cable', 8, 2);
INSERT INTO contracts VALUES
  (1, 'GC-101', 1, 'live', 'grant', 'diesel', 5, 100, 1, '2026-01-05', '2027-01-05'),
  (2, 'GC-102', 1, 'live', 'grant', 'petrol', 12, 200, 0, '2026-02-05', '2027-02-05'),
  (3, 'GC-103', 2, 'live', 'loan', 'diesel', 20, 250, 1, '2026-03-05', '2027-03-05'),
  (4, 'GC-104', 3, 'awaiting_survey', 'loan', 'diesel', 14, 50, 1, '2026-04-05', '2027-04-05');
INSERT INTO contract_items VALUES (1, 1, 1, 1), (2, 1, 2, 1), (3, 2, 2, 1), (4, 3, 4, 2);
"""
GARDENS = """
CREATE TABLE staff ( -- 员工
  id INTEGER PRIMARY KEY,
  name TEXT -- 姓名
);
CREATE TABLE client ( -- 客户
  id INTEGER PRIMARY KEY,
  name TEXT -- 客户姓名
);
CREATE TABLE job ( -- 绿化项目（工地）
  id INTEGER PRIMARY KEY,
  job_no TEXT UNIQUE, -- 编号
  client_id INTEGER REFERENCES client(id), -- 客户（业主）
  planner_id INTEGER REFERENCES staff(id), -- 设计师
  area REAL, -- 面积（平方米）
  insured INTEGER, -- 是否保价：1=是 0=否
  amount REAL, -- 合同金额（元）
  sign_date DATE -- 签约日期
);
CREATE TABLE review ( -- 验收记录
  id INTEGER PRIMARY KEY,
  job_id INTEGER REFERENCES job(id), -- 项目
  staff_id INTEGER REFERENCES staff(id), -- 验收人
  review_date DATE -- 验收日期
);
CREATE TABLE receipt ( -- 收款记录
  id INTEGER PRIMARY KEY,
  job_id INTEGER REFERENCES job(id), -- 项目
  amount REAL, -- 收款金额（元）
  paid_at DATE -- 收款日期
);
INSERT INTO staff VALUES (1, '齐大海'), (2, '宋铁柱');
INSERT INTO client VALUES (1, '柳如烟'), (2, '白小川');
INSERT INTO job VALUES (1, 'LH001', 1, 1, 80, 1, 9000, '2026-01-04'), (2, 'LH002', 2, 1, 300, 0, 4000, '2026-02-04'),
  (3, 'LH003', 2, 2, 50, 1, 1000, '2026-03-04');
INSERT INTO review VALUES (1, 1, 2, '2026-05-02'), (2, 1, 2, '2026-05-12'), (3, 3, 1, '2026-05-13');
INSERT INTO receipt VALUES (1, 1, 700, '2026-05-02'), (2, 1, 200, '2026-05-22'), (3, 2, 50, '2026-06-02');
"""
LOGINS = """
CREATE TABLE sys_user ( -- 员工
  user_id INTEGER PRIMARY KEY, -- 用户ID
  name TEXT -- 姓名
);
INSERT INTO sys_user VALUES (1, '齐大海'), (2, '宋铁柱');
"""


@pytest.fixture(scope="module")
def companies(tmp_path_factory):
    with inferred(tmp_path_factory, GARDENS) as chinese, inferred(tmp_path_factory, GENERATORS) as english:
        yield chinese, english


def test_a_table_is_not_called_by_its_description(companies):
    assert companies[1].catalog.entities["contracts"].names[0] == "contract"


def test_users_who_are_the_staff_are_not_taken_for_customers(tmp_path_factory):
    with inferred(tmp_path_factory, LOGINS) as company:
        assert company.say("顾客有多少", who="admin").kind != "answer"
        company.check(company.answer("用户有多少", who="admin"), "SELECT 2")


@pytest.mark.parametrize(
    ("text", "sql"),
    [
        ("which mufflers do we have", "SELECT name FROM parts WHERE category = 'muffler'"),
        ("contracts between 10 and 15 kW", "SELECT contract_no FROM contracts WHERE id IN (2, 4)"),
        ("contracts that aren't under cover", "SELECT 'GC-102'"),
        ("contracts awaiting a survey", "SELECT 'GC-104'"),
        ("how many live contracts include a tank", "SELECT 2"),
        ("parts below their reorder level", "SELECT 'Hush 2'"),
        ("top 1 customer by contract value", "SELECT 'Cleo Marsh', 300"),
        ("contract count by funding type", "SELECT funding, COUNT(*) FROM contracts GROUP BY 1"),
        ("total contract value by the customer's region", "VALUES ('North', 550), ('South', 50)"),
        ("percentage split of live contracts by funding", "VALUES ('grant', 2 / 3.0), ('loan', 1 / 3.0)"),
        ("who signed GC-103 and when does it expire?", "SELECT '2027-03-05'"),
        ("今年签约的工地有几个", "SELECT 3"),
        ("LH002的业主是谁", "SELECT '白小川'"),
        ("没有收款记录的项目有哪些", "SELECT 'LH003'"),
        ("项目里哪个面积最大", "SELECT 'LH002'"),
        ("宋铁柱5月做了几次验收", "SELECT 2"),
        ("保价单平均多少钱", "SELECT 5000"),
        ("5月收了多少钱", "SELECT 900"),
        ("多少个项目有验收记录？同一个项目只算一次", "SELECT 2"),
    ],
)
def test_it_is_asked_in_the_words_that_people_use(companies, text, sql):
    company = companies[text.isascii()]
    company.check(company.answer(text, who="admin"), sql)
