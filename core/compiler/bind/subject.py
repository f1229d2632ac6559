"""Which entity's rows the query ranges over, and how everything named is reached from there."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from math import inf

from core.compiler.bind.state import Binding, is_aggregate, is_figure
from core.compiler.choices import TIE
from core.compiler.grammar import lemma
from core.compiler.phrase import Phrase, Unclear
from core.compiler.routes import Route, Step, is_up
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
        placer.walked.update(binding.reach(phrase))


@dataclass
class _Placer:
    binding: Binding
    walked: set[Step] = field(default_factory=set)
    _has_places: dict[str, bool] = field(default_factory=dict)
    _placements: dict[tuple[str, Phrase, frozenset[Step]], list[Placement]] = field(default_factory=dict)
    _first_costs: dict[Route, float | None] = field(default_factory=dict)

    def __post_init__(self) -> None:
        binding = self.binding
        self.budget = binding.setting.budget
        self.schema, self.routes, self.head = binding.schema, binding.schema.routes, binding.head
        self.phrases = sorted((p for p in binding.things if p.senses), key=lambda p: (p.kind != "noun", p.is_generic))
        senses = [sense for phrase in self.phrases for sense in phrase.senses if not sense.generic]
        self.named = {sense.entity for sense in senses if not sense.is_link and sense.weakness < 0.15}
        self.linked = {sense.entity for sense in senses}
        self.nouns = {self._target(s) for p in self.phrases if p.kind == "noun" for s in p.senses if not s.generic}
        self.nouns |= {s.entity for p in self.phrases for s in p.senses if s.is_record}
        self.hinted = {s.entity for word in binding.sentence.each("word") for s in word.senses}
        self.links = {(s.entity, s.field) for p in self.phrases for s in p.senses if s.is_link and p.is_verb}
        key = binding.sentence.first("key")
        measured = [
            p for p in binding.things if p is key or (p.tests and p.kind == "measure") or (p.tests and p.functions)
        ]
        self.is_measured = bool(measured or binding.figures)
        self.is_ranked_blindly = binding.rank is not None and key is None and not binding.figures
        self.is_open_ended = self.is_ranked_blindly or any(
            p.has("anonymous") or (p.is_generic and is_figure(p)) for p in binding.things
        )

    def roots(self) -> list[str]:
        entities = dict.fromkeys(sense.entity for phrase in self.phrases for sense in phrase.senses)
        joining = [step.owner for entity in entities for step in self.routes.steps.get(entity, ()) if step.down]
        return list(dict.fromkeys([*entities, *joining])) or list(self.schema.entities)[:1]

    def has_places(self, root: str) -> bool:
        if root not in self._has_places:
            self._has_places[root] = all(self._has_a_place(root, phrase) for phrase in self.phrases)
        return self._has_places[root]

    def root_cost(self, root: str) -> float:
        header = self.schema.header(root)
        is_named_line = header and self.schema.catalog.follow(root, (header,)) in self.named | self.hinted
        cost = (
            0
            if root in self.named
            else 0.1
            if root in self.hinted
            else 0.15
            if is_named_line
            else 0.25
            if root in self.linked
            else UNNAMED
        )
        if self.head and self.head.kind == "noun" and any(s.entity == root and not s.is_link for s in self.head.senses):
            cost = min(cost, 0.3)
        if any(phrase.has("anonymous") for phrase in self.binding.things):
            # An unnamed count is of what the verbs and conditions speak of, never of what it is split by.
            free = [p for p in self.phrases if p is not self.head or not p.has("asked")]
            free = [
                p for p in free if not p.has("grouped", "averaged_over") and not (p is self.head and self.binding.rank)
            ]
            spoken = {s.entity for p in free for s in p.senses if not s.is_record and not s.generic}
            nouns = {s.entity for p in free if p.kind in ("noun", "date") for s in p.senses if not s.generic}
            cost += 0 if root in (nouns or spoken) else 0.1 if root in self.hinted else 0.3
            is_split_by = any(
                p.kind == "noun" and s.entity == root and not s.is_link
                for p in self.phrases
                if p not in free
                for s in p.senses
            )
            is_one_record = any(s.is_record and s.entity == root and not p.via for p in self.phrases for s in p.senses)
            if (event := self.binding.sentence.first("event")) and event.marks["event"]:
                cost += 0.15 * (not any(name.endswith(event.marks["event"]) for name in self.schema.names(root)))
            cost += 1.5 * (is_split_by or is_one_record) + (0.9 if self.binding.sentence.first("event") else 0.1) * (
                not self.schema.is_event(root)
            )
        return cost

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
            self.walked.update(route)
            total += cost
        self.walked = set()
        return total

    def unrelated(self) -> Unclear:
        said: list[str] = [phrase.said for phrase in self.binding.things if phrase.senses]
        return Unclear(note("ask.unrelated", said=list(said)))

    def placements(self, root: str, phrase: Phrase) -> list[Placement]:
        key = root, phrase, frozenset(self.walked)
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
            if (fit := self._fit(root, phrase, sense, route)) is not None
        ]

    def _has_a_place(self, root: str, phrase: Phrase) -> bool:
        ways = ((sense, route) for sense in phrase.senses for _, route in self._routes(root, phrase, sense))
        return any(self._fit(root, phrase, sense, route) is not None for sense, route in ways)

    def _weakness(self, phrase: Phrase, sense: Sense) -> float:
        """A loose name for rows or for a date weighs double; a word for any date fits the rows that are named."""
        is_vague = phrase.is_generic or (sense.generic and sense.entity in self.nouns)
        return sense.weakness * (2 if phrase.has("noun", "date") and not is_vague else 1)

    def _is_far_fetched(self, phrase: Phrase, sense: Sense, route: Route) -> bool:
        """A mere synonym of a code cannot bring in rows that nothing else speaks of."""
        if (
            sense.kind != "value"
            or sense.is_record
            or not route
            or not route[-1].down
            or sense.entity in self.nouns | self.hinted
        ):
            return False
        labels = self.schema.field(sense.entity, sense.field or "").codes.get(str(sense.values[0]).lower(), ())
        labels = labels or self.schema.field(sense.entity, sense.field or "").codes.get(str(sense.values[0]), ())
        return bool(labels) and not any(
            lemma(phrase.text) in lemma(label.lower()) or label.lower() in phrase.text for label in labels
        )

    def _points_back(self, entity: str, root: str) -> bool:
        """Whether the plainest way from a record to the root is a link of its own, with no verb to say otherwise."""
        has_verb = any(p.is_verb or p.has("time") for p in self.binding.sentence) or len(self.phrases) > 2
        return not has_verb and any(route and is_up(route) for route in self.routes.between(entity, root)[:1])

    def _belongs_to_head(self, sense: Sense) -> bool:
        """Each row of the head has one such row at most, so there is nothing to count."""
        heads = [self._target(own) for own in (self.head.senses[:1] if self.head else ()) if own.kind == "noun"]
        return any(
            route and is_up(route) for head in heads for route in self.routes.between(head, self._target(sense))[:1]
        )

    def _namesake(self, phrase: Phrase, sense: Sense) -> float:
        """A field or a code of something that the sentence names beats its namesake elsewhere."""
        is_own = [other.entity in self.nouns for other in phrase.senses if other.weakness <= 0.35]
        return 0.35 * (
            phrase.kind not in ("noun", "measure")
            and not sense.is_record
            and any(is_own)
            and sense.entity not in self.nouns
        )

    def _target(self, sense: Sense) -> str:
        return self.routes.up(sense.entity, sense.field or "").to if sense.is_link else sense.entity

    def _routes(self, root: str, phrase: Phrase, sense: Sense) -> Iterator[tuple[float, Route]]:
        ends = [(link, self.routes.up(link.entity, link.field or "")) for link in phrase.via]
        for link, step in ends:
            for route in self.routes.between(root, link.entity) if step.to == sense.entity else ():
                if (cost := self._cost(route)) is not None:
                    yield cost + link.weakness, (*route, step)
        head = self.head
        is_others = (
            head is not None
            and head.has("asked")
            and head.kind == "noun"
            and sense.is_record
            and not phrase.has("negated", "listed")
        )
        if (
            head
            and is_others
            and not ends
            and root == sense.entity
            and any(own.entity == root and not own.is_link for own in head.senses)
            and not self.binding.sentence.first("listed", "rank")
        ):
            # Nobody asks which people Ann is; they are those who point to her.
            yield from ((0.3, (step,)) for step in self.routes.steps.get(root, ()) if step.to == root and not step.down)
            return
        for route in self.routes.between(root, sense.entity) if not ends else ():
            if (cost := self._cost(route)) is not None:
                # "With complaints and returned orders" means their own orders, not the complaints'.
                is_roundabout = phrase.kind == "noun" and not is_up(route) and len(route) > 1 and not route[-1].down
                cost += 0.45 * (phrase.kind == "value" and self._ignores_the_verb(route))
                yield cost + 0.2 * (is_roundabout and self.schema.is_event(sense.entity)), route

    def _ignores_the_verb(self, route: Route) -> bool:
        """ "Customers who bought X" does not go through their reviews."""
        passed = {entity for step in route[:-1] for entity in (step.to, self.schema.header_entity(step.to))}
        return not is_up(route) and not route[-1].down and bool(self.hinted) and not passed & (self.named | self.hinted)

    def _cost(self, route: Route) -> float | None:
        self.budget.routes -= 1
        if not self.walked.isdisjoint(route):
            return self._cost_of_steps(route)
        if route not in self._first_costs:
            self._first_costs[route] = self._cost_of_steps(route)
        return self._first_costs[route]

    def _cost_of_steps(self, route: Route) -> float | None:
        cost = 0.0
        for place, step in enumerate(route):
            if step in self.walked:
                cost += 0.06
                continue
            is_turn = step.down and place > 0 and not route[place - 1].down
            link = self.routes.link(route[place - 1]) if is_turn else None
            if link and link.to not in self.nouns and not link.part_of and link.cardinality != "one_to_one":
                return None
            cost += 0.02 if (step.owner, step.field) in self.links else self.routes.cost(step)
            if place < len(route) - 1 and step.to not in self.named:
                cost += 0 if step.to in self.hinted else 0.1
            if place < len(route) - 1 and is_up(route):
                # Of two ways round, take the link that the table names first, and not the one through its staff.
                cost += 0.05 * self.routes.is_secondary(step) + 0.05 * (
                    self.schema.is_people(step.to) and step.to not in self.nouns and place == 0
                )
        return cost

    def _fit(self, root: str, phrase: Phrase, sense: Sense, route: Route) -> float | None:
        """What it costs for the word to play its part from there; None if it cannot."""
        is_condition = phrase.kind == "value" or bool(phrase.tests) or phrase.has("negated", "filled")
        is_shown = (
            phrase.has("grouped", "key", "asked", "averaged_over", "added") or phrase is self.head or is_figure(phrase)
        )
        if (
            (phrase.kind in ("field", "measure") or (phrase.is_generic and phrase.kind == "date"))
            and not phrase.is_verb
            and not is_condition
        ):
            is_shown = True
        if (is_shown and not is_up(route)) or self._is_far_fetched(phrase, sense, route):
            return None
        if (
            phrase.has("implied")
            and phrase.has("key")
            and route
            and self.head
            and any(own.entity == root and own.kind == "noun" for own in self.head.senses[:1])
        ):
            return None  # "The oldest ticket" is not that of the oldest person.
        if (
            phrase.kind == "measure"
            and is_figure(phrase)
            and not route
            and phrase.is_generic
            and not self.schema.is_event(root)
            and not self.schema.header(root)
            and any(
                p.has("time")
                or p.text[-1:] in ("了", "过")
                or (p.is_verb and (not p.is_chinese or self.binding.sentence.beside(p, 1, "de")))
                for p in self.binding.sentence
            )
        ):
            return 0.6  # Money or pieces that moved are not what is on hand.
        if (
            sense.is_record
            and route
            and all(step.down for step in route[:1])
            and self._points_back(sense.entity, root)
            and any(
                "count" in p.functions and not p.tests and p.senses and p.senses[0].entity == root for p in self.phrases
            )
        ):
            return None  # One record points to one row, so there is nothing to count.
        if (
            phrase.has("asked")
            and phrase.is_generic
            and phrase is not self.head
            and self.head
            and any(own.entity == sense.entity for own in self.head.senses[:1])
        ):
            return None
        if phrase.kind == "measure" and is_aggregate(phrase, sense) and route and is_up(route):
            only_extremes = not sense.name and set(phrase.functions) <= {"min", "max"}
            return 0.3 if only_extremes else None
        is_alone = not any(
            s.entity == sense.entity and not s.is_link for p in self.phrases if p is not phrase for s in p.senses[:1]
        )
        if phrase.has("negated") and sense.is_link and not route and is_alone:
            return None  # "Has no friends" is not about rows whose link is empty.
        if phrase.has("negated") and phrase.kind in ("noun", "measure") and not route and not phrase.tests:
            if (phrase.kind == "noun" and not sense.where and not sense.is_link) or (
                phrase.kind == "measure" and sense.name
            ):
                return None
            return 1.2 * (sense.time is not None and phrase.marks["negated"] == "no")
        if phrase.functions or phrase.has("quantified"):
            if phrase.tests and phrase.kind == "noun" and phrase.senses and self._belongs_to_head(sense):
                return None
            if (
                phrase.kind == "noun"
                and (route or sense.is_link)
                and is_up(route)
                and any(s.is_record and s.entity == root and not p.via for p in self.phrases for s in p.senses[:1])
            ):
                return None  # One record points to one row.
            if phrase.tests and not route and any("count" in p.functions and not p.tests for p in self.phrases):
                return 0.3
            return 0.45 if route and is_up(route) and phrase.kind != "measure" else 0
        if phrase is self.head and phrase.kind == "noun":
            is_elsewhere = bool(route) or sense.is_link
            if self.is_ranked_blindly:
                return 0.1 * is_elsewhere
            cost = 0.45 if route and not self.is_measured and not sense.is_link else 0
            return cost + 0.25 * (sense.is_term and bool(route) and any(other.is_link for other in phrase.senses))
        if phrase.kind == "noun" and sense.is_term and any(other.is_link for other in phrase.senses):
            return 0.3
        owner = (
            self.head
            if self.head and self.head.kind == "noun"
            else next((p for p in self.phrases if p.kind == "noun" and p.has("per")), None)
        )
        if phrase.kind in ("field", "date") and is_shown and owner:
            return 0.2 * all(self._target(own) != sense.entity for own in owner.senses)
        if phrase.kind == "measure" and route and is_shown:
            return 0.3
        if (
            not is_up(route)
            and sense.is_record
            and not phrase.via
            and self.binding.sentence.first("time")
            and not any(s.down and (self.schema.is_event(s.to) or self.schema.header(s.to)) for s in route)
        ):
            return 0.4  # With a period, what joins two things is something that happened.
        if not is_up(route) and any(p.kind == "measure" and is_figure(p) for p in self.phrases):
            first = next(step for step in route if step.down)
            return 0.3 * self.routes.link(first).part_of
        return 0
