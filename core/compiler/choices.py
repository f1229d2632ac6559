"""A best-first search over the choices that reading a sentence makes, by running the reading again."""

import heapq
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from operator import itemgetter
from typing import Generic, TypeVar

from core.compiler.phrase import Unclear
from core.errors import note

Option = TypeVar("Option")
Result = TypeVar("Result")

MOST_WORK = 4000  # For one message, counted in words read, so that a tangled one ends soon and always alike.
MOST_ROUTES = 15_000  # The same, counted in routes weighed, which is the work that grows with the things named.
TIE = 0.04  # Readings this close are equally good.
WINDOW = 1.6  # A reading that strays this far from the plainest choices may not stand in for them.


class TooDear(Exception):
    pass


@dataclass
class Choices:
    """Follows `script`, then takes the cheapest option each time and lists the ones it passed over."""

    script: tuple[int, ...] = ()
    ceiling: float = float("inf")
    cost: float = 0
    taken: list[int] = field(default_factory=list)
    passed: list[tuple[tuple[int, ...], float, float, bool]] = field(default_factory=list)
    strayed: float = 0

    def pick(self, options: Iterable[tuple[float, Option]], structural: bool = False) -> Option:
        """A structural choice changes what later choices cost, so only the cost so far says anything about it."""
        ranked = sorted(options, key=itemgetter(0))
        if len(self.taken) < len(self.script):
            number = self.script[len(self.taken)]
        else:
            number = 0
            for other, (cost, _) in enumerate(ranked[1:], 1):
                extra = cost - ranked[0][0]
                if self.strayed + extra <= WINDOW:
                    self.passed.append(((*self.taken, other), self.cost + cost, extra, structural))
        self.taken.append(number)
        self.strayed += ranked[number][0] - ranked[0][0]
        self.charge(ranked[number][0])
        return ranked[number][1]

    def only(self, option: Option) -> Option:
        """As `pick` with one option that costs nothing. It still counts as work."""
        self.taken.append(0)
        return option

    def charge(self, cost: float) -> None:
        self.cost += cost
        if self.cost > self.ceiling:
            raise TooDear


@dataclass
class Found(Generic[Result]):
    cost: float
    strayed: float
    result: Result | Unclear


@dataclass
class Budget:
    left: int = MOST_WORK
    routes: int = MOST_ROUTES


def search(read: Callable[[Choices], Result], budget: Budget) -> list[Found[Result]]:
    """The best reading and its ties. With none, raises what stopped the plainest."""
    queue: list[tuple[float, tuple[int, ...]]] = [(0, ())]
    found: list[Found[Result]] = []
    first_failure: Unclear | None = None
    ceiling = float("inf")
    while queue and queue[0][0] <= ceiling:
        if budget.left <= 0 or budget.routes <= 0:
            # The reading in hand may have a rival that was not reached.
            raise (first_failure if not found else None) or Unclear(note("ask.too_tangled"), certain=True)
        choices = Choices(heapq.heappop(queue)[1], ceiling)
        try:
            result: Result | Unclear | None = read(choices)
        except Unclear as failure:
            first_failure = first_failure or failure
            result = failure if failure.certain else None
        except TooDear:
            result = None
        budget.left -= len(choices.taken)
        if result is not None:
            found.append(Found(choices.cost, choices.strayed, result))
            ceiling = min(ceiling, choices.cost + TIE)
        for script, so_far, extra, structural in choices.passed:
            heapq.heappush(queue, (so_far if structural else max(so_far, choices.cost + extra - 0.3), script))
    if not found:
        assert first_failure
        raise first_failure
    return sorted((reading for reading in found if reading.cost <= ceiling), key=lambda reading: reading.cost)
