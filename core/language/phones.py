"""Finds phone numbers, including masked ones and ones with a digit missing."""

import re
from dataclasses import dataclass

_RUN = re.compile(
    r"(?<![0-9a-z_*.+])(?<![a-z]-)\(?\+?[0-9]{1,20}"
    r"(?:(?:[ .-]|\)[ -]?| ?\()[0-9]{1,20}|[ -]?[*x]{3,6}[ -]?[0-9]{2,4}){0,6}"
)
_MASKED = re.compile(r"(?:\+?86)?(1[3-9][0-9][0-9*]{8})")
_MOBILE_LIKE = re.compile(r"(?:\+?86)?(1[3-9][0-9]{5,11})")
_DATE_OR_DECIMAL = re.compile(r"(?:19|20)[0-9]{2}[-.][0-9]{1,2}[-.][0-9]{1,2}|[0-9]+\.[0-9]+$")
_AMOUNT_AFTER = re.compile(r"[0-9a-z_@%]| ?[元块万亿]")


@dataclass(frozen=True)
class PhoneSpan:
    """`number` has no spaces or dashes, and a country code only if it is not the region's own."""

    start: int
    end: int
    number: str
    valid: bool


def find_phones(text: str, region: str = "CN") -> list[PhoneSpan]:
    spans = []
    position = 0
    while run := _RUN.search(text, position):
        # A count or a second number may follow after a space, so shorter runs are tried too.
        ends = [run.end(), *(run.start() + gap.start() for gap in reversed(list(re.finditer(" ", run[0]))))]
        readings = [span for end in ends if (span := _read(text, run.start(), end, region))]
        best = next((span for span in readings if span.valid), readings[0] if readings else None)
        if best:
            spans.append(best)
        position = best.end if best else ends[-1]
    return spans


def _read(text: str, start: int, end: int, region: str) -> PhoneSpan | None:
    if text[start] == "(" and ")" not in text[start:end]:
        start += 1
    compact = re.sub(r"[ ().-]", "", text[start:end]).replace("x", "*")
    if len(compact) < 7 or _DATE_OR_DECIMAL.match(text[start:end]) or _AMOUNT_AFTER.match(text, end):
        return None
    if "*" in compact:
        masked = _MASKED.fullmatch(compact)
        return PhoneSpan(start, end, masked[1] if masked else compact, bool(masked))
    if number := _dialable(compact, region):
        return PhoneSpan(start, end, number, True)
    if region == "CN" and (mobile := _MOBILE_LIKE.fullmatch(compact)):
        # Carriers open new prefixes faster than libraries learn them, so the length decides.
        is_round_amount = compact.endswith("0000") and len(mobile[1]) < 10
        return None if is_round_amount else PhoneSpan(start, end, mobile[1], len(mobile[1]) == 11)
    return PhoneSpan(start, end, compact, False) if compact[0] == "+" else None


def _dialable(compact: str, region: str) -> str | None:
    import phonenumbers

    try:
        parsed = phonenumbers.parse(compact, region)
    except phonenumbers.NumberParseException:
        return None
    if not phonenumbers.is_valid_number(parsed):
        return None
    if parsed.country_code != phonenumbers.country_code_for_region(region):
        return phonenumbers.format_number(parsed, phonenumbers.PhoneNumberFormat.E164)
    national = re.sub(r"\D", "", phonenumbers.format_number(parsed, phonenumbers.PhoneNumberFormat.NATIONAL))
    # A Chinese landline is written with its leading 0; without it the digits are a mobile cut short, or an amount.
    return None if region == "CN" and national[0] == "0" and compact[0] not in "0+" else national
