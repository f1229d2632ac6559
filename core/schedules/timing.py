"""When a standing order runs."""

from calendar import monthrange
from collections.abc import Iterator
from datetime import UTC, date, datetime, timedelta
from functools import cache
from typing import TYPE_CHECKING
from zoneinfo import ZoneInfo

from core.catalog.automation import ScheduleRules
from core.schedules.standing import Timing

if TYPE_CHECKING:
    from holidays import HolidayBase

DAYS_AHEAD = 400  # Only a calendar without working days has no run so soon.


def next_run(timing: Timing | None, rules: ScheduleRules, after: datetime) -> datetime | None:
    """In UTC. An alert has no timing, and looks every few minutes."""
    after = after.astimezone(UTC)
    if timing is None:
        return after + timedelta(minutes=rules.alert_minutes)
    if timing.start is None:
        return next((moment for moment in _moments(timing, rules, after) if moment > after), None)
    start, step = timing.start.astimezone(UTC), timedelta(hours=timing.hours)
    if start > after:
        return start
    return start + step * ((after - start) // step + 1) if step else None


def latest_due(timing: Timing, rules: ScheduleRules, due: datetime, now: datetime) -> tuple[datetime, int]:
    """The last of the runs from `due` until now, and how many came before it."""
    skipped = 0
    while (following := next_run(timing, rules, due)) and following <= now:
        due, skipped = following, skipped + 1
    return due, skipped


def is_working_day(day: date, rules: ScheduleRules) -> bool:
    if day in rules.working_days or day in rules.days_off:
        return day in rules.working_days
    return _holidays(rules.holidays, day.year).is_working_day(day) if rules.holidays else day.weekday() < 5


def _moments(timing: Timing, rules: ScheduleRules, since: datetime) -> Iterator[datetime]:
    """A time that the clocks skip comes an hour later, and one that they repeat comes once."""
    zone = ZoneInfo(timing.zone)
    days = (since.astimezone(zone).date() + timedelta(ahead) for ahead in range(DAYS_AHEAD))
    for day in (day for day in days if _runs_on(timing, rules, day)):
        yield from sorted(datetime.combine(day, time, zone).astimezone(UTC) for time in timing.times)


def _runs_on(timing: Timing, rules: ScheduleRules, day: date) -> bool:
    last = monthrange(day.year, day.month)[1]
    match timing.every:
        case "working_day":
            return is_working_day(day, rules)
        case "week":
            return day.weekday() in timing.days
        case "month":
            return day.day in {min(wanted, last) for wanted in timing.days}
        case "month_end":
            return day.day == last
        case "first_working_day" | "last_working_day":
            month = (day.replace(day=number) for number in range(1, last + 1))
            working = [each for each in month if is_working_day(each, rules)]
            return day in (working[:1] if timing.every == "first_working_day" else working[-1:])
    return True


@cache
def _holidays(country: str, year: int) -> "HolidayBase":
    import holidays

    # A weekend that is worked to make up for a holiday may be announced with the year beside it.
    return holidays.country_holidays(country, years=(year - 1, year, year + 1))
