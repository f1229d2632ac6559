"""English about work that is open, late or priced by the day, on a small bicycle shop straight after `init`."""

import pytest

from tests.core.compiler.company import inferred

SHOP = """
CREATE TABLE categories (id INTEGER PRIMARY KEY, name TEXT UNIQUE);
INSERT INTO categories VALUES (1, 'Tandem'), (2, 'Cruiser');
CREATE TABLE bikes (
  id INTEGER PRIMARY KEY, name TEXT UNIQUE, category_id INTEGER REFERENCES categories(id), manufacturer TEXT,
  daily_rate REAL, purchase_price REAL, requires_helmet BOOLEAN
);
INSERT INTO bikes VALUES
  (1, 'Ash', 1, 'Velo', 30, 500, 1), (2, 'Elm', 1, 'Velo', 20, 900, 0), (3, 'Oak', 2, 'Roda', 12, 200, 0);
CREATE TABLE repairs (
  id INTEGER PRIMARY KEY, bike_id INTEGER REFERENCES bikes(id), opened_on DATE, due_on DATE, completed_on DATE,
  cost REAL
);
INSERT INTO repairs VALUES
  (1, 1, '2026-03-01', '2026-03-05', '2026-03-09', 60), (2, 1, '2026-04-01', '2026-04-05', '2026-04-05', 70),
  (3, 3, '2026-05-01', '2026-05-05', '2026-05-02', 90), (4, 3, '2026-06-15', '2026-06-20', NULL, 5);
CREATE TABLE orders (
  id INTEGER PRIMARY KEY, ordered_on DATE, amount REAL, status TEXT CHECK (status IN ('sent', 'paid', 'cancelled'))
);
CREATE TABLE refits (id INTEGER PRIMARY KEY, name TEXT UNIQUE, budget REAL, actual_spend REAL, last_checked_on DATE);
INSERT INTO refits VALUES (1, 'Roof', 500, 650, '2026-06-01'), (2, 'Porch', 300, 120, '2025-01-01');
INSERT INTO orders VALUES
  (1, '2026-05-01', 100, 'paid'), (2, '2026-05-02', 40, 'sent'), (3, '2026-05-03', 7, 'cancelled');
"""


@pytest.fixture(scope="module")
def shop(tmp_path_factory):
    with inferred(tmp_path_factory, SHOP) as company:
        yield company


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("which tandems have had no repairs", ["Elm"]),
        ("the cheapest tandem per day", ["Elm"]),
        ("bikes costing over 25 a day", ["Ash"]),
        ("bikes that need a helmet", ["Ash"]),
        ("list the manufacturers", ["Velo", "Roda"]),
        ("what make is Oak", ["Roda"]),
        ("number of open repairs", [1]),
        ("number of repairs completed late", [1]),
        ("number of repairs completed on time", [2]),
        ("number of repairs completed within 2 days of opening", [1]),
        ("bikes that cost over 100 in repairs altogether", ["Ash"]),
        ("bikes with no repairs against them", ["Elm"]),
        ("what are the bikes worth at purchase price", [1600]),
        ("total amount of unpaid orders", [40]),
        ("refits over budget", ["Roof"]),
        ("refits not checked this year", ["Porch"]),
        ("what does Oak cost per day", [12]),
        ("number of repairs open for over 1 day", [1]),
        ("revenue in May", [140]),
    ],
)
def test_it_is_read_rightly(shop, text, rows):
    shop.check(shop.answer(text, who="admin"), " UNION ALL ".join(f"SELECT {row!r}" for row in rows))


@pytest.mark.parametrize("text", ["open bikes", "list the paid ones", "the next order"])
def test_it_asks(shop, text):
    assert shop.say(text, who="admin").kind == "question"
