"""Amounts, dates and QR codes as invoices spell them."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from decimal import Decimal

from core.language.numerals import any_of, chinese_value
from core.media.invoices.words import entry, listed

_AMOUNT = re.compile(
    r"(?P<sign>[-−(] ?)?(?:[¥$€£] ?)?(?P<inner>[-−])?(?<![\d.,/])"
    r"(?P<digits>\d{1,3}(?:[ ']\d{3})+[.,]\d\d|\d(?:[\d.,]{0,20}\d)?)(?![\d/]|[.,]?\d| ?%)(?P<closed>\))?"
)
_CAPITALS = "零壹贰叁肆伍陆柒捌玖"
_IN_WORDS = re.compile(
    rf"(?:(?P<whole>[{_CAPITALS}拾][{_CAPITALS}拾佰仟万亿]{{0,30}})[圆元])?零?"
    rf"(?:(?P<tenths>[{_CAPITALS}])角)?零?(?:(?P<cents>[{_CAPITALS}])分)?(?P<even>[整正])?"
)
_VARIANTS = str.maketrans("貳貮弍參叄参陸萬億圓", "贰贰贰叁叁叁陆万亿圆")
_QR = re.compile(r"01,\d{1,3},\w*,(\d{8,20}),(-?\d{1,13}(?:\.\d{1,2})?),(\d{4})-?(\d\d)-?(\d\d)(?:,.*)?", re.DOTALL)


@dataclass(frozen=True)
class Code:
    """A Chinese invoice's QR code. Its amount is the total on some kinds of invoice, and the net amount on others."""

    number: str
    amount: Decimal
    date: str


def money(amount: Decimal) -> str:
    return f"{amount:.2f}"


def amounts_in(text: str, *, with_cents: bool = False) -> list[Decimal]:
    """Rates are passed over, and so is 1.234, which may be either of two amounts."""
    found = []
    for match in _AMOUNT.finditer(text):
        digits = re.sub("[ ']", "", match["digits"])
        plain = re.fullmatch(r"(\d{1,13}|\d{1,3}(?:,\d{2,3})*,\d{3})(?:\.(\d{1,2}))?", digits)
        parts = plain or re.fullmatch(r"(\d{1,13}|\d{1,3}(?:\.\d{3})+),(\d\d)", digits)
        if parts and (len(parts[2] or "") == 2 or not with_cents):
            sign = (match["sign"] or "").strip()
            is_negative = match["inner"] or (match["closed"] if sign == "(" else sign)
            found.append(Decimal(f"{'-' if is_negative else ''}{re.sub('[.,]', '', parts[1])}.{parts[2] or 0}"))
    return found


def is_just_an_amount(text: str) -> bool:
    """With at most a currency beside it. Any other word may make it a count, a part or a multiple."""
    signs = [sign for code in entry("currencies") for sign in listed("currencies", code)]
    rest = re.sub(any_of((*signs, *listed("units"))), "", _AMOUNT.sub("", text, count=1).lower())
    return not any(map(str.isalnum, rest))


def amount_in_words(text: str) -> Decimal | None:
    """壹万贰仟圆伍角, as written on Chinese invoices."""
    text = re.sub(r"[ \t]", "", text).translate(_VARIANTS)
    said = max(_IN_WORDS.finditer(text), key=lambda match: len(match[0]))
    if not (said["tenths"] or said["cents"] or (said["whole"] and said["even"])):
        return None
    try:
        whole, tenths, cents = (chinese_value(said[part] or "零") for part in ("whole", "tenths", "cents"))
    except ValueError:
        return None
    is_negative = re.search(rf"{any_of(listed('negative'))}\)?$", text[: said.start()])
    return (whole + tenths / 10 + cents / 100) * (-1 if is_negative else 1)


def dates_in(text: str) -> tuple[str, ...]:
    """Every day that the first date in the text may be: two for 03/04/2026."""
    text = text.lower()
    orders: list[tuple[str | int, ...]] = []
    if found := re.search(r"(?<!\d)(20\d\d)\s*[年./-]\s*(\d\d?)\s*[月./-]\s*(\d\d?)(?!\d)", text):
        orders = [found.groups()]
    elif found := re.search(r"(?<!\d)(\d\d?)[./-](\d\d?)[./-](?:20)?(\d\d)(?!\d)", text):
        orders = [(f"20{found[3]}", found[2], found[1]), (f"20{found[3]}", found[1], found[2])]
    elif found := re.search(r"(?<!\d)(\d\d?)(?:st|nd|rd|th)?[ .-]*([a-z]{3,9})[ .,-]*(20\d\d)", text):
        orders = [(found[3], _month(found[2]), found[1])]
    elif found := re.search(r"([a-z]{3,9})[ .]*(\d\d?)(?:st|nd|rd|th)?[ .,]+(20\d\d)", text):
        orders = [(found[3], _month(found[1]), found[2])]
    elif found := re.search(r"(?<!\d)(20\d\d)(\d\d)(\d\d)(?!\d)", text):
        orders = [found.groups()]
    days = []
    for parts in orders:
        with suppress(ValueError):
            days.append(date(*map(int, parts)).isoformat())
    return tuple(dict.fromkeys(days))


def currency_in(text: str) -> str | None:
    """A bare dollar sign is "$", since many currencies use it."""
    text = text.lower()
    signs = [(sign, code) for code in entry("currencies") for sign in listed("currencies", code)]
    signs.sort(key=lambda pair: -len(pair[0]))
    return next((code for sign, code in signs if re.search(rf"(?<![a-z]){re.escape(sign)}(?![a-z])", text)), None)


def code_of(text: str) -> Code | None:
    """None for any other QR code, such as one to pay with."""
    found = _QR.fullmatch(text.strip())
    days = dates_in("-".join(found.groups()[2:])) if found else ()
    return Code(found[1], Decimal(found[2]), days[0]) if found and days else None


def _month(name: str) -> int:
    return next((number for number, month in enumerate(listed("months"), 1) if month.startswith(name)), 0)
