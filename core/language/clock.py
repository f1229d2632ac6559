"""Finds times of day and lengths in minutes, in normalised text: 下午3点半, 9:30, 3pm; 45分钟, an hour and a half."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta, tzinfo
from functools import cache
from itertools import chain

from core.language.durations import find_durations
from core.language.numerals import DIGITS_START, EN_BELOW_100, EN_COUNT, WORD_END, WORD_START, ZH_COUNT, any_of, whole
from core.language.sieve import Patterns
from core.language.word_lists import FOLDER, read_lists, split_words

FIRST_OFFICE_HOUR = 7  # A bare 3点 is in the afternoon, and a bare 9点 in the morning.
MINUTES_IN = {"hour": 60, "day": 24 * 60, "week": 7 * 24 * 60}


@dataclass(frozen=True)
class ClockSpan:
    start: int
    end: int
    time: time
    is_assumed: bool = False  # Nothing said which half of the day, so office hours decided. Say so on the card.
    days_ahead: int | None = None  # When its own words name the day: 0 for tonight.
    is_past_midnight: bool = False  # 晚上12点 belongs to the evening of the day before.

    def on(self, day: date, zone: tzinfo) -> datetime:
        return datetime.combine(day + timedelta(self.is_past_midnight), self.time, zone)


@dataclass(frozen=True)
class MinutesSpan:
    start: int
    end: int
    minutes: int


def find_clock_times(text: str) -> list[ClockSpan]:
    """In order, and never overlapping. An impossible time, such as 25点 or 13am, is not found."""
    found = sorted(chain(*_patterns().find(text).values()), key=lambda match: (match.start(), -match.end()))
    spans, reached = [], 0
    for match in found:
        if match.start() >= reached:
            reached = match.end()
            with suppress(ValueError):
                spans.append(_span(match))
    return spans


def find_minutes(text: str) -> list[MinutesSpan]:
    """Every reading, by position and longest first. Months and years have no fixed length, and are not found."""
    long = [
        MinutesSpan(span.start, span.end, round(span.count * MINUTES_IN[span.unit]))
        for span in find_durations(text)
        if span.unit in MINUTES_IN
    ]
    short = [MinutesSpan(*found.span(), 15) for found in re.finditer(_any("quarter_hour"), text)]
    for found in re.finditer(rf"({EN_COUNT}|{ZH_COUNT})[ -]?{_any('minute_units')}", text):
        with suppress(ValueError):
            short.append(MinutesSpan(*found.span(), whole(found[1])))
    both = [
        MinutesSpan(hours.start, rest.end, hours.minutes + rest.minutes)
        for hours in long
        for rest in short
        if hours.end <= rest.start and text[hours.end : rest.start] in ("", " ", " and ")
    ]
    return sorted([*long, *short, *both], key=lambda span: (span.start, -span.end))


def _span(match: re.Match[str]) -> ClockSpan:
    said = {name: text for name, text in match.groupdict().items() if text}
    if "named" in said:
        hour = int(_meanings("hours")[said["named"]])
        return ClockSpan(*match.span(), time(hour % 24), is_past_midnight=hour == 24)
    words = [said[name] for name in ("before", "after", "last") if name in said]
    part = next((_meanings("parts")[word] for word in reversed(words)), None)
    is_assumed = part is None and 1 <= whole(said["hour"]) <= 11 and not said["hour"].startswith("0")
    hour = _hour(whole(said["hour"]), part, is_assumed, is_latin=bool(words) and words[-1][0] in "ap")
    minute = whole(said["minute"]) if "minute" in said else int(_meanings("minutes_past").get(said.get("bit", ""), 0))
    if minute > 59:
        raise ValueError("no such minute")
    minutes = hour * 60 + minute + int(_meanings("minutes_before_hour").get(said.get("offset", ""), 0))
    ahead = next((int(_meanings("days_ahead")[word]) for word in words if word in _meanings("days_ahead")), None)
    return ClockSpan(*match.span(), time(*divmod(minutes % (24 * 60), 60)), is_assumed, ahead, minutes >= 24 * 60)


def _hour(hour: int, part: str | None, is_assumed: bool, is_latin: bool) -> int:
    """From 0 to 29: the hours from 24 on are those of the night that follows the day."""
    match part:
        case None if hour <= 24:
            return hour + 12 if is_assumed and hour < FIRST_OFFICE_HOUR else hour
        case "small_hours" if hour <= 12:
            return hour % 12
        case "morning" if hour <= 12:
            return hour % 12 if is_latin else hour
        case "midday" if hour <= 2 or 11 <= hour <= 14:
            return hour + 12 if hour <= 2 else hour
        case "afternoon" if 1 <= hour <= 23:
            return hour % 12 + 12
        case "night" if hour <= 24:
            return hour + 24 if hour < 5 else hour + 12 if hour <= 12 else hour
    raise ValueError("no such hour")


@cache
def _patterns() -> Patterns:
    parts = _meanings("parts")
    latin = [word for word in parts if word[:2] in ("am", "pm", "a.", "p.")]
    spelt = _whole_words([word for word in parts if word not in latin])
    english = _whole_words([word for word in parts if word.isascii() and word not in latin])
    before = rf"(?:(?P<before>{spelt}) ?(?:at )?)?"
    after = rf"(?: ?(?P<after>{any_of(latin)}){WORD_END})"
    last = rf"(?: (?P<last>{english}))"
    digits = rf"{DIGITS_START}(?<![0-9]:)[0-9]{{1,2}}"
    en_hour = rf"(?P<hour>{digits}(?![0-9])|{WORD_START}{EN_BELOW_100})"
    # The 一 of 周一9点 is a weekday, so digits may follow a Chinese numeral, and so may a numeral after a weekday.
    weekday = "(?:(?<=[周期拜][一二三四五六])|(?<![周期拜零一二两三四五六七八九十]))"
    zh_hour = rf"(?P<hour>{digits}|{weekday}(?:二?十[一二三四五六七八九]?|[零一二两三四五六七八九]))"
    zh_minute = "(?P<minute>[0-9]{1,2}(?![0-9])|[二三四五]?十[一二三四五六七八九]?|零[一二三四五六七八九]|五(?=分))"
    no_count = "(?![个人位名万亿%]|小时|分钟)"
    patterns = (
        rf"{before}{zh_hour} ?(?:点|时(?!间))(?:(?P<bit>{_any('minutes_past')})(?!个?小时)|{zh_minute}(?![0-9十])"
        rf"{no_count}分?)?(?![一二三四五六七八九][万亿])",
        rf"{before}(?P<hour>{digits}):(?P<minute>[0-9]{{2}})(?::00)?(?![0-9:]){after}?{last}?",
        rf"{before}{en_hour}(?:\.(?P<minute>[0-9]{{2}}))?{after}{last}?",
        rf"{before}{en_hour} o'?clock{after}?{last}?",
        rf"{before}(?P<offset>{_any('minutes_before_hour')}) {en_hour}{after}?{last}?",
        rf"{en_hour}{last}",
        rf"(?P<before>{english}) at {en_hour}(?![:.][0-9]){after}?",
        rf"(?<={WORD_START}at ){en_hour}(?=$|[,;!?]|\.(?![0-9])| (?:on|for|with|every|in|about|today|tomorrow)\b)",
        rf"(?P<named>{_any('hours')})",
    )
    return Patterns(*map(re.compile, patterns))


@cache
def _meanings(section: str) -> dict[str, str]:
    lines = read_lists(FOLDER / "words" / "clock.yaml")[section]
    lines = {"": lines} if isinstance(lines, str) else lines
    return {word: meaning for meaning, line in lines.items() for word in split_words(line)}


def _any(section: str) -> str:
    return _whole_words(list(_meanings(section)))


def _whole_words(words: list[str]) -> str:
    latin, han = ([word for word in words if word.isascii() == wanted] for wanted in (True, False))
    choices = [f"(?<![a-z]){any_of(latin)}{WORD_END}"] * bool(latin) + [any_of(han)] * bool(han)
    return f"(?:{'|'.join(choices)})"
