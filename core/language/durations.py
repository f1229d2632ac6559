"""Finds lengths of time in normalised text: 30天, 一年半, two weeks."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Literal

from core.language.numerals import DIGITS_START, EN_COUNT, WORD_END, WORD_START, ZH_COUNT, any_of, whole
from core.language.shifts import MONTHS_IN, add_months
from core.language.sieve import Patterns

DurationUnit = Literal["hour", "day", "week", "month", "quarter", "year"]

_DAYS_IN = {"hour": 1 / 24, "day": 1, "week": 7, "month": 30, "quarter": 91, "year": 365}
_WORDS: dict[DurationUnit, str] = {
    "hour": "小时 钟头 hour hours hr hrs",
    "day": "天 日 自然日 day days",
    "week": "周 星期 礼拜 week weeks wk wks",
    "month": "月 month months mo mos",
    "quarter": "季度 季 quarter quarters",
    "year": "年 周年 year years yr yrs",
}
UNIT_OF: dict[str, DurationUnit] = {word: unit for unit, words in _WORDS.items() for word in words.split()}

_DECIMAL = rf"{DIGITS_START}[0-9]{{1,4}}\.[0-9]{{1,2}}"
_CHINESE = re.compile(
    rf"(?:(?P<count>{_DECIMAL}|{ZH_COUNT}) ?(?P<counter>个)?(?P<half>半)?|半个?)"
    rf"(?P<unit>{any_of(word for word in UNIT_OF if not word.isascii())})(?P<last_half>半)?"
)
_ENGLISH = re.compile(
    rf"(?:(?P<count>{_DECIMAL}|{EN_COUNT})(?P<half> and a half)?[ -]?"
    rf"|{WORD_START}(?P<article>half an?|a half|a couple(?: of)?|an?)[ -])"
    rf"(?P<unit>{any_of(word for word in UNIT_OF if word.isascii())}){WORD_END}(?P<last_half> and a half)?"
)
_FORTNIGHT = re.compile(rf"{WORD_START}(?:a )?fortnight{WORD_END}")
_PATTERNS = Patterns(_CHINESE, _ENGLISH, _FORTNIGHT)


@dataclass(frozen=True)
class DurationSpan:
    start: int
    end: int
    count: float
    unit: DurationUnit

    @property
    def days(self) -> float:
        """Approximate for months, quarters and years."""
        return self.count * _DAYS_IN[self.unit]

    def before(self, day: date) -> date:
        return self._moved(day, -1)

    def after(self, day: date) -> date:
        return self._moved(day, 1)

    def _moved(self, day: date, direction: int) -> date:
        """Months move by the calendar. A day beyond what a date can hold becomes the first or last one."""
        try:
            if self.unit not in MONTHS_IN:
                return day + timedelta(direction * round(self.days))
            months, part = divmod(self.count * MONTHS_IN[self.unit], 1)
            return add_months(day, direction * int(months)) + timedelta(direction * round(part * 30))
        except (OverflowError, ValueError):
            return date.max if direction > 0 else date.min


def find_durations(text: str) -> list[DurationSpan]:
    matches = _PATTERNS.find(text)
    spans = [DurationSpan(*found.span(), 2, "week") for found in matches[_FORTNIGHT]]
    for found in (*matches[_CHINESE], *matches[_ENGLISH]):
        with suppress(ValueError):
            count = _count(found)
            if found.re is _ENGLISH or not _names_a_date(text, found, count):
                spans.append(DurationSpan(*found.span(), count, UNIT_OF[found["unit"]]))
    return sorted(spans, key=lambda span: (span.start, -span.end))


def _count(found: re.Match[str]) -> float:
    half = 0.5 if found["half"] or found["last_half"] else 0
    if count := found["count"]:
        return (float(count) if "." in count else whole(count)) + half
    article = found.groupdict().get("article") or "half"
    return 0.5 if "half" in article else (2 if "couple" in article else 1) + half


def _names_a_date(text: str, found: re.Match[str], count: float) -> bool:
    """2025年, 第三周, 3月 and the 5日 of 3月5日 are dates, though they are built like lengths."""
    before = text[max(0, found.start() - 1) : found.start()]
    if before == "第" or (found["unit"] == "年" and (count >= 1000 or found[0][0] in "0零〇")):
        return True
    if found["unit"] == "月" and found["count"] and not found["counter"]:
        return count <= 12 and before not in ("近", "去", "来", "满", "续")
    return found["unit"] == "日" and before == "月"
