"""The smallest English time phrases."""

import re
from dataclasses import replace
from typing import Literal

from core.language.numerals import EN_COUNT, EN_ORDINAL, WORD_END, WORD_START, any_of, whole
from core.language.shifts import DAY, Unit, add, shift
from core.language.times import parts
from core.language.times.meaning import Clock, Frame, Meaning, bounds, known, units, weak
from core.language.times.rules import Found, Rules

rules = Rules()

_MONTH_NAMES = "january february march april may june july august september october november december"
_MONTHS = {form: n for n, name in enumerate(_MONTH_NAMES.split(), 1) for form in (name, name[:3])} | {"sept": 9}
_WEEKDAY_NAMES = "monday tuesday wednesday thursday friday saturday sunday"
_WEEKDAYS = {form: n for n, name in enumerate(_WEEKDAY_NAMES.split()) for form in (name, name[:3])}
_WEEKDAYS |= {"tues": 1, "weds": 2, "thur": 3, "thurs": 3}
_UNITS: dict[str, Unit] = {"day": "day", "week": "week", "wk": "week", "month": "month", "quarter": "quarter"}
_UNITS |= {"qtr": "quarter", "year": "year", "yr": "year"}
_OFFSETS = {"this": 0, "current": 0, "present": 0, "last": -1, "previous": -1, "prior": -1, "preceding": -1}
_OFFSETS |= {"prev": -1, "this past": -1, "next": 1, "following": 1, "coming": 1, "this coming": 1, "upcoming": 1}
_DAYS = {"today": 0, "tonight": 0, "this morning": 0, "this afternoon": 0, "this evening": 0, "yesterday": -1}
_DAYS |= {"last night": -1, "tomorrow": 1, "day before yesterday": -2, "day after tomorrow": 2}
_THIRDS: dict[str, Literal["early", "middle", "late"]] = {"early": "early", "beginning": "early", "start": "early"}
_THIRDS |= {"mid": "middle", "middle": "middle", "late": "late", "end": "late"}

_THE = rf"{WORD_START}(?:the )?"
_MONTH = f"({any_of(_MONTHS)})"
_WEEKDAY = f"({any_of(_WEEKDAYS)}){WORD_END}"
_UNIT = f"({any_of(_UNITS)})"
_RELATIVE = f"{_THE}({any_of(_OFFSETS)}) "
_FISCAL = "(?:fiscal|financial)"
_NOT_A_MONTH_AFTER_MAY = re.compile(r" (?:i|we|you|he|she|they|it|be|have|not|need|also)\b")


def _frame(word: str) -> Frame:
    unit = _UNITS[word]
    if unit == "day":
        raise ValueError("a day holds no smaller periods")
    return unit


@rules(f"{_THE}({any_of(_DAYS)}){WORD_END}")
def _named_day(found: Found, clock: Clock) -> Meaning:
    return clock.relative("day", _DAYS[found[1]])


@rules(f"{_THE}(?:now|date|present){WORD_END}")
def _now(found: Found, clock: Clock) -> Meaning:
    return weak(clock.relative("day", 0))


@rules(f"{WORD_START}(?:recently|(?<!most )recent|lately|(?:the )?(?:last|past) few days|recent days){WORD_END}")
def _recently(found: Found, clock: Clock) -> Meaning:
    return clock.recently()


@rules(f"{_RELATIVE}(calendar |full )?{_UNIT}(s?){WORD_END}")
def _relative(found: Found, clock: Clock) -> Meaning | None:
    # "The last month", "the coming week" and the like run from today; see `rolling`.
    has_the = found.string.endswith("the ", 0, found.start(1))
    rolls = (has_the and found[1] == "last" and found[3] != "quarter") or found[1] in ("coming", "this past")
    if (rolls and not found[2]) or (found[3] == "day" and found[1] == "last"):
        return None
    # "Last weeks sales" lacks its apostrophe; "the last weeks" and "previous years" are several.
    if found[4] and (has_the or found[1] not in ("this", "last", "next") or found[3] == "day"):
        return None
    return clock.relative(_UNITS[found[3]], _OFFSETS[found[1]])


@rules(f"{_THE}(week|month|quarter|year|weekend) (before (?:the )?last|after (?:the )?next){WORD_END}")
def _two_away(found: Found, clock: Clock) -> Meaning:
    offset = -2 if "before" in found[2] else 2
    return _weekend_at(clock, offset) if found[1] == "weekend" else clock.relative(_UNITS[found[1]], offset)


