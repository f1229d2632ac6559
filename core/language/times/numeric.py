"""Dates written in digits alone."""

import re

from core.language.numerals import DIGITS_START, WORD_END
from core.language.times import parts
from core.language.times.meaning import Clock, Meaning, known, weak
from core.language.times.rules import NOT_AN_AMOUNT, Found, Rules

rules = Rules()

_YEAR = "((?:19|20)[0-9]{2})"
_TWO = "([0-9]{1,2})"
_END = rf"{WORD_END}(?![/.][0-9])"
# The letters and dash before the digits of a code such as ht-2025-03, or a currency sign.
_CODE_OR_MONEY = re.compile(r"(?:[a-z][-/#]|[#$¥€£])$")
_YEAR_FOLLOWS = re.compile(rf"-{_YEAR}(?![-/.]?[0-9]|年)")
_MONTH_NAME_BEFORE = re.compile(r"(?<![a-z])(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\.?$")


def _unless_in_a_code(found: Found, meaning: Meaning) -> Meaning:
    in_code = _CODE_OR_MONEY.search(found.string, max(0, found.start() - 2), found.start())
    return weak(meaning) if in_code else meaning


@rules(rf"{DIGITS_START}{_YEAR}([-/.]){_TWO}\2{_TWO}(?:[日号]|(?=t[0-9])|{_END})")
def _year_month_day(found: Found, clock: Clock) -> Meaning:
    return _unless_in_a_code(found, parts.exact_day(int(found[1]), int(found[3]), int(found[4])))


@rules(rf"{DIGITS_START}{_YEAR}(0[1-9]|1[0-2])([0-3][0-9])?{NOT_AN_AMOUNT}")
def _without_separators(found: Found, clock: Clock) -> Meaning:
    year, month = int(found[1]), int(found[2])
    meaning = parts.exact_day(year, month, int(found[3])) if found[3] else parts.exact_month(year, month)
    return _unless_in_a_code(found, meaning)


@rules(rf"{DIGITS_START}{_TWO}([-/.]){_TWO}\2{_YEAR}{_END}")
def _year_last(found: Found, clock: Clock) -> Meaning:
    first, second, year = int(found[1]), int(found[3]), int(found[4])
    if first != second and max(first, second) <= 12:
        # 03/04/2026 is March to some and April to others: an impossible date, so that no part of it is read.
        return parts.exact_day(year, 0, 0)
    return _unless_in_a_code(found, parts.exact_day(year, min(first, second), max(first, second)))


@rules(rf"{DIGITS_START}{_YEAR}([-/.])(0?[1-9]|1[0-2])(?:月份?|(?!\2[0-9]{{1,2}}(?![0-9])){NOT_AN_AMOUNT})")
def _year_month(found: Found, clock: Clock) -> Meaning:
    return _unless_in_a_code(found, parts.exact_month(int(found[1]), int(found[3])))


@rules(rf"{DIGITS_START}(?<![0-9]/)(0?[1-9]|1[0-2])/{_YEAR}{_END}")
def _month_year(found: Found, clock: Clock) -> Meaning:
    return parts.exact_month(int(found[2]), int(found[1]))


@rules(rf"{DIGITS_START}(?<![0-9]/)(?<![0-9]{{4}}-){_TWO}([-/.]){_TWO}(?:([日号])|{_END}{NOT_AN_AMOUNT})")
def _month_day(found: Found, clock: Clock) -> Meaning | None:
    if _YEAR_FOLLOWS.match(found.string, found.end()):
        return None  # The 03-04 of 03-04-2026 does not settle which is the month.
    month, day = int(found[1]), int(found[3])
    if found[2] == "/" and month > 12 >= day:
        month, day = day, month
    if not (1 <= month <= 12 and 1 <= day <= 31):
        return None
    meaning = parts.month_and_day(month, day)
    # 3.5 is a number and 3-5 a range, unless they are written like dates: 3.5号, 03-05.
    if found[2] == "-":
        return _unless_in_a_code(found, meaning) if found[1][0] == "0" and len(found[3]) == 2 else None
    return _unless_in_a_code(found, meaning) if found[2] == "/" or found[4] else weak(meaning)


@rules(rf"(?<![0-9_]){_YEAR}(?:(?=,)|{NOT_AN_AMOUNT})(?!,[0-9]{{3}}(?![0-9])| ?年)")
def _year(found: Found, clock: Clock) -> Meaning | None:
    before = found.string[max(0, found.start() - 2) : found.start()]
    meaning = parts.year(int(found[1]))
    if re.search(r"[a-z]$|[0-9][./]$", before):
        return weak(meaning) if _after_month_name(found) else None
    return (
        weak(meaning)
        if re.match(r"[-/][0-9]{1,2}(?![0-9])", found.string[found.end() : found.end() + 4])
        else (_unless_in_a_code(found, meaning))
    )


@rules(r"'([0-9]{2})(?![0-9a-z])")
def _short_year(found: Found, clock: Clock) -> Meaning:
    return weak(parts.year(clock.full_year(found[1])))


@rules(rf"{DIGITS_START}(?:((?:19|20)?[0-9]{{2}})([qh])([1-4])|([1-4])([qh])((?:19|20)?[0-9]{{2}})){WORD_END}")
def _year_and_quarter(found: Found, clock: Clock) -> Meaning | None:
    year, _ = clock.resolve(parts.year(clock.full_year(found[1] or found[6])))
    number = int(found[3] or found[4])
    if "h" in found[0]:
        return known(parts.half(number).place(year), "half") if number <= 2 else None
    return known(parts.nth(number, "quarter").place(year))


@rules(rf"(?<![0-9_])(?<![0-9][./:]){_TWO}(?:(?=,| ?[a-z])|{NOT_AN_AMOUNT})(?!,[0-9]{{3}}(?![0-9])| ?[月年季周号日])")
def _bare_day(found: Found, clock: Clock) -> Meaning | None:
    if re.match("[a-z]", found.string[max(0, found.start() - 1) : found.start()]) and not _after_month_name(found):
        return None
    is_amount = re.match(
        r"[kwm]\b|st|nd|rd|th| (?:million|thousand|percent|days?|weeks?|months?|years?)\b",
        found.string[found.end() : found.end() + 10],
    )
    return weak(parts.day(int(found[1]))) if 1 <= int(found[1]) <= 31 and not is_amount else None


def _after_month_name(found: Found) -> bool:
    return bool(_MONTH_NAME_BEFORE.search(found.string, max(0, found.start() - 10), found.start()))
