"""Numbers as people write them in cells. Each function takes folded text."""

import re
from collections.abc import Iterable
from decimal import Decimal

from core.language.numbers import find_numbers

_FOREIGN = {
    "$": "usd", "usd": "usd", "美元": "usd", "€": "eur", "eur": "eur", "欧元": "eur",
    "£": "gbp", "gbp": "gbp", "英镑": "gbp", "港元": "hkd", "港币": "hkd", "日元": "jpy",
}  # fmt: skip
_SIGNS = "|".join(map(re.escape, (*_FOREIGN, "¥", "rmb", "cny", "人民币", "元整", "元", "块")))
_CURRENCY = re.compile(rf"^(?:{_SIGNS}) ?| ?(?:{_SIGNS})$")
_FORMS = {
    ".": re.compile(r"(?:[1-9]\d{0,2}(?:[, ']\d{3})+|\d+)(?:\.\d*)?|\.\d+", re.ASCII),
    ",": re.compile(r"(?:[1-9]\d{0,2}(?:[. ']\d{3})+|\d+)(?:,\d+)?", re.ASCII),
}
_SCIENTIFIC = re.compile(r"(\d)(?:[.,](\d+))?e([+-]\d{1,2})", re.ASCII)


def decimal_marks(texts: Iterable[str]) -> tuple[set[str], str | None]:
    """The marks that some number of a column proves, and a number that either mark would fit."""
    proved: set[str] = set()
    doubtful = None
    for text in texts:
        readings = _readings(_bare(text)[1].removesuffix("%"))
        if len(readings) == 1:
            proved |= readings.keys()
        elif len(set(readings.values())) > 1:
            doubtful = doubtful or text
    return proved, doubtful


def number_in(text: str, mark: str) -> Decimal | None:
    """`mark` decides only what could be read both ways, as 1,200 can."""
    sign, bare = _bare(text)
    if bare.endswith("%"):
        number = number_in(bare[:-1], mark)
        return None if number is None else sign * number / 100
    if readings := _readings(bare):
        return sign * readings.get(mark, next(iter(readings.values())))
    if _SCIENTIFIC.fullmatch(bare):
        return sign * Decimal(bare.replace(",", "."))
    whole = (span for span in find_numbers(bare) if (span.start, span.end) == (0, len(bare)) and span.kind == "plain")
    return next((sign * Decimal(str(span.value)) for span in whole), None)


def foreign_currency(text: str) -> str | None:
    return next((code for sign, code in _FOREIGN.items() if sign in text), None)


def has_lost_digits(text: str) -> bool:
    """Excel shows, and saves to CSV, 13800138000 as 1.38E+10."""
    found = _SCIENTIFIC.fullmatch(text)
    return bool(found and (len(found[2] or "") < int(found[3]) > 5 or int(found[3]) >= 15))


def spelt_out(text: str) -> str:
    """Digits that a spreadsheet has treated as a number, as digits again."""
    found = _SCIENTIFIC.fullmatch(text)
    return f"{Decimal(text.replace(',', '.')).normalize():f}" if found else re.sub(r"^(\d+)[.,]0+$", r"\1", text)


def _bare(text: str) -> tuple[int, str]:
    """Accountants put a negative amount in brackets."""
    text = _CURRENCY.sub("", text.replace("−", "-").replace("’", "'"))
    negative = re.fullmatch(r"- ?(.+)|\((.+)\)|(.+)-", text)
    bare = next(filter(None, negative.groups())) if negative else text.removeprefix("+")
    return -1 if negative else 1, _CURRENCY.sub("", bare).strip()


def _readings(bare: str) -> dict[str, Decimal]:
    return {
        mark: Decimal(re.sub(rf"[^\d{mark}]", "", bare).replace(",", "."))
        for mark, form in _FORMS.items()
        if form.fullmatch(bare)
    }
