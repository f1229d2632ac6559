"""Numerals in digits, Chinese characters and English words: their patterns and their values."""

import re
from collections.abc import Iterable
from decimal import Decimal

HAN_DIGITS = "零〇一二两三四五六七八九"
HAN_NUMERALS = HAN_DIGITS + "十百千万亿"
# The forms written on cheques and invoices, and the spoken ones.
_EVERYDAY = str.maketrans("壹贰叁肆伍陆柒捌玖拾佰仟〇两俩仨", "一二三四五六七八九十百千零二二三")
_AS_DIGITS = str.maketrans("零一二三四五六七八九", "0123456789")
_HAN_UNITS = {"十": 10, "百": 100, "千": 1000, "万": 10**4, "亿": 10**8}

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_SMALL_ORDINALS = (
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth "
    "fifteenth sixteenth seventeenth eighteenth nineteenth"
)
_TENS_VALUES = dict(zip(_TENS.split(), range(20, 100, 10), strict=True))
_CARDINALS = {word: value for value, word in enumerate(_SMALL.split())} | _TENS_VALUES
_ORDINALS = {word: value for value, word in enumerate(_SMALL_ORDINALS.split(), 1)} | {
    word[:-1] + "ieth": value for word, value in _TENS_VALUES.items()
}
SCALES = {"dozen": 12, "hundred": 100, "thousand": 1000, "million": 10**6, "billion": 10**9, "trillion": 10**12}


def any_of(words: Iterable[str]) -> str:
    """A pattern for any of the words, which tries the longer ones first."""
    return "(?:" + "|".join(map(re.escape, sorted(words, key=lambda word: (-len(word), word)))) + ")"


# Python's \b sees no edge between Chinese and Latin letters, so word edges are spelt out.
WORD_START = r"(?<![a-z0-9_])"
WORD_END = r"(?![a-z0-9_])"
DIGITS_START = rf"{WORD_START}(?<![0-9]\.)"
HAN_START = rf"(?<![{HAN_NUMERALS}0-9])"

_ANY_TENS = any_of(_TENS_VALUES)
EN_BELOW_100 = rf"(?:{_ANY_TENS}[ -]{any_of(_SMALL.split()[1:10])}|{any_of(_CARDINALS)}){WORD_END}"
EN_ORDINAL = (
    rf"(?:[0-9]{{1,4}}(?:st|nd|rd|th)|{_ANY_TENS}[ -]{any_of(_SMALL_ORDINALS.split()[:9])}|{any_of(_ORDINALS)})"
    + WORD_END
)
# A small whole number in a Chinese phrase, and one in an English phrase.
ZH_COUNT = rf"(?:{DIGITS_START}[0-9]{{1,4}}|{HAN_START}[{HAN_DIGITS}十][{HAN_DIGITS}十百千]{{0,6}}|俩|仨)"
EN_COUNT = (
    rf"(?:{DIGITS_START}[0-9]{{1,4}}|{WORD_START}(?:(?:a|one) hundred(?: (?:and )?{EN_BELOW_100})?|{EN_BELOW_100}))"
)


def whole(text: str) -> int:
    """The value of a whole cardinal or ordinal in any script. Raises ValueError if it is not one."""
    if digits := re.fullmatch(r"([0-9]+)(?:st|nd|rd|th)?", text):
        return int(digits[1])
    return int(english_value(text) if text.isascii() else chinese_value(text))


def spelt_digits(text: str) -> str:
    """二〇二五 as "2025"."""
    return text.translate(_EVERYDAY).translate(_AS_DIGITS)


def chinese_value(text: str) -> Decimal:
    """Reads 一百零五, 两千五, 3万5, 1.5亿 and 三点五万. Raises ValueError for guesses such as 三五 and 七八十."""
    text = re.sub(r"[, ]", "", text).translate(_EVERYDAY)
    text = re.sub(r"点([零一二三四五六七八九]+)", lambda found: "." + spelt_digits(found[1]), text)
    if decimal := re.fullmatch(r"([^.]*[^.0-9])(\.[0-9]+)([百千万亿]*)", text):
        return (chinese_value(decimal[1]) + Decimal(decimal[2])) * (chinese_value("一" + decimal[3]))
    return _sum_of_places(text, Decimal(1), 10**9)


def _sum_of_places(text: str, bare_worth: Decimal, below: int) -> Decimal:
    """Splits at the largest unit. A lone digit at the end is worth the next place down: 两千五 is 2500."""
    if len(text) > 1 and text[0] == "零":
        text, bare_worth = text[1:], Decimal(1)
    for unit, worth in reversed(_HAN_UNITS.items()):
        if unit in text:
            if worth >= below:
                raise ValueError(f"units out of order in {text}")
            head, _, tail = text.partition(unit)
            if not head and unit != "十":
                raise ValueError(f"no digit before {unit}")
            count = _sum_of_places(head, Decimal(1), worth) if head else Decimal(1)
            return count * worth + (_sum_of_places(tail, Decimal(worth) / 10, worth) if tail else 0)
    if len(text) == 1 and (digit := spelt_digits(text)).isdigit():
        return Decimal(digit) * bare_worth
    if re.fullmatch(r"[0-9]+(\.[0-9]+)?", text):
        return Decimal(text)
    raise ValueError(f"not one number: {text}")


def english_value(text: str) -> Decimal:
    """Reads "twenty-five", "two hundred and five", "half a million", "1.5 million" and "twenty-first"."""
    total = group = Decimal(0)
    last_scale = 1
    for word in text.replace("and a half", "+half").replace("-", " ").replace(",", "").split():
        if word == "+half":
            if group:
                group += Decimal("0.5") * last_scale
            else:
                total += Decimal("0.5") * last_scale
        elif word in SCALES:
            if word == "hundred" and group >= 100:
                raise ValueError(f"two numbers in {text}")
            last_scale = SCALES[word]
            group = (group or Decimal(1)) * last_scale
            if last_scale >= 1000:
                total, group = total + group, Decimal(0)
        elif word == "half":
            group = Decimal("0.5")
        elif word in _CARDINALS or word in _ORDINALS:
            group, last_scale = group + (_CARDINALS | _ORDINALS)[word], 1
        elif word[0].isdigit():
            group, last_scale = group + Decimal(word), 1
        elif word not in ("a", "an", "and"):
            raise ValueError(f"not a number word: {word}")
    return total + group
