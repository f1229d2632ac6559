"""What a time phrase means: days that are known outright, or a way to find them inside a larger period."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date, timedelta
from typing import Literal

from core.language.calendar import Calendar, Period, Setting
from core.language.shifts import DAY, Unit, add

Frame = Literal["week", "month", "quarter", "year", "fiscal_year"]
Grain = Literal["day", "week", "month", "quarter", "half", "year", "stretch"]


class NoSuchDate(ValueError):
    """The words name a date that the calendar lacks, such as the 30th of February."""


@dataclass(frozen=True)
class Meaning:
    """`place` finds the days inside a container: "March" inside a year, "the 5th" inside a month."""

    grain: Grain
    place: Callable[[Period], Period]
    # The container to assume when none is said. None when the days are known outright.
    frame: Frame | None = None
    # The containers that may be said with it.
    fits: tuple[Grain, ...] = ()
    # Which container to assume: the latest in which it has begun, the present one, or the one that puts it nearest.
    leans: Literal["past", "present", "near"] = "past"
    # A weak meaning counts only as part of a longer phrase: the 5 of "May 5".
    weak: bool = False
    # The 2 of 2-4月 stays weak even with its year, until it is joined to the month that lends it a unit.
    borrows_unit: bool = False
    # Names the end of something, so "before" it means by that end: 月底前.
    closing: bool = False
    # The reading for dates that are due, where it is not the usual one.
    ahead: Period | None = None


@dataclass(frozen=True)
class Phrase:
    start: int
    end: int
    meaning: Meaning
    # For "last March": last year, and March. A neighbour in a list shares the first.
    outer: Meaning | None = None


ALL_TIME = Period(start=None, end=None)


def known(period: Period, grain: Grain | None = None) -> Meaning:
    return Meaning(grain or period.unit or "stretch", lambda _: period)


def weak(meaning: Meaning) -> Meaning:
    return replace(meaning, weak=True)


def units(start: date, count: int, unit: Unit, basis: Setting | None = None) -> Period:
    return Period(start=start, end=add(start, count, unit), unit=unit, basis=basis)


def bounds(period: Period) -> tuple[date, date]:
    if period.start is None or period.end is None:
        raise NoSuchDate("an open period holds no smaller ones")
    return period.start, period.end


@dataclass(frozen=True)
class Clock:
    """Today, on the asker's calendar."""

    calendar: Calendar
    today: date

    @property
    def tomorrow(self) -> date:
        return self.today + DAY

    def around(self, day: date, frame: Frame, offset: int = 0) -> Period:
        """The week, month, quarter or year that holds the day, or the one `offset` after it."""
        if frame == "week":
            back = (day.weekday() + (self.calendar.week_start == "sunday")) % 7
            return units(day + timedelta(7 * offset - back), 1, "week", "week_start")
        if frame == "fiscal_year":
            month = self.calendar.fiscal_year_start
            return self.fiscal_year(day.year - (day.month < month) + offset)
        month = {"month": day.month, "quarter": day.month - (day.month - 1) % 3, "year": 1}[frame]
        return units(add(date(day.year, month, 1), offset, frame), 1, frame)

    def fiscal_year(self, year: int) -> Period:
        """A fiscal year is named after the year in which it begins."""
        return units(date(year, self.calendar.fiscal_year_start, 1), 1, "year", "fiscal_year_start")

    def fiscal_quarter(self, offset: int) -> Period:
        month = self.today.replace(day=1)
        begun = (month.month - self.calendar.fiscal_year_start) % 3
        return units(add(month, 3 * offset - begun, "month"), 1, "quarter", "fiscal_year_start")

    def relative(self, unit: Unit | Frame, offset: int) -> Meaning:
        """This, last or next day, week, month, quarter or year."""
        if unit == "day":
            return known(units(self.today + offset * DAY, 1, "day"))
        period = self.around(self.today, unit, offset)
        if unit == "week" and offset > 0:
            rolling = self.calendar.next_week == "rolling"
            start = add(self.tomorrow, offset - 1, "week") if rolling else bounds(period)[0]
            period = units(start, 1, "week", "next_week")
        return known(period)

    def recently(self) -> Meaning:
        days = self.calendar.recent_days * DAY
        past = Period(start=self.tomorrow - days, end=self.tomorrow, basis="recent_days")
        return replace(known(past), ahead=Period(start=self.today, end=self.today + days, basis="recent_days"))

    def full_year(self, digits: str) -> int:
        """Two digits are a year of this century, unless that lies more than twenty years ahead."""
        year = int(digits)
        if len(digits) > 2:
            return year
        year += self.today.year // 100 * 100
        return year - 100 if year > self.today.year + 20 else year

    def resolve(self, meaning: Meaning) -> tuple[Period, Period]:
        """The usual reading, and the one for dates that are due. Raises ValueError if there is no such date."""
        if meaning.frame is None:
            period = meaning.place(ALL_TIME)
            return period, meaning.ahead or period
        last, present, following = (self._placed(meaning, meaning.frame, offset) for offset in (-1, 0, 1))
        begins = present.start if present and present.start else self.today
        # The month decides the year: on 17 June, "30 June" is this year's.
        wait = ((begins.replace(day=1) if meaning.frame == "year" else begins) - self.today).days
        patience = {"past": 0, "near": 183, "present": 366}[meaning.leans]
        usual = present if present and wait <= patience else last or present
        if usual is None:
            raise NoSuchDate("neither in this period nor in the last")
        # A weekday that has gone by is due next week; a month or a date is this year's, gone or not.
        gone = meaning.frame == "week" and present and present.end and present.end <= self.today
        return usual, (following if gone else present) or following or usual

    def _placed(self, meaning: Meaning, frame: Frame, offset: int) -> Period | None:
        try:
            return meaning.place(self.around(self.today, frame, offset))
        except ValueError:
            return None
