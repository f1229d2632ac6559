"""Takes the words that say when from a sentence: 每周一9点, "on the last working day of each month", "in two hours"."""

import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import UTC, date, datetime, time, timedelta
from itertools import pairwise
from typing import Any
from zoneinfo import ZoneInfo

from core.compiler.phrase import Unclear
from core.errors import Refused, note
from core.language.calendar import Calendar
from core.language.clock import ClockSpan, find_clock_times, find_minutes
from core.language.periods import find_periods
from core.schedules.standing import Timing
from core.schedules.wording import TAKEN, Rest, entry, has, number_in, pattern

CLOCK = "\x01"
MOST_HOURS = 168
Span = tuple[int, int]


class When:
    """The same words can be a part of the question ("sales of every month"), so their place in the sentence decides."""

    def __init__(self, rest: Rest, calendar: Calendar, now: datetime, default_hour: int) -> None:
        self.rest, self.calendar, self.default_time = rest, calendar, time(default_hour)
        self.zone = ZoneInfo(calendar.timezone)
        self.now = now.astimezone(self.zone)
        self.sends = bool(rest.find("{sends}"))
        self.clocks = list(_clocks(rest.text))
        self.text = rest.text
        self.exception = next(filter(None, map(rest.find, entry("exceptions"))), None)
        if self.exception:  # Out of the way of "every day … at 9".
            start, end = self.exception.span()
            self.text = self.text[:start] + TAKEN * (end - start) + self.text[end:]
        for clock in self.clocks:
            self.text = self.text[: clock.start] + CLOCK * (clock.end - clock.start) + self.text[clock.end :]

    def take(self) -> Timing | None:
        if not self.sends and not self.clocks:
            return None
        for every, lines in entry("cadences").items():
            for found in (found for line in lines for found in pattern(line).finditer(self.text)):
                if timing := self._repeating(every, found):
                    return timing
        return (self._delayed() or self._once()) if self.sends else None

    def _repeating(self, every: str, found: re.Match[str]) -> Timing | None:
        said = found.groupdict()
        part = pattern("{morning}|(?P<later>{later_in_day})").match(self.text, found.end())
        span, clocks = self._with_clocks((found.start(), (part or found).end()))
        is_specific = bool(clocks or part or said.get("days")) or every not in ("day", "week", "month", "other")
        if self.sends and any(has(side, "{opening}{negation}") for side in (self.text, self.text[span[1] :])):
            raise Refused(note("schedule.how_to_stop"), "unsupported")
        if not self._is_said_of_sending(span, is_specific) or (not self.sends and not clocks):
            return None
        clocks = clocks or self._closing_clocks()
        hours = number_in(said.get("count") or "1")
        if every == "other" or not 1 <= hours <= MOST_HOURS or (every == "hours" and clocks):
            raise Refused(note("schedule.cadence", said=self.rest.typed(*span)), "unsupported")
        if part and part["later"] and (not clocks or any(c.is_assumed and c.time.hour < 12 for c in clocks)):
            raise Unclear(note("schedule.what_time", said=self.rest.typed(*span)))
        self.rest.blank(*span)
        if every == "hours":
            start = self.now.replace(minute=0, second=0, microsecond=0).astimezone(UTC) + timedelta(hours=1)
            return self._timing(every, hours=hours, start=start)
        days = self._days(every, said.get("days"), span)
        if any(clock.is_past_midnight for clock in clocks):
            raise Unclear(note("schedule.which_night", said=self.rest.typed(*span)))
        assumed = ["day"] * (every in ("week", "month") and not said.get("days")) + _assumed(clocks)
        if self.exception and every == "day":
            every, days = self._days_left(self.exception)
        times = sorted({clock.time for clock in clocks}) or [self.default_time]
        return self._timing(every, days=days, times=times, assumed=assumed)

    def _days(self, every: str, said: str | None, span: Span) -> list[int]:
        if every == "week":
            return _weekdays(said) if said else [0]
        if every != "month":
            return []
        days = sorted({number_in(number) for number in pattern("{ordinal}|{zh_number}").findall(said or "")}) or [1]
        if not 1 <= days[0] <= days[-1] <= 31:
            raise Refused(note("schedule.no_such_day", said=self.rest.typed(*span)), "unsupported")
        return days

    def _days_left(self, exception: re.Match[str]) -> tuple[str, list[int]]:
        self.rest.blank(*exception.span())
        if exception["holidays"]:
            return "working_day", []
        left_out = [5, 6] if exception["weekends"] else _weekdays(exception["days"])
        return "week", [day for day in range(7) if day not in left_out]

    def _delayed(self) -> Timing | None:
        for length in find_minutes(self.rest.text):
            before = pattern("{within}$").search(self.text[: length.start])
            after = pattern("{from_now}").match(self.text, length.end)
            span = (before.start() if before else length.start, after.end() if after else length.end)
            # "Due in 3 days" ends many a question, so only a shorter delay counts there.
            may_close = length.minutes < 24 * 60
            if (before or after) and length.minutes and self._is_said_of_sending(span, False, may_close):
                self.rest.blank(*span)
                return self._timing("once", start=self.now.astimezone(UTC) + timedelta(minutes=length.minutes))
        return None

    def _once(self) -> Timing | None:
        for words, day in (*self._named_days(), *(((clock.start, clock.start), None) for clock in self.clocks)):
            part = pattern("{morning}").match(self.text, words[1])
            span, clocks = self._with_clocks((words[0], part.end() if part else words[1]))
            is_ahead = day is None or day > self.now.date() or (day == self.now.date() and clocks)
            if not is_ahead or len(clocks) > 1 or not self._is_said_of_sending(span, bool(clocks), bool(clocks)):
                continue
            clocks = clocks or self._closing_clocks()
            clock = clocks[0] if clocks else ClockSpan(0, 0, self.default_time)
            start = clock.on(day or self.now.date() + timedelta(clock.days_ahead or 0), self.zone)
            if start <= self.now and day is None and clock.days_ahead is None:
                start += timedelta(days=1)
            if start <= self.now:
                raise Refused(note("schedule.passed", said=self.rest.typed(*span)), "unsupported")
            self.rest.blank(*span)
            return self._timing("once", start=start, assumed=_assumed(clocks))
        return None

    def _named_days(self) -> Iterator[tuple[Span, date]]:
        for found in find_periods(self.text, self.calendar, self.now.date()):
            day, end = found.ahead.start, found.ahead.end
            if day and end == day + timedelta(days=1):
                is_bare_weekday = has(self.text[found.start : found.end], "^(?:{week}{zh_weekday}|{en_weekday})$")
                opening = pattern("{on_day}$").search(self.text[: found.start])
                span = (opening.start() if opening else found.start, found.end)
                yield span, day + timedelta(7 * (is_bare_weekday and day < self.now.date()))

    def _with_clocks(self, span: Span) -> tuple[Span, list[ClockSpan]]:
        after = pattern("{clocks}").match(self.text, span[1])
        before = pattern(r"(?:\bat )?(?:{clocks},? ?)?$").search(self.text[: span[0]])
        start, end = before.start() if before else span[0], after.end() if after else span[1]
        return (start, end), [clock for clock in self.clocks if start <= clock.start < end]

    def _closing_clocks(self) -> list[ClockSpan]:
        """As in "every Monday, send it at 9am"."""
        found = pattern(r"(?= at ){clocks}(?={closing})").search(self.text)
        if found:
            self.rest.blank(*found.span())
        return [clock for clock in self.clocks if found and clock.start >= found.start()]

    def _is_said_of_sending(self, span: Span, is_specific: bool, may_close: bool = True) -> bool:
        before, after = self.text[: span[0]], self.text[span[1] :]
        if has(after, "^{describes}") or has(before, "{grouped_by}$"):
            return False
        opens = has(before, "{opening}$")
        if has(after, "^{gap}*(?:{padding}|{polite})*(?:{zh_means}|{zh_sending}|{for_whom})"):
            return True
        if has(before, "{remind_first}$"):
            return is_specific or not has(after, "{possessive}")
        if opens:
            return is_specific or has(after, "^(?:,| ?(?:{padding}|{polite}|{if}|{sends}))")
        closes = has(after, "^(?:{trailing_address}|{en_means})?{closing}")
        return self.sends and may_close and closes and self.rest.text[slice(*span)].isascii()

    def _timing(self, every: str, **parts: Any) -> Timing:
        return Timing.model_validate({"every": every, "zone": self.calendar.timezone, **parts})


def _clocks(text: str) -> Iterator[ClockSpan]:
    apart = pattern("{weekdays_before_hour}").sub(lambda days: " " * len(days[0]), text)
    yield from (found := find_clock_times(apart))
    for bare in pattern("{bare_hour}").finditer(text):
        if not any(clock.start <= bare.start() < clock.end for clock in found):
            yield from (replace(c, start=bare.start(), end=bare.end()) for c in find_clock_times(f"at {bare[0]}"))


def _assumed(clocks: list[ClockSpan]) -> list[str]:
    return ["half_of_day"] * any(clock.is_assumed for clock in clocks) if clocks else ["time"]


def _weekdays(said: str) -> list[int]:
    named = sorted(
        (found.start(), day)
        for day, name in enumerate(entry("weekday_names"))
        for found in pattern(name).finditer(said)
    )
    days = {day for _, day in named}
    for (start, first), (end, last) in pairwise(named):
        if has(said[start:end], "{through}"):
            days |= {(first + step) % 7 for step in range((last - first) % 7)}
    return sorted(days)
