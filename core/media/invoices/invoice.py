"""What an invoice says, and how sure that is."""

from typing import Literal

from core.catalog.invoices import Part
from core.frozen import Format, Frozen

Witness = Literal["printed", "qr", "words", "sum"]
Doubt = Literal["missing", "conflict", "unconfirmed", "ambiguous", "negative", "currency"]


class Value(Frozen):
    """Amounts are decimal text with two places, and dates are ISO. With a `doubt` there is no `text`."""

    text: str | None = None
    doubt: Doubt | None = None
    candidates: tuple[str, ...] = ()  # What to offer when it is in doubt.
    witnesses: dict[Witness, str] = {}  # What each part of the invoice makes of it.


class Invoice(Frozen):
    format: Format = 1
    values: dict[Part, Value]
    currency: str | None = None
    by_ocr: bool = False
    fingerprint: str = ""  # Of the picture; none for a PDF's text.

    def sure(self, part: Part) -> str | None:
        return self.values[part].text


def doubted(doubt: Doubt, *candidates: str, witnesses: dict[Witness, str] | None = None) -> Value:
    return Value(doubt=doubt, candidates=tuple(dict.fromkeys(candidates)), witnesses=witnesses or {})
