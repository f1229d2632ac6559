"""The words around a period that open one side of it: since, before, 以后, 截至."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cache

from core.language.calendar import Period
from core.language.numerals import WORD_END, WORD_START
from core.language.sieve import Sieve
from core.language.times.meaning import Clock, Meaning, Phrase, bounds, known
from core.language.times.nesting import words_before


def _since(period: Period, meaning: Meaning, clock: Clock) -> Period:
    start, _ = bounds(period)
    return Period(start=start, end=clock.tomorrow if start <= clock.today else None, basis=period.basis)


def _from(period: Period, meaning: Meaning, clock: Clock) -> Period:
    return Period(start=bounds(period)[0], end=None, basis=period.basis)


def _after(period: Period, meaning: Meaning, clock: Clock) -> Period:
    return Period(start=bounds(period)[1], end=None, basis=period.basis)


def _before(period: Period, meaning: Meaning, clock: Clock) -> Period:
    return Period(start=None, end=bounds(period)[meaning.closing], basis=period.basis)


def _until(period: Period, meaning: Meaning, clock: Clock) -> Period:
    return Period(start=None, end=bounds(period)[1], basis=period.basis)


def _during(period: Period, meaning: Meaning, clock: Clock) -> Period:
    return period


_Side = Callable[[Period, Meaning, Clock], Period]
_FROM_ZH = "(?:自从|从|自|打)?"
# The words before a phrase, the words after it, and what they make of it.
_SIDES: tuple[tuple[str, str, _Side], ...] = (
    (_FROM_ZH, "(?:开始|起)?(?:以来|至今|迄今|到现在|到目前|到今天)(?:为止)?", _since),
    ("自从", "", _since),
    (_FROM_ZH, "起|开始|[及或](?:以后|之后)", _from),
    (_FROM_ZH, "以后|之后|过后|往后|后", _after),
    ("晚于", "", _after),
    ("", "以前|之前|前(?![0-9一二两三四五六七八九十几]| [0-9])", _before),
    ("早于", "", _before),
    ("截[至止]到?|直到|不晚于", "(?:为止|止|之?前)?", _until),
    ("到?", "为止|[及或](?:以前|之前)", _until),
    ("不早于", "", _from),
    ("", "期间|之内|以内|当天|那天|当月|全月|整月|一整天|内|里", _during),
    (f"{WORD_START}(?:ever )?since ", "", _since),
    ("", f" (?:so far|to date){WORD_END}", _since),
    (f"{WORD_START}so far ", "", _since),
    (f"{WORD_START}(?:starting(?: from| on| in)?|(?:on|in) or after|no earlier than) ", "", _from),
    (f"(?:{WORD_START}from )?", f" (?:onwards?|or later|and later|or after){WORD_END}", _from),
    (f"{WORD_START}from ", " on$", _from),
    (f"{WORD_START}(?:after|(?<!no )later than) ", "", _after),
    (f"{WORD_START}(?:before|prior to|(?<!no )earlier than) ", "", _before),
    (f"{WORD_START}(?:(?:up )?(?:until|till)|up to|through|by|as of|(?:on|in) or before|no later than) ", "", _until),
    ("", f" (?:or earlier|and earlier|or before){WORD_END}", _until),
    (f"{WORD_START}(?:during|throughout|all of|the whole of) ", "", _during),
)
_COMPILED = [(re.compile(f"(?:{before})$"), re.compile(after), side) for before, after, side in _SIDES]


@cache
def _sieve() -> Sieve:
    return Sieve([f"(?:{before}).*(?:{after})" for before, after, _ in _SIDES])


def sided(text: str, phrases: list[Phrase], clock: Clock) -> Iterator[Phrase]:
    """Since, before, after, until and during."""
    likely = [_COMPILED[place] for place in _sieve().passed(text)]
    for phrase in phrases if likely else ():
        is_now = phrase.meaning.grain == "day" and phrase.meaning.frame is None and text[phrase.start] != "d"
        for before, after, side in likely:
            if phrase.meaning.weak and not (is_now and side in (_until, _before, _from)):
                continue
            tail = after.match(text, phrase.end)
            if tail and (lead := words_before(before, text, phrase.start)):
                with suppress(ValueError, OverflowError):
                    yield Phrase(lead.start(), tail.end(), _one_side(phrase.meaning, side, clock))


def _one_side(meaning: Meaning, side: _Side, clock: Clock) -> Meaning:
    usual, ahead = clock.resolve(meaning)
    due = side(usual if side is _since else ahead, meaning, clock)
    return replace(known(side(usual, meaning, clock)), ahead=due)
