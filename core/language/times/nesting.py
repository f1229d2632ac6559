"""Joins a part with its container: 去年 with 3月, "the 5th" with "May"."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace

from core.language.numerals import EN_ORDINAL
from core.language.times.meaning import Meaning, Phrase

_LONGEST_LINK = 14
CONTAINER_FIRST = re.compile(r"的|[ /.-]?|, ?| on |'s | the ")
_PART_FIRST = re.compile(r"[ /-]?|[,.] ?|,? (?:of|in) ")


def neighbours(text: str, lefts: Iterable[Phrase], rights: Iterable[Phrase]) -> Iterator[tuple[Phrase, str, Phrase]]:
    """Phrases that lie close together, with the text between them."""
    by_start = defaultdict(list)
    for right in rights:
        by_start[right.start].append(right)
    for left in lefts:
        for position in range(left.end, left.end + _LONGEST_LINK):
            for right in by_start.get(position, ()):
                yield left, text[left.end : position], right


def words_before(pattern: re.Pattern[str], text: str, position: int) -> re.Match[str] | None:
    return pattern.search(text, max(0, position - 20), position)


def within(outer: Meaning, part: Meaning) -> Meaning:
    return replace(
        outer,
        grain=part.grain,
        place=lambda container: part.place(outer.place(container)),
        weak=part.borrows_unit,
        borrows_unit=part.borrows_unit,
        closing=part.closing,
        ahead=None,
    )


def nested(text: str, phrases: list[Phrase]) -> list[Phrase]:
    """去年3月5日, "the 5th of March last year": three rounds reach from a day to a year."""
    found = list(phrases)
    seen: set[tuple[int, int, str]] = set()
    for _ in range(3):
        joined = [phrase for pair in neighbours(text, found, found) for phrase in _nest(text, *pair)]
        before = len(found)
        for phrase in joined:
            if (key := (phrase.start, phrase.end, phrase.meaning.grain)) not in seen:
                seen.add(key)
                found.append(phrase)
        if len(found) == before:
            break
    return found


def _nest(text: str, left: Phrase, link: str, right: Phrase) -> Iterator[Phrase]:
    first, second = left.meaning, right.meaning
    is_english = text[left.start : right.end].isascii()
    if first.grain in second.fits and CONTAINER_FIRST.fullmatch(link) and _may_follow(text, left, link, right):
        yield Phrase(left.start, right.end, within(first, second), outer=first)
    elif (
        is_english and second.grain in first.fits and _PART_FIRST.fullmatch(link) and _may_lead(text, left, link, right)
    ):
        yield Phrase(left.start, right.end, within(second, first), outer=second)
    elif is_english and first.frame == "week" and first.grain == second.grain == "day" and link in (" ", ", "):
        # In "Monday, January 12" the date decides.
        yield Phrase(left.start, right.end, second)


def _may_follow(text: str, container: Phrase, link: str, part: Phrase) -> bool:
    """A bare number is a day after "March" or 3月, but a count after "last month" or "March 2025"."""
    words = text[part.start : part.end]
    if not part.meaning.weak:
        return True
    if words.isdigit():
        before = text[container.start : container.end]
        is_named = container.meaning.frame is not None or container.outer is not None
        return link in ("", " ", "-", "/", ".") and not before[-1].isdigit() and (is_named or not before.isascii())
    # English says "the end of March", never "March end"; but it does say "March 5th".
    return not words.isascii() or part.meaning.grain in ("day", "month", "half")


def _is_ordinal(words: str) -> bool:
    return bool(re.fullmatch(f"(?:the )?{EN_ORDINAL}", words))


def _may_lead(text: str, part: Phrase, link: str, container: Phrase) -> bool:
    """The 5 of "top 5 last month" and the "first" of "the first in May" are no days; the 5 of "5 May" is."""
    words = text[part.start : part.end]
    # Leases that "end in March" or "start this month" are not about the month's last or first days.
    if words.endswith(("start", "beginning", "middle", "end")):
        return link == " of "
    if not words.isdigit():
        return "in" not in link or not (part.meaning.weak and part.meaning.grain == "day" and _is_ordinal(words))
    if text.endswith(("top ", "bottom ", "first ", "last ", "than "), 0, part.start):
        return False
    names_month = container.meaning.frame is not None or container.outer is not None
    ends_range = text.endswith(("-", " to ", " and ", " till ", " until ", " through "), 0, part.start)
    return ends_range or (names_month and "in" not in link and text[container.start].isalpha())
