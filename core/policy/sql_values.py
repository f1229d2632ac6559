"""Between a plan's raw values and a driver's."""

import math
from contextlib import suppress
from datetime import date, datetime, tzinfo
from decimal import Decimal, InvalidOperation
from typing import Any
from zoneinfo import ZoneInfo

from core.catalog.entities import Field
from core.plan.query import Raw

CENT = Decimal("0.01")


def to_database(field: Field, raw: Raw) -> Any:
    """Raises ValueError when the value cannot be of the field's type."""
    if raw is None:
        return None
    match field.type:
        case "boolean":
            return str(raw).lower() in ("true", "1")
        case "date":
            return date.fromisoformat(str(raw)[:10])
        case "datetime":
            return datetime.fromisoformat(str(raw))
        case "text":
            return str(raw)
    try:
        number = Decimal(int(raw) if isinstance(raw, bool) else str(raw))
    except InvalidOperation:
        raise ValueError(f"not a number: {raw!r}") from None
    if not number.is_finite():
        raise ValueError(f"not a number: {raw!r}")
    whole = field.type == "integer" and number == number.to_integral_value() and abs(number) < 2**63
    return int(number) if whole else number


def to_raw(kind: str, value: Any, zone: ZoneInfo | None = None, stored_zone: tzinfo | None = None) -> Raw:
    """SQLite keeps anything in any column, so a value that is not of its field's kind passes as text.

    A time without a zone is moved to `zone` only when `stored_zone` is given.
    """
    if value is None:
        return None
    if kind in ("date", "datetime"):
        return _time(kind, value, zone, stored_zone)
    if kind == "boolean":
        return value not in (0, b"\x00", "0", "false", "f")
    if isinstance(value, str):
        return value
    if isinstance(value, bytes | memoryview):
        return int.from_bytes(value) if kind == "integer" else bytes(value).hex()
    if not isinstance(value, int | float | Decimal) or not math.isfinite(value):
        return str(value)
    if kind == "money":
        # A sum of floats is noise from about its fourteenth digit.
        noisy = isinstance(value, float) and abs(value) < 1e11
        amount = round(Decimal(f"{value:.13g}" if noisy else str(value)), 6)
        return f"{amount.quantize(CENT) if amount == round(amount, 2) else amount.normalize():f}"
    return int(value) if value % 1 == 0 else float(value)


def _time(kind: str, value: Any, zone: ZoneInfo | None, stored_zone: tzinfo | None) -> str:
    if isinstance(value, str):
        with suppress(ValueError):
            value = datetime.fromisoformat(value)
    if not isinstance(value, datetime):
        return str(value)
    value = value if value.tzinfo else value.replace(tzinfo=stored_zone)
    local = on_clock(value, zone) if value.tzinfo else value
    return local.date().isoformat() if kind == "date" else local.isoformat(" ", "seconds")


def on_clock(moment: datetime, zone: tzinfo | None) -> datetime:
    """What a clock in that zone shows. The calendar's first and last moments stand for "never", and stay put."""
    with suppress(OverflowError):
        moment = moment.astimezone(zone)
    return moment.replace(tzinfo=None)
