"""English wordings whose words mean something else when they are read one by one."""

import pytest

from tests.core.compiler.company import inferred

ORDERS = "SELECT COUNT(*) FROM orders WHERE"
BUYERS = "SELECT c.name FROM customers c JOIN orders o ON o.customer_id = c.id"


@pytest.mark.parametrize(
    ("text", "sql"),
    [
        ("how many open complaints ever", "SELECT COUNT(*) FROM complaints WHERE status = 'open'"),
        ("how many orders above 4000 and below 8000", f"{ORDERS} amount > 4000 AND amount < 8000"),
        ("how many orders with amount below 4000 or over 80000", f"{ORDERS} amount < 4000 OR amount > 80000"),
        ("how many orders of at least 4000 and up to 8000", f"{ORDERS} amount BETWEEN 4000 AND 8000"),
        ("how many orders with amount 8000 and under", f"{ORDERS} amount <= 8000"),
        ("how many orders since 25/05/2026", f"{ORDERS} created_at >= '2026-05-25' AND created_at < '2026-06-18'"),
        (
            "clients who ordered more than 5000000 in total",
            f"{BUYERS} GROUP BY c.id HAVING SUM(o.amount) > 5000000",
        ),
    ],
)
def test_it_is_read_rightly(demo_company, text, sql):
    demo_company.check(demo_company.answer(text), sql)


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("how many deals are on hold", "ask.unplaced"),
        ("which products run low", "ask.unplaced"),
        ("list the leads that are assigned", "ask.unplaced"),
        ("orders with amount over 4000 8000", "ask.unplaced"),
        ("list our current deals", "ask.ongoing"),
        ("orders after 30/02/2026", "ask.which_date"),
        ("orders after 05-06-2025", "ask.which_date"),
    ],
)
def test_it_asks_and_says_why(demo_company, text, key):
    outcome = demo_company.say(text)
    assert outcome.kind == "question", outcome
    assert outcome.asks.key == key


@pytest.mark.parametrize(
    ("text", "plainly"),
    [("how many products do we currently have", "how many products"), ("deals still in draft", "draft deals")],
)
def test_a_word_for_now_is_filler_where_nothing_ends_or_a_state_is_named(demo_company, text, plainly):
    assert demo_company.answer(text).sql == demo_company.answer(plainly).sql


def test_choosing_a_day_answers_the_question(demo_company):
    text = "how many orders on 03/04/2026"
    assert demo_company.say(text).options == ("2026-04-03", "2026-03-04")
    demo_company.check(demo_company.answer(text, "2026-03-04"), f"{ORDERS} date(created_at) = '2026-03-04'")


HALLS = """
CREATE TABLE halls (id INTEGER PRIMARY KEY, name TEXT UNIQUE, capacity INTEGER, price REAL);
INSERT INTO halls VALUES (1, 'Alder', 30, 900), (2, 'Birch', 120, 700), (3, 'Cedar', 200, 50);
CREATE TABLE bills (
  id INTEGER PRIMARY KEY, hall_id INTEGER REFERENCES halls(id), issued_on DATE, paid_on DATE, amount REAL,
  status TEXT CHECK (status IN ('paid', 'disputed')), payment_method TEXT CHECK (payment_method IN ('cash', 'cheque'))
);
INSERT INTO bills VALUES
  (1, 1, '2026-03-20', '2026-04-02', 100, 'paid', 'cheque'), (2, 1, '2026-04-20', '2026-05-02', 250, 'paid', 'cheque'),
  (3, 2, '2026-04-05', '2026-04-09', 400, 'paid', 'cash'), (4, 2, '2026-04-06', NULL, 500, 'disputed', NULL),
  (5, 3, '2026-04-07', NULL, 600, 'disputed', NULL), (6, 3, '2026-04-08', NULL, 700, 'disputed', NULL);
"""


@pytest.fixture(scope="module")
def halls(tmp_path_factory):
    with inferred(tmp_path_factory, HALLS) as company:
        yield company


@pytest.mark.parametrize(
    ("text", "sql"),
    [
        ("halls that hold over 100", "SELECT name FROM halls WHERE capacity > 100"),
        ("which halls have at least 2 disputed", "SELECT 'Cedar'"),
        ("total amount paid by cheque in April", "SELECT 100"),
    ],
)
def test_a_small_word_picks_the_field(halls, text, sql):
    halls.check(halls.answer(text, who="admin"), sql)
