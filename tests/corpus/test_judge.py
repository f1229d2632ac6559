import pytest

from tests.corpus.business import Case, Result
from tests.corpus.judge import agrees

GOLD = [("a", 10.5), ("b", 20)]


@pytest.mark.parametrize(
    ("rows", "gold", "expected"),
    [
        ([("b", "20.00"), ("a", "10.50")], GOLD, True),
        ([(10.5, "x", "a"), (20, "y", "b")], GOLD, True),
        ([("a", 20), ("b", 10.5)], GOLD, False),
        ([("a", 10.51), ("b", 20)], GOLD, False),
        ([("a",), ("b",)], GOLD, False),
        ([("a", 10.5)], GOLD, False),
        ([("a", 10.5), ("a", 10.5)], GOLD, False),
        ([], GOLD, False),
        (GOLD, [], False),
        ([], [], True),
        ([(0,)], [(None,)], False),
        ([(0.12341,)], [(0.1234,)], True),
        ([(0.1236,)], [(0.1234,)], False),
        ([("2026-06-17T10:00:00+08:00",)], [("2026-06-17 10:00:00",)], True),
        ([("2026-06-17T11:00:00+08:00",)], [("2026-06-17 10:00:00",)], False),
    ],
)
def test_a_table_agrees_only_when_it_holds_the_gold_rows(rows, gold, expected):
    assert agrees(rows, gold) is expected


def test_order_counts_when_it_was_asked_for():
    assert agrees(GOLD, GOLD, ordered=True)
    assert not agrees(GOLD[::-1], GOLD, ordered=True)


@pytest.mark.parametrize(
    ("known", "verdict", "is_new"),
    [
        (None, "right", False),
        (None, "declined", True),
        ("declined", "declined", False),
        ("declined", "wrong", True),
        ("wrong", "declined", False),
    ],
)
def test_a_known_mark_excuses_nothing_worse(known, verdict, is_new):
    assert Result(Case(say="?", known=known), verdict).is_new_miss is is_new
