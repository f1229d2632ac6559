"""English about rows whose standing is told by a date, on a small tour operator straight after `init`."""

import pytest

from tests.core.compiler.company import inferred

TOURS = """
CREATE TABLE employees (id INTEGER PRIMARY KEY, name TEXT, hourly_rate REAL, hired_on DATE, terminated_on DATE);
INSERT INTO employees VALUES
  (1, 'Ada Quill', 30, '2021-01-04', NULL), (2, 'Bo Marsh', 18, '2022-03-01', '2026-02-27'),
  (3, 'Cy Stone', 22, '2023-05-02', '2026-09-30');
CREATE TABLE boats (id INTEGER PRIMARY KEY, name TEXT UNIQUE, capacity INTEGER, contains_asbestos BOOLEAN);
INSERT INTO boats VALUES (1, 'Heron', 12, 1), (2, 'Osprey', 40, 0), (3, 'Tern', 60, 0);
CREATE TABLE trips (
  id INTEGER PRIMARY KEY, boat_id INTEGER REFERENCES boats(id), employee_id INTEGER REFERENCES employees(id),
  booked_on DATE, trip_date DATE, hours REAL, rating INTEGER,
  status TEXT CHECK (status IN ('confirmed', 'cancelled', 'draft'))
);
INSERT INTO trips VALUES
  (1, 1, 1, '2025-06-01', '2025-07-10', 2, 5, 'confirmed'), (2, 2, 2, '2026-01-05', '2026-02-11', 3, 3, 'confirmed'),
  (3, 2, 1, '2026-02-06', '2026-04-12', 4, NULL, 'cancelled'), (4, 2, 3, '2026-05-07', '2026-07-13', 5, NULL, 'draft'),
  (5, NULL, 1, '2026-06-08', '2026-07-14', 6, NULL, 'confirmed');
"""


@pytest.fixture(scope="module")
def tours(tmp_path_factory):
    with inferred(tmp_path_factory, TOURS) as company:
        yield company


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("number of current employees", [2]),
        ("how many people do we still employ", [2]),
        ("how many employees have left", [1]),
        ("list former staff", ["Bo Marsh"]),
        ("who quit this year", ["Bo Marsh", "Cy Stone"]),
        ("count upcoming trips", [2]),
        ("how many trips in July", [2]),
        ("how many trips were there in July", [1]),
        ("number of trips in Q1, going by booking date", [2]),
        ("how many trips are missing a rating", [3]),
        ("how many trips are missing a boat", [1]),
        ("number of cancellations", [1]),
        ("how many trips do we have coming up", [2]),
        ("what is our cancellation rate", [0.2]),
        ("how many trips this year, cancelled ones included", [4]),
        ("boats that seat 40 passengers", ["Osprey", "Tern"]),
        ("how many people does Heron hold", [12]),
        ("asbestos-free boats", ["Osprey", "Tern"]),
        ("employees on over 25 an hour", ["Ada Quill"]),
        ("our most used boat", ["Osprey"]),
        ("the next trip's hours", [5]),
        ("how many trips were booked more than 60 days before the trip date", [2]),
        ("which boats have had only one trip", ["Heron"]),
        ("sum of hours times hourly rate", [524]),
    ],
)
def test_it_is_read_rightly(tours, text, rows):
    tours.check(tours.answer(text, who="admin"), " UNION ALL ".join(f"SELECT {row!r}" for row in rows))


def test_a_superlative_with_first_sorts_and_keeps_every_row(tours):
    answer = tours.answer("boats, highest capacity first", who="admin")
    assert [row[0] for row in answer.table.rows] == ["Tern", "Osprey", "Heron"]


@pytest.mark.parametrize("text", ["upcoming boats", "how many trips this year, drafts included"])
def test_it_asks(tours, text):
    assert tours.say(text, who="admin").kind == "question"
