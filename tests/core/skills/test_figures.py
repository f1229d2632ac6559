import pytest

from core.skills.figures import Known, figures_in, struck, unfounded

DATA = "Total 1,234,567.00, share 12.3%, 48 orders, from 2026-05-01, Q2, https://a.example/x"
KNOWN = Known(figures_in([DATA]), ("https://a.example/x",), ("[VALUE_1]",), sources=0)


@pytest.mark.parametrize(
    "text",
    [
        "共1,234,567元，约123.5万，占12.3%。",
        "About 1.2 million, or 12%, in Q2 2026.",
        "2026年5月1日起共４８单，即四十八单。",
        "1. 十分感谢\n2. 万一有问题，千万告诉我一声",
        "One of [VALUE_1] is at https://a.example/x.",
    ],
)
def test_figures_that_the_data_holds_pass(text):
    assert unfounded(text, KNOWN) == []


@pytest.mark.parametrize(
    ("text", "left"),
    [
        ("共1,234,576元", "共[?]"),
        ("约125万，占13%", "约[?]，占[?]"),
        ("两百万，增长三成", "[?]，增长[?]"),
        ("forty-nine orders in Q3", "[?] orders in Q[?]"),
        ("1.4 million at https://a.example/x?leak=1", "[?] at [?]"),
    ],
)
def test_others_are_struck(text, left):
    assert struck(text, unfounded(text, KNOWN)) == left
