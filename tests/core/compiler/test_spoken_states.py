"""Everyday Chinese for states, debts and types, on catalogs straight from `init`."""

import sqlite3
from contextlib import closing
from datetime import UTC

import pytest

from core.catalog.introspect import infer_catalog
from core.catalog.introspect.blanks import blank_terms, filling_verbs
from core.catalog.introspect.comments import names_in, tidy
from core.catalog.introspect.draft import Column, Table
from core.interpreter import Interpreter
from core.policy.directory import Directory
from core.sandbox.source import Source
from tests.corpus.business import Business, Case
from tests.corpus.making import NOW

CLUB = """
CREATE TABLE member ( -- 会员
  id INTEGER PRIMARY KEY,
  left_over INTEGER -- 剩余积分
);
CREATE TABLE point ( -- 积分记录
  id INTEGER PRIMARY KEY,
  member_id INTEGER REFERENCES member(id) -- 会员
);
CREATE TEMP TABLE n AS WITH RECURSIVE n(i) AS (SELECT 1 UNION SELECT i + 1 FROM n WHERE i < 200) SELECT i FROM n;
INSERT INTO member SELECT i, i % 5 + 1 FROM n WHERE i <= 40;
INSERT INTO point SELECT i, i % 40 + 1 FROM n;
"""
BILLS = "pm_bill WHERE vld_flg = 'Y'"


@pytest.fixture(scope="module")
def estates(tmp_path_factory):
    with closing(Business("estates", tmp_path_factory.mktemp("estates"))) as business:
        yield business


@pytest.mark.parametrize(
    ("text", "sql"),
    [
        ("水费总共欠了多少", f"SELECT SUM(rcv_amt - act_amt) FROM {BILLS} AND fee_typ = '02'"),
        ("欠费的账单有多少", f"SELECT COUNT(*) FROM {BILLS} AND rcv_amt > act_amt"),
        ("水费的回款率", f"SELECT SUM(act_amt) * 1.0 / SUM(rcv_amt) FROM {BILLS} AND fee_typ = '02'"),
        ("3月收了多少水费", f"SELECT SUM(act_amt) FROM {BILLS} AND fee_typ = '02' AND pay_dt LIKE '2026-03%'"),
        ("今年没交的账单有几张", f"SELECT COUNT(*) FROM {BILLS} AND bill_dt >= '2026-01-01' AND pay_dt IS NULL"),
        ("每类车位有几个", "SELECT prk_typ, COUNT(*) FROM pm_prk GROUP BY 1"),
        ("配有充电桩的车位卖出去几个", "SELECT COUNT(*) FROM pm_prk WHERE chg_flg = 'Y' AND prk_sts = '2'"),
        ("地面车位月租均价", "SELECT AVG(mth_rent) FROM pm_prk WHERE prk_typ = 'G'"),
        ("梧桐苑物业费多少钱一平米", "SELECT fee_std FROM pm_comm WHERE comm_nm = '梧桐苑'"),
        ("列出闲置的房屋，开会要用", "SELECT hse_no FROM pm_hse WHERE use_sts = 'V'"),
        (
            "月薪比保安平均水平高的员工",
            "SELECT stf_nm FROM pm_stf WHERE vld_flg = 'Y' "
            "AND mth_sal > (SELECT AVG(mth_sal) FROM pm_stf WHERE vld_flg = 'Y' AND post_cd = 'BA')",
        ),
        ("报修到完成平均多少分钟", "SELECT AVG((julianday(fin_tm) - julianday(rpt_tm)) * 1440) FROM pm_rpr"),
    ],
)
def test_it_is_read_rightly(estates, text, sql):
    assert estates.verdict(Case(say=text, sql=sql), estates.ask(text).outcome) == "right"


@pytest.fixture(scope="module")
def factory(tmp_path_factory):
    with closing(Business("factory", tmp_path_factory.mktemp("factory"))) as business:
        yield business


@pytest.mark.parametrize(
    ("text", "sql"),
    [
        ("不良率是多少", "SELECT SUM(ng_qty) * 1.0 / SUM(smpl_qty) FROM qc_insp"),
        ("计划完成率", "SELECT SUM(fin_qty) * 1.0 / SUM(plan_qty) FROM prd_wo"),
        ("报废数量占产量的比例", "SELECT SUM(scrap_qty) * 1.0 / SUM(out_qty) FROM prd_rpt"),
        ("3月生产了多少", "SELECT SUM(out_qty) FROM prd_rpt WHERE rpt_dt LIKE '2026-03%'"),
        ("3月停了几次", "SELECT COUNT(*) FROM eqp_dwn WHERE dwn_tm LIKE '2026-03%'"),
        ("操作工比检验员多多少", "SELECT SUM(post_cd = 'OP') - SUM(post_cd = 'QC') FROM bas_emp"),
        ("计划数量和完工数量一共差多少", "SELECT SUM(plan_qty - fin_qty) FROM prd_wo"),
        ("停机次数比去年多多少", "SELECT SUM(dwn_tm LIKE '2026%') - SUM(dwn_tm LIKE '2025%') FROM eqp_dwn"),
        (
            "每小时产量最高的员工",
            "SELECT emp_nm FROM prd_rpt JOIN bas_emp USING (emp_id) GROUP BY emp_id "
            "ORDER BY 1.0 * SUM(out_qty) / SUM(wk_hrs) DESC LIMIT 1",
        ),
        ("开工了没做的工单", ()),
    ],
)
def test_counts_and_their_rates(factory, text, sql):
    assert factory.verdict(Case(say=text, sql=sql), factory.ask(text).outcome) == "right"


def test_a_count_named_after_a_table_is_no_link_and_splits_around_its_verb(tmp_path):
    with closing(sqlite3.connect(tmp_path / "club.db")) as connection, connection:
        connection.executescript(CLUB)
    with closing(Source(f"sqlite:///{tmp_path / 'club.db'}")) as source:
        catalog = infer_catalog(source)
        directory = Directory(catalog, source)
        turn = Interpreter(catalog, source, directory).respond(
            "会员一共还剩多少积分", directory.person("admin"), NOW.replace(tzinfo=UTC), None
        )
    assert catalog.entities["member"].fields["left_over"].link is None
    assert turn.outcome.table.rows[0][0] == 120


@pytest.mark.parametrize(
    ("comment", "names"),
    [("车辆编号(车号)", ["车辆编号", "车号"]), ("订单金额(不含税额)", ["订单金额"]), ("服务评分1-5", ["服务评分"])],
)
def test_a_comment_gives_its_names(comment, names):
    assert names_in(tidy(comment)) == names


@pytest.mark.parametrize(
    ("comment", "terms"),
    [
        ("会员，散客为空", [("散客", "x is null")]),
        ("运费，0表示包邮", [("包邮", "x = 0")]),
        ("名额，NULL表示不限人数", [("不限人数", "x is null")]),
        ("名额，可以为空", []),
        ("名额，默认为0", []),
    ],
)
def test_a_comment_says_what_nothing_stands_for(comment, terms):
    table = Table("t", None, "", [Column("x", "integer", comment, type="integer")], [], key="t")
    assert [(term.names[0], term.where) for term in blank_terms(table)] == terms


def test_a_date_that_is_empty_until_done_takes_the_verb():
    assert filling_verbs(Column("x", "date", "处理日期，未回访为空", type="date")) == ["回访"]
