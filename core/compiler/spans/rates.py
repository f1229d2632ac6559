"""A rate named by its period: "under 40 a day", "the cheapest per month"."""

import re

from core.compiler.grammar import nouns
from core.compiler.lattice import Lattice
from core.compiler.senses import Sense

ASKS_A_PRICE = re.compile(r"\b(?:do|does) .+ (?:cost|charge)$")
PER_PERIOD = re.compile(r"(?:(?<= )(?:an?|per) |/ ?)(hour|day|night|week|month|year)\b")


def add_rates(lattice: Lattice) -> None:
    """Only after a number, or where a price is asked for. Elsewhere "per month" splits the answer."""
    for found in PER_PERIOD.finditer(lattice.text):
        schema, before = lattice.vocabulary.schema, lattice.text[: found.start()].rstrip()
        is_priced = before[-1:].isdigit() or before.endswith(nouns("currency"))
        is_priced |= any(schema.is_money(p.senses[0]) for p in lattice.having("adjective") if p.senses[0].field)
        is_priced |= bool(ASKS_A_PRICE.search(before))
        senses = _rates(lattice, found[1]) if is_priced else []
        if senses:
            options = lattice.options[found.span()]
            options[:] = [(cost + 0.3, phrase) for cost, phrase in options]
            lattice.add_senses(*found.span(), senses, periodic="")


def _rates(lattice: Lattice, period: str) -> list[Sense]:
    schema = lattice.vocabulary.schema
    said = next(words.split() for words in nouns("periodic") if words.startswith(period))
    return [
        schema.field_sense(entity, name)
        for entity, declared in schema.entities.items()
        for name, field in declared.fields.items()
        if field.type == "money" and any(word in said for own in schema.names(entity, name) for word in own.split())
    ]
