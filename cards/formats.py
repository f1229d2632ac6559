"""Raw values as people read them, the same in every language."""

import unicodedata
from decimal import ROUND_HALF_UP, Decimal, InvalidOperation

from core.catalog.value_types import NUMBERS
from core.outcomes import ValueType
from core.plan.query import Raw

NOTHING = "—"


def as_number(raw: Raw) -> Decimal | None:
    """None for an empty value, a masked one, or the stray text that SQLite allows in any column."""
    try:
        number = Decimal(str(raw))
    except InvalidOperation:
        return None
    return number if number.is_finite() else None


def formatted(kind: ValueType, raw: Raw) -> str:
    if raw is None:
        return NOTHING
    if kind == "datetime":
        return str(raw).replace("T", " ")[: len("2026-06-17 10:00")]
    number = as_number(raw) if kind in NUMBERS else None
    if number is None:
        return str(raw)
    if kind == "percent":
        return f"{_trimmed(number * 100, 1 if abs(number) >= Decimal('0.01') else 2)}%"
    if kind == "money":
        return f"{_rounded(number, 2):,f}" if abs(number) >= 1 or number == _rounded(number, 2) else _trimmed(number, 4)
    return _trimmed(number, 2 if abs(number) >= 1 else 4)


def _rounded(number: Decimal, places: int) -> Decimal:
    """Halves go up, as in a spreadsheet; adding zero drops the sign of "-0"."""
    return (number.scaleb(places).to_integral_value(ROUND_HALF_UP) + Decimal("0e0")).scaleb(-places)


def _trimmed(number: Decimal, places: int) -> str:
    return f"{_rounded(number, places).normalize():,f}"


def width(text: str) -> int:
    """In the cells of a fixed-width font."""
    return sum(2 if unicodedata.east_asian_width(c) in "WF" else 0 if unicodedata.combining(c) else 1 for c in text)
