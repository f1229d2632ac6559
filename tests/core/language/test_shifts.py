from datetime import date, timedelta

import pytest

from core.language.calendar import Period
from core.language.shifts import previous, shift, year_before

TODAY = date(2026, 6, 17)


def days(first, last, unit=None):
    return Period(start=date.fromisoformat(first), end=date.fromisoformat(last) + timedelta(1), unit=unit)


def test_whole_months_stay_whole():
    assert shift(days("2026-03-01", "2026-03-31", "month"), -1, "month") == days("2026-02-01", "2026-02-28", "month")
    assert shift(days("2025-02-01", "2025-02-28", "month"), -1, "year") == days("2024-02-01", "2024-02-29", "month")


def test_one_day_stays_one_day():
    assert shift(days("2026-04-30", "2026-04-30", "day"), -1, "month") == days("2026-03-30", "2026-03-30", "day")


def test_an_open_side_stays_open():
    assert shift(Period(start=None, end=TODAY), 2, "day") == Period(start=None, end=date(2026, 6, 19))


@pytest.mark.parametrize(
    ("period", "current", "earlier"),
    [
        (days("2026-05-01", "2026-05-31", "month"), None, days("2026-04-01", "2026-04-30", "month")),
        (days("2026-06-01", "2026-06-30", "month"), days("2026-06-01", "2026-06-17"), days("2026-05-01", "2026-05-17")),
        (
            days("2026-04-01", "2026-06-30", "quarter"),
            days("2026-04-01", "2026-06-17"),
            days("2026-01-01", "2026-03-17"),
        ),
        (days("2026-06-15", "2026-06-21", "week"), days("2026-06-15", "2026-06-17"), days("2026-06-08", "2026-06-10")),
        (days("2026-06-08", "2026-06-17"), None, days("2026-05-29", "2026-06-07")),
        (days("2026-01-01", "2026-06-17"), None, days("2025-01-01", "2025-06-17")),
    ],
)
def test_the_period_before_covers_the_same_days(period, current, earlier):
    assert previous(period, TODAY) == (current or period, earlier)


def test_a_month_that_has_run_longer_than_the_last_is_compared_with_all_of_it():
    _, earlier = previous(days("2026-03-01", "2026-03-31", "month"), date(2026, 3, 30))
    assert earlier == days("2026-02-01", "2026-02-28")


def test_an_unfinished_year_is_compared_so_far():
    assert year_before(days("2026-01-01", "2026-12-31", "year"), TODAY) == (
        days("2026-01-01", "2026-06-17"),
        days("2025-01-01", "2025-06-17"),
    )


def test_nothing_comes_before_a_period_without_a_start():
    with pytest.raises(ValueError, match="without a start"):
        previous(Period(start=None, end=TODAY), TODAY)
