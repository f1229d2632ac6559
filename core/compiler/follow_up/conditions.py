"""Edits of which rows count: periods, values and thresholds that are replaced or lifted."""

from dataclasses import replace

from core.compiler.bind.state import is_figure
from core.compiler.follow_up.pair import Pair, slot
from core.compiler.follow_up.references import is_among_those, is_staff
from core.compiler.grammar import suggests, words
from core.compiler.phrase import THINGS, Phrase, Test, unplaced
from core.compiler.senses import Sense
from core.plan import query as q
from core.plan.walk import refs


def _tested_field(term: Sense) -> set[tuple[str, str | None]]:
    paths = {ref.path for ref in refs(term.where)} if term.is_term and term.where else set()
    return {(term.entity, path[0]) for path in paths if len(paths) == 1 and len(path) == 1}


def _limits(said: Phrase, named: Phrase) -> bool:
    if said.sense and said.sense.is_record and said.route and named.kind == "noun":  # "Any owner."
        return any(
            s.field == said.route[-1].field or (s.entity, s.field) == (said.sense.entity, None) for s in named.senses
        )
    return bool((said.has("value", "grouped") or said.tests) and slot(said) & slot(named))


def _retested(old: Phrase, new: Phrase) -> tuple[Test, ...]:
    """One end of a range moves, and the other stays while it can."""
    if len(old.tests) != 2 or len(new.tests) != 1 or any(t.kind != "number" for t in (*old.tests, *new.tests)):
        return new.tests
    moved = new.tests[0]
    other = next((test for test in old.tests if {test.op[0], moved.op[0]} == {"<", ">"}), None)
    if other is None:
        return new.tests
    low, high = (other, moved) if other.op[0] == ">" else (moved, other)
    return (low, high) if float(str(low.value)) < float(str(high.value)) else new.tests


