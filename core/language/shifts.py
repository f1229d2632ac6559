"""Calendar arithmetic: moving a period, and the earlier period that it is compared with."""

from calendar import monthrange
from datetime import date, timedelta
from typing import Literal

from core.language.calendar import Period

Unit = Literal["day", "week", "month", "quarter", "year"]

DAY = timedelta(days=1)
MONTHS_IN = {"month": 1, "quarter": 3, "year": 12}


def add_months(day: date, months: int) -> date:
    """The same day of another month, or that month's last day if it is shorter."""
    year, month = divmod(day.year * 12 + day.month - 1 + months, 12)
    return date(year, month + 1, min(day.day, monthrange(year, month + 1)[1]))


def add(day: date, count: int, unit: Unit) -> date:
    if unit in MONTHS_IN:
        return add_months(day, count * MONTHS_IN[unit])
    return day + timedelta(count * (7 if unit == "week" else 1))


def shift(period: Period, count: int, unit: Unit) -> Period:
    """The period `count` units later, or earlier if negative. Open sides stay open."""
    start, end = period.start and add(period.start, count, unit), None
    if period.end:
        # The last day is moved, not the day after: 1-30 March becomes all of February, not 1-27 February.
        whole_months = period.end.day == 1 and period.unit not in ("day", "week")
        end = add(period.end, count, unit) if whole_months else add(period.end - DAY, count, unit) + DAY
    aligned = period.unit == "day" or period.unit == unit
    if period.unit in MONTHS_IN and unit in MONTHS_IN:
        aligned = count * MONTHS_IN[unit] % MONTHS_IN[period.unit] == 0
    return Period(start=start, end=end, unit=period.unit if aligned else None, basis=period.basis)


def previous(period: Period, today: date) -> tuple[Period, Period]:
    """The period and the one just before it, over the same days. Raises ValueError if it has no start."""
    if period.start is None:
        raise ValueError("a period without a start has none before it")
    start, end = period.start, period.end or max(today, period.start) + DAY
    months = (end.year - start.year) * 12 + end.month - start.month
    current = _so_far(period, today)
    if start.day == end.day == 1 and period.unit not in ("day", "week"):
        return current, shift(current, -months, "month")
    if period.unit is None and start.day == 1 and end == today + DAY and period.basis != "recent_days":
        # From the first of a month until today: the month, quarter or year so far.
        begun = (today.year - start.year) * 12 + today.month - start.month + 1
        step = 12 if start.month == 1 and 3 < begun <= 12 else 3 if start.month % 3 == 1 and 1 < begun <= 3 else begun
        return current, shift(current, -step, "month")
    days = (end - start).days
    return current, shift(current, -days // 7, "week") if period.unit == "week" else shift(current, -days, "day")


def year_before(period: Period, today: date) -> tuple[Period, Period]:
    """The period and the same days a year earlier."""
    current = _so_far(period, today)
    return current, shift(current, -1, "year")


def _so_far(period: Period, today: date) -> Period:
    begun = period.start is None or period.start <= today
    if begun and (period.end is None or period.end > today + DAY):
        return Period(start=period.start, end=today + DAY, basis=period.basis)
    return period
