"""Checking the values of a change before anyone is asked to confirm it."""

import re
from decimal import Decimal

import phonenumbers
from pydantic import JsonValue

from core.catalog.model import Catalog
from core.errors import Refused, note
from core.plan.query import Raw
from core.policy.sql_values import to_database, to_raw
from core.sandbox.images import Image
from core.sandbox.structure import Structure

LONGEST_TEXT = 4000
MASKED_PHONE = re.compile(r"\d{3}\*{4}\d{4}|(?=.*\*)1[\d*]{10}")
EMAIL = re.compile(r"[^@\s]+@[^@\s]+\.[^@\s]+")


def checked_values(catalog: Catalog, structure: Structure, entity: str, values: Image) -> Image:
    """The values as the database will hold them. Refuses one that it would reject, cut or round."""
    return {name: _Check(catalog, structure, entity, name)(raw) for name, raw in values.items()}


def require(entity: str, needed: list[str], values: Image) -> None:
    missing: list[JsonValue] = [f"{entity}.{name}" for name in dict.fromkeys(needed) if values.get(name) in (None, "")]
    if missing:
        raise Refused(note("change.value.required", fields=missing))


def is_phone(text: str, region: str) -> bool:
    if MASKED_PHONE.fullmatch(text) or (region == "CN" and re.fullmatch(r"1[3-9]\d{9}", text)):
        return True  # New mobile prefixes come into use before the library learns of them.
    try:
        return not re.search(r"[^\d+() -]", text) and phonenumbers.is_valid_number(phonenumbers.parse(text, region))
    except phonenumbers.NumberParseException:
        return False


class _Check:
    def __init__(self, catalog: Catalog, structure: Structure, entity: str, name: str) -> None:
        self.phone_region = catalog.changes.phone_region
        self.full_name = f"{entity}.{name}"
        self.field = catalog.entities[entity].fields[name]
        self.column = structure.columns[name]
        self.whole_numbers = structure.whole_numbers(name)

    def __call__(self, raw: Raw) -> Raw:
        if raw is None or raw == "":
            if not self.column.nullable:
                raise Refused(note("change.value.required", fields=[self.full_name]))
            return None
        try:
            value = to_database(self.field, raw)
        except ValueError:
            raise self._refusal("type", raw) from None
        if self.field.type == "boolean":
            if str(raw).lower() not in ("true", "false", "1", "0"):
                raise self._refusal("type", raw)
        elif self.field.codes and str(value) not in self.field.codes:
            raise self._refusal("code", raw)
        elif isinstance(value, str):
            self._text(value)
        elif isinstance(value, int | Decimal):
            self._number(Decimal(value))
        return to_raw(self.field.type, value)

    def _text(self, text: str) -> None:
        longest = min(getattr(self.column.type, "length", None) or LONGEST_TEXT, LONGEST_TEXT)
        if len(text) > longest:
            raise self._refusal("length", text, longest=longest)
        if "\x00" in text:
            raise self._refusal("type", text.replace("\x00", ""))
        if self.field.holds == "phone" and not is_phone(text, self.phone_region):
            raise self._refusal("phone", text)
        if self.field.holds == "email" and not EMAIL.fullmatch(text):
            raise self._refusal("email", text)

    def _number(self, number: Decimal) -> None:
        if not number.is_finite():
            raise self._refusal("type", str(number))
        if self.field.holds == "fraction" and not 0 <= number <= 1:
            raise self._refusal("fraction", str(number))
        places = 0 if self.field.type == "integer" else getattr(self.column.type, "scale", None)
        digits = getattr(self.column.type, "precision", None)
        if self.whole_numbers and not self.whole_numbers.start <= number < self.whole_numbers.stop:
            raise self._refusal("size", str(number))
        if places is None:
            return
        if digits and abs(number) >= 10 ** (digits - places):
            raise self._refusal("size", str(number))
        if number.scaleb(places) != number.scaleb(places).to_integral_value():
            raise self._refusal("places", str(number), places=places)

    def _refusal(self, problem: str, raw: Raw, **limits: JsonValue) -> Refused:
        return Refused(note(f"change.value.{problem}", field=self.full_name, value=str(raw)[:40], **limits))
