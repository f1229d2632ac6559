"""What "revenue" and "units sold" mean where the catalog does not say: the figures of what is sold."""

from collections.abc import Iterator
from dataclasses import replace

from core.compiler.grammar import lemma, nouns
from core.compiler.schema import Schema
from core.compiler.senses import Sense
from core.language.normalise import fold
from core.plan import query as q

LINES = 0.15  # The lines' figure is for when the sentence speaks of what is on them.


def takings(schema: Schema) -> list[Sense]:
    amounts = [(schema.amount(entity), weakness) for entity, weakness in _sales_and_lines(schema)]
    return [own.weighing(weakness) for own, weakness in amounts if own and schema.is_money(own)]


def revenue(schema: Schema) -> list[Sense]:
    """The takings, without the sales that were called off."""
    found = []
    for sense in takings(schema):
        link, entity = schema.header(sense.entity), sense.entity
        path, entity = ((link,), schema.header_entity(entity) or "") if link and sense.weakness else ((), entity)
        off = [
            q.Not(of=q.OneOf(of=q.ref(*path, name), values=(int(code) if field.type == "integer" else code,)))
            for name in schema.called(entity, "status")[:1]
            for field in [schema.field(entity, name)]
            for code, labels in field.codes.items()
            if any(fold(label) in nouns("called_off") for label in labels)
        ]
        found.append(replace(sense, where=q.AllOf(of=tuple(off)) if off else None))
    return found


def pieces_sold(schema: Schema) -> list[Sense]:
    return [own for entity, _ in _sales_and_lines(schema) if (own := schema.quantity(entity))]


def is_sold(schema: Schema, entity: str) -> bool:
    return any(entity == own for own, _ in _sales_and_lines(schema)[:1])


def margins(schema: Schema) -> Iterator[tuple[str, Sense]]:
    """What one piece earns, where goods have a price and a cost. Its name is no word for the profit of a period."""
    for entity in (entity for entity in schema.entities if not schema.is_event(entity) and not schema.header(entity)):
        costs = schema.called(entity, "unit_cost", "measure")
        prices = [name for name in schema.called(entity, "selling_price", "measure") if name not in costs]
        if len(costs) == len(prices) == 1:
            gain = q.Arithmetic(op="-", left=q.ref(*prices), right=q.ref(*costs))
            rate = q.Arithmetic(op="/", left=gain, right=q.ref(*prices))
            for said, formula in (("unit_margin", gain), ("margin_rate", rate)):
                yield from ((word, Sense("measure", entity, formula=formula)) for word in nouns(said))


def goods(schema: Schema) -> list[str]:
    """What the lines of a document price."""
    return [
        step.to
        for entity in schema.entities
        if schema.header(entity) and schema.quantity(entity)
        for step in schema.routes.steps.get(entity, ())
        if not step.down and not schema.is_event(step.to) and schema.called(step.to, "price", "measure")
    ]


def _sales_and_lines(schema: Schema) -> list[tuple[str, float]]:
    named = {
        lemma(fold(name)): entity
        for entity in schema.entities
        if schema.is_event(entity) and not any(fold(own).startswith(nouns("not_sold")) for own in schema.names(entity))
        for name in schema.names(entity)
    }
    sales = next((named[name] for name in map(lemma, nouns("sale")) if name in named), None)
    lines = [entity for entity in schema.entities if sales and schema.header_entity(entity) == sales]
    return [(sales, 0), *((entity, LINES) for entity in lines)] if sales else []
