"""The ways from one entity to another."""

import heapq
from collections import defaultdict
from functools import cached_property, lru_cache
from typing import NamedTuple

from core.catalog.entities import Link
from core.catalog.model import Catalog
from core.compiler.grammar import lemma
from core.kept import kept
from core.plan.query import Path

LONGEST = 4
MOST_ROUTES = 6


class Step(NamedTuple):
    """Along the link `owner.field`: up to its one row, or down to the many that point here."""

    owner: str
    field: str
    to: str
    down: bool = False


Route = tuple[Step, ...]


@lru_cache(maxsize=20_000)
def is_up(route: Route) -> bool:
    return not any(step.down for step in route)


@lru_cache(maxsize=20_000)
def links(route: Route) -> Path:
    return tuple(step.field for step in route)


@lru_cache(maxsize=20_000)
def block_of(route: Route) -> Route:
    """The route as far as its last step down: the rows that a subquery ranges over."""
    return route[: max((place + 1 for place, step in enumerate(route) if step.down), default=0)]


class Routes:
    def __init__(self, catalog: Catalog) -> None:
        self.catalog = catalog
        self._from: dict[str, dict[str, list[Route]]] = {}

    @cached_property
    def steps(self) -> dict[str, list[Step]]:
        found: dict[str, list[Step]] = defaultdict(list)
        for owner, entity in self.catalog.entities.items():
            for name, field in entity.fields.items():
                if field.link and not field.secret:
                    found[owner].append(Step(owner, name, field.link.to))
                    found[field.link.to].append(Step(owner, name, owner, down=True))
        return found

    @kept
    def link(self, step: Step) -> Link:
        link = self.catalog.entities[step.owner].fields[step.field].link
        assert link
        return link

    @kept
    def up(self, entity: str, field: str) -> Step:
        return Step(entity, field, self.catalog.follow(entity, (field,)))

    @kept
    def cost(self, step: Step) -> float:
        link = self.link(step)
        plain = (0.25 if step.down else 0.05) if link.part_of else (0.35 if step.down else 0.15)
        # In a table of `friend`, `friend_id` is the other party; a row belongs to whoever its other link names.
        is_object = lemma(step.field.lower()).removesuffix(" id") == lemma(step.owner.lower())
        return plain + (0.7 if link.only_when_named else 0.1 * is_object)

    @kept
    def is_secondary(self, step: Step) -> bool:
        return not step.down and step != next(own for own in self.steps[step.owner] if not own.down)

    def between(self, start: str, end: str) -> list[Route]:
        """The cheapest few that visit no entity twice."""
        if start not in self._from:
            self._from[start] = self._search(start)
        return self._from[start].get(end, [])

    def _search(self, start: str) -> dict[str, list[Route]]:
        found: dict[str, list[Route]] = defaultdict(list)
        queue: list[tuple[float, Route]] = [(0, ())]
        while queue:
            cost, route = heapq.heappop(queue)
            here = route[-1].to if route else start
            if sum(is_up(other) == is_up(route) for other in found[here]) >= MOST_ROUTES:
                continue
            found[here].append(route)
            seen = {start, *(step.to for step in route)}
            for step in self.steps.get(here, ()) if len(route) < LONGEST else ():
                if step.to not in seen:
                    turning = 0.5 if step.down and route and not route[-1].down else 0
                    heapq.heappush(queue, (cost + self.cost(step) + turning, (*route, step)))
        return found
