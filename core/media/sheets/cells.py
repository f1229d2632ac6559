"""From a column's cells to a field's raw values. The sandbox checks them afterwards, as it does a sentence's."""

import re
from collections.abc import Callable, Mapping, Sequence
from datetime import date, datetime
from decimal import Decimal
from functools import cache

from core.catalog.entities import Field
from core.catalog.model import Catalog, is_chinese
from core.errors import Note, note
from core.language.normalise import fold
from core.language.phones import find_phones
from core.media.mentions import listed
from core.media.sheets import amounts, dates
from core.media.sheets.doubts import Doubt
from core.media.sheets.grids import Cell, as_text
from core.media.sheets.headings import NUMERIC, Column, scale_of
from core.plan.query import Raw

# A value, or what is wrong with its cell.
Read = Raw | Note

_PLAIN_MOBILE = re.compile(r"1[3-9][0-9]{9}")
_FORMULA_ERROR = re.compile(r"#(N/A|REF!|VALUE!|DIV/0!|NAME\?|NUM!|NULL!|#{2,})")
# The ways in which an export keeps Excel from taking text for a number or a formula.
_GUARDED = re.compile(r"""="(.*)"|'([\d=+\-@].*)""", re.DOTALL)


def text_of(cell: Cell) -> str:
    text = as_text(cell)
    guarded = _GUARDED.fullmatch(text)
    return (guarded[1] or guarded[2] or "").strip() if guarded else text


def cell_in(row: Sequence[Cell], column: Column) -> Cell:
    """A name in two columns is joined, a Chinese one with the surname first."""
    cell = row[column.place] if column.place < len(row) else ""
    if column.surname is None or column.surname >= len(row):
        return cell
    given, surname = text_of(cell), text_of(row[column.surname])
    return surname + given if is_chinese(given) and is_chinese(surname) else f"{given} {surname}"


def is_blank(text: str) -> bool:
    return not text or (len(text) < 5 and fold(text) in listed("nothing"))


