"""Periods, lengths of time and numbers."""

import re
from datetime import date

from core.compiler.grammar import nouns, words
from core.compiler.lattice import Lattice
from core.compiler.phrase import Phrase
from core.language.calendar import Calendar
from core.language.durations import find_durations
from core.language.numbers import find_numbers
from core.language.periods import find_periods

KILOWATTS = re.compile(r"(?<=[0-9 ])kwh?(?![a-z])")
YEAR_LAST = re.compile(r"(?<![0-9a-z/.-])([0-9]{1,2})([-/.])([0-9]{1,2})\2((?:19|20)[0-9]{2})(?![0-9a-z])")


def add_quantities(lattice: Lattice, calendar: Calendar, today: date) -> None:
    for time in find_periods(lattice.text, calendar, today):
        following = words().get(lattice.text[time.end : time.end + 1])
        is_cut = (
            lattice.text[time.end - 1].isdigit()
            and following is not None
            and not following.marks.keys().isdisjoint(("classifier", "measure_unit"))
        )
        overlap = lattice.text[time.end - 1 : time.end + 1]  # 这周一共 is not about Monday.
        takes_a_one = overlap in nouns("opening_with_one") or overlap in nouns("indefinite")
        lattice.add(
            time.start,
            time.end,
            1.3 * (is_cut and not lattice.text[time.end - 2].isascii()) + 0.25 * takes_a_one,
            Phrase(0, 0, "", "time", time=time),
        )
        said = words().get(lattice.text[time.start : time.end].removeprefix("the "))
        if said and "compare" in said.marks:
            lattice.add(time.start, time.end, 0.1, Phrase(0, 0, "", marks=dict(said.marks)))
    for length in find_durations(lattice.text):
        if re.fullmatch(r"[^个半]+月", lattice.text[length.start : length.end]):
            continue  # Without 个 it names a month.
        lattice.add(length.start, length.end, 0.05, Phrase(0, 0, "", "duration", duration=length))
    for once in re.finditer("[只仅就].{0,4}?(一[次单笔个份条张])(?!都|也)", lattice.text):
        lattice.options.pop(once.span(1), None)  # Here it is a count, not "a".
    foreign = {word.end for word in lattice.having("beyond")}
    for number in (span for span in find_numbers(_without_kilowatts(lattice)) if span.end not in foreign):
        lattice.add(number.start, number.end, 0.1, Phrase(0, 0, "", "number", number=number))
        if lattice.text.startswith(nouns("of_a_family"), number.end):
            lattice.options.pop((number.end, number.end + 2), None)  # After a number, 家 counts.


def _without_kilowatts(lattice: Lattice) -> str:
    """3kw is short for 3千万, unless something is measured in kW. Every place in the text stays as it is."""
    entities = lattice.vocabulary.catalog.entities.values() if "kw" in lattice.text else ()
    if not any((field.unit or "").lower() in ("kw", "kwh") for entity in entities for field in entity.fields.values()):
        return lattice.text
    for unit in KILOWATTS.finditer(lattice.text):
        lattice.add(*unit.span(), 0, Phrase(0, 0, "", marks={"measure_unit": ""}, soft=True))
    return KILOWATTS.sub(lambda unit: " " * len(unit[0]), lattice.text)


def free_second_bounds(lattice: Lattice) -> None:
    """In "over 5 and under 9", "and under" opens a second comparison and does not close the first."""
    amounts = {amount.start for amount in lattice.having("number", "duration")}
    openers = [word for word in lattice.having("cmp") if word.end + 1 in amounts]
    for closer in lattice.having("cmp_after") if openers else ():
        if not closer.is_chinese and any(closer.start < word.start < closer.end for word in openers):
            lattice.options.pop((closer.start, closer.end), None)


def keep_dates_whole(lattice: Lattice) -> None:
    """03/04/2026 may be either of two days, and 31/02/2026 is none. Neither is three numbers."""
    for found in YEAR_LAST.finditer(lattice.text):
        start, end = found.span()
        if any(p.start <= start and end <= p.end for p in lattice.having("time", "value")):
            continue
        for span in [span for span in lattice.options if start <= span[0] and span[1] <= end and span != (start, end)]:
            del lattice.options[span]
        first, second = int(found[1]), int(found[3])
        orders = ((second, first), (first, second)) if 1 <= first <= 12 and 1 <= second <= 12 else ()
        days = " ".join(f"{found[4]}-{month:02}-{day:02}" for month, day in orders)
        if not any(p.start <= start and end <= p.end for p in lattice.having("literal")) or found[2] == "-":
            lattice.add(start, end, 0.9, Phrase(0, 0, "", marks={"unclear_date": days}))
