"""Periods counted from today: 近30天, the next two weeks, three days ago."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache

from core.language.calendar import Period
from core.language.durations import DurationSpan, find_durations
from core.language.numerals import WORD_END, WORD_START
from core.language.shifts import DAY, MONTHS_IN
from core.language.sieve import Sieve
from core.language.times.meaning import Clock, Meaning, Phrase, known

_Reader = Callable[[DurationSpan, Clock], Meaning | None]

_THE = f"{WORD_START}(?:the )?"
_WITHIN = "(?:之内|以内|内|以来|来|里)?"
# "The past week" has no number, so it is not among the durations.
_ONE_UNIT = re.compile(
    rf"(?:(?<=past )|(?<=coming )|(?<=the last )(?!quarter)|(?<=trailing ))(day|week|month|quarter|year){WORD_END}"
)


def _past(length: DurationSpan, clock: Clock) -> Meaning | None:
    if length.unit == "hour" and length.count % 24:
        return None
    # Periods are whole days, and the last 24 hours began yesterday.
    start = length.before(clock.today) + (DAY if length.unit != "hour" else 0 * DAY)
    return known(Period(start=start, end=clock.tomorrow)) if start <= clock.today else None


def _coming(length: DurationSpan, clock: Clock) -> Meaning | None:
    if length.unit == "hour" and length.count % 24:
        return None
    end = length.after(clock.today) + (DAY if length.unit == "hour" else 0 * DAY)
    return known(Period(start=clock.today, end=end)) if end > clock.today else None


def _within(length: DurationSpan, clock: Clock) -> Meaning | None:
    past, coming = _past(length, clock), _coming(length, clock)
    return replace(past, ahead=clock.resolve(coming)[0]) if past and coming else None


def _past_days_or_years(length: DurationSpan, clock: Clock) -> Meaning | None:
    # 前三个月 may be the first three of the year, and 前两天 is "the other day".
    is_unclear = length.unit in ("month", "quarter") or length.count < 1 or length.days <= 2
    return None if is_unclear else _past(length, clock)


def _several_past(length: DurationSpan, clock: Clock) -> Meaning | None:
    return _past(length, clock) if length.count > 1 else None


def _point(length: DurationSpan, clock: Clock, direction: int) -> Meaning | None:
    """Three months ago is that month; half a year ago is a month too."""
    if length.unit == "hour":
        return None
    if length.count % 1 == 0:
        day = length.before(clock.today) if direction < 0 else length.after(clock.today)
        if length.unit != "day":
            return known(clock.around(day, length.unit))
    elif length.unit in MONTHS_IN and (months := length.count * MONTHS_IN[length.unit]) % 1 == 0:
        return clock.relative("month", direction * int(months))
    return clock.relative("day", direction * round(length.days))


def _ago(length: DurationSpan, clock: Clock) -> Meaning | None:
    return _point(length, clock, -1)


def _hence(length: DurationSpan, clock: Clock) -> Meaning | None:
    return _point(length, clock, 1)


def _longer_ago(length: DurationSpan, clock: Clock) -> Meaning | None:
    return None if length.unit == "hour" else known(Period(start=None, end=length.before(clock.today)))


def _that_long_ago_or_more(length: DurationSpan, clock: Clock) -> Meaning | None:
    return None if length.unit == "hour" else known(Period(start=None, end=length.before(clock.today) + DAY))


def _further_ahead(length: DurationSpan, clock: Clock) -> Meaning | None:
    return None if length.unit == "hour" else known(Period(start=length.after(clock.today) + DAY, end=None))


def _since_then(length: DurationSpan, clock: Clock) -> Meaning | None:
    return None if length.unit == "hour" else known(Period(start=length.before(clock.today), end=clock.tomorrow))


# The words before the length, the words after it, and what they make of it.
_FORMS: tuple[tuple[str, str, _Reader], ...] = (
    ("(?:最近|近) ?", "(?:之内|以内|内)?(?=[将即要会]{0,2}[到过]期)", _within),
    ("(?:最近|过去)[的这]? ?", _WITHIN, _past),
    ("(?<!最)近 ?", _WITHIN, _past),
    ("[这上]", _WITHIN, _several_past),
    ("(?<![年月度提])之?前", _WITHIN, _past_days_or_years),
    ("(?:未来|今后|接下来|往后|后面|之后|将来)[的这]? ?", _WITHIN, _coming),
    ("", "之内|以内|内", _within),
    ("", "以来|来", _past),
    ("", "前", _ago),
    ("", "[以之]前", _longer_ago),
    ("", "后", _hence),
    ("", "[以之]后", _further_ahead),
    (f"{_THE}(?:last|past|previous|prior|preceding|trailing|(?:most )?recent|this past) ", "", _past),
    (f"{_THE}(?:next|coming|upcoming|following) ", "", _coming),
    (f"{WORD_START}(?:within|in|inside) ", "(?! ago| from (?:now|today))", _within),
    ("", f" (?:ago|back){WORD_END}", _ago),
    ("", f" from (?:now|today){WORD_END}", _hence),
    (f"{WORD_START}(?:more than|over|before|earlier than) ", f" ago{WORD_END}", _longer_ago),
    (f"{WORD_START}at least ", f" ago{WORD_END}", _that_long_ago_or_more),
    (f"{WORD_START}(?:less than|under) ", f" ago{WORD_END}", _past),
    (f"{WORD_START}since ", f" ago{WORD_END}", _since_then),
    (f"{WORD_START}(?:more than|over) ", f" (?:from now|from today|away){WORD_END}", _further_ahead),
)
_COMPILED = [(re.compile(f"(?:{before})$"), re.compile(after), reader) for before, after, reader in _FORMS]
_LONGEST_LEAD = 24


@cache
def _sieve() -> Sieve:
    return Sieve([f"(?:{before}).*(?:{after})" for before, after, _ in _FORMS])


def phrases(text: str, clock: Clock) -> Iterator[Phrase]:
    if not (likely := [_COMPILED[place] for place in _sieve().passed(text)]):
        return
    ones = [
        DurationSpan(*found.span(), 1, length.unit)
        for found in _ONE_UNIT.finditer(text)
        for length in find_durations(f"1 {found[1]}")
    ]
    for length in find_durations(text) + ones:
        for before, after, reader in likely:
            tail = after.match(text, length.end)
            lead = tail and before.search(text, max(0, length.start - _LONGEST_LEAD), length.start)
            if not (lead and tail) or _is_day_of_month(text, length, lead[0], tail[0]):
                continue
            try:
                meaning = reader(length, clock)
            except (ValueError, OverflowError):
                continue
            if meaning:
                yield Phrase(lead.start(), tail.end(), meaning)


def _is_day_of_month(text: str, length: DurationSpan, lead: str, tail: str) -> bool:
    """15日前 is "before the 15th", where 15天前 is "15 days ago"."""
    return text[length.end - 1] == "日" and not lead and tail.endswith(("前", "后", "以来"))
