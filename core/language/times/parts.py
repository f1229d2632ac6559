"""The parts of a larger period that both languages name: a month, a weekday, the first three weeks."""

from datetime import date, timedelta
from typing import Literal

from core.language.calendar import Period
from core.language.shifts import DAY, Unit, add
from core.language.times.meaning import Frame, Grain, Meaning, NoSuchDate, bounds, known, units

_LARGER: dict[Unit, tuple[Grain, ...]] = {
    "day": ("week", "month", "quarter", "half", "year"),
    "week": ("month", "quarter", "half", "year"),
    "month": ("quarter", "half", "year"),
    "quarter": ("year",),
    "year": (),
}


def year(number: int) -> Meaning:
    return known(units(date(number, 1, 1), 1, "year"))


def exact_day(year: int, month: int, day: int) -> Meaning:
    return Meaning("day", lambda _: units(date(year, month, day), 1, "day"))


def exact_month(year: int, month: int) -> Meaning:
    return Meaning("month", lambda _: units(date(year, month, 1), 1, "month"))


def month(number: int) -> Meaning:
    def place(container: Period) -> Period:
        start, _ = bounds(container)
        first = date(start.year + (number < start.month), number, 1)
        return _inside(container, units(first, 1, "month", container.basis))

    return Meaning("month", place, "year", _LARGER["month"])


def day(number: int) -> Meaning:
    return Meaning("day", lambda within: units(bounds(within)[0].replace(day=number), 1, "day"), "month", ("month",))


def month_and_day(month_number: int, day_number: int) -> Meaning:
    return Meaning("day", lambda within: day(day_number).place(month(month_number).place(within)), "year", ("year",))


def weekday(number: int) -> Meaning:
    """Monday is 0."""
    return Meaning("day", lambda week: units(_first(number, week), 1, "day", week.basis), "week", ("week",))


def weekend() -> Meaning:
    return Meaning("stretch", lambda week: units(_first(5, week), 2, "day", week.basis), "week", ("week",), "present")


def nth_weekday(nth: int, number: int) -> Meaning:
    """The second Tuesday; the last one if `nth` is -1."""

    def place(container: Period) -> Period:
        first = _first(number, container)
        weeks = nth - 1 if nth > 0 else (bounds(container)[1] - DAY - first).days // 7
        return _inside(container, units(add(first, weeks, "week"), 1, "day"))

    return Meaning("day", place, "month", _LARGER["week"], weak=True)


def nth(number: int, unit: Unit, frame: Frame | None = None) -> Meaning:
    """The third quarter, or the ninth month. Without a frame it needs its container to be said."""

    def place(container: Period) -> Period:
        return _inside(container, units(add(bounds(container)[0], number - 1, unit), 1, unit, container.basis))

    return Meaning(unit, place, frame or "year", _LARGER[unit], weak=frame is None)


def nth_week(number: int, week_start: Literal["monday", "sunday"]) -> Meaning:
    """As in ISO 8601, a week belongs to the year or month that holds most of its days."""

    def place(container: Period) -> Period:
        start, end = bounds(container)
        fourth = start + 3 * DAY
        first = add(fourth - (fourth.weekday() + (week_start == "sunday")) % 7 * DAY, number - 1, "week")
        if number < 1 or first >= end:
            raise NoSuchDate(f"no week {number}")
        return units(first, 1, "week", "week_start")

    return Meaning("week", place, "year", _LARGER["week"], "near")


def half(number: int, frame: Frame = "year") -> Meaning:
    def place(container: Period) -> Period:
        return units(add(bounds(container)[0], 6 * (number - 1), "month"), 2, "quarter", container.basis)

    return Meaning("half", place, frame, ("year",))


def half_month(number: int) -> Meaning:
    def place(container: Period) -> Period:
        start, end = bounds(container)
        middle = start + 15 * DAY
        return Period(start=start, end=middle) if number == 1 else Period(start=middle, end=end)

    return Meaning("stretch", place, "month", ("month",))


def edge(side: Literal["first", "last"], count: int, unit: Unit) -> Meaning:
    """The first or last few days, weeks, months or quarters of a period."""

    def place(container: Period) -> Period:
        start, end = bounds(container)
        first = start if side == "first" else add(end, -count, unit)
        return _inside(container, units(first, count, unit, container.basis))

    return Meaning(unit if count == 1 and unit != "week" else "stretch", place, "year", _LARGER[unit], weak=True)


def third(which: Literal["early", "middle", "late"], frame: Frame | None = None) -> Meaning:
    """The beginning, middle or end: ten days of a month, a month of a quarter or year, two days of a week."""

    def place(container: Period) -> Period:
        start, end = bounds(container)
        if container.unit in ("quarter", "year"):
            months = round((end - start).days / 30.4)
            offset = {"early": 0, "middle": (months - 1) // 2, "late": months - 1}[which]
            count = 2 - months % 2 if which == "middle" else 1
            return units(add(start, offset, "month"), count, "month", container.basis)
        first, second = (start + days * DAY for days in ((2, 4) if container.unit == "week" else (10, 20)))
        start, end = {"early": (start, first), "middle": (first, second), "late": (second, end)}[which]
        return Period(start=start, end=end, basis=container.basis)

    fits: tuple[Grain, ...] = ("month", "quarter", "half", "year")
    if frame in ("week", "month", "quarter", "year"):
        fits = (frame,)
    return Meaning("stretch", place, frame or "month", fits, "present", weak=frame is None, closing=which == "late")


def _first(weekday_number: int, container: Period) -> date:
    start, _ = bounds(container)
    return start + timedelta((weekday_number - start.weekday()) % 7)


def _inside(container: Period, part: Period) -> Period:
    (start, end), (part_start, part_end) = bounds(container), bounds(part)
    if not start <= part_start < part_end <= end:
        raise NoSuchDate("the part lies outside its container")
    return part
