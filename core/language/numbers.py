"""Finds amounts, percentages and ordinals in normalised text."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Literal

from core.language.numerals import (
    DIGITS_START,
    EN_BELOW_100,
    EN_ORDINAL,
    HAN_DIGITS,
    HAN_NUMERALS,
    SCALES,
    WORD_END,
    WORD_START,
    any_of,
    chinese_value,
    english_value,
    spelt_digits,
    whole,
)
from core.language.sieve import Matches, Patterns

Kind = Literal["plain", "money", "percent", "ordinal"]


@dataclass(frozen=True)
class NumberSpan:
    start: int
    end: int
    value: int | float
    kind: Kind


@dataclass(frozen=True)
class _Numeral:
    start: int
    end: int
    value: Decimal
    # The multiplier that it ends with, which the first number of a range may borrow.
    scale: int = 1


_SUFFIXES = {"k": 1000, "w": 10**4, "kw": 10**7, "m": 10**6, "mn": 10**6, "mil": 10**6, "b": 10**9, "bn": 10**9}
_SUFFIXES |= {"grand": 1000, "千": 1000, "万": 10**4, "百万": 10**6, "千万": 10**7, "亿": 10**8}
_DIGITS = r"(?:[0-9]{1,3}(?:,[0-9]{3}){1,6}(?![0-9])|[0-9]{1,24})(?:\.[0-9]{1,12})?"
_CURRENCY_CODE = r"(?:rmb|cny|usd|eur|gbp|hkd)"
_START = rf"(?:{DIGITS_START}|(?<={WORD_START}{_CURRENCY_CODE})|(?<={WORD_START}top))"
_SCALE = any_of(SCALES) + WORD_END
_HAN_DIGIT = f"[{HAN_DIGITS}壹贰叁肆伍陆柒捌玖]"
_HAN_UNIT = "[十百千万亿拾佰仟]"

_ARABIC = re.compile(
    rf"{_START}(?P<digits>{_DIGITS}|(?<![^ <>=(])\.[0-9]{{1,12}})(?![0-9]|\.[0-9])"
    rf"(?: ?(?P<suffix>kw|k|w|mn|mil|m|bn|b|grand){WORD_END}|(?={_CURRENCY_CODE}|yuan|pct|pcs|kg)|{WORD_END})"
)
_CHINESE = re.compile(
    rf"(?:{_START}{_DIGITS} ?(?={_HAN_UNIT})|(?={_HAN_DIGIT}|[十拾]))"
    rf"(?:{_HAN_DIGIT}|{_HAN_UNIT}(?!分[之比])|(?<={_HAN_UNIT}|零)[0-9]{{1,4}}(?![0-9])){{1,30}}"
    rf"(?:点{_HAN_DIGIT}{{1,6}}[百千万亿]{{0,2}})?|[俩仨]"
)
# 百万 and the 万 of 过万 leave out their "one".
_BARE_SCALE = re.compile(
    rf"(?<![{HAN_NUMERALS}0-9几数多])(?<![0-9] )(?:[百千][万亿]|(?<=[过上破超于满])[百千万亿])(?![{HAN_NUMERALS}0-9分])"
)
_AND_A_HALF = "(?: and a half)?"
_ENGLISH = re.compile(
    rf"{WORD_START}(?:(?:half an?|an?|{DIGITS_START}{_DIGITS})(?= {_SCALE})|{EN_BELOW_100}{_AND_A_HALF})"
    rf"(?:(?: {_SCALE}){{1,2}}(?: (?:and )?{EN_BELOW_100})?){{0,5}}{_AND_A_HALF}"
)
_ENGLISH_ORDINAL = re.compile(DIGITS_START + EN_ORDINAL)
_LAST_SCALE = re.compile(any_of([*SCALES, *(word for word in _SUFFIXES if not word.isascii())]) + "$")

_MINUS = re.compile(r"(?:负|minus |negative |(?<![a-z0-9%万千亿元块月日号年度-])(?<![0-9kwm%万] )[-−])$")
_MONEY_BEFORE = re.compile(rf"(?:(?:us|hk)?[$¥€£]|人民币|{WORD_START}{_CURRENCY_CODE}) ?$")
_MONEY_AFTER = re.compile(
    rf" ?(?:元人民币|元整|块钱|人民币|美元|美金|欧元|港币|港元|[元块圆]|"
    rf"(?:{_CURRENCY_CODE}|yuan|dollars?|bucks|euros?){WORD_END})"
)
_PERCENT_BEFORE = re.compile(r"([百千])分之$")
_PERCENT_AFTER = re.compile(rf" ?(?:%|个百分点|(?:per ?cent|pct){WORD_END})")
_TENTHS = re.compile(r"(?<![0-9.十])([1-9一二两三四五六七八九十])成([一二三四五六七八九半])?")
_DISCOUNT = re.compile(
    rf"{DIGITS_START}(?<![{HAN_DIGITS}点])"
    r"([1-9一二三四五六七八九])[.点]?([0-9一二三四五六七八九]{0,2}) ?折"
)
_ALL_OR_HALF = re.compile("百分之百|百分百|一半|半价|对折")
_PATTERNS = Patterns(_ARABIC, _CHINESE, _BARE_SCALE, _ENGLISH, _ENGLISH_ORDINAL, _TENTHS, _DISCOUNT, _ALL_OR_HALF)
_RANGE_LINK = re.compile(r" ?(?:[-~–—到至]{1,2}|to|and|[和与]) ?[$¥€£]?")
_BETWEEN_BEFORE = re.compile(r"(?:between|介于) ?[$¥€£]?$")
_BETWEEN_AFTER = re.compile(r"[元块]? ?之?间")


def find_numbers(text: str) -> list[NumberSpan]:
    """Every reading, by position and longest first: "500元" gives the money and the plain 500 inside it."""
    if not (matches := _PATTERNS.find(text)):
        return []
    numerals = list(_numerals(text, matches))
    by_start = {numeral.start: numeral for numeral in sorted(numerals, key=lambda numeral: numeral.end)}
    spans = [*_fractions(matches)]
    spans += [NumberSpan(*found.span(), whole(found[0]), "ordinal") for found in matches[_ENGLISH_ORDINAL]]
    for numeral in numerals:
        upper = _upper_end(text, numeral, by_start)
        if upper and _PERCENT_AFTER.match(text, upper.end):
            spans.append(_span(numeral.start, numeral.end, numeral.value / 100, "percent"))
            continue
        if upper and numeral.scale == 1 and numeral.value * upper.scale <= upper.value:
            numeral = replace(numeral, value=numeral.value * upper.scale)
        spans += _readings(text, numeral)
    return sorted(set(spans), key=lambda span: (span.start, -span.end, span.kind, span.value))


def _numerals(text: str, matches: Matches) -> Iterator[_Numeral]:
    worded = [*_worded(text, matches)]
    yield from worded
    # The 5 of 3万5 is no number of its own, and neither is the 3.
    taken = {index for numeral in worded for index in range(numeral.start, numeral.end)}
    for found in matches[_ARABIC]:
        if found.start() not in taken:
            scale = _SUFFIXES.get(found["suffix"], 1)
            yield _Numeral(*found.span(), Decimal(found["digits"].replace(",", "")) * scale, scale)


def _worded(text: str, matches: Matches) -> Iterator[_Numeral]:
    for found in matches[_BARE_SCALE]:
        yield _Numeral(*found.span(), chinese_value("一" + found[0]))
    for pattern, value_of in ((_CHINESE, chinese_value), (_ENGLISH, english_value)):
        for found in matches[pattern]:
            for start, end in _stretches(text, found):
                words = text[start:end]
                last = _LAST_SCALE.search(words)
                with suppress(ValueError):
                    yield _Numeral(start, end, value_of(words), (SCALES | _SUFFIXES)[last[0]] if last else 1)


def _stretches(text: str, found: re.Match[str]) -> Iterator[tuple[int, int]]:
    """The whole run, and the run without a character that may belong to the word beside it."""
    start, end = found.span()
    yield start, end
    if end - start > 1 and re.match("一[共下起般直年个笔单次]", text[end - 1 : end + 1]):
        yield start, end - 1
    if end - start > 1 and start and re.match("[周期][一二三四五六]|[张李王][三四五]", text[start - 1 : start + 1]):
        yield start + 1, end
    # "between two hundred and five hundred" holds two numbers.
    if (link := found[0].find(" and ")) > 0 and "half" not in found[0] and _before(_BETWEEN_BEFORE, text, start):
        yield start, start + link
        yield start + link + len(" and "), end


def _upper_end(text: str, lower: _Numeral, by_start: dict[int, _Numeral]) -> _Numeral | None:
    link = _RANGE_LINK.match(text, lower.end)
    upper = by_start.get(link.end()) if link else None
    if link and upper and re.search("and|[和与]", link[0]):
        is_range = _before(_BETWEEN_BEFORE, text, lower.start) or _BETWEEN_AFTER.match(text, upper.end)
        return upper if is_range else None
    return upper


def _readings(text: str, numeral: _Numeral) -> Iterator[NumberSpan]:
    start, end, value = numeral.start, numeral.end, numeral.value
    if text[start - 1 : start] == "第":
        yield _span(start - 1, end, value, "ordinal")
    if share := _before(_PERCENT_BEFORE, text, start):
        yield _span(share.start(), end, value / (100 if share[1] == "百" else 1000), "percent")
        return
    sign = _before(_MONEY_BEFORE, text, start)
    if minus := _before(_MINUS, text, sign.start() if sign else start):
        start, value = minus.start(), -value
    if percent := _PERCENT_AFTER.match(text, end):
        yield _span(start, percent.end(), value / 100, "percent")
        return
    unit = _MONEY_AFTER.match(text, end)
    if sign or unit:
        yield _span(min(start, sign.start()) if sign else start, unit.end() if unit else end, value, "money")
    yield _span(start, end, value, "plain")


def _fractions(matches: Matches) -> Iterator[NumberSpan]:
    for found in matches[_TENTHS]:
        tenths = Decimal(whole(found[1]))
        yield _span(found.start(), found.end(1) + 1, tenths / 10, "percent")
        if found[2]:
            yield _span(*found.span(), tenths / 10 + Decimal(whole(found[2].replace("半", "五"))) / 100, "percent")
    for found in matches[_DISCOUNT]:
        yield _span(*found.span(), Decimal("0." + spelt_digits(found[1] + found[2])), "percent")
    for found in matches[_ALL_OR_HALF]:
        yield NumberSpan(*found.span(), 1 if "百" in found[0] else 0.5, "percent")


def _before(pattern: re.Pattern[str], text: str, position: int) -> re.Match[str] | None:
    return pattern.search(text, max(0, position - 12), position)


def _span(start: int, end: int, value: Decimal, kind: Kind) -> NumberSpan:
    return NumberSpan(start, end, int(value) if value == value.to_integral_value() else float(value), kind)