@rules(f"{_THE}(?:(week|month|quarter|year)[ -]to[ -]date|([wmqy])td){WORD_END}")
@rules(f"{_THE}{_FISCAL} (?:year[ -]to[ -]date|ytd){WORD_END}|{WORD_START}fytd{WORD_END}")
def _to_date(found: Found, clock: Clock) -> Meaning:
    frames: dict[str, Frame] = {"w": "week", "m": "month", "q": "quarter", "y": "year"}
    frame = frames[(found[1] or found[2])[0]] if found.lastindex else "fiscal_year"
    return known(clock.around(clock.today, frame).model_copy(update={"end": clock.tomorrow, "unit": None}))


@rules(f"{_THE}(?:this|same) (day|month|quarter),? (?:of |in )?last year{WORD_END}")
def _this_time_last_year(found: Found, clock: Clock) -> Meaning:
    return known(shift(clock.resolve(clock.relative(_UNITS[found[1]], 0))[0], -1, "year"))


@rules(f"{_THE}(?:last|past|previous) ({EN_COUNT}) (?:full|complete|whole|calendar) {_UNIT}s{WORD_END}")
def _finished_units(found: Found, clock: Clock) -> Meaning:
    count, unit = whole(found[1]), _UNITS[found[2]]
    present, _ = clock.resolve(clock.relative(unit, 0))
    return known(units(add(bounds(present)[0], -count, unit), count, unit, present.basis), "stretch")


def _weekend_at(clock: Clock, offset: int) -> Meaning:
    return known(units(clock.today + (5 - clock.today.weekday() + 7 * offset) * DAY, 2, "day"), "stretch")


@rules(f"{_RELATIVE}weekend{WORD_END}")
def _relative_weekend(found: Found, clock: Clock) -> Meaning:
    return _weekend_at(clock, 0 if "coming" in found[1] else _OFFSETS[found[1]])


@rules(f"{WORD_START}the weekend{WORD_END}")
def _weekend(found: Found, clock: Clock) -> Meaning:
    return replace(parts.weekend(), leans="past")


@rules(WORD_START + _WEEKDAY)
def _weekday(found: Found, clock: Clock) -> Meaning:
    meaning = parts.weekday(_WEEKDAYS[found[1]])
    is_plain = found[1].endswith("day") or found.string.endswith(" on ", 0, found.start())
    return meaning if is_plain else weak(meaning)


@rules(_RELATIVE + _WEEKDAY)
def _relative_weekday(found: Found, clock: Clock) -> Meaning:
    number, offset = _WEEKDAYS[found[2]], _OFFSETS[found[1]]
    if offset < 0:
        return clock.relative("day", -((clock.today.weekday() - number) % 7 or 7))
    if "coming" in found[1]:
        return clock.relative("day", (number - clock.today.weekday()) % 7 or 7)
    return known(parts.weekday(number).place(clock.resolve(clock.relative("week", offset))[0]))


@rules(rf"(?<![a-z_])(?:the month of )?{_MONTH}(?![a-z_])(?:\.(?= ?[0-9]))?")
def _month(found: Found, clock: Clock) -> Meaning | None:
    if found[1] == "may" and _NOT_A_MONTH_AFTER_MAY.match(found.string, found.end()):
        return None
    meaning = parts.month(_MONTHS[found[1]])
    touches = found.string[max(0, found.start() - 1) : found.start()] + found.string[found.end() : found.end() + 1]
    return weak(meaning) if re.search("[0-9]", touches) else meaning


@rules(f"{WORD_START}(last|this|next) (?:{_MONTH}|q([1-4])){WORD_END}")
def _relative_month(found: Found, clock: Clock) -> Meaning:
    part = parts.month(_MONTHS[found[2]]) if found[2] else parts.nth(int(found[3]), "quarter", "year")
    present = part.place(clock.around(clock.today, "year"))
    is_over = present.end is not None and present.end <= clock.today
    is_ahead = present.start is not None and present.start > clock.today
    offset = {"last": 0 if is_over else -1, "this": 0, "next": 0 if is_ahead else 1}[found[1]]
    return known(part.place(clock.around(clock.today, "year", offset)))


