from datetime import date

import pytest

from core.language.durations import DurationSpan, find_durations


@pytest.mark.parametrize(
    ("text", "count", "unit"),
    [
        ("30天", 30, "day"),
        ("三个月", 3, "month"),
        ("半年", 0.5, "year"),
        ("一年半", 1.5, "year"),
        ("一个半月", 1.5, "month"),
        ("48小时", 48, "hour"),
        ("two weeks", 2, "week"),
        ("a year", 1, "year"),
        ("half a year", 0.5, "year"),
        ("30-day", 30, "day"),
    ],
)
def test_lengths_of_time(text, count, unit):
    assert find_durations(text) == [DurationSpan(0, len(text), count, unit)]


@pytest.mark.parametrize("text", ["2025年", "3月5日", "第三周", "两三天", "3个工作日"])
def test_dates_and_guesses_are_no_lengths(text):
    assert find_durations(text) == []


def test_months_move_by_the_calendar():
    assert find_durations("一个月")[0].before(date(2024, 3, 31)) == date(2024, 2, 29)
    assert find_durations("一年半")[0].after(date(2026, 1, 10)) == date(2027, 7, 10)
    assert find_durations("two weeks")[0].days == 14


def test_a_length_beyond_the_calendar_stops_at_its_edge():
    assert find_durations("9999 years")[0].before(date(2026, 1, 1)) == date.min
