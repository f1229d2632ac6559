"""The sentence that comes with an invoice: where it is to be recorded, and for whom."""

import re
from dataclasses import dataclass, field
from decimal import Decimal

from core.catalog.invoices import AMOUNTS, Part
from core.catalog.model import Catalog
from core.compiler.bind import Setting
from core.compiler.lattice import Lattice, Span
from core.compiler.new_values import raw_value
from core.compiler.phrase import Phrase, Unclear, unplaced
from core.compiler.senses import Sense
from core.compiler.spans import find_spans
from core.compiler.stored import StoredValues
from core.errors import note
from core.language.normalise import fold
from core.media.invoices.words import entry, listed
from core.plan.query import Raw

SHORTEST_SERIAL = 8
OWN_WORD_COST = -0.3  # Here "invoice" is the file, whatever else the catalog calls so.


@dataclass
class Order:
    entity: str | None = None
    says_to_record: bool = False
    amount_from: Part | None = None  # "The net amount", where the catalog would take the total.
    amount: Decimal | None = None
    records: dict[str, tuple[Sense, str]] = field(default_factory=dict)  # By link field, with the word that was said.
    values: dict[str, Raw] = field(default_factory=dict)
    unknown: list[str] = field(default_factory=list)  # Perhaps a name, misspelt or misheard.


def mentions_invoice(text: str) -> bool:
    return any(word in fold(text) for word in listed("labels", "title"))


def order_in(text: str, setting: Setting, stored: StoredValues) -> Order:
    """Raises `Unclear` for a known word that has no place in it."""
    catalog = setting.viewer.catalog
    stored.refresh()
    lattice = _lattice(text, setting, stored)
    if any([stored.look_up(lattice.text[slice(*span)]) for span in _unknown(lattice)[:3]]):  # noqa: C419
        lattice = _lattice(text, setting, stored)
    unknown = _unknown(lattice)
    known = [span for span in lattice.covers()[0][1] if not any(a < span[1] and span[0] < b for a, b in unknown)]
    stretches = [
        [phrase for _, phrase in sorted(lattice.options[span], key=lambda option: option[0])] for span in known
    ]
    records = any(p.has("insert") or p.marks.get("own") == "recording" for readings in stretches for p in readings)
    order = Order(
        _entity(stretches, catalog, records), records, unknown=[lattice.normalised.original(*span) for span in unknown]
    )
    for readings in stretches:
        if not _take(readings, order, setting):
            raise unplaced(readings[0])
    return order


def _lattice(text: str, setting: Setting, stored: StoredValues) -> Lattice:
    lattice = find_spans(text, setting.vocabulary, stored, setting.calendar, setting.today)
    for role in entry("said"):
        for word in listed("said", role):
            for found in re.finditer(re.escape(word), lattice.text):
                if lattice.is_edge(found.start()) and lattice.is_edge(found.end()):
                    lattice.add(*found.span(), OWN_WORD_COST, Phrase(0, 0, "", marks={"own": role}))
    return lattice


def _unknown(lattice: Lattice) -> list[Span]:
    """A misheard name may begin or end with a character that is also a word, which then belongs to it."""
    cover = lattice.covers()[0][1]
    stray = [(a, b) for a, b in cover if b - a == 1 and all(_is_stray(phrase) for _, phrase in lattice.options[a, b])]
    spans: list[Span] = []
    for start, end in lattice.unknown(cover):
        start, end = start - ((start - 1, start) in stray), end + ((end, end + 1) in stray)
        spans.append((spans.pop()[0] if spans and spans[-1][1] >= start else start, end))
    return spans


def _is_stray(phrase: Phrase) -> bool:
    return phrase.is_chinese and not phrase.has(
        "own", "de", "insert", "at", "to", "within", "is", "space", "comma", "and"
    )


def _entity(stretches: list[list[Phrase]], catalog: Catalog, is_ordered: bool) -> str | None:
    """One that is named by a word for the invoice itself counts only if no other is named."""
    named = [
        (any(phrase.has("own") for phrase in readings), sense.entity)
        for readings in stretches
        for phrase in readings
        for sense in phrase.senses
        if sense.entity in catalog.invoices.fill and sense.kind in ("noun", "measure") and not sense.is_link
        if sense.kind == "noun" or not any(other.has("own", "noun") for other in readings)
    ]
    plainly = {entity for is_own, entity in named if not is_own}
    if len(plainly) > 1:
        raise Unclear(note("invoice.one_place"))
    only = next(iter(catalog.invoices.fill)) if is_ordered and len(catalog.invoices.fill) == 1 else None
    return next(iter(plainly), only)


def _take(readings: list[Phrase], order: Order, setting: Setting) -> bool:
    catalog = setting.viewer.catalog
    if role := next((phrase.marks["own"] for phrase in readings if phrase.has("own")), None):
        order.amount_from = next((part for part in AMOUNTS if part == role != "total"), order.amount_from)
        return role != "asking" or not order.says_to_record
    entities = [order.entity] if order.entity else list(catalog.invoices.fill)
    links = {
        declared.link.to: name
        for entity in entities
        for name, declared in reversed(catalog.entities[entity].fields.items())
        if declared.link
    }
    things = {
        sense.entity for phrase in readings for sense in phrase.senses if sense.kind == "noun" and not sense.is_link
    }
    if things and things.isdisjoint((*entities, *links)) and not any(phrase.soft for phrase in readings):
        return False  # Another kind of record, even if the word may also mean an amount.
    for phrase in readings:
        if phrase.soft or phrase.has("insert", "money"):
            return True
        for sense in phrase.senses:
            if sense.is_record and sense.entity in links and links[sense.entity] not in order.records:
                order.records[links[sense.entity]] = sense, phrase.said
                return True
            if sense.kind == "value" and not sense.is_record and sense.entity == order.entity and sense.field:
                is_free = sense.field not in (*catalog.invoices.fill[sense.entity], *order.values)
                return is_free and order.values.setdefault(sense.field, sense.values[0]) is not None
            if sense.kind != "value" and not sense.where and _names_a_part(sense, entities, links):
                return True
        is_serial = phrase.text.isdigit() and len(phrase.text) >= SHORTEST_SERIAL
        if phrase.number and phrase.number.kind in ("plain", "money") and not is_serial and order.amount is None:
            order.amount = Decimal(str(phrase.number.value))
            return True
        if phrase.time and order.entity and (day := catalog.entities[order.entity].time) and day not in order.values:
            order.values[day] = raw_value(phrase, order.entity, day, setting)
            return order.values[day] is not None
    return False


def _names_a_part(sense: Sense, entities: list[str], links: dict[str, str]) -> bool:
    return sense.entity in entities or (sense.kind == "noun" and sense.entity in links and not sense.is_link)
