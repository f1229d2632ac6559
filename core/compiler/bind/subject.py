"""Which entity's rows the query ranges over, and how everything named is reached from there."""

from collections.abc import Iterator
from functools import cached_property
from math import inf

from core.compiler.bind.fit import Fit
from core.compiler.bind.route_costs import Spoken, route_costs
from core.compiler.bind.state import Binding
from core.compiler.choices import TIE
from core.compiler.grammar import nouns
from core.compiler.phrase import Phrase, Unclear
from core.compiler.routes import Route, Step, is_up
from core.compiler.sales import is_sold
from core.compiler.senses import Sense
from core.errors import note

Placement = tuple[float, tuple[Sense, Route]]
UNNAMED = 0.6  # For a root that no word names.
NEAR = 0.8  # A root that fits this much worse than the best is no reading of the sentence.
CLOSE = 0.6  # Dearer placements of a word than its cheapest by this much are not worth trying.


def find_subject(binding: Binding) -> None:
    placer = _Placer(binding)
    rated = [(placer.root_cost(root), root) for root in placer.roots()]
    if not placer.is_open_ended and any(cost < UNNAMED and placer.has_places(root) for cost, root in rated):
        rated = [(cost, root) for cost, root in rated if cost < UNNAMED or root in placer.linked]
    if not (estimates := placer.estimates(rated)):
        raise placer.unrelated()
    best = min(estimates.values())
    binding.root = binding.choices.pick(
        ((cost - best, root) for root, cost in estimates.items() if cost - best <= NEAR), structural=True
    )
    binding.choices.charge(
        best - (estimates[binding.root] - next(cost for cost, root in rated if root == binding.root))
    )
    for phrase in placer.phrases:
        options = placer.placements(binding.root, phrase)
        least = min(cost for cost, _ in options)
        phrase.sense, phrase.route = binding.choices.pick(option for option in options if option[0] <= least + CLOSE)
        if phrase.has("person") and phrase.sense.kind == "field":
            phrase.kind = "field"  # "Who" turned out to be a name typed on the record.
        placer.walked = placer.walked.union(binding.reach(phrase))


