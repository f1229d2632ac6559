"""Joins two ends into a range, which includes all of the second."""

import re

from core.language.calendar import Period
from core.language.numerals import WORD_END, WORD_START
from core.language.times.meaning import Clock, Meaning, NoSuchDate, Phrase, bounds
from core.language.times.nesting import CONTAINER_FIRST, neighbours, within, words_before
from core.language.times.rules import RANGE_MARK

_RANGE = re.compile(rf"{RANGE_MARK}|(?:起|开始),?[到至]| (?:to|until|till|til|through|thru|up to|up until) ")
_AND = re.compile(" and |[和与]")
_FROM = re.compile(rf"(?:自从|从|自|由|介于|{WORD_START}(?:from|between) )$")
_RANGE_TAIL = re.compile(rf"之间|期间|为止|这段时间|间|止| inclusive{WORD_END}")


def ranges(text: str, phrases: list[Phrase], clock: Clock) -> list[Phrase]:
    found = []
    for left, link, right in neighbours(text, phrases, phrases):
        lead, tail = words_before(_FROM, text, left.start), _RANGE_TAIL.match(text, right.end)
        needs_between = bool(_AND.fullmatch(link))
        is_between = (lead and lead[0] in ("between ", "介于")) or (tail and tail[0] in ("之间", "间"))
        if not (is_between if needs_between else _RANGE.fullmatch(link)) or not _are_ends(text, left, right):
            continue
        meaning = _range(left.meaning, right.meaning, clock)
        if not needs_between:
            found.append(Phrase(left.start, right.end, meaning))
        if lead or tail:
            found.append(Phrase(lead.start() if lead else left.start, tail.end() if tail else right.end, meaning))
    # "Next week from Wednesday to Friday".
    for outer, link, part in neighbours(text, phrases, list(found)):
        if outer.meaning.grain in part.meaning.fits and CONTAINER_FIRST.fullmatch(link):
            found.append(Phrase(outer.start, part.end, within(outer.meaning, part.meaning)))
    return found


def _are_ends(text: str, left: Phrase, right: Phrase) -> bool:
    """A bare number is an end only opposite something of its own kind."""
    first, second = left.meaning, right.meaning
    if first.weak and second.weak:
        # "Mon to Fri" and 6.1-6.15 are plain enough together; 3.5-4.5 is not.
        dotted = re.fullmatch(r"[0-9]+\.[0-9]+[^0-9]+[0-9]+\.[0-9]{2}", text[left.start : right.end])
        return bool(dotted) or first.frame == second.frame == "week"
    if not text[left.start : left.end].isalpha() and re.fullmatch(r"[0-9-]{6,10}", text[left.start : right.end]):
        return first.grain == second.grain == "year"
    is_now = second.grain == "day" and second.frame is None
    return first.grain == second.grain or not (first.weak or (second.weak and not is_now))


def _range(first: Meaning, last: Meaning, clock: Clock) -> Meaning:
    """The end that says less takes its year or month from the other."""
    reach = {"week": 0, "month": 1, "quarter": 2, "year": 3, "fiscal_year": 3, None: 4}
    leader = first if reach[first.frame] >= reach[last.frame] else last

    def beside(meaning: Meaning, container: Period, other: Period, step: int) -> Period:
        if meaning.frame is None:
            return meaning.place(container)
        start, end = bounds(other)
        period = meaning.place(clock.around(start, meaning.frame))
        is_in_order = bounds(period)[1] > start if step > 0 else bounds(period)[0] < end
        return period if is_in_order else meaning.place(clock.around(start, meaning.frame, step))

    def place(container: Period) -> Period:
        led = leader.place(container)
        opening = led if leader is first else beside(first, container, led, -1)
        closing = beside(last, container, led, 1) if leader is first else led
        start, end = bounds(opening)[0], bounds(closing)[1]
        if start >= end:
            raise NoSuchDate("the range ends before it begins")
        unit = opening.unit if opening.unit == closing.unit else None
        return Period(start=start, end=end, unit=unit, basis=opening.basis or closing.basis)

    return Meaning("stretch", place, leader.frame, leader.fits, leader.leans)
