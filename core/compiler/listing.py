"""The values of one linkable field: how they are read, and the ways in which a sentence may say each."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from core.catalog.model import is_chinese
from core.compiler.aliases import Alias, Aliases, without_suffix
from core.compiler.grammar import lemma
from core.compiler.schema import Schema
from core.compiler.senses import Sense
from core.language import names
from core.language.normalise import fold
from core.plan import query as q
from core.sandbox.reads import Row

FEW_VALUES = 200  # A field with so few is a list of categories, whose words have plurals and synonyms.
SHORT_LIST = 5000  # Up to this many, people also go by a part of their name, and reading the list again is quick.
MOST_VALUES = 50_000  # Of one field; past that, an unknown word is looked up by itself.
MOST_NAMES = 1_500_000  # The same for the names of people, organisations and other lasting records.
LONGEST_VALUE = 80
SERIAL = re.compile(r"[a-z]*[-_]?\d[\w-]*")
HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")
Size = Literal["few", "short", "long"]


def size_of(count: int) -> Size:
    return "few" if count <= FEW_VALUES else "short" if count <= SHORT_LIST else "long"


@dataclass(eq=False)
class Listing:
    """A row holds the `columns`. With a `key`, which is its last column, it stands for a record."""

    schema: Schema
    aliases: Aliases
    entity: str
    columns: tuple[str, ...]
    key: str | None
    size: Size = "few"
    rows: dict[Row, str] = field(default_factory=dict)  # Each with its name, folded.

    @property
    def most(self) -> int:
        holds = self.schema.field(self.entity, self.columns[0]).holds
        is_lasting = self.key and not self.schema.is_event(self.entity)
        return MOST_NAMES if is_lasting or holds in ("person", "organisation") else MOST_VALUES

    def query(self, *where: q.Condition) -> q.Query:
        columns = tuple(q.Column(value=q.ref(name)) for name in self.columns)

        return q.Query(entity=self.entity, columns=columns, where=where, distinct=not self.key)

    def label(self, row: Row) -> str:
        return "" if row[0] is None else str(row[0])

    def sense(self, row: Row) -> Sense:
        if self.key:
            return Sense("value", self.entity, self.key, values=row[-1:], labels=(self.label(row),))
        return Sense("value", self.entity, self.columns[0], values=row[:1])

    def forms(self, row: Row, text: str) -> Iterator[Alias]:
        """`text` is its label, folded."""
        if not text or len(text) > LONGEST_VALUE:
            return
        declared = self.schema.entities[self.entity]
        if self.key:
            yield from ((fold(alias), 0) for alias in declared.aliases.get(str(row[0]), ()))
        yield text, 0
        if SERIAL.fullmatch(text):
            return
        yield text.replace(" ", ""), 0.05
        yield text.rstrip(".!"), 0.05
        if self.size == "few" and (spaced := fold(HUMP.sub(" ", self.label(row)))) != text:
            yield from ((form, 0.05) for form in (spaced, spaced.replace(" ", "-")))
        holds = declared.fields[self.columns[0]].holds
        is_person = holds == "person" or (self.key and self.schema.is_people(self.entity) and holds != "organisation")
        if is_person and self.size != "long":
            yield from ((form, 0.3) for form in (names.romanised(text) if is_chinese(text) else text.split()))
        elif self.key or holds == "organisation":
            yield from ((form, 0.2) for form in names.short_forms(text))
        if self.size == "few" and not is_person:
            for alias, weakness in self.aliases.of_code(text):
                yield alias, weakness + 0.1
                if alias.isascii():
                    yield lemma(alias) + "*", weakness + 0.1
        elif short := without_suffix(text, "value_suffix"):
            yield short, 0.3


class FullNames(Listing):
    """Records whose label is several fields, such as a first and a last name."""

    def label(self, row: Row) -> str:
        return " ".join(str(part) for part in row[:-1] if part)

    def forms(self, row: Row, text: str) -> Iterator[Alias]:
        said = [str(part) for part in row[:-1] if part]
        yield text, 0
        yield fold(" ".join(said[:1] + said[1:][-1:])), 0
        if self.size != "long" and self.schema.is_people(self.entity):
            yield from ((fold(first), 0.3) for first in said[:1])


class Colleagues(Listing):
    """By name, nickname and login."""

    def forms(self, row: Row, text: str) -> Iterator[Alias]:
        yield text, 0
        yield from ((fold(nickname), 0) for nickname in self.schema.catalog.people.nicknames.get(str(row[1]), ()))
        yield fold(str(row[1])), 0.05


def listings_of(schema: Schema, aliases: Aliases) -> Iterator[Listing]:
    for entity, declared in schema.entities.items():
        key = schema.key(entity)
        for name, each in declared.fields.items():
            if not each.linkable or each.secret or each.codes or each.link:
                continue
            if key and declared.label == (name,):
                yield Listing(schema, aliases, entity, (name, key), key)
                continue
            yield Listing(schema, aliases, entity, (name,), None)
            if key and declared.label[:1] == (name,):
                yield FullNames(schema, aliases, entity, (*declared.label, key), key)
    people = schema.catalog.people
    if people.entity and (key := schema.key(people.entity)):
        yield Colleagues(schema, aliases, people.entity, (people.name, people.login, key), key)
