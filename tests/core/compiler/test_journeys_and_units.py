"""Rows with two ends, a weight and a distance, straight after `init`."""

import pytest

from tests.core.compiler.company import inferred

MOVES = """
CREATE TABLE mover ( -- 搬运工
  id INTEGER PRIMARY KEY,
  name TEXT, -- 姓名
  born DATE, -- 出生日期
  hired DATE, -- 入职日期
  grade CHAR(1), -- 等级
  leave_date DATE -- 离职日期
);
CREATE TABLE move ( -- 搬家单
  id INTEGER PRIMARY KEY,
  mover_id INTEGER REFERENCES mover(id),
  from_city TEXT, -- 出发城市
  to_city TEXT, -- 到达城市
  load_kg INTEGER, -- 物品重量（千克）
  km INTEGER, -- 距离（公里）
  fee DECIMAL(8,2), -- 搬家费（元）
  settled INTEGER, -- 是否结账（1=已结，0=未结）
  move_date DATE -- 搬家日期
);
INSERT INTO mover (id, name, born, hired, grade) VALUES
  (1, '齐大海', '1990-06-17', '2020-03-01', 'A'), (2, '宋铁柱', '1990-06-18', '2025-03-01', 'B'),
  (3, '石小山', '2001-01-05', '2025-04-01', 'B');
INSERT INTO move VALUES
  (1, 1, '苏州', '无锡', 1500, 50, 900, 1, '2026-05-04'),
  (2, 1, '无锡', '苏州', 2500, 50, 1100, 0, '2026-05-09'),
  (3, 2, '苏州', '无锡', 500, 60, 700, 0, '2026-06-02'),
  (4, 2, '常州', '苏州', 3500, 140, 2100, 1, '2026-06-05');
"""


@pytest.fixture(scope="module")
def ask(tmp_path_factory):
    with inferred(tmp_path_factory, MOVES) as company:
        yield lambda text: company.say(text, who="admin")


@pytest.mark.parametrize(
    ("text", "figure"),
    [
        ("苏州到无锡的搬家费合计", 1600),
        ("目的地是苏州的搬家单有几张", 2),
        ("物品重量超过2吨的搬家单有几张", 2),
        ("3000斤以上的搬家单有几张", 3),
        ("5月的搬家单一共多少吨", 4),
        ("6月的搬家单总共多重", 4000),
        ("平均每公里搬家费", 16),
        ("还没结的搬家费有多少", 1800),
        ("35岁以下的搬运工有几个", 2),
        ("年龄超过35岁的搬运工有几个", 1),
        ("工龄满3年的搬运工有几个", 1),
        ("A级搬运工的搬家费合计", 2000),
        ("齐大海师傅的搬家费收入", 2000),
    ],
)
def test_it_gives_the_figure(ask, text, figure):
    outcome = ask(text)
    assert outcome.kind == "answer", outcome
    assert [float(row[-1]) for row in outcome.table.rows] == [figure]


def test_a_birthday_is_not_taken_for_a_birth(ask):
    assert ask("这个月过生日的搬运工").kind == "question"


def test_half_of_an_english_name_is_not_translated(ask):
    assert ask("今年休假的搬运工").kind == "question"
