"""What hangs on the rows of a change."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

from core.catalog import formula
from core.catalog.model import Catalog
from core.errors import Refused, note
from core.outcomes import Dependants
from core.plan import query as q
from core.sandbox.images import Image
from core.sandbox.reads import Reader
from core.sandbox.structure import structure_of

Fate = Literal["kept", "unlinked", "deleted"]
FATES: dict[str | None, Fate] = {None: "kept", "SET NULL": "unlinked", "SET DEFAULT": "unlinked", "CASCADE": "deleted"}


@dataclass(frozen=True)
class Pointer:
    """A link of `entity` whose values are those of the field `target` in the changed rows."""

    entity: str
    field: str
    target: str


def pointers_to(catalog: Catalog, entity: str) -> Iterator[Pointer]:
    for other, declared in catalog.entities.items():
        for name, field in declared.fields.items():
            if field.link and field.link.to == entity:
                yield Pointer(other, name, catalog.target_field(field.link))


def fate_of(reader: Reader, pointer: Pointer) -> Fate | None:
    """None when the database would not let the row that it points at be deleted."""
    return FATES.get(structure_of(reader.source, reader.catalog, pointer.entity).on_delete(pointer.field))


def of_deleting(reader: Reader, system: Reader, entity: str, rows: list[Image]) -> tuple[Dependants, ...]:
    """Totals count every row, since the delete reaches them whether or not the asker can see them."""
    found: list[Dependants] = []
    for pointer in pointers_to(reader.catalog, entity):
        total = _count(system, pointer, rows)
        if total.rows:
            fate = fate_of(reader, pointer)
            if fate is None:
                raise Refused(note("change.denied.in_use", entity=entity, other=pointer.entity, count=total.rows))
            found += [total.model_copy(update={"fate": fate}), *_by_term(reader, pointer, rows)]
    return tuple(found)


def of_updating(reader: Reader, entity: str, rows: list[Image]) -> tuple[Dependants, ...]:
    return tuple(found for pointer in pointers_to(reader.catalog, entity) for found in _by_term(reader, pointer, rows))


def _by_term(reader: Reader, pointer: Pointer, rows: list[Image]) -> Iterator[Dependants]:
    """The catalog's terms say which dependants matter. One that the asker could not ask about is left out."""
    for term in reader.catalog.terms:
        if term.entity == pointer.entity and term.where:
            with suppress(Refused):
                found = _count(reader, pointer, rows, formula.condition(reader.catalog, term.entity, term.where))
                if found.rows:
                    yield found.model_copy(update={"term": term.names[0]})


def _count(reader: Reader, pointer: Pointer, rows: list[Image], *narrowed: q.Condition) -> Dependants:
    link = q.ref(pointer.field)
    counts = (q.Aggregate(function="count"), q.Aggregate(function="distinct", of=link))
    hanging = q.OneOf(of=link, values=tuple(row[pointer.target] for row in rows))
    query = q.Query(entity=pointer.entity, columns=tuple(q.Column(value=c) for c in counts), where=(hanging, *narrowed))
    # A count by a sensitive field would make the whole preview sensitive.
    [(total, changed)] = [(0, 0)] if narrowed and reader.exposure(query).level > 1 else reader.rows(query)
    return Dependants(entity=pointer.entity, rows=int(total or 0), changed_rows=int(changed or 0))
