"""Dates as people write them in cells. Each function takes folded text."""

import re
from collections.abc import Iterable
from datetime import datetime, timedelta

from dateutil import parser

EXCEL_DAY_0 = datetime(1899, 12, 30)
LIKELY_SERIALS = (18_264, 73_051)  # 1950 to 2100.
_YEAR_LAST = re.compile(r"(\d{1,2})[-/.](\d{1,2})[-/.]\d{4}(?!\d)")
_YEAR_FIRST = re.compile(r"\d{4}[-/.]\d{1,2}[-/.]\d{1,2}(?!\d)|(?:19|20)\d{6}(?:t?\d{6})?$")
_CHINESE = re.compile(r"(\d{4}) ?年 ?(\d{1,2}) ?月 ?(\d{1,2}) ?[日号]?")
_MONTH_NAME = re.compile("jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec")
_UNLIKE_DEFAULTS = (datetime(2000, 1, 1), datetime(2004, 3, 3))


def day_first(texts: Iterable[str]) -> tuple[set[bool], str | None]:
    """The orders that some date of a column proves, and a date that either order would fit."""
    proved, doubtful = set(), None
    for text in texts:
        if found := _YEAR_LAST.match(text):
            first, second = int(found[1]), int(found[2])
            if (first > 12) != (second > 12):
                proved.add(first > 12)
            elif first != second and first <= 12:
                doubtful = doubtful or text
    return proved, doubtful


def moment_in(text: str, is_day_first: bool) -> datetime | None:
    """None unless it has a day, a month and a year that cannot be taken for one another, as those of 26/3/4 can."""
    if re.fullmatch(r"\d{5}(?:[.,]\d+)?", text):  # A date whose cell has lost its format.
        days = float(text.replace(",", "."))
        is_likely = LIKELY_SERIALS[0] <= days < LIKELY_SERIALS[1]
        return EXCEL_DAY_0 + timedelta(seconds=round(days * 86_400)) if is_likely else None
    text = _CHINESE.sub(r"\1-\2-\3 ", text).strip()
    year_first = _YEAR_FIRST.match(text)
    if not (year_first or _YEAR_LAST.match(text) or _MONTH_NAME.search(text)) or len(text) > 60:
        return None
    if (month := re.match(r"\d{4}[-/.](\d+)", text)) and int(month[1]) > 12:
        return None
    try:
        dayfirst = is_day_first and not year_first
        one, other = (parser.parse(text.upper(), default=default, dayfirst=dayfirst) for default in _UNLIKE_DEFAULTS)
    except (ValueError, OverflowError):
        return None
    return one if one == other else None
