"""From a model's tests to typed conditions: every name from the visible catalog, every value from the asker."""

from datetime import timedelta

from core.catalog import formula
from core.catalog.entities import Field
from core.catalog.model import Language, shown_name
from core.catalog.value_types import NUMBERS, TIMES
from core.compiler.bind import Setting
from core.compiler.grammar import nouns
from core.compiler.senses import Sense
from core.language.calendar import Period
from core.language.normalise import fold
from core.outcomes import TimeReading
from core.plan import query as q
from core.plan.walk import through
from core.planner import wire
from core.planner.evidence import Evidence
from core.planner.excerpt import is_open, visible_terms
from core.planner.schemas import Invalid

LONGEST_PATH = 4
OPPOSITES = {"is_not": "is", "not_empty": "empty", "not_term": "term", "not_in_step": "in_step"}
COMPARISONS: dict[str, q.Operator] = {">": ">", ">=": ">=", "<": "<", "<=": "<="}


class Conditions:
    def __init__(self, setting: Setting, evidence: Evidence, language: Language) -> None:
        self.setting = setting
        self.evidence = evidence
        self.viewer = setting.viewer
        self.catalog = setting.viewer.catalog
        self.language = language
        self.times: list[TimeReading] = []
        self.records: dict[str, tuple[str, q.Query]] = {}  # By step: the entity, and the query of its keys.
        self.taken: list[str] = []  # The steps whose records were used.

    def entity(self, name: str) -> str:
        """What is hidden is reported like what does not exist."""
        if name not in self.catalog.entities or not self.viewer.sees(name):
            raise Invalid(f"There is no entity {name!r}.")
        return name

    def ref(self, entity: str, dotted: str) -> q.Ref:
        path, at = tuple(dotted.split(".")), self.entity(entity)
        if path[0] == entity and len(path) > 1 and not self.catalog.find_field(entity, entity):
            path = path[1:]
        for place, name in enumerate(path, 1):
            field = self.catalog.find_field(at, name)
            if not field or not is_open(self.viewer, at, name) or place > LONGEST_PATH:
                raise Invalid(f"{at} has no field {name!r}.")
            if place < len(path) and not field.link:
                raise Invalid(f"{at}.{name} is not a link.")
            at = field.link.to if field.link else at
        return q.Ref(path=path)

    def of(self, entity: str, test: wire.Test) -> q.Condition:
        if test.op in OPPOSITES:
            return q.Not(of=self.of(entity, test.model_copy(update={"op": OPPOSITES[test.op]})))
        if test.op == "term":
            return self._term(entity, test)
        ref = self.ref(entity, test.field)
        field = self.catalog.field(entity, ref.path)
        match test.op:
            case "empty":
                self._asked_for(entity, ref, test)
                return q.Empty(of=ref)
            case "me":
                return self._mine(entity, ref)
            case "in_step":
                return self._in_step(entity, ref, _one(test))
            case "contains" if field.type == "text" and not field.codes and not field.link:
                return q.Contains(of=ref, text=self.evidence.text(_one(test)))
            case "is" | "during" | "before" | "after" | ">" | "<" if field.type in TIMES:
                return self._dated(
                    ref, field, {"is": "during", ">": "after", "<": "before"}.get(test.op, test.op), test
                )
            case "is" if test.values:
                return self._one_of(entity, ref, test)
            case op if op in COMPARISONS and field.type in NUMBERS and not field.link and not field.codes:
                return q.Compare(left=ref, op=COMPARISONS[op], right=q.Constant(value=self.number(field, _one(test))))
        raise Invalid(f"{test.op!r} with {len(test.values)} values does not fit the {field.type} field {test.field!r}.")

    def number(self, field: Field, value: str) -> int | float:
        """In the field's own unit, which may be ten thousands or per cent."""
        said = self.evidence.number(value)
        if said.kind == "percent" and field.unit in nouns("percent_unit"):
            return round(said.value * 100, 6)
        return self.setting.vocabulary.schema.in_multiples(field, said.value)

    def threshold(self, entity: str, figure: q.Expression, value: str) -> int | float:
        """A number to compare a figure with. A sum, an average or an extreme is in the unit of its field."""
        match figure:
            case q.Aggregate(function="sum" | "avg" | "min" | "max", of=q.Ref(path=path)):
                return self.number(self.catalog.field(entity, path), value)
        return self.evidence.number(value).value

    def code(self, entity: str, name: str, value: str, said: str) -> q.Raw:
        field = self.catalog.entities[entity].fields[name]
        codes = field.codes or {"true": (), "false": ()}
        code = next((c for c, labels in codes.items() if fold(value) in map(fold, (c, *labels))), None)
        if code is None:
            raise Invalid(f"{entity}.{name} has no code {value!r}.")
        raw: q.Raw = code == "true" if field.type == "boolean" else int(code) if field.type == "integer" else code

        def names_it(sense: Sense) -> bool:
            if sense.kind == "write":
                write = self.catalog.writes[sense.name or ""]
                return write.entity == entity and write.sets.get(name) == raw
            is_flag = field.type == "boolean" and not sense.values
            return (sense.entity, sense.field) == (entity, name) and (raw in sense.values or is_flag)

        means_it = q.OneOf(of=q.ref(name), values=(raw,))
        if not self.evidence.sense(lambda sense: names_it(sense) or (sense.entity, sense.where) == (entity, means_it)):
            self.evidence.gloss(said, shown_name(codes[code], self.language, code))
        return raw

    def record(self, entity: str, value: str) -> tuple[Sense, str]:
        """Among the asker's rows. Raises `Unclear` for namesakes and `Refused` for someone else's, as the rules do."""
        if not (found := self.evidence.sense(lambda sense: sense.is_record and sense.entity == entity, value)):
            raise Invalid(f"The user named no record {value!r} of {entity}. Copy the name exactly, or ask.")
        return self.setting.records.one(*found), found[1]

    def period(self, field: Field, value: str) -> Period:
        phrase, today = self.evidence.time(value), self.setting.today
        if phrase.time:
            period = phrase.time.ahead if field.ahead else phrase.time.period
        elif not phrase.duration or not 1 <= phrase.duration.days <= 36_500:
            raise Invalid(f"{value!r} is not a number of days.")
        elif field.ahead:
            period = Period(start=today, end=today + timedelta(round(phrase.duration.days) + 1))
        else:
            period = Period(start=today - timedelta(round(phrase.duration.days) - 1), end=today + timedelta(1))
        self.times.append(TimeReading(phrase=phrase.said, period=period))
        return period

    def _dated(self, ref: q.Ref, field: Field, op: str, test: wire.Test) -> q.Condition:
        period = self.period(field, _one(test))
        if op != "during" and period.start and period.end:
            start, end = (None, period.start) if op == "before" else (period.end, None)
            return q.During(of=ref, start=start, end=end)
        return q.During(of=ref, start=period.start, end=period.end)  # "Before June" is a period by itself.

    def _one_of(self, entity: str, ref: q.Ref, test: wire.Test) -> q.Condition:
        owner, name = self.catalog.follow(entity, ref.path[:-1]), ref.path[-1]
        field = self.catalog.field(entity, ref.path)
        if field.codes or field.type == "boolean":
            return q.OneOf(of=ref, values=tuple(self.code(owner, name, value, test.said) for value in test.values))
        if field.link:
            return self._records(entity, ref.path, field.link.to, test)
        declared = self.catalog.entities[owner]
        is_named = declared.key == (name,) and field.type in NUMBERS and not all(map(str.isdecimal, test.values))
        if is_named or (field.linkable and declared.label == (name,) and len(declared.key) == 1):
            return self._records(entity, ref.path[:-1], owner, test)
        if field.type in NUMBERS:
            return q.OneOf(of=ref, values=tuple(self.number(field, value) for value in test.values))
        values: list[q.Raw] = []
        for value in test.values:
            stored = self.evidence.sense(lambda s: (s.kind, s.entity, s.field) == ("value", owner, name), value)
            values += stored[0].values if stored else [self.evidence.text(value)]
        return q.OneOf(of=ref, values=tuple(values))

    def _records(self, entity: str, links: q.Path, target: str, test: wire.Test) -> q.Condition:
        routes = self.setting.vocabulary.schema.routes
        route = tuple(routes.up(self.catalog.follow(entity, links[:place]), name) for place, name in enumerate(links))
        found = [self.record(target, value) for value in test.values]
        for sense, word in found:
            self.setting.records.check_reach(entity, route, sense, word)
        key, link = found[0][0].field or "", links and self.catalog.field(entity, links).link
        ref = q.Ref(path=links if link and self.catalog.target_field(link) == key else (*links, key))
        return q.OneOf(of=ref, values=tuple(s.values[0] for s, _ in found), labels=tuple(s.labels[0] for s, _ in found))

    def _term(self, entity: str, test: wire.Test) -> q.Condition:
        links = self.ref(entity, test.field).path if test.field else ()
        if links and not self.catalog.field(entity, links).link:
            raise Invalid("For a term, `field` is empty, or the link that leads to the term's entity.")
        owner, name = self.catalog.follow(entity, links), fold(_one(test))
        term = next((t for t in visible_terms(self.viewer) if t.entity == owner and name in map(fold, t.names)), None)
        if not term or not term.where:
            raise Invalid(f"{owner} has no term {test.values[0]!r}.")
        means, shown = formula.condition(self.catalog, owner, term.where), shown_name(term.names, self.language, "")
        if not self.evidence.sense(lambda sense: sense.entity == owner and sense.name in term.names):
            self.evidence.gloss(test.said, shown)
        return through(links, q.Named(name=shown, means=means))

    def _mine(self, entity: str, ref: q.Ref) -> q.Condition:
        me = self.setting.records.me()
        if not me or self._points_to(entity, ref) != me.entity:
            raise Invalid("`me` needs a field that links to a person.")
        if not any(lattice.having("me", "my_unit") for lattice in self.evidence.lattices()):
            raise Invalid("The user did not ask for their own rows. Leave `me` out.")
        return q.OneOf(of=ref, values=me.values, labels=me.labels)

    def _in_step(self, entity: str, ref: q.Ref, step: str) -> q.Condition:
        if step not in self.records or self._points_to(entity, ref) != self.records[step][0]:
            raise Invalid(f"{step!r} is not an earlier read that lists, or groups by, the records of that field.")
        self.taken.append(step)
        return q.Among(of=ref, query=self.records[step][1])

    def _points_to(self, entity: str, ref: q.Ref) -> str | None:
        owner, link = self.catalog.follow(entity, ref.path[:-1]), self.catalog.field(entity, ref.path).link
        return link.to if link else owner if self.catalog.entities[owner].key == ref.path[-1:] else None

    def _asked_for(self, entity: str, ref: q.Ref, test: wire.Test) -> None:
        owner, name = self.catalog.follow(entity, ref.path[:-1]), ref.path[-1]
        if not self.evidence.sense(lambda sense: (sense.entity, sense.field) == (owner, name)):
            self.evidence.gloss(test.said, shown_name(self.catalog.field(entity, ref.path).names, self.language, name))


def _one(test: wire.Test) -> str:
    if len(test.values) != 1:
        raise Invalid(f"{test.op!r} takes exactly one value.")
    return test.values[0]
