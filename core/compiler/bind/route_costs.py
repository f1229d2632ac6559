"""What each way from one entity to another costs, given which entities a sentence speaks of."""

from typing import NamedTuple

from core.compiler.routes import Route, Step, is_up
from core.compiler.schema import Schema
from core.kept import kept_on_first

MOST_KEPT = 5000


class Spoken(NamedTuple):
    """Entities by how the sentence mentions them, and the links that its verbs name."""

    nouns: frozenset[str]
    named: frozenset[str]
    hinted: frozenset[str]
    links: frozenset[tuple[str, str | None]]


@kept_on_first(MOST_KEPT)
def route_costs(
    schema: Schema, start: str, end: str, spoken: Spoken, walked: frozenset[Step]
) -> list[tuple[float | None, Route]]:
    """None for a route that the sentence cannot mean."""
    return [(_cost(schema, route, spoken, walked), route) for route in schema.routes.between(start, end)]


def _cost(schema: Schema, route: Route, spoken: Spoken, walked: frozenset[Step]) -> float | None:
    cost = 0.0
    for place, step in enumerate(route):
        if step in walked:
            cost += 0.06
            continue
        is_turn = step.down and place > 0 and not route[place - 1].down
        link = schema.routes.link(route[place - 1]) if is_turn else None
        if link and link.to not in spoken.nouns and not link.part_of and link.cardinality != "one_to_one":
            return None
        cost += 0.02 if (step.owner, step.field) in spoken.links else schema.routes.cost(step)
        if place < len(route) - 1 and step.to not in spoken.named:
            cost += 0 if step.to in spoken.hinted else 0.1
        if place < len(route) - 1 and is_up(route):
            # Of two ways round, take the link that the table names first, and not the one through its staff.
            cost += 0.05 * schema.routes.is_secondary(step) + 0.05 * (
                schema.is_people(step.to) and step.to not in spoken.nouns and place == 0
            )
    return cost