class ColumnReader:
    """Raises `Doubt` for a column that can be read in two ways, until `answers` says which."""

    def __init__(self, catalog: Catalog, entity: str, column: Column, delimiter: str, answers: Mapping[str, str]):
        self._field: Field = catalog.entities[entity].fields[column.field]
        self._name = f"{entity}.{column.field}"
        self._catalog = catalog
        self._column = column
        self._delimiter = delimiter
        self._answers = answers

    def read(self, cells: Sequence[tuple[int, Cell]]) -> list[Read]:
        """`cells` come with their rows' numbers."""
        texts = [text_of(cell) for _, cell in cells]
        typed = {fold(text): number for (number, cell), text in zip(cells, texts, strict=True) if isinstance(cell, str)}
        convert = self._converter(typed)
        return [
            self._fault("formula", text) if _FORMULA_ERROR.fullmatch(text) else convert(cell, text) if text else None
            for (_, cell), text in zip(cells, texts, strict=True)
        ]

    def _converter(self, typed: dict[str, int]) -> Callable[[Cell, str], Read]:
        field = self._field
        if field.codes or field.type == "boolean":
            codes = self._codes()
            return lambda _, text: codes.get(fold(text), None if is_blank(text) else self._no_code(text))
        if field.type in NUMERIC:
            mark = self._decimal_mark(typed)
            return lambda cell, text: self._number(text, mark if isinstance(cell, str) else ".")
        if field.type in ("date", "datetime"):
            is_day_first = self._is_day_first(typed)
            parse = cache(lambda text: dates.moment_in(fold(text), is_day_first))
            return lambda cell, text: self._moment(cell if isinstance(cell, date) else parse(text), text)
        return lambda _, text: self._text(text)

    def _codes(self) -> dict[str, Read]:
        """A label that two codes share means neither."""
        labels = {code: {fold(name) for name in names} for code, names in self._field.codes.items()}
        if self._field.type == "boolean":
            for code, word in (("true", "yes"), ("false", "no")):
                labels[code] = labels.get(code, set()) | set(listed(word))
        codes: dict[str, Read] = {}
        for code, names in labels.items():
            codes |= {name: self._no_code(name) if name in codes else code for name in names}
        return {fold(code): code for code in labels} | codes

    def _no_code(self, text: str) -> Note:
        return note("change.value.code", field=self._name, value=text[:40])

    def _text(self, text: str) -> Read:
        folded = fold(text)
        if self._field.holds == "remark":
            return text.replace("\r\n", "\n")
        if amounts.has_lost_digits(folded):
            return self._fault("lost_digits", text)
        if folded in listed("ditto"):
            return self._fault("ditto", text)
        may_be_a_name = self._field.holds == "person" and text.isalpha() and text.istitle()  # As Na is.
        if is_blank(text) and not may_be_a_name:
            return None
        if self._field.holds != "phone":
            return " ".join(text.split())
        if self._catalog.changes.phone_region == "CN" and _PLAIN_MOBILE.fullmatch(folded):
            return folded  # Nearly every cell, and parsing it would take most of an import's time.
        digits = re.sub(r"^(\d{1,3}(,\d{3})+)$", lambda found: found[0].replace(",", ""), amounts.spelt_out(folded))
        # A landline that was stored as a number has lost its leading 0.
        forms, region = (digits, f"0{digits}") if digits.isdecimal() else (digits,), self._catalog.changes.phone_region
        whole = (p for form in forms for p in find_phones(form, region) if p.end - p.start == len(form))
        return next((phone.number for phone in whole if phone.valid), digits)

    def _number(self, text: str, mark: str) -> Read:
        if is_blank(text):
            return None
        folded = fold(text)
        if self._column.scale == 1:
            folded = folded.removesuffix(fold(self._field.unit or "")).strip()
        if amounts.has_lost_digits(folded):
            return self._fault("lost_digits", text)
        if (currency := amounts.foreign_currency(folded)) and not self._is_kept_in(currency):
            return self._fault("currency", text)
        number = amounts.number_in(folded, mark)
        is_stray_share = folded.endswith("%") and self._field.holds != "fraction"
        # Among amounts in 万元, neither 5万 nor 5000元 is to be multiplied.
        is_scaled = self._column.scale != 1 or scale_of(self._field.unit) != 1
        has_own_unit = re.search("[千万亿元块kwm]", folded)
        if number is None or is_stray_share or (is_scaled and has_own_unit):
            return note("change.value.type", field=self._name, value=text[:40])
        return f"{number * Decimal(self._column.scale):f}"

    def _is_kept_in(self, currency: str) -> bool:
        """Without a unit, a Chinese catalog's amounts are yuan."""
        unit = self._field.unit
        return amounts.foreign_currency(fold(unit)) == currency if unit else self._catalog.language != "zh"

    def _moment(self, moment: date | None, text: str) -> Read:
        if moment is None:
            return None if is_blank(text) else self._fault("date", text)
        if isinstance(moment, datetime) and moment.tzinfo:
            moment = self._catalog.calendar.local(moment)
        return f"{moment:%Y-%m-%d}" if self._field.type == "date" else f"{moment:%Y-%m-%d %H:%M:%S}"

    def _decimal_mark(self, typed: dict[str, int]) -> str:
        """Where decimals have a comma, Excel separates cells with semicolons."""
        proved, doubtful = amounts.decimal_marks(typed)
        if len(proved) == 1:
            return proved.pop()
        if doubtful is None or not (proved or self._delimiter == ";"):
            return "."
        readings = {f"{(amounts.number_in(doubtful, mark) or Decimal()).normalize():f}": mark for mark in ".,"}
        return readings[self._chosen("number", doubtful, typed[doubtful], tuple(readings))]

    def _is_day_first(self, typed: dict[str, int]) -> bool:
        proved, doubtful = dates.day_first(typed)
        if len(proved) == 1 or doubtful is None:
            return True in proved
        readings = {f"{at:%Y-%m-%d}": order for order in (True, False) if (at := dates.moment_in(doubtful, order))}
        return bool(readings) and readings[self._chosen("date", doubtful, typed[doubtful], tuple(readings))]

    def _chosen(self, what: str, value: str, row: int, options: tuple[str, ...]) -> str:
        asks = note(f"import.which_{what}", heading=self._column.heading, value=value, row=row, options=[*options])
        asks = asks.model_copy(update={"level": self._field.level})  # It quotes a cell.
        return Doubt(f"{what}:{self._column.place}", asks, options).settled_by(self._answers)

    def _fault(self, why: str, text: str) -> Note:
        return note(f"import.cell.{why}", field=self._name, value=text[:40])
