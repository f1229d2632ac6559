"""Each column's type and unit, from its declaration, its names and what it holds."""

import re
from decimal import Decimal

from core.catalog.entities import FieldType, StoredAs
from core.catalog.introspect.conventions import first_concept, listed
from core.catalog.introspect.draft import Column, Doubts, Table

NEARLY_ALL = 0.95
DAY = r"[12]\d{3}[-/](0[1-9]|1[0-2])[-/][0-3]\d"
MOMENT = rf"{DAY}([ T]\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:\d\d)?)?"
NUMBER = r"[-+]?(0|[1-9]\d{0,14})(\.\d+)?"
PACKED_TIMES: list[tuple[str, FieldType, StoredAs]] = [
    (r"(19|20)\d\d(0[1-9]|1[0-2])[0-3]\d", "date", "yyyymmdd"),
    (r"(19|20)\d\d[-/]?(0[1-9]|1[0-2])", "date", "yyyymm"),
    (r"([3-9]\d{8}|[1-4]\d{9})(\.\d+)?", "datetime", "unix_seconds"),
    (r"[3-9]\d{11}|[1-4]\d{12}", "datetime", "unix_milliseconds"),
]


def settle_type(table: Table, column: Column, dialect: str, doubts: Doubts) -> None:
    if dialect == "sqlite":
        _believe_values(column)
    column.type = "text" if column.storage == "other" else column.storage
    joins = column in table.primary or any(column.name in key.columns for key in table.foreign_keys)
    if column.storage == "text" and _mostly(column, MOMENT):
        _text_time(column, dialect)
    elif column.storage in ("text", "integer", "number") and not column.codes and column.means("time"):
        _packed_time(column)
    if column.type == "text" and column.storage == "text" and not joins and _is_number_as_text(column):
        column.stored_as = "text"
        column.type = "number" if any("." in value for value in column.stored) else "integer"
    if column.type in ("integer", "number") and not column.codes and not joins and _is_money(column):
        column.type = "money"
        if column.unit and column.unit.lower() in listed("hundredths") and not column.stored_as:
            doubts.add(table, column, f"is kept in {column.unit}, so answers and conditions use a hundredth of it.")
            column.stored_as, column.unit = "hundredths", "元" if column.unit == "分" else None
    if column.type not in ("integer", "number", "money"):
        column.unit = None
    if column.type == "text" and not column.codes and any(name.endswith(("date", "日期")) for name in column.names[:1]):
        doubts.add(table, column, "its dates are not written year first (2026-06-17), so periods cannot apply to it.")


def _believe_values(column: Column) -> None:
    """SQLite keeps anything in any column, and has no dates but text and numbers."""
    if not column.values:
        return
    numbers = sum(count for value, count in column.values.items() if isinstance(value, int | float))
    if numbers < column.values.total() / 2:
        column.storage = "text"
    elif column.storage in ("other", "date", "datetime", "integer") or (
        column.storage == "boolean" and not set(column.values) <= {0, 1}
    ):
        column.storage = "number" if any(isinstance(value, float) for value in column.values) else "integer"


def _mostly(column: Column, pattern: str, ignoring: str | None = None) -> bool:
    fits = re.compile(pattern).fullmatch
    counts = [(str(value), count) for value, count in column.values.items() if str(value) != ignoring]
    return bool(counts) and sum(n for value, n in counts if fits(value)) >= NEARLY_ALL * sum(n for _, n in counts)


def _text_time(column: Column, dialect: str) -> None:
    values = column.stored
    column.codes = {}
    column.type = "datetime" if any(len(value) > 10 and value[4] in "-/" for value in values) else "date"
    column.zoned = dialect == "sqlite" and any(re.search(r":.*(Z|[+-]\d\d:\d\d)$", value) for value in values)
    regular = not column.blanks and all("/" not in value and re.fullmatch(MOMENT, value) for value in values)
    if dialect != "sqlite" or not regular:
        column.stored_as = "text"


def _packed_time(column: Column) -> None:
    for pattern, kind, stored_as in PACKED_TIMES:
        unix = kind == "datetime"
        if _mostly(column, pattern, ignoring="0") and not (unix and column.storage == "text"):
            column.type, column.stored_as, column.zoned = kind, stored_as, unix
            return


def _is_number_as_text(column: Column) -> bool:
    """Digits alone are not enough: telephone numbers and postcodes are not added up."""
    if column.codes or not _mostly(column, NUMBER):
        return False
    concept = first_concept(column.names, "quantity", "phone", "number", "state", "kind", "money", "ratio", "measure")
    has_fractions = any("." in value for value in column.stored)
    return concept in ("quantity", "money", "ratio", "measure") or (
        concept is None and (has_fractions or bool(column.unit))
    )


def _is_money(column: Column) -> bool:
    unit = (column.unit or "").lower()
    if unit in listed("currencies"):
        return True
    if unit and unit not in listed("hundredths"):
        return False
    if column.means("not_money") or (column.means("flag") and len(column.values) <= 2):
        return False
    concept = first_concept(column.names, "quantity", "number", "kind", "state", "money", "ratio", "measure", "time")
    if column.storage == "integer" and column.names[0] in listed("counts_when_whole") and not unit:
        return False
    large_discount = column.means("discount") and any(_exceeds(value, 100) for value in column.values)
    return concept == "money" or large_discount or (unit.isascii() and bool(unit))


def _exceeds(value: object, limit: int) -> bool:
    return isinstance(value, int | float | Decimal) and abs(float(value)) > limit


def is_fraction(column: Column) -> bool:
    """0.15 for 15%."""
    ratio = column.type == "number" and column.unit is None and column.means("ratio")
    return ratio and bool(column.values) and not column.stored_as and not any(_exceeds(v, 1) for v in column.values)
