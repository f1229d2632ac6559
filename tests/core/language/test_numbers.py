import pytest

from core.language.numbers import find_numbers

WHOLE = {
    "plain": {
        "5万": 50_000, "1.2w": 12_000, "3k": 3000, "2m": 2_000_000, "1,000,000": 10**6,
        "一百万": 10**6, "百万": 10**6,
        "两千五": 2500, "三万五": 35_000, "3万5": 35_000, "一万零五": 10_005, "1亿2千万": 120_000_000,
        "1.1亿": 110_000_000,
        "三点五万": 35_000, "一百二十万": 1_200_000, "十": 10, "十五": 15, "俩": 2, "-5.5": -5.5, "twenty-five": 25,
        "two hundred and five": 205, "half a million": 500_000, "a dozen": 12, "one and a half million": 1_500_000,
    },
    "money": {
        "¥500": 500, "$5k": 5000, "500块": 500, "5万元": 50_000, "壹万贰仟元": 12_000, "rmb300": 300, "9 dollars": 9,
    },
    "percent": {
        "30%": 0.3, "百分之三十": 0.3, "百分之3.5": 0.035, "三成": 0.3, "三成五": 0.35, "八五折": 0.85, "8.5折": 0.85,
        "85折": 0.85, "九折": 0.9, "ten percent": 0.1,
    },
    "ordinal": {"第二": 2, "第12": 12, "second": 2, "2nd": 2, "twenty-first": 21},
}  # fmt: skip


@pytest.mark.parametrize(
    ("text", "value", "kind"), [(text, value, kind) for kind, cases in WHOLE.items() for text, value in cases.items()]
)
def test_the_longest_reading_covers_the_number(text, value, kind):
    span = find_numbers(text)[0]
    assert (span.start, span.end, span.value, span.kind) == (0, len(text), value, kind)
    assert type(span.value) is type(value)


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("50到100万", [500_000, 1_000_000]),
        ("5-10万", [50_000, 100_000]),
        ("5000到2万", [5000, 20_000]),
        ("between 1 and 2 million", [1_000_000, 2_000_000]),
        ("1 and 2 million", [1, 2_000_000]),
        ("between two hundred and five hundred", [200, 500]),
        ("10-20%", [0.1, 0.2]),
    ],
)
def test_the_start_of_a_range_borrows_the_multiplier_where_that_fits(text, values):
    assert [span.value for span in find_numbers(text)] == values


@pytest.mark.parametrize("text", ["so00123", "s500", "1.2.3", "三五个", "someone", "万科", "9" * 400])
def test_codes_and_guesses_are_no_numbers(text):
    assert find_numbers(text) == []


def test_a_character_that_may_belong_to_the_next_word_gives_both_readings():
    assert [span.value for span in find_numbers("十万一单")] == [101_000, 100_000]
