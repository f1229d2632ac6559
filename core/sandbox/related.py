"""Other records that a change points at or resembles."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress

from core.catalog import formula
from core.catalog.access import Write
from core.catalog.model import Catalog
from core.catalog.value_types import TIMES
from core.errors import Note, Refused, note
from core.language.carriers import carrier_of
from core.plan import query as q
from core.plan.walk import all_of
from core.sandbox.images import Image, key_field
from core.sandbox.reads import Reader

MOST_AT_ONCE = 10_000  # Values in one query; every database has a limit on parameters.
MOST_TIMES_AT_ONCE = 200  # These become a chain of ORs, whose depth SQLite limits.


def label_columns(reader: Reader, entity: str) -> tuple[q.Column, ...]:
    names = reader.catalog.entities[entity].label
    return tuple(q.Column(value=q.ref(name)) for name in names if reader.viewer.may_use(entity, name))


def label(key: q.Raw, parts: list[q.Raw]) -> str:
    return " ".join(str(part) for part in parts if part is not None) or str(key)


def link_labels(reader: Reader, entity: str, rows: list[Image]) -> dict[str, dict[str, str]]:
    """For each link among the rows' fields, the names of those of its records that the reader sees."""
    labels = {}
    for name, field in reader.catalog.entities[entity].fields.items():
        keys = tuple(dict.fromkeys(row[name] for row in rows if row.get(name) is not None))
        if field.link and keys and reader.viewer.sees(field.link.to):
            target = q.ref(reader.catalog.target_field(field.link))
            columns = (q.Column(value=target), *label_columns(reader, field.link.to))
            query = q.Query(entity=field.link.to, columns=columns, where=(q.OneOf(of=target, values=keys),))
            labels[name] = {str(key): label(key, parts) for key, *parts in reader.rows(query)}
    return labels


def check_links(system: Reader, entity: str, given: Image, labels: dict[str, dict[str, str]]) -> None:
    """A link may be set only to a record that the asker sees, and never to someone who has left."""
    catalog = system.catalog
    for name, value in given.items():
        link = catalog.entities[entity].fields[name].link
        if link is None or value is None:
            continue
        if str(value) not in labels.get(name, {}):
            raise Refused(note("change.value.link", field=f"{entity}.{name}", entity=link.to))
        if link.to == catalog.people.entity and catalog.people.active:
            them = q.OneOf(of=q.ref(catalog.target_field(link)), values=(value,))
            if not count(system, link.to, them, formula.condition(catalog, link.to, catalog.people.active)):
                raise Refused(note("change.value.inactive", name=labels[name][str(value)]))


def known_organisations(reader: Reader, write: Write, rows: Sequence[Image]) -> list[Image]:
    """For each new row, the empty links for which the organisation that it names is exactly one known record."""
    fields = reader.catalog.entities[write.entity].fields
    naming = [name for name, field in fields.items() if field.holds == "organisation"]
    named = [{str(row[name]) for name in naming if row.get(name)} for row in rows]
    found: list[Image] = [{} for _ in rows]
    for name, link in ((name, link) for name in write.fields if (link := fields[name].link)):
        by, target = reader.catalog.entities[link.to].label, reader.catalog.target_field(link)
        if len(by) != 1:
            continue
        known: dict[str, set[q.Raw]] = defaultdict(set)
        with suppress(Refused):
            for text, key in rows_among(reader, link.to, by[0], [*set().union(*named)], (by[0], target)):
                known[str(text).casefold()].add(key)  # MySQL finds it in any case.
        for row, texts, links in zip(rows, named, found, strict=True):
            if name not in row and len(keys := {key for text in texts for key in known[text.casefold()]}) == 1:
                links[name] = keys.pop()
    return found


def likely_duplicates(system: Reader, write: Write, values: Image) -> tuple[Note, ...]:
    """Rows of other people count too, so the note gives a number and names nobody."""
    for names in _telling_fields(system.catalog, write, values):
        alike = all_of(q.OneOf(of=q.ref(name), values=(values[name],)) for name in names)
        if found := count(system, write.entity, alike):
            fields = [f"{write.entity}.{name}" for name in names]
            return (note("change.note.duplicate", entity=write.entity, count=found, fields=[*fields]),)
    return ()


def phone_notes(catalog: Catalog, write: Write, values: Image) -> tuple[Note, ...]:
    """Only of fields that anyone who sees the row may use: a carrier tells the first digits."""
    notes = []
    for name, value in values.items():
        field, full_name = catalog.entities[write.entity].fields[name], f"{write.entity}.{name}"
        if field.holds == "phone" and field.level == 1 and value:
            carrier = carrier_of(str(value), catalog.changes.phone_region)
            notes += [note("note.carrier", field=full_name, carrier=carrier)] if carrier else []
            notes += [note("note.masked_phone", field=full_name)] if "*" in str(value) else []
    return tuple(notes)


def _telling_fields(catalog: Catalog, write: Write, values: Image) -> list[tuple[str, ...]]:
    fields = catalog.entities[write.entity].fields
    contacts: list[tuple[str, ...]] = [
        (name,)
        for name, value in values.items()
        if fields[name].holds in ("phone", "email") and value and "*" not in str(value)
    ]
    return [*contacts, write.required] if write.required else contacts


def count(reader: Reader, entity: str, *where: q.Condition) -> int:
    query = q.Query(entity=entity, columns=(q.Column(value=q.Aggregate(function="count")),), where=where)
    return int(reader.rows(query)[0][0] or 0)


def rows_among(
    reader: Reader, entity: str, field: str, values: Sequence[q.Raw], shown: Sequence[str]
) -> Iterator[tuple[q.Raw, ...]]:
    """The fields `shown` of the rows whose `field` is one of any number of values."""
    columns = tuple(q.Column(value=q.ref(name)) for name in shown)
    step = MOST_TIMES_AT_ONCE if reader.catalog.entities[entity].fields[field].type in TIMES else MOST_AT_ONCE
    for start in range(0, len(values), step):
        among = q.OneOf(of=q.ref(field), values=tuple(values[start : start + step]))
        yield from reader.rows(q.Query(entity=entity, columns=columns, where=(among,)))


def by_keys(catalog: Catalog, entity: str, keys: tuple[q.Raw, ...]) -> q.OneOf:
    return q.OneOf(of=q.ref(key_field(catalog, entity)), values=keys)