@rules(f"{_THE}({EN_ORDINAL})")
def _day(found: Found, clock: Clock) -> Meaning | None:
    number = whole(found[1])
    if number > 39 or found.string.endswith(("twenty-", "twenty ", "thirty-", "thirty "), 0, found.start()):
        return None
    # "The 5th" is a date after "on" or "since", and a rank anywhere else.
    leads = ("on ", "since ", "before ", "after ", "until ", "by ", "from ", "between ")
    is_date = found[0].startswith("the ") and found.string.endswith(leads, 0, found.start()) and found[1][0].isdigit()
    return parts.day(number) if is_date and number <= 31 else weak(parts.day(number))


@rules(
    f"{_THE}({_FISCAL} )?(?:q([1-4])|([1-4])q|quarter ([1-4])|({EN_ORDINAL}) ({_FISCAL} )?(?:quarter|qtr)){WORD_END}"
)
def _quarter(found: Found, clock: Clock) -> Meaning:
    number = whole(found[2] or found[3] or found[4] or found[5])
    return parts.nth(number, "quarter", "fiscal_year" if found[1] or found[6] else "year")


@rules(f"{_THE}(?:h([12])|([12])h|(first|1st|second|2nd|latter) half( of the year)?){WORD_END}")
def _half(found: Found, clock: Clock) -> Meaning:
    meaning = parts.half(2 if found[3] == "latter" else whole(found[1] or found[2] or found[3]))
    return weak(meaning) if found[2] else meaning


@rules(f"{_THE}(first|1st|second|2nd) half{WORD_END}")
def _half_month(found: Found, clock: Clock) -> Meaning:
    return weak(parts.half_month(whole(found[1])))


@rules(f"{_THE}(?:calendar year|year|cy) ?((?:19|2[01])[0-9]{{2}}){WORD_END}")
def _year(found: Found, clock: Clock) -> Meaning:
    return parts.year(int(found[1]))


@rules(f"{_THE}(?:fy|{_FISCAL}(?: year)?) ?'?((?:19|20)?[0-9]{{2}})(?![0-9])(?: ?q([1-4]))?{WORD_END}")
def _fiscal_year(found: Found, clock: Clock) -> Meaning:
    year = clock.fiscal_year(clock.full_year(found[1]))
    return known(parts.nth(int(found[2]), "quarter").place(year) if found[2] else year)


@rules(f"{_RELATIVE}(?:fy|{_FISCAL} (year|quarter)){WORD_END}")
def _relative_fiscal(found: Found, clock: Clock) -> Meaning:
    offset = _OFFSETS[found[1]]
    return known(clock.fiscal_quarter(offset)) if found[2] == "quarter" else clock.relative("fiscal_year", offset)


@rules(f"{WORD_START}(?:week|wk) ?([0-9]{{1,2}}){WORD_END}")
def _week_number(found: Found, clock: Clock) -> Meaning:
    return parts.nth_week(int(found[1]), clock.calendar.week_start)


@rules(f"{_THE}({EN_ORDINAL}) (day|week|month){WORD_END}")
def _nth(found: Found, clock: Clock) -> Meaning:
    number, unit = whole(found[1]), _UNITS[found[2]]
    return weak(parts.nth_week(number, clock.calendar.week_start) if unit == "week" else parts.nth(number, unit))


@rules(f"{_THE}({EN_ORDINAL}|last) {_WEEKDAY}")
def _nth_weekday(found: Found, clock: Clock) -> Meaning:
    return parts.nth_weekday(-1 if found[1] == "last" else whole(found[1]), _WEEKDAYS[found[2]])


@rules(f"{_THE}(?:(first|last|final) ({EN_COUNT})|last|final) {_UNIT}s?{WORD_END}")
def _first_or_last(found: Found, clock: Clock) -> Meaning:
    return parts.edge("first" if found[1] == "first" else "last", whole(found[2] or "1"), _UNITS[found[3]])


@rules(f"{_THE}({any_of(_THIRDS)}){WORD_END}")
def _beginning_or_end(found: Found, clock: Clock) -> Meaning | None:
    # "Early 2025" has no agreed length, unlike "the start of 2025" or "early March".
    meaning = parts.third(_THIRDS[found[1]])
    return replace(meaning, fits=("week", "month") if found[1] in ("early", "late") else ("week", *meaning.fits))


@rules(f"{_THE}(?:({any_of(_THIRDS)}) of (?:the )?{_UNIT}|{_UNIT}[ -]end){WORD_END}")
def _beginning_or_end_of_the_present(found: Found, clock: Clock) -> Meaning:
    return parts.third(_THIRDS[found[1] or "end"], _frame(found[2] or found[3]))
