import pytest

from core.learning.following import is_in_baseline
from core.learning.replay import verdict
from core.learning.typed import correction_in, definition_in
from core.learning.version import Report


@pytest.mark.parametrize(
    ("replay", "shadow", "expected"),
    [
        ((198, 200), (50, 50), "promote"),  # Exactly 99.2%.
        ((197, 200), (50, 50), "refuse"),
        ((199, 199), (50, 50), "wait"),
        ((100, 199), (50, 50), "wait"),
        ((1000, 1000), (49, 49), "wait"),
        ((1000, 1000), (49, 50), "wait"),
        ((0, 0), (248, 250), "promote"),
    ],
)
def test_the_gate(replay, shadow, expected):
    report = Report(replay_agreed=replay[0], replayed=replay[1], shadow_agreed=shadow[0], shadowed=shadow[1])
    assert verdict(report) == expected


def test_the_baseline_is_about_its_share_and_differs_between_trials():
    first, second = ({n for n in range(2000) if is_in_baseline(f"user{n}", version, 0.1)} for version in (1, 2))
    assert 170 < len(first) < 230 and len(first & second) < 40


@pytest.mark.parametrize(
    "text",
    [
        "不是A级的客户",
        "是否有逾期的合同",
        "no orders this year",
        "wrongly billed orders",
        "错发的订单",
        "it is",
        "不对账的客户",
    ],
)
def test_a_question_is_no_correction(text):
    assert correction_in(text) == (False, None)


@pytest.mark.parametrize("text", ["斩获是多少", "what is loot", "油水就是毛利"])
def test_a_question_or_another_word_is_no_definition(text):
    assert definition_in(text, "斩获 loot") is None