class _Placer(Fit):
    def __init__(self, binding: Binding) -> None:
        super().__init__(binding)
        self.budget = binding.setting.budget
        self.walked: frozenset[Step] = frozenset()
        self._spoken = Spoken(
            frozenset(self.nouns), frozenset(self.named), frozenset(self.hinted), frozenset(self.links)
        )
        self._counts_unnamed = any(phrase.has("anonymous") for phrase in binding.things)
        self._has_places: dict[str, bool] = {}
        self._placements: dict[tuple[str, Phrase, frozenset[Step]], list[Placement]] = {}

    def roots(self) -> list[str]:
        entities = dict.fromkeys(sense.entity for phrase in self.phrases for sense in phrase.senses)
        joining = [step.owner for entity in entities for step in self.routes.steps.get(entity, ()) if step.down]
        return list(dict.fromkeys([*entities, *joining])) or list(self.schema.entities)[:1]

    def has_places(self, root: str) -> bool:
        if root not in self._has_places:
            self._has_places[root] = all(self._has_a_place(root, phrase) for phrase in self.phrases)
        return self._has_places[root]

    def root_cost(self, root: str) -> float:
        cost = self._naming_cost(root)
        if self.head and self.head.kind == "noun" and any(s.entity == root and not s.is_link for s in self.head.senses):
            cost = min(cost, 0.3)
        if self._counts_unnamed:
            cost += self._counting_cost(root)
        return cost

    def _naming_cost(self, root: str) -> float:
        if root in self.named:
            return 0
        if root in self.hinted:
            return 0.1
        header = self.schema.header(root)
        if header and self.schema.catalog.follow(root, (header,)) in self.named | self.hinted:
            return 0.15
        return 0.25 if root in self.linked else UNNAMED

    @cached_property
    def _countable(self) -> tuple[set[str], set[str]]:
        """An unnamed count is of what the verbs and conditions speak of, never of what it is split by."""
        is_selected = self.binding.rank or any(p.tests for p in self.binding.sentence.each("anonymous"))
        splits = [
            p
            for p in self.phrases
            if p.has("grouped", "averaged_over") or (p is self.head and (p.has("asked") or is_selected))
        ]
        free = [p for p in self.phrases if p not in splits]
        spoken = {s.entity for p in free for s in p.senses if not s.is_record and not s.generic}
        named = {s.entity for p in free if p.kind in ("noun", "date") for s in p.senses if not s.generic}
        split_by = {s.entity for p in splits if p.kind == "noun" for s in p.senses if not s.is_link}
        one_record = {s.entity for p in self.phrases if not p.via for s in p.senses if s.is_record}
        return named or spoken, split_by | one_record

    def _counting_cost(self, root: str) -> float:
        likely, unlikely = self._countable
        cost = 0 if root in likely else 0.1 if root in self.hinted else 0.3
        event = self.binding.sentence.first("event")
        if event and event.marks["event"]:
            cost += 0.15 * (not any(name.endswith(event.marks["event"]) for name in self.schema.names(root)))
            is_a_job = event.marks["event"] in nouns("job_classifier")  # 跑了几趟 is about the business's own work.
            cost += 0.1 * (is_a_job and root not in likely and not is_sold(self.schema, root))
        return cost + 1.5 * (root in unlikely) + (0.9 if event else 0.1) * (not self.schema.is_event(root))

    def estimates(self, rated: list[tuple[float, str]]) -> dict[str, float]:
        """What each root would cost in all. One that is far dearer than the best is not worked out in full."""
        found: dict[str, float] = {}
        for cost, root in sorted(rated):
            allowance = min(found.values(), default=inf) + NEAR + TIE - cost
            if allowance >= 0 and self.has_places(root):
                found[root] = cost + self._estimate(root, allowance)
        return {root: found[root] for _, root in rated if root in found}

    def _estimate(self, root: str, allowance: float) -> float:
        total = 0.0
        for phrase in self.phrases:
            if total > allowance:
                break
            cost, (_, route) = min(self.placements(root, phrase), key=lambda option: option[0])
            self.walked = self.walked.union(route)
            total += cost
        self.walked = frozenset()
        return total

    def unrelated(self) -> Unclear:
        said: list[str] = [phrase.said for phrase in self.binding.things if phrase.senses]
        return Unclear(note("ask.unrelated", said=list(said)))

    def placements(self, root: str, phrase: Phrase) -> list[Placement]:
        key = root, phrase, self.walked
        if key not in self._placements:
            self._placements[key] = self._weighed_placements(root, phrase)
        return self._placements[key]

    def _weighed_placements(self, root: str, phrase: Phrase) -> list[Placement]:
        return [
            (
                self._weakness(phrase, sense) + cost + fit + self._namesake(phrase, sense),
                (sense, route),
            )
            for sense in phrase.senses
            for cost, route in self._routes(root, phrase, sense)
            if (fit := self.fit(root, phrase, sense, route)) is not None
        ]

    def _has_a_place(self, root: str, phrase: Phrase) -> bool:
        ways = ((sense, route) for sense in phrase.senses for _, route in self._routes(root, phrase, sense))
        return any(self.fit(root, phrase, sense, route) is not None for sense, route in ways)

    def _weakness(self, phrase: Phrase, sense: Sense) -> float:
        """A loose name for rows or for a date weighs double; a word for any date fits the rows that are named."""
        if not sense.weakness:
            return 0
        is_vague = phrase.is_generic or (sense.generic and sense.entity in self.nouns)
        return sense.weakness * (2 if phrase.has("noun", "date") and not is_vague else 1)

    def _namesake(self, phrase: Phrase, sense: Sense) -> float:
        """A field or a code of something that the sentence names beats its namesake elsewhere."""
        if phrase.kind in ("noun", "measure") or sense.is_record or sense.entity in self.nouns:
            return 0
        return 0.35 * any(other.entity in self.nouns for other in phrase.senses if other.weakness <= 0.35)

    def _routes(self, root: str, phrase: Phrase, sense: Sense) -> Iterator[tuple[float, Route]]:
        for link in phrase.via:
            step = self.routes.up(link.entity, link.field or "")
            for cost, route in self._open_routes(root, link.entity) if step.to == sense.entity else ():
                yield cost + link.weakness, (*route, step)
        head = self.head
        is_others = (
            head is not None
            and sense.is_record
            and head.has("asked")
            and head.kind == "noun"
            and not phrase.has("negated", "listed")
        )
        if (
            head
            and is_others
            and not phrase.via
            and root == sense.entity
            and any(own.entity == root and not own.field for own in head.senses)
            and not self.binding.sentence.first("listed", "rank")
        ):
            # Nobody asks which people Ann is; they are those who point to her.
            yield from ((0.3, (step,)) for step in self.routes.steps.get(root, ()) if step.to == root and not step.down)
            return
        for cost, route in self._open_routes(root, sense.entity) if not phrase.via else ():
            # "With complaints and returned orders" means their own orders, not the complaints'.
            is_roundabout = phrase.kind == "noun" and len(route) > 1 and not route[-1].down and not is_up(route)
            cost += 0.45 * (phrase.kind == "value" and self._ignores_the_verb(route))
            yield cost + 0.2 * (is_roundabout and self.schema.is_event(sense.entity)), route

    def _ignores_the_verb(self, route: Route) -> bool:
        """ "Customers who bought X" does not go through their reviews."""
        passed = {entity for step in route[:-1] for entity in (step.to, self.schema.header_entity(step.to))}
        return not is_up(route) and not route[-1].down and bool(self.hinted) and not passed & (self.named | self.hinted)

    def _open_routes(self, start: str, end: str) -> Iterator[tuple[float, Route]]:
        for cost, route in route_costs(self.schema, start, end, self._spoken, self.walked):
            self.budget.routes -= 1
            if cost is not None:
                yield cost, route
