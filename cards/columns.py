"""The columns of a result as people see them: their headings, and their cells in words."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from cards.formats import NOTHING, as_number, formatted
from cards.reading import Phrasing, metric_named
from cards.words import Words
from core.catalog.value_types import NUMBERS
from core.outcomes import Heading, Table
from core.plan import query as q


@dataclass(frozen=True)
class Shown:
    """A column that is not hidden. `index` is its place in the table's rows."""

    index: int
    heading: Heading
    name: str


def shown_columns(words: Words, table: Table) -> list[Shown]:
    visible = [(index, heading) for index, heading in enumerate(table.headings) if not heading.column.hidden]
    visible = visible or list(enumerate(table.headings))
    names = heading_names(words, [heading for _, heading in visible])
    return [Shown(index, heading, name) for (index, heading), name in zip(visible, names, strict=True)]


def heading_names(words: Words, headings: Sequence[Heading]) -> list[str]:
    """Short, except where two would read the same."""
    short = [heading_name(words, heading) for heading in headings]
    uses = Counter(short)
    return [
        name if uses[name] == 1 else heading_name(words, heading, in_full=True)
        for name, heading in zip(short, headings, strict=True)
    ]


def heading_name(words: Words, heading: Heading, in_full: bool = False) -> str:
    column, phrasing = heading.column, Phrasing(words, heading.entity)
    value, metric = column.value, metric_named(words, column.name)
    name = words.name(metric.names) if metric else column.name
    if column.role != "value" and (metric or not name):
        return words(f"heading.{column.role}", of=name if in_full or column.role == "previous" else None)
    if name:
        return name
    if in_full:
        return phrasing.of(value)
    if isinstance(value, q.Aggregate):
        return phrasing.aggregate(value)
    if isinstance(value, q.Bucket):
        return words(f"heading.{value.unit}")
    if isinstance(value, q.Ref) and heading.field:
        entity, _, field = heading.field.partition(".")
        owner = words.catalog.entities.get(entity)
        if len(value.path) == 1 or not owner or field not in owner.label + owner.key:
            return words.field(entity, field)
        if owner.label == (field,):
            return phrasing.path(value.path, last_only=True)
    return phrasing.of(value)


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def cell(words: Words, heading: Heading, raw: q.Raw) -> str:
    if raw is None:
        return NOTHING
    if heading.field and heading.type != "percent":
        entity, _, field = heading.field.partition(".")
        return words.value(entity, field, raw)
    text = formatted(heading.type, raw)
    rises = heading.column.role in ("change", "growth") and (as_number(raw) or 0) > 0
    return f"+{text}" if rises else f"{text} {_unit(words, heading)}".rstrip()


def is_quantity(words: Words, heading: Heading) -> bool:
    """Keys, links and codes may be stored as numbers, but are names."""
    entity, _, field = (heading.field or "").partition(".")
    declared = words.catalog.find_field(entity, field)
    if declared and (declared.link or declared.codes or declared.holds == "phone"):
        return False
    return heading.type in NUMBERS and not (declared and field in words.catalog.entities[entity].key)


def is_fraction(words: Words, heading: Heading) -> bool:
    entity, _, field = (heading.field or "").partition(".")
    declared = words.catalog.find_field(entity, field)
    return heading.type == "percent" or (declared is not None and declared.holds == "fraction")


def _unit(words: Words, heading: Heading) -> str:
    """A sum or an average is in the unit of its field."""
    value = heading.column.value
    if isinstance(value, q.Aggregate) and value.function in ("sum", "avg") and isinstance(value.of, q.Ref):
        try:
            return words.catalog.field(heading.entity, value.of.path).unit or ""
        except KeyError:
            return ""
    return ""
