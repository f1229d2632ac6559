from datetime import date, datetime, time
from zoneinfo import ZoneInfo

import pytest

from core.catalog.automation import ScheduleRules
from core.schedules.standing import Timing
from core.schedules.timing import next_run


def runs(after, count, rules=None, zone="Asia/Shanghai", at=time(9), **timing):
    moment, found = datetime.fromisoformat(after).replace(tzinfo=ZoneInfo(zone)), []
    for _ in range(count):
        moment = next_run(Timing(zone=zone, times=(at,), **timing), rules or ScheduleRules(), moment)
        found.append(f"{moment.astimezone(ZoneInfo(zone)):%m-%d %H:%M%z}")
    return found


@pytest.mark.parametrize(
    ("timing", "after", "days"),
    [
        ({"every": "working_day"}, "2025-09-26 10:00", ["09-28", "09-29", "09-30", "10-09", "10-10", "10-11", "10-13"]),
        ({"every": "first_working_day"}, "2025-09-26 10:00", ["10-09", "11-03"]),
        ({"every": "last_working_day"}, "2025-05-01 10:00", ["05-30", "06-30"]),
        ({"every": "month", "days": (30, 31)}, "2028-02-01 00:00", ["02-29", "03-30", "03-31", "04-30"]),
        ({"every": "month_end"}, "2026-01-31 09:00", ["02-28", "03-31"]),
    ],
)
def test_the_days_on_which_it_runs(timing, after, days):
    assert [run[:5] for run in runs(after, len(days), **timing)] == days


def test_the_catalog_can_move_working_days():
    rules = ScheduleRules(holidays=None, days_off=[date(2025, 10, 2)], working_days=[date(2025, 10, 4)])
    assert [run[:5] for run in runs("2025-09-30 10:00", 4, rules, every="working_day")] == [
        "10-01",
        "10-03",
        "10-04",
        "10-06",
    ]


@pytest.mark.parametrize(
    ("after", "at", "expected"),
    [
        ("2026-03-07 00:00", time(2, 30), ["03-07 02:30-0500", "03-08 03:30-0400", "03-09 02:30-0400"]),
        ("2026-10-31 00:00", time(1, 30), ["10-31 01:30-0400", "11-01 01:30-0400", "11-02 01:30-0500"]),
    ],
)
def test_a_time_that_the_clocks_skip_or_repeat_comes_once(after, at, expected):
    assert runs(after, 3, zone="America/New_York", at=at, every="day") == expected


def test_hours_are_counted_as_they_pass_whatever_the_clocks_do():
    start = datetime(2026, 11, 1, tzinfo=ZoneInfo("America/New_York"))
    found = runs("2026-11-01 00:10", 2, zone="America/New_York", every="hours", hours=2, start=start)
    assert found == ["11-01 01:00-0500", "11-01 03:00-0500"]
