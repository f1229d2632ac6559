"""Everyday English on a catalog that nobody has added words to."""

import pytest

from tests.core.compiler.company import inferred

LETTINGS = """
CREATE TABLE employees (id INTEGER PRIMARY KEY, full_name TEXT, is_active BOOLEAN);
INSERT INTO employees VALUES (1, 'Ida Marsh', 1), (2, 'Joel Park', 0);
CREATE TABLE tenants (
  id INTEGER PRIMARY KEY, name TEXT UNIQUE, country TEXT, owner_id INTEGER REFERENCES employees(id),
  status TEXT CHECK (status IN ('open', 'closed')), discount_pct INTEGER, direct_debit BOOLEAN
);
INSERT INTO tenants VALUES
  (1, 'Ashby Mills', 'United States', 1, 'open', 5, 1), (2, 'Brook Dairy', 'France', 1, 'closed', 15, 0),
  (3, 'Croft Yarns', 'France', 2, 'open', 30, 1);
CREATE TABLE invoices (
  id INTEGER PRIMARY KEY, invoice_no TEXT UNIQUE, tenant_id INTEGER REFERENCES tenants(id), issue_date DATE,
  due_date DATE, amount REAL, status TEXT CHECK (status IN ('open', 'paid', 'void'))
);
INSERT INTO invoices VALUES
  (1, 'RN-101', 1, '2026-01-05', '2026-02-05', 100, 'paid'), (2, 'RN-102', 2, '2026-02-05', '2026-03-05', 200, 'open'),
  (3, 'RN-103', 3, '2026-04-01', '2026-06-10', 400, 'open'), (4, 'RN-104', 3, '2026-06-05', '2026-07-05', 800, 'open'),
  (5, 'RN-105', 1, '2026-03-05', '2026-04-05', 50, 'void');
CREATE TABLE payments (
  id INTEGER PRIMARY KEY, invoice_id INTEGER REFERENCES invoices(id), processed_on DATE, amount REAL,
  status TEXT CHECK (status IN ('cleared', 'failed'))
);
INSERT INTO payments VALUES (1, 1, '2026-02-01', 100, 'failed'), (2, 1, '2026-02-09', 100, 'cleared');
CREATE TABLE vans (id INTEGER PRIMARY KEY, name TEXT UNIQUE, fee_per_day REAL, loading_mins INTEGER);
INSERT INTO vans VALUES (1, 'Tipper', 70, 40), (2, 'Luton', 90, 15);
CREATE TABLE repairs (
  id INTEGER PRIMARY KEY, repair_no TEXT UNIQUE, floor INTEGER, cost_max REAL, date_reported DATE, date_closed DATE,
  status TEXT CHECK (status IN ('open', 'cancelled'))
);
INSERT INTO repairs VALUES
  (1, 'RP-301', 1, 90, '2026-03-02', '2026-04-03', 'cancelled'), (2, 'RP-302', 2, 40, '2026-04-02', NULL, 'open'),
  (3, 'RP-303', 2, 70, '2026-06-12', NULL, 'open');
"""


@pytest.fixture(scope="module")
def lettings(tmp_path_factory):
    with inferred(tmp_path_factory, LETTINGS) as company:
        yield company


@pytest.mark.parametrize(
    ("text", "sql"),
    [
        ("total of the overdue invoices", "SELECT 600"),
        ("invoices over 30 days overdue", "SELECT 'RN-102'"),
        ("how many French clients", "SELECT 2"),
        ("total invoice amount from US tenants", "SELECT 150"),
        ("number of tenants per rep", "VALUES ('Ida Marsh', 2), ('Joel Park', 1)"),
        ("invoice amount by tenant owner", "VALUES ('Ida Marsh', 350), ('Joel Park', 1200)"),
        ("tenants with open invoices", "VALUES ('Brook Dairy'), ('Croft Yarns')"),
        ("tenants with a discount over 20%", "SELECT 'Croft Yarns'"),
        ("tenants with direct debit turned off", "SELECT 'Brook Dairy'"),
        ("how many invoices are unpaid", "SELECT 3"),
        ("repairs cancelled in April", "SELECT 'RP-301'"),
        ("how many second floor repairs", "SELECT 2"),
        ("repairs with a max cost under 50", "SELECT 'RP-302'"),
        ("which repair has been open the longest", "SELECT 'RP-302'"),
        ("open repairs older than 30 days", "SELECT 'RP-302'"),
        ("invoices issued in April with their amount", "SELECT 'RN-103', 400"),
        ("how many payments per invoice, on average", "SELECT 2"),
        ("what is the fee for Luton", "SELECT 90"),
        ("which van has the fastest loading time", "SELECT 'Luton'"),
        ("total payment amount received", "SELECT 100"),
        ("how many payments were after the due date", "SELECT 1"),
        ("how many tenants are closed, for the quarterly board pack", "SELECT 1"),
        ("Legal wants to know how many invoices are void", "SELECT 1"),
    ],
)
def test_it_is_read_rightly(lettings, text, sql):
    lettings.check(lettings.answer(text, who="admin"), sql)


@pytest.mark.parametrize("text", ["for the Harwick review, list the tenants", "when was RN-105 voided"])
def test_it_asks(lettings, text):
    assert lettings.say(text, who="admin").kind == "question"
