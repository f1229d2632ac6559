"""Which rows a photographed or PDF invoice may become."""

from typing import Literal

import pydantic

from core.catalog.entities import Section

Part = Literal["number", "date", "buyer", "seller", "net", "tax", "total"]
AMOUNTS: tuple[Part, ...] = ("net", "tax", "total")
PARTIES: tuple[Part, ...] = ("buyer", "seller")


class InvoiceRules(Section):
    # Entity to its fields, each with the part of the invoice that fills it. A party in a link field is looked up.
    fill: dict[str, dict[str, Part]] = {}
    similarity: float = pydantic.Field(default=0.82, ge=0, le=1)  # A name less like the record's is asked about.
    currency: str | None = pydantic.Field(default=None, pattern="^[A-Z]{3}$")  # An amount in another is asked about.
