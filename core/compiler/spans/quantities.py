"""Periods, lengths of time and numbers."""

import re
from datetime import date

from core.compiler.grammar import words
from core.compiler.lattice import Lattice
from core.compiler.phrase import Phrase
from core.language.calendar import Calendar
from core.language.durations import find_durations
from core.language.numbers import find_numbers
from core.language.periods import find_periods


def add_quantities(lattice: Lattice, calendar: Calendar, today: date) -> None:
    for time in find_periods(lattice.text, calendar, today):
        following = words().get(lattice.text[time.end : time.end + 1])
        is_cut = (
            lattice.text[time.end - 1].isdigit()
            and following is not None
            and not following.marks.keys().isdisjoint(("classifier", "measure_unit"))
        )
        lattice.add(
            time.start,
            time.end,
            1.3 * (is_cut and not lattice.text[time.end - 2].isascii()),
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
    for number in (span for span in find_numbers(lattice.text) if span.end not in foreign):
        lattice.add(number.start, number.end, 0.1, Phrase(0, 0, "", "number", number=number))