class ConditionEdits(Pair):
    def _periods(self) -> None:
        old, new = self.old, self.new
        is_set_against_old = new.first("versus", "than") and len(list(new.each("time"))) == 1
        self._swap(list(new.each("time", "duration")), [] if is_set_against_old else list(old.each("time", "duration")))

    def _terms(self) -> None:
        """A term that stands for some values of one field gives way to another value of it, and the reverse."""
        old, new = self.old, self.new
        if self.adds or is_among_those(new):
            return
        for said in (p for p in new.each("value", "noun") if p.senses and not p.has("negated")):
            fields = slot(said) if said.kind == "value" else _tested_field(said.senses[0])
            for term in (p for p in old.each("noun") if p.sense and not p.has("negated")):
                if fields & _tested_field(term.meant) and term.meant.is_term:
                    term.senses = (Sense("noun", term.meant.entity),)
            if said.kind == "noun":
                old.drop(*(p for p in old.each("value") if fields & slot(p) and not p.has("negated")))

    def _values(self) -> None:
        old, new = self.old, self.new
        for value in new.each("value"):
            earlier = [p for p in old.each("value") if p not in new.phrases]
            same = [p for p in earlier if slot(p) & slot(value)]
            same = same or [p for p in earlier if p.text[:2] == value.text[:2] and p.is_chinese]
            old.drop(*(p for p in old.each("asked") if p.kind == "field" and slot(p) & slot(value)))
            left_out = [p for p in same if p.has("negated") and p.senses[0].values == value.senses[0].values]
            if self.adds and left_out and not value.has("negated"):  # They are put back.
                old.drop(*left_out)
                new.drop(value, *new.each("noun"))
                continue
            if value.has("negated") or self.adds or is_among_those(new):
                replaced = [p for p in same if p.senses[0].values == value.senses[0].values]
            else:
                replaced = [p for p in same if not p.has("negated")]
            self._swap(
                [p for p in new.each("value") if slot(p) & slot(value)] if value in new.phrases else [], replaced
            )

    def _lift_limits(self) -> None:
        """ "Any region" takes a condition away."""
        old, new = self.old, self.new
        for word in new.each("any"):
            named = new.near(word, 1, *THINGS, "unit")
            if named and (not words()[word.text].soft or self._names_a_limit(word, named)):
                is_time = named.has("date", "unit")
                if named.has("noun", "measure") and not any(_limits(p, named) for p in old):
                    raise unplaced(named)
                old.drop(*(old.each("time") if is_time else (p for p in old if _limits(p, named))))
                new.drop(word, named)
        for word in new.each("unscoped"):
            scopes = [p for p in old.each("value") if p.sense and self._is_a_scope(p.sense)]
            old.drop(*scopes)
            new.drop(word if scopes else None)
        if new.first("ever") and not new.first("time"):
            old.drop(*old.each("time"))

    def _is_a_scope(self, value: Sense) -> bool:
        """A place, a colleague or what colleagues belong to."""
        schema = self.schema
        if not value.is_record:
            return suggests(schema.names(value.entity, value.field), "place")
        staff = [entity for entity in schema.entities if is_staff(entity, schema)]
        units = {step.to for entity in staff for step in schema.routes.steps.get(entity, ()) if not step.down}
        return value.entity in (*staff, *units)

    def _names_a_limit(self, word: Phrase, named: Phrase) -> bool:
        """ "Any region" lifts a condition; "any overdue" and "do any have complaints" add one."""
        if named is not self.new.beside(word, 1) or named.kind == "value" or not named.is_bare or named.is_verb:
            return False
        return named.kind != "noun" or any(slot(p) & slot(named) for p in self.old.each("value", "grouped"))

    def _numbers(self) -> None:
        """A bare number takes the place of the one number that was there."""
        for phrase in self.new.each("number"):
            assert phrase.number
            tested = [p for p in self.old if len(p.tests) == 1 and p.tests[0].kind == "number"]
            rank = self.old.first("rank")
            if (
                rank
                and rank.limit
                and phrase.number.kind == "plain"
                and phrase.number.value <= 100
                and (not tested or rank.has("counted"))
            ):
                rank.limit = int(phrase.number.value)
            elif len(tested) == 1:
                tested[0].tests = (replace(tested[0].tests[0], value=phrase.number.value, other=phrase),)
            else:
                continue
            self.new.drop(phrase)
        for count in self.new.each("anonymous"):
            counts = [p for p in self.old.each("noun") if p.tests and "count" in p.functions]
            if count.tests and len(counts) == 1:
                counts[0].tests = _retested(counts[0], count)
                self.new.drop(count)
        for phrase in self.new.each("implied"):
            tested = [p for p in self.old if p.tests and p.kind in ("measure", "noun")]
            figures = [p for p in self.old if p.kind in THINGS and (is_figure(p) or p.has("key")) and p.senses]
            if phrase.tests and not tested and self.new.first("replace"):
                self._unbound(phrase)
            if phrase.tests and (tested or (figures and self.old.first("grouped", "key"))):
                tested = [] if phrase.has("emphasised") and figures else tested
                target = tested[0] if tested else self.old.insert(figures[0], figures[0].copy())
                target.marks |= {mark: value for mark, value in phrase.marks.items() if mark == "emphasised"}
                target.tests = _retested(target, phrase)
                target.functions = target.functions or (("sum",) if not tested else ())
                target.marks.pop("key", None)
                self.new.drop(phrase)

    def _unbound(self, threshold: Phrase) -> None:
        """A new threshold takes the place of a term that is nothing but a threshold."""
        for term in (p for p in self.old.each("noun") if p.sense and p.sense.is_term):
            test = term.meant.where.means if isinstance(term.meant.where, q.Named) else term.meant.where
            tested = test.left if isinstance(test, q.Compare) and test.op in ("<", "<=", ">", ">=") else None
            senses = tuple(s for s in threshold.senses if s.entity == self.root and q.ref(s.field or "") == tested)
            if senses:
                threshold.senses, term.senses = senses, (Sense("noun", term.meant.entity),)
