"""Holidays. A Chinese public holiday is the whole run of days off, as the State Council arranged it that year."""

from collections.abc import Callable
from datetime import date
from functools import lru_cache
from typing import TYPE_CHECKING

from core.language.calendar import Period
from core.language.numerals import HAN_START, WORD_END, WORD_START, any_of
from core.language.shifts import DAY
from core.language.times import parts
from core.language.times.meaning import Clock, Meaning, NoSuchDate, bounds, units
from core.language.times.rules import Found, Rules

if TYPE_CHECKING:
    from holidays import HolidayBase

rules = Rules()

# What people say, by the holiday's name in the `holidays` package.
_PUBLIC = {
    "元旦": "元旦",
    "春节": "春节|过年|chinese new year|lunar new year|spring festival",
    "清明节": "清明|qingming|tomb sweeping day",
    "劳动节": "五一|劳动节|may day",
    "端午节": "端午|dragon boat festival",
    "中秋节": "中秋|mid-autumn festival|mid autumn festival",
    "国庆节": "国庆|十一黄金周|十一长假|十一假期|十一期间|national day|golden week",
}
_FIXED = {
    (1, 1): "new year's day|new years day",
    (2, 14): "情人节|valentine's day|valentines day",
    (3, 8): "妇女节|三八节",
    (6, 1): "儿童节",
    (6, 18): "618期间|618大促|618当天",
    (9, 10): "教师节",
    (10, 31): "万圣节|halloween",
    (11, 11): "双十一|双11|singles day|singles' day|double eleven|double 11",
    (12, 12): "双十二|双12",
    (12, 24): "平安夜|christmas eve",
    (12, 25): "圣诞|christmas|xmas",
    (12, 31): "new year's eve|new years eve",
}
_DAYS_AFTER_THANKSGIVING = {
    "感恩节": 0,
    "thanksgiving": 0,
    "黑五": 1,
    "黑色星期五": 1,
    "black friday": 1,
    "cyber monday": 4,
}
_PUBLIC_NAMES = {word: name for name, words in _PUBLIC.items() for word in words.split("|")}
_FIXED_DATES = {word: day for day, words in _FIXED.items() for word in words.split("|")}
_THE = f"{WORD_START}(?:the )?"
_SUFFIX = rf"节?(?:(当天|那天| day{WORD_END})|小?长假|假期|黄金周| (?:holidays?|break|period){WORD_END})?(?![a-z])"


@lru_cache(maxsize=64)
def _china(year: int) -> "HolidayBase":
    import holidays

    return holidays.country_holidays("CN", years=(year - 1, year, year + 1), language="zh_CN")


def _festival_day(name: str, year: int) -> date:
    days = [day for day in _china(year) if day.year == year and name in _china(year).get_list(day)]
    if not days:
        raise NoSuchDate(f"{name} was no public holiday in {year}")
    return min(days)


def _days_off(day: date) -> Period:
    calendar, start, end = _china(day.year), day, day + DAY
    while not calendar.is_working_day(start - DAY):
        start -= DAY
    while not calendar.is_working_day(end):
        end += DAY
    return Period(start=start, end=end)


def _yearly(name: str, period_of: Callable[[date], Period]) -> Meaning:
    def place(container: Period) -> Period:
        start, _ = bounds(container)
        day = _festival_day(name, start.year)
        return period_of(day if day >= start else _festival_day(name, start.year + 1))

    return Meaning("stretch", place, "year", ("year",))


@rules(f"{_THE}{HAN_START}({any_of(_PUBLIC_NAMES)})(?:劳动|国庆)?{_SUFFIX}")
def _public_holiday(found: Found, clock: Clock) -> Meaning | None:
    # 超过年度预算 holds 过年 by accident.
    if found[1] == "过年" and found.string.endswith(("超", "不", "通", "经"), 0, found.start()):
        return None
    return _yearly(_PUBLIC_NAMES[found[1]], (lambda day: units(day, 1, "day")) if found[2] else _days_off)


@rules("除夕|大年三十|大年初([一二三四五六七八九十])")
def _around_new_year(found: Found, clock: Clock) -> Meaning:
    offset = "一二三四五六七八九十".index(found[1]) if found[1] else -1
    return _yearly("春节", lambda day: units(day + offset * DAY, 1, "day"))


@rules(f"{_THE}({any_of(_FIXED_DATES)}){_SUFFIX}")
def _fixed_day(found: Found, clock: Clock) -> Meaning:
    return parts.month_and_day(*_FIXED_DATES[found[1]])


@rules(f"{WORD_START}({any_of(_DAYS_AFTER_THANKSGIVING)}){_SUFFIX}")
def _thanksgiving(found: Found, clock: Clock) -> Meaning:
    def place(container: Period) -> Period:
        thursday, _ = bounds(parts.nth_weekday(4, 3).place(parts.month(11).place(container)))
        return units(thursday + _DAYS_AFTER_THANKSGIVING[found[1]] * DAY, 1, "day")

    return Meaning("day", place, "year", ("year",))
