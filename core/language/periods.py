"""Finds the phrases that name a period of days, in normalised text."""

import re
from dataclasses import dataclass
from datetime import date

from core.language.calendar import Calendar, Period
from core.language.times import chinese, english, festivals, numeric, rolling
from core.language.times.lists import listed
from core.language.times.meaning import Clock, Phrase
from core.language.times.nesting import nested
from core.language.times.ranges import ranges
from core.language.times.sides import sided

_LETTER, _DIGIT = re.compile("[a-z]"), re.compile("[0-9]")


@dataclass(frozen=True)
class TimeSpan:
    """`ahead` is the reading for a date that is due: in June, "September" is last year's, but is due this year."""

    start: int
    end: int
    period: Period
    ahead: Period


def find_periods(text: str, calendar: Calendar, today: date) -> list[TimeSpan]:
    """Every reading, by position and longest first; one for each stretch of text."""
    clock = Clock(calendar, today)
    sources = (
        (rolling, True),
        (chinese.rules, not text.isascii()),
        (english.rules, _LETTER.search(text)),
        (numeric.rules, _DIGIT.search(text)),
        (festivals.rules, True),
    )
    phrases = [phrase for source, may_match in sources if may_match for phrase in source.phrases(text, clock)]
    if not phrases:
        return []
    phrases = listed(text, nested(text, phrases))
    phrases += ranges(text, phrases, clock)
    spans, impossible = _resolved(phrases, clock)
    # No part of an impossible date is offered: 2月30日 must not be answered as February.
    covered = {index for span in spans.values() if _outlasts(span, impossible) for index in range(span.start, span.end)}
    barred = {index for start, end in impossible for index in range(start, end)} - covered
    spans = _resolved(list(sided(text, phrases, clock)), clock)[0] | spans
    return [
        span
        for span in sorted(spans.values(), key=lambda span: (span.start, -span.end))
        if barred.isdisjoint(range(span.start, span.end))
    ]


def _resolved(phrases: list[Phrase], clock: Clock) -> tuple[dict[tuple[int, int], TimeSpan], set[tuple[int, int]]]:
    spans: dict[tuple[int, int], TimeSpan] = {}
    impossible = set()
    for phrase in phrases:
        place = (phrase.start, phrase.end)
        if not phrase.meaning.weak and place not in spans:
            try:
                spans[place] = TimeSpan(*place, *clock.resolve(phrase.meaning))
            except (ValueError, OverflowError):
                impossible.add(place)
    return spans, impossible


def _outlasts(span: TimeSpan, impossible: set[tuple[int, int]]) -> bool:
    """Whether it holds a phrase that fails only when read alone: the 2月29日 of 2020年2月29日."""
    places = range(span.start, span.end + 1)
    return any((start, end) in impossible for start in places for end in places if end > start)
