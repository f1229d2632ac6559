"""Rates that one record's own counts give: faults over pieces inspected, done over planned."""

from collections.abc import Iterator

from core.catalog.model import is_chinese
from core.compiler.aliases import without_suffix
from core.compiler.grammar import nouns
from core.compiler.schema import Schema
from core.compiler.senses import Sense
from core.plan import query as q


def rates(schema: Schema, entity: str) -> Iterator[Sense]:
    """Only where a single field can be the whole."""
    fields = schema.entities[entity].fields
    counts = {
        name: field.names[0]
        for name, field in fields.items()
        if field.names and is_chinese(field.names[0]) and schema.kind(entity, name) == "measure"
        if field.type != "money"
        and not schema.time_unit(entity, name)
        and schema.is_additive(schema.field_sense(entity, name))
    }

    def opening_with(kind: str) -> list[str]:
        return [name for name, called in counts.items() if called.startswith(nouns(kind))]

    planned, achieved, wholes = map(opening_with, ("planned", "achieved", "counted_whole"))
    if len(planned) == len(achieved) == 1:
        yield from (_rate(entity, called, achieved[0], planned[0]) for called in nouns("plan_rate"))
    states = {label for field in fields.values() for labels in field.codes.values() for label in labels}
    for name, called in counts.items() if len(wholes) == 1 else ():
        part = without_suffix(called, "counted_part")
        if part and name not in (*wholes, *planned) and part not in states:
            yield _rate(entity, part + nouns("rate")[0], name, wholes[0])


def _rate(entity: str, name: str, part: str, whole: str) -> Sense:
    left, right = (q.Aggregate(function="sum", of=q.ref(field)) for field in (part, whole))
    return Sense("measure", entity, name=name, formula=q.Arithmetic(op="/", left=left, right=right))
