"""What it costs for a word to play its part from one place. None means that it cannot."""

from core.compiler.bind.state import Binding, is_aggregate, is_figure
from core.compiler.grammar import lemma, nouns, suggests
from core.compiler.phrase import Phrase
from core.compiler.routes import Route, is_up
from core.compiler.senses import Sense


class Fit:
    def __init__(self, binding: Binding) -> None:
        self.binding = binding
        self.schema, self.routes, self.head = binding.schema, binding.schema.routes, binding.head
        things, figures = binding.things, binding.figures
        self.phrases = sorted((p for p in things if p.senses), key=lambda p: (p.kind != "noun", p.is_generic))
        self._shown = set(filter(self._is_shown, self.phrases))
        senses = [sense for phrase in self.phrases for sense in phrase.senses if not sense.generic]
        self.named = {sense.entity for sense in senses if not sense.is_link and sense.weakness < 0.15}
        self.linked = {sense.entity for sense in senses}
        self.nouns = {self._target(s) for p in self.phrases if p.kind == "noun" for s in p.senses if not s.generic}
        self.nouns |= {s.entity for p in self.phrases for s in p.senses if s.is_record}
        self.hinted = {s.entity for word in binding.sentence.each("word") for s in word.senses}
        self.links = {(s.entity, s.field) for p in self.phrases for s in p.senses if s.is_link and p.is_verb}
        key = binding.sentence.first("key")
        measured = [p for p in things if p is key or (p.tests and p.kind == "measure") or (p.tests and p.functions)]
        self.is_measured = bool(measured or figures)
        self.is_ranked_blindly = binding.rank is not None and key is None and not figures
        self.is_open_ended = self.is_ranked_blindly or any(
            p.has("anonymous") or (p in figures and p.is_generic) for p in things
        )

    def fit(self, root: str, phrase: Phrase, sense: Sense, route: Route) -> float | None:
        is_shown = phrase in self._shown
        if (is_shown and not is_up(route)) or self._is_far_fetched(phrase, sense, route):
            return None
        if route and self._ranks_by_anothers_field(root, phrase):
            return None
        if sense.inferred and not self._is_spoken_of(phrase, sense.entity, route):
            return None
        if not route and self._is_dealt(root, phrase):
            return None
        if not route and self._is_stock_for_a_flow(root, phrase):
            is_spent = any(p.text.removesuffix("了") in nouns("moving_money") for p in self.binding.sentence)
            return None if is_spent and suggests(self.schema.names(root, sense.field), "on_hand") else 0.6
        if self._counts_one_row(root, sense, route) or self._asks_for_the_head_again(phrase, sense):
            return None
        if phrase.kind == "measure" and is_aggregate(phrase, sense) and route and is_up(route):
            only_extremes = not sense.name and set(phrase.functions) <= {"min", "max"}
            return 0.3 if only_extremes else None
        if phrase.has("negated") and not route:
            if sense.is_link and self._is_alone(phrase, sense):
                return None  # "Has no friends" is not about rows whose link is empty.
            if phrase.kind in ("noun", "measure") and not phrase.tests:
                return self._as_denied_root(phrase, sense)
        if phrase.functions or phrase.has("quantified"):
            return self._as_total(root, phrase, sense, route)
        if phrase is self.head and phrase.kind == "noun":
            return self._as_head(phrase, sense, route)
        return self._as_detail(phrase, sense, route, is_shown)

    def _is_shown(self, phrase: Phrase) -> bool:
        if phrase.has("grouped", "key", "asked", "averaged_over", "added") or phrase is self.head or is_figure(phrase):
            return True
        is_column = phrase.kind in ("field", "measure") or (phrase.kind == "date" and self._is_only_named(phrase))
        return is_column and not (phrase.is_verb or phrase.tests or phrase.has("negated", "filled"))

    def _is_only_named(self, date: Phrase) -> bool:
        """With no period to be about, a date is there to be seen."""
        return date.is_generic or not self.binding.sentence.first("time", "duration", "unit", "rank")

    def _ranks_by_anothers_field(self, root: str, phrase: Phrase) -> bool:
        """ "The oldest ticket" is not that of the oldest person."""
        heads = self.head.senses[:1] if self.head and phrase.has("implied") and phrase.has("key") else ()
        return any(own.entity == root and own.kind == "noun" for own in heads)

    def _is_stock_for_a_flow(self, root: str, phrase: Phrase) -> bool:
        """Money or pieces that moved are not what is on hand."""
        if not (phrase.kind == "measure" and is_figure(phrase) and phrase.is_generic):
            return False
        if self.schema.is_event(root) or self.schema.header(root):
            return False
        sentence = self.binding.sentence
        return any(
            p.has("time")
            or p.text.endswith(nouns("happened"))
            or (p.is_verb and (not p.is_chinese or sentence.beside(p, 1, "de")))
            for p in sentence
        )

    def _is_spoken_of(self, term: Phrase, entity: str, route: Route) -> bool:
        """An inferred "open" holds of the rows that are named, and brings in no others."""
        others = [p for p in self.phrases if p is not term and not p.is_generic]
        if any(sense.entity == entity and not sense.is_link for p in others for sense in p.senses[:1]):
            return True
        is_alone = not any(p.kind == "noun" and not p.has("grouped") for p in others)
        return not route and is_alone and term.kind != "measure"

    def _is_dealt(self, root: str, verb: Phrase) -> bool:
        """What a named customer was "charged" is no price from a price list."""
        if verb.kind != "measure" or not verb.is_one_of("spending") or not is_figure(verb) or verb.is_chinese:
            return False
        parties = (
            s.entity for p in self.phrases for s in p.senses[:1] if s.is_record and self.schema.is_party(s.entity)
        )
        return not self.schema.time(root) and any(self._is_only_reached_down(root, party) for party in parties)

    def _is_only_reached_down(self, root: str, entity: str) -> bool:
        return not any(map(is_up, self.routes.between(root, entity)))

    def _counts_one_row(self, root: str, sense: Sense, route: Route) -> bool:
        """One record points to one row, so there is nothing to count."""
        if not (sense.is_record and route and route[0].down and self._points_back(sense.entity, root)):
            return False
        return any(
            "count" in p.functions and not p.tests and p.senses and p.senses[0].entity == root for p in self.phrases
        )

    def _asks_for_the_head_again(self, phrase: Phrase, sense: Sense) -> bool:
        if not (self.head and phrase is not self.head and phrase.has("asked") and phrase.is_generic):
            return False
        return any(own.entity == sense.entity for own in self.head.senses[:1])

    def _is_alone(self, phrase: Phrase, sense: Sense) -> bool:
        others = (s for p in self.phrases if p is not phrase for s in p.senses[:1])
        return not any(s.entity == sense.entity and not s.is_link for s in others)

    def _as_denied_root(self, phrase: Phrase, sense: Sense) -> float | None:
        if (phrase.kind == "noun" and not sense.where and not sense.is_link) or (
            phrase.kind == "measure" and sense.name
        ):
            return None
        return 1.2 * (sense.time is not None and phrase.marks["negated"] == "no")

    def _as_total(self, root: str, phrase: Phrase, sense: Sense, route: Route) -> float | None:
        if phrase.kind == "noun":
            if phrase.tests and phrase.senses and self._belongs_to_head(sense):
                return None
            records = (s for p in self.phrases if not p.via for s in p.senses[:1] if s.is_record)
            if (route or sense.is_link) and is_up(route) and any(s.entity == root for s in records):
                return None  # One record points to one row.
        if phrase.tests and not route and any("count" in p.functions and not p.tests for p in self.phrases):
            return 0.3
        return 0.45 if route and is_up(route) and phrase.kind != "measure" else 0

    def _as_head(self, phrase: Phrase, sense: Sense, route: Route) -> float:
        if self.is_ranked_blindly:
            return 0.1 * (bool(route) or sense.is_link)
        is_one_record = any(s.is_record and s.entity == sense.entity for p in self.phrases for s in p.senses)
        is_apart = route or (sense.kind == "field" and is_one_record)  # A typed name has no lead over a linked one.
        cost = 0.45 if is_apart and not self.is_measured and not sense.is_link else 0
        return cost + 0.25 * (sense.is_term and bool(route) and any(other.is_link for other in phrase.senses))

    def _as_detail(self, phrase: Phrase, sense: Sense, route: Route, is_shown: bool) -> float:
        if phrase.kind == "noun" and sense.is_term and any(other.is_link for other in phrase.senses):
            return 0.3
        if phrase.kind in ("field", "date") and is_shown and (owner := self._owner()):
            return 0.2 * all(self._target(own) != sense.entity for own in owner.senses)
        if phrase.kind == "measure" and route and is_shown:
            return 0.3
        if is_up(route):
            return 0
        if (
            sense.is_record
            and not phrase.via
            and self.binding.sentence.first("time")
            and not self._passes_an_event(route)
        ):
            return 0.4  # With a period, what joins two things is something that happened.
        if any(p.kind == "measure" and is_figure(p) for p in self.phrases):
            return 0.3 * self.routes.link(next(step for step in route if step.down)).part_of
        return 0

    def _owner(self) -> Phrase | None:
        """The noun whose fields the sentence shows."""
        if self.head and self.head.kind == "noun":
            return self.head
        return next((p for p in self.phrases if p.kind == "noun" and p.has("per")), None)

    def _passes_an_event(self, route: Route) -> bool:
        return any(step.down and (self.schema.is_event(step.to) or self.schema.header(step.to)) for step in route)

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

    def _target(self, sense: Sense) -> str:
        return self.routes.up(sense.entity, sense.field or "").to if sense.is_link else sense.entity
