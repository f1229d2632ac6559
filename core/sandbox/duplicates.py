"""Which of many new rows are there already, in the database or earlier among themselves."""

from collections import defaultdict
from collections.abc import Collection, Iterator

import sqlalchemy as sa

from core.catalog.access import Write
from core.errors import note
from core.imported import LeftOut
from core.plan.query import Raw
from core.sandbox import related
from core.sandbox.images import Image
from core.sandbox.reads import Reader
from core.sandbox.structure import Structure

Fields = tuple[str, ...]
Mark = tuple[Fields, tuple[Raw, ...]]


def duplicates(
    system: Reader, structure: Structure, write: Write, given: Collection[str], rows: dict[int, Image]
) -> Iterator[LeftOut]:
    """Other people's rows count too, so a reason names the fields that agree and no record."""
    telling = _telling(system, structure, write, given)
    marks = {number: [*_marks(telling, row)] for number, row in rows.items()}
    stored = _stored(system, write.entity, telling, rows)
    first: dict[Mark, int] = {}
    for number, own in marks.items():
        mark = next((mark for mark in own if mark in stored), None) or next((m for m in own if m in first), None)
        if mark is None:
            first |= dict.fromkeys(own, number)
            continue
        reason = note("import.duplicate", fields=[f"{write.entity}.{name}" for name in mark[0]], row=first.get(mark))
        yield LeftOut(number=number, why="known" if mark in stored else "repeated", reasons=(reason,))


def _telling(system: Reader, structure: Structure, write: Write, given: Collection[str]) -> list[Fields]:
    """What the database keeps unique, a phone number, an address, or the label. Without a label, every column."""
    entity = system.catalog.entities[write.entity]
    names = {column.name: name for name, column in structure.columns.items()}
    table, kinds = structure.table, (sa.UniqueConstraint, sa.PrimaryKeyConstraint)
    unique = [constraint.columns for constraint in table.constraints if isinstance(constraint, kinds)]
    unique += [index.columns for index in table.indexes if index.unique]
    found = sorted(tuple(names.get(column.name, "") for column in columns) for columns in unique)
    found += [(name,) for name in given if entity.fields[name].holds in ("phone", "email")]
    is_labelled = entity.label and all(name in write.required for name in entity.label)
    found.append(tuple(dict.fromkeys((*entity.label, *write.required))) if is_labelled else tuple(given))
    return [fields for fields in dict.fromkeys(found) if fields and all(name in given for name in fields)]


def _marks(telling: list[Fields], row: Image) -> Iterator[Mark]:
    for fields in telling:
        values = tuple(row.get(name) for name in fields)
        is_masked = len(values) == 1 and "*" in str(values[0])
        if any(value is not None for value in values) and not is_masked:
            yield fields, tuple(value.casefold() if isinstance(value, str) else value for value in values)


def _stored(system: Reader, entity: str, telling: list[Fields], rows: dict[int, Image]) -> set[Mark]:
    """Each row is looked for by its first value, and compared whole here."""
    marks: set[Mark] = set()
    for fields in telling:
        probes: dict[str, set[Raw]] = defaultdict(set)
        for row in rows.values():
            if name := next((name for name in fields if row.get(name) is not None), None):
                probes[name].add(row[name])
        for name, values in probes.items():
            for found in related.rows_among(system, entity, name, [*values], fields):
                marks.update(_marks([fields], dict(zip(fields, found, strict=True))))
    return marks
