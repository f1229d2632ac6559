"""The sentence that comes with a spreadsheet. Every word of it has to mean something to an import."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from core.catalog.model import Catalog
from core.language.normalise import fold
from core.media.mentions import any_of, listed
from core.plan.query import Raw


@dataclass(frozen=True)
class Order:
    says_import: bool
    entities: tuple[str, ...]
    sheets: tuple[str, ...]
    rest: str  # What is left, which may name values for every row.


def read_order(text: str, catalog: Catalog, file_name: str, sheet_names: Iterable[str]) -> Order:
    sheets = {fold(name): name for name in sheet_names if name}
    # An entity that takes new rows has the better claim to a shared name.
    growing = {write.entity for write in catalog.writes.values() if write.op == "insert"}
    entities = {
        fold(name) + ending: entity
        for entity in sorted(catalog.entities, key=growing.__contains__)
        for name in (entity, *catalog.entities[entity].names)
        for ending in (("", "s", "es") if name.isascii() else ("",))
    }
    # Other words of the catalog are taken whole, so that no filler is found inside one.
    others = {word for entity in growing for word in _value_words(catalog, entity)}
    grammar = {
        word
        for key in ("importing", "fillers", "pointers", "loose_pointers", "things", "alone")
        for word in listed(key)
    }
    known = {*grammar, *sheets, *entities, fold(file_name)} - {""}
    pattern = re.compile(any_of((*known, *others)))
    said = pattern.findall(fold(text))
    rest = pattern.sub(lambda found: " " if found[0] in known else found[0], fold(text))
    return Order(
        says_import=any(word in listed("importing") for word in said),
        entities=tuple(dict.fromkeys(entities[word] for word in said if word in entities)),
        sheets=tuple(dict.fromkeys(sheets[word] for word in said if word in sheets)),
        rest=rest,
    )


def values_for_all(rest: str, catalog: Catalog, entity: str, fields: Iterable[str]) -> tuple[dict[str, Raw], list[str]]:
    """The codes that the words name among those fields, and the words that are still unexplained."""
    values: dict[str, Raw] = {}
    for name in fields:
        field = catalog.entities[entity].fields[name]
        codes = {fold(label): code for code, labels in field.codes.items() for label in labels}
        own_words = any_of((*codes, *map(fold, field.names)))
        said = {codes[word] for word in re.findall(own_words, rest) if word in codes}
        if len(said) == 1:
            values[name], rest = said.pop(), re.sub(own_words, " ", rest)
    return values, re.findall(r"\w+", rest)


def _value_words(catalog: Catalog, entity: str) -> Iterable[str]:
    for field in catalog.entities[entity].fields.values():
        yield from map(fold, (*field.names, *(label for labels in field.codes.values() for label in labels)))
