"""Sentences like the asker's, each with the reply that a model should give to it."""

from collections.abc import Iterator

from rapidfuzz import fuzz

from core.catalog.model import Catalog
from core.compiler.compile import Unrelated, constantly
from core.compiler.phrase import Unclear
from core.errors import Refused
from core.exchange import Exchange, language_of
from core.language.normalise import fold
from core.plan import query as q
from core.plan.steps import AnyStep, Change, Plan, Read
from core.plan.walk import has_aggregate
from core.planner import wire
from core.planner.conversion import Conversion
from core.planner.evidence import Evidence
from core.planner.excerpt import metric_parts
from core.planner.schemas import Invalid

MOST_EXAMPLES = 3
MOST_TRIED = 6


def nearest_examples(exchange: Exchange, text: str, confirmed: list[tuple[str, Plan]]) -> list[tuple[str, wire.Reply]]:
    """Confirmed ones first, then the catalog's. Each must pass the same checks as a model's plan, for this asker."""
    interpreter, setting, found = exchange.interpreter, exchange.setting(exchange.now), []
    for sentence, step in _candidates(exchange, text, confirmed):
        evidence = Evidence(interpreter.compiler, setting, [sentence])
        try:
            reply = wire.Reply(steps=(_Writer(interpreter.catalog, evidence).step(step),))
            language = language_of(sentence, interpreter.catalog)
            Conversion(setting, interpreter.directory, evidence, language).of(reply, sentence)
        except (Invalid, Unclear, Refused, ValueError):
            continue
        found.append((sentence, reply))
        if len(found) == MOST_EXAMPLES:
            break
    return found


def _candidates(exchange: Exchange, text: str, confirmed: list[tuple[str, Plan]]) -> Iterator[tuple[str, AnyStep]]:
    yield from ((sentence, plan.steps[0]) for sentence, plan in confirmed if len(plan.steps) == 1)
    listed = sorted(exchange.interpreter.catalog.examples, key=lambda other: -fuzz.ratio(fold(text), fold(other)))
    for sentence in listed[:MOST_TRIED]:
        try:
            reading = exchange.interpreter.compiler.read(sentence, exchange.setting(exchange.now), constantly(None))
        except (Unclear, Unrelated, Refused):
            continue
        if reading.change:
            yield sentence, reading.change
        elif reading.bound and not reading.sentence.first("chart", "export", "recipient"):
            yield sentence, Read(query=reading.bound.query)


class _Writer:
    """The way back from a typed step. Raises `Invalid` for one that the model's form cannot say."""

    def __init__(self, catalog: Catalog, evidence: Evidence) -> None:
        self._catalog = catalog
        self._said = " ".join(evidence.unknown_words[:1])
        cover = evidence.newest.covers()[0][1]
        self._periods = [p.said for p in evidence.newest.having("time") if (p.start, p.end) in cover]
        self._names = {n: p.said for p in reversed(evidence.newest.having("value")) for s in p.senses for n in s.labels}

    def step(self, step: AnyStep) -> wire.Step:
        if isinstance(step, Change):
            values = {name: _text(value) for name, value in step.values.items()}
            values |= {name: self._as_said(label) for name, label in step.labels.items()}
            written = tuple(wire.Value(name=name, value=value) for name, value in values.items())
            return wire.Change(
                action=step.op, entity=step.entity, where=tuple(map(self._test, step.where)), set=written
            )
        if not isinstance(step, Read) or step.emphasis:
            raise Invalid
        query = step.query
        if query.having or query.beside or query.within or query.offset or query.distinct:
            raise Invalid
        measures = [column for column in query.columns if has_aggregate(column.value)]
        labels = [self._group(query, c.value) for c in query.columns if c not in measures and not c.hidden]
        metrics = (m for m in self._catalog.metrics if any(column.name in m.names for column in measures))
        implied = [metric_parts(self._catalog, metric)[1] for metric in metrics]
        implied += [q.Not(of=q.Empty(of=q.ref(*label.field.split(".")))) for label in labels if measures]
        # With no period in the sentence, one in the query is the catalog's default.
        implied += [condition for condition in query.where if isinstance(condition, q.During) and not self._periods]
        return wire.Read(
            action="read",
            entity=query.entity,
            where=tuple(self._test(condition) for condition in query.where if condition not in implied),
            group=tuple(labels) if measures else (),
            show=() if measures else tuple(label.field for label in labels),
            figures=tuple(map(_figure, measures)),
            order=_order(query.order[0], measures) if query.order else None,
            limit=query.limit,
            chart=step.chart,
            export=step.export,
        )

    def _as_said(self, label: str) -> str:
        """A record's full name comes from the database, so it is not sent."""
        if label not in self._names:
            raise Invalid
        return self._names[label]

    def _group(self, query: q.Query, value: q.Expression) -> wire.Group:
        if isinstance(value, q.Bucket):
            return wire.Group(field=_path(value.of), unit=value.unit)
        *links, name = _path(value).split(".")
        is_record = links and name in self._catalog.entities[self._catalog.follow(query.entity, tuple(links))].label
        return wire.Group(field=".".join(links) if is_record else _path(value))

    def _test(self, condition: q.Condition) -> wire.Test:
        match condition:
            case q.OneOf():
                values = tuple(map(self._as_said, condition.labels)) or tuple(map(_text, condition.values))
                return wire.Test(field=_path(condition.of), op="is", values=values, said=self._said)
            case q.During() if len(self._periods) == 1:
                return wire.Test(field=_path(condition.of), op="during", values=(self._periods[0],))
            case q.Named():
                return wire.Test(op="term", values=(condition.name,), said=self._said)
            case q.Compare(right=q.Constant(value=value)) if condition.op not in ("=", "!="):
                return wire.Test.model_validate({"field": _path(condition.left), "op": condition.op, "values": [value]})
        raise Invalid


def _figure(column: q.Column) -> wire.Figure:
    if column.name:
        return wire.Figure(function="metric", of=column.name)
    if not isinstance(column.value, q.Aggregate) or column.value.where:
        raise Invalid
    return wire.Figure(function=column.value.function, of=column.value.of and _path(column.value.of))


def _order(order: q.Order, measures: list[q.Column]) -> wire.Order:
    values = [column.value for column in measures]
    by = order.by.of if isinstance(order.by, q.Bucket) else order.by
    return wire.Order(by=str(values.index(by)) if by in values else _path(by), descending=order.descending)


def _path(value: q.Expression) -> str:
    if not isinstance(value, q.Ref):
        raise Invalid
    return ".".join(value.path)


def _text(value: q.Raw) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)
