"""Conditions on rows that hang on the root gather into blocks, each a subquery."""

from collections import defaultdict
from dataclasses import replace

from core.compiler.bind.state import Binding, Item
from core.compiler.phrase import unplaced
from core.compiler.routes import Route, is_up, links
from core.plan import query as q
from core.plan.walk import through


def first_block(route: Route) -> Route:
    return route[: next((place + 1 for place, step in enumerate(route) if step.down), 0)]


def nest(binding: Binding, items: list[Item]) -> list[q.Condition]:
    """The items as conditions on the entity that their routes start from."""
    found: list[q.Condition] = []
    blocks: dict[tuple[Route, int], list[Item]] = defaultdict(list)
    for item in items:
        if not is_up(item.route):
            blocks[first_block(item.route), item.segment].append(item)
        elif item.condition:
            found.append(_shortened(binding, item.route, item.condition))
    for (top, _), inside in blocks.items():
        rows = _block(binding, top, inside)
        among = q.Among(
            of=q.ref(*links(top[:-1]), binding.schema.catalog.target_field(binding.schema.routes.link(top[-1]))),
            query=rows,
        )
        found.append(q.Not(of=among) if any(item.absent for item in inside) else among)
    return list(dict.fromkeys(found))


def _block(binding: Binding, top: Route, items: list[Item]) -> q.Query:
    inside = [replace(item, route=item.route[len(top) :], absent=False) for item in items]
    totals = [item for item in inside if item.aggregated]
    path: q.Path = (top[-1].field,)
    entity = top[-1].to
    # A total is taken where its rows are, so the subquery moves down to them and looks back up.
    while totals and totals[0].route:
        step = totals[0].route[0]
        if not step.down:
            raise unplaced(totals[0].phrase or binding.things[0])
        back = binding.schema.routes.up(step.owner, step.field)
        for item in inside:
            item.route = item.route[1:] if item.route[:1] == (step,) else (back, *item.route)
        path, entity = (step.field, *path), step.owner
    where = nest(binding, [item for item in inside if not item.aggregated])
    having = tuple(item.condition for item in totals if item.condition)
    return q.Query(entity=entity, columns=(q.Column(value=q.Ref(path=path)),), where=tuple(where), having=having)


def _shortened(binding: Binding, route: Route, condition: q.Condition) -> q.Condition:
    """A record at the end of a link is the link's own value."""
    key = route and binding.schema.catalog.target_field(binding.schema.routes.link(route[-1]))
    if isinstance(condition, q.OneOf) and condition.labels and condition.of.path == (key,):
        return condition.model_copy(update={"of": q.Ref(path=links(route))})
    return through(links(route), condition)
