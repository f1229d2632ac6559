"""Expressions and conditions of a plan, in words."""

from dataclasses import dataclass, replace
from datetime import date, timedelta

from cards.formats import formatted
from cards.words import Words
from core.catalog.entities import Field, Metric
from core.catalog.value_types import TIMES
from core.plan import query as q
from core.plan.walk import has_aggregate

MOST_VALUES = 8
BINDING = {"+": 1, "-": 1, "*": 2, "/": 2}
SIGNS = {"+": "+", "-": "−", "*": "×", "/": "÷"}


def describe(words: Words, entity: str, node: q.Condition | q.Expression) -> str:
    return Phrasing(words, entity).of(node)


def days(words: Words, start: date | None, end: date | None) -> str:
    """People read the last day, where a plan holds the day after it."""
    last = end and end - timedelta(days=1)
    if start and last:
        same_year = start.year == last.year
        return str(start) if start == last else words("days.range", first=start, last=str(last)[5 * same_year :])
    return words("days.from", first=start) if start else words("days.until", last=last) if last else words("days.any")


def metric_named(words: Words, name: str | None) -> Metric | None:
    return next((metric for metric in words.catalog.metrics if name in metric.names), None)


@dataclass(frozen=True)
class Phrasing:
    """`called` gives names to expressions, so that "sales over 100" is not spelt out as a sum again."""

    words: Words
    entity: str
    called: tuple[tuple[q.Expression, str], ...] = ()

    def of(self, node: q.Condition | q.Expression) -> str:
        words = self.words
        match node:
            case _ if name := next((name for value, name in self.called if value == node), None):
                return name
            case q.Ref():
                return self.path(node.path)
            case q.Constant():
                return formatted("text" if isinstance(node.value, str) else "number", node.value)
            case q.Today():
                return words("phrase.today", days=node.days)
            case q.Me():
                people = words.catalog.people.entity or ""
                return words("phrase.me", field=node.field and words.field(people, node.field))
            case q.Arithmetic():
                return self._arithmetic(node)
            case q.Bucket():
                return words("phrase.bucket", of=self.of(node.of), unit=words(f"unit.{node.unit}"))
            case q.Aggregate():
                return self._narrowed(self.aggregate(node), [self.of(node.where)] if node.where else [])
            case q.Scalar():
                inner = Phrasing(words, node.query.entity)
                figure = inner.of(node.query.columns[0].value)
                limits = inner.limits(node.query)
                return self._narrowed(figure, limits) if limits else words("phrase.overall", of=figure)
        return self._condition(node, negated=False)

    def path(self, path: q.Path, last_only: bool = False) -> str:
        """A linked record's name is called by the link: "customer", not "customer's name"."""
        names = [self.words.field(self._owner(path[: depth + 1]), step) for depth, step in enumerate(path)]
        owner = self.words.catalog.entities.get(self._owner(path))
        if len(path) > 1 and owner and owner.label == path[-1:]:
            names.pop()
        if len(names) > 1 and names[-1].startswith(names[-2]):
            del names[-2]
        return self.words("phrase.path", names=names[-1:] if last_only else names)

    def aggregate(self, node: q.Aggregate) -> str:
        """Without its own condition."""
        words, of = self.words, node.of
        if of is None:
            return words("phrase.count", of=words.entity(self.entity))
        field, name = self._field(of), self.of(of)
        if node.function in ("count", "distinct"):
            if isinstance(of, q.Ref) and self._is_key(of):
                return words("phrase.count", of=self.path(of.path[:-1]) or words.entity(self.entity))
            if node.function == "count":
                return words("phrase.filled", of=name)
            return words("phrase.count" if field and field.link else "phrase.distinct", of=name)
        if field and field.type in TIMES:
            return words(f"phrase.{node.function}_time" if node.function in ("min", "max") else "phrase.avg", of=name)
        if isinstance(of, q.Arithmetic):
            name = words("phrase.bracketed", of=name)
        elif isinstance(of, q.Ref) and len(of.path) == 1 and words.entity(self.entity).lower() not in name.lower():
            name = words("phrase.qualified", entity=words.entity(self.entity), field=name)
        return words(f"phrase.{node.function}", of=name)

    def limits(self, query: q.Query) -> list[str]:
        """All that narrows an inner query."""
        conditions = [self.among_others(condition) for condition in query.where + query.having]
        return conditions + ([self.ranking(query)] if query.limit or query.offset else [])

    def ranking(self, query: q.Query) -> str:
        """The order and the cut. A key that only breaks ties is not worth saying."""
        orders = [o for n, o in enumerate(query.order) if not (n and isinstance(o.by, q.Ref) and self._is_key(o.by))]
        return self.words(
            "phrase.ranking",
            orders=[self._order(order) for order in orders],
            within=[self.of(value) for value in query.within if not (isinstance(value, q.Ref) and self._is_key(value))],
            first=query.offset + 1,
            last=query.limit and query.offset + query.limit,
        )

    def among_others(self, node: q.Condition) -> str:
        joined = isinstance(node, q.AnyOf) and len(node.of) > 1
        return self.words("phrase.bracketed", of=self.of(node)) if joined else self.of(node)

    def _condition(self, node: q.Condition, negated: bool) -> str:
        words = self.words
        match node:
            case q.Not():
                return self._condition(node.of, not negated)
            case q.OneOf():
                return self._one_of(node, negated)
            case q.Empty():
                return words("phrase.empty", of=self.of(node.of), negated=negated)
            case q.Contains():
                return words(f"phrase.contains_{node.at}", of=self.of(node.of), text=node.text, negated=negated)
            case q.During():
                when = days(words, node.start, node.end)
                return words("phrase.during", of=self.of(node.of), days=when, negated=negated)
            case q.Among():
                return self._among(node, negated)
            case q.Named():
                term = next((term for term in words.catalog.terms if node.name in term.names), None)
                name = words.name(term.names) if term else node.name
                return words("phrase.named", name=name, means=self.of(node.means), negated=negated)
            case q.Compare():
                return self._compare(node, negated)
            case _ if len(node.of) == 1:
                return self._condition(node.of[0], negated)
            case _ if negated:
                return words("phrase.not", of=self.of(node))
            case q.AllOf():
                return words("phrase.all", of=[self.among_others(part) for part in node.of])
        bracketed = (isinstance(part, q.AllOf) and len(part.of) > 1 for part in node.of)
        parts = zip(map(self.of, node.of), bracketed, strict=True)
        return words("phrase.any", of=[words("phrase.bracketed", of=text) if wrap else text for text, wrap in parts])

    def _one_of(self, node: q.OneOf, negated: bool) -> str:
        field, name = self._field(node.of), self.of(node.of)
        values = list(node.labels) or [self._value(node.of, raw) for raw in node.values]
        if field and field.type == "boolean" and len(node.values) == 1:
            on = (str(node.values[0]).lower() in ("true", "1")) != negated
            return self.words("phrase.flag", of=name, value=self._value(node.of, on))
        values = [value.removeprefix(f"{name} ") for value in values]  # Not "level is level A".
        if node.labels and self._is_key(node.of):
            name = self.path(node.of.path[:-1]) or self.words.entity(self.entity)
        more = max(len(values) - MOST_VALUES, 0)
        return self.words("phrase.one_of", of=name, values=values[:MOST_VALUES], more=more, negated=negated)

    def _compare(self, node: q.Compare, negated: bool) -> str:
        left, field = node.left, self._field(node.left)
        if isinstance(left, q.Ref) and isinstance(node.right, q.Constant):
            if node.op in ("=", "!="):
                return self._one_of(q.OneOf(of=left, values=(node.right.value,)), negated != (node.op == "!="))
            right = self._value(left, node.right.value)
        else:
            right = self.of(node.right)
        kind = "time" if self._is_time(left) else "number" if node.op not in ("=", "!=") or not field else "same"
        return self.words(f"phrase.compare_{kind}", left=self.of(left), op=node.op, right=right, negated=negated)

    def _among(self, node: q.Among, negated: bool) -> str:
        query, words = node.query, self.words
        inner, column = Phrasing(words, query.entity), query.columns[0].value
        theirs, own = inner._field(column), self._field(node.of)
        limits, rows = inner.limits(query), words.entity(query.entity)
        if theirs and theirs.link and (self._is_key(node.of) or (own and own.link)):
            holder = self.path(node.of.path if own and own.link else node.of.path[:-1])
            if query.limit or query.having:
                picked = words("phrase.going_by", rows=rows, limits=limits)
                return words("phrase.picked", of=holder or words.entity(self.entity), limits=[picked], negated=negated)
            return words("phrase.has", holder=holder, rows=self._narrowed(rows, limits), negated=negated)
        name = self.path(node.of.path[:-1]) if self._is_key(node.of) else self.of(node.of)
        if isinstance(column, q.Ref) and len(column.path) == 1 and inner._is_key(column) and limits:
            return words("phrase.picked", of=name or rows, limits=limits, negated=negated)
        rows = words("phrase.path", names=[rows, inner.of(column)])
        return words("phrase.among", of=self.of(node.of), rows=self._narrowed(rows, limits), negated=negated)

    def _arithmetic(self, node: q.Arithmetic) -> str:
        def side(value: q.Expression, tightest: int) -> str:
            loose = isinstance(value, q.Arithmetic) and BINDING[value.op] < tightest
            named = any(value == known for known, _ in self.called)
            return self.words("phrase.bracketed", of=self.of(value)) if loose and not named else self.of(value)

        left, right = side(node.left, BINDING[node.op]), side(node.right, BINDING[node.op] + (node.op in "-/"))
        if node.op == "-" and self._is_time(node.left) and self._is_time(node.right):
            return self.words("phrase.days_between", later=left, earlier=right)
        return f"{left} {SIGNS[node.op]} {right}"

    def _order(self, order: q.Order) -> str:
        field = self._field(order.by)
        kind = "time" if self._is_time(order.by) else "text" if field and field.type == "text" else "number"
        by = order.by.of if isinstance(order.by, q.Bucket) else order.by
        plain = self if has_aggregate(by) else replace(self, called=())
        return self.words(f"phrase.order_{kind}", by=plain.of(by), descending=order.descending)

    def _narrowed(self, text: str, limits: list[str]) -> str:
        return self.words("phrase.narrowed", of=text, limits=limits) if limits else text

    def _value(self, of: q.Ref, raw: q.Raw) -> str:
        return self.words.value(self._owner(of.path), of.path[-1], raw).removesuffix(".00")

    def _owner(self, path: q.Path) -> str:
        """The entity whose field the path ends in; "" if the catalog has since lost a link on the way."""
        try:
            return self.words.catalog.follow(self.entity, path[:-1])
        except KeyError:
            return ""

    def _field(self, node: q.Expression) -> Field | None:
        return self.words.catalog.find_field(self._owner(node.path), node.path[-1]) if isinstance(node, q.Ref) else None

    def _is_key(self, node: q.Ref) -> bool:
        owner = self.words.catalog.entities.get(self._owner(node.path))
        return owner is not None and owner.key == node.path[-1:]

    def _is_time(self, node: q.Expression) -> bool:
        if isinstance(node, q.Aggregate) and node.of and node.function in ("min", "max"):
            return self._is_time(node.of)
        field = self._field(node)
        return isinstance(node, q.Today | q.Bucket) or (field is not None and field.type in TIMES)
