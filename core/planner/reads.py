"""From a model's read to a typed query."""

from core.catalog.model import shown_name
from core.catalog.value_types import NUMBERS, TIMES
from core.compiler.bind.columns import MOST_SHOWN, distinct
from core.compiler.bind.measures import only_where
from core.language.normalise import fold
from core.plan import query as q
from core.plan.walk import any_of
from core.planner import wire
from core.planner.conditions import Conditions
from core.planner.excerpt import is_open, metric_parts, visible_metrics
from core.planner.schemas import Invalid


class Reads:
    def __init__(self, conditions: Conditions) -> None:
        self.conditions = conditions
        self.catalog = conditions.catalog
        self.viewer = conditions.viewer

    def where(self, step: wire.Read | wire.Change) -> tuple[q.Condition, ...]:
        entity = self.conditions.entity(step.entity)
        return (
            *(self.conditions.of(entity, test) for test in step.where),
            *([any_of(self.conditions.of(entity, test) for test in step.any_of)] if step.any_of else ()),
            *(self._related(entity, related) for related in step.related),
        )

    def query(self, step: wire.Read) -> q.Query:
        entity, where = step.entity, self.where(step)
        if step.group and not step.figures:
            raise Invalid("`group` needs at least one of `figures`.")
        figures = [self._figure(entity, figure) for figure in step.figures]
        if len(limits := {rows for _, rows in figures}) == 1 and (shared := limits.pop()):
            where, figures = (*where, shared), [(column, None) for column, _ in figures]
        measures = [c.model_copy(update={"value": only_where(c.value, rows)}) if rows else c for c, rows in figures]
        labels = [column for group in step.group for column in self._group(entity, group)]
        labels += [column for name in step.show for column in self._shown(entity, self.conditions.ref(entity, name))]
        if measures and step.limit:  # "Nobody" must not win a ranking.
            where += tuple(q.Not(of=q.Empty(of=c.value)) for c in labels if c.hidden and isinstance(c.value, q.Ref))
        if not measures:
            labels = [*self._record(entity, ()), *(labels or self._usual(entity))]
        return q.Query(
            entity=entity,
            columns=distinct([*labels, *measures]),
            where=tuple(dict.fromkeys(where)),
            having=self._having(step, measures),
            order=self._order(step, labels, measures),
            limit=self._limit(step),
        )

    def records(self, step: wire.Read, query: q.Query) -> tuple[str, q.Query] | None:
        """The entity and the keys of the records that a read lists, or that it groups by."""
        key = self.catalog.entities[step.entity].key
        if not step.figures and len(key) == 1:
            entity, ref = step.entity, q.ref(*key)
        elif len(step.group) == 1 and not step.show:
            ref = self.conditions.ref(step.entity, step.group[0].field)
            if not (link := self.catalog.field(step.entity, ref.path).link):
                return None
            entity = link.to
        else:
            return None
        only_keys = {"columns": (q.Column(value=ref),), "order": query.order if query.limit else ()}
        return entity, query.model_copy(update=only_keys)

    def _related(self, entity: str, related: wire.Related) -> q.Condition:
        other, _, name = related.link.partition(".")
        ref = self.conditions.ref(other, name)
        link = self.catalog.field(other, ref.path).link
        if not link or link.to != entity:
            raise Invalid(f"{related.link!r} is not a link to {entity}.")
        where = tuple(self.conditions.of(other, test) for test in related.where)
        rows = q.Query(entity=other, columns=(q.Column(value=ref),), where=where)
        among = q.Among(of=q.ref(self.catalog.target_field(link)), query=rows)
        return among if related.exists else q.Not(of=among)

    def _figure(self, entity: str, figure: wire.Figure) -> tuple[q.Column, q.Condition | None]:
        """With the rows that a metric counts."""
        if figure.function == "metric":
            named = (m for m in visible_metrics(self.viewer) if fold(figure.of or "") in map(fold, m.names))
            if not (metric := next((metric for metric in named if metric.entity == entity), None)):
                raise Invalid(f"{entity} has no metric {figure.of!r}.")
            value, rows = metric_parts(self.catalog, metric)
            return q.Column(value=value, name=shown_name(metric.names, self.conditions.language, "")), rows
        if figure.function == "count" and figure.of in (None, "", "*"):
            return q.Column(value=q.Aggregate(function="count")), None
        ref = self.conditions.ref(entity, figure.of or "")
        field = self.catalog.field(entity, ref.path)
        is_quantity = field.type in NUMBERS and not field.link and not field.codes
        if figure.function in ("sum", "avg") and (not is_quantity or len(ref.path) > 1):
            raise Invalid(f"{figure.function} needs a quantity of {entity} itself, which {figure.of!r} is not.")
        if figure.function in ("min", "max") and not is_quantity and field.type not in TIMES:
            raise Invalid(f"{figure.function} needs a quantity or a date, which {figure.of!r} is not.")
        return q.Column(value=q.Aggregate(function=figure.function, of=ref)), None

    def _group(self, entity: str, group: wire.Group) -> list[q.Column]:
        ref = self.conditions.ref(entity, group.field)
        if self.catalog.field(entity, ref.path).type in TIMES:
            return [q.Column(value=q.Bucket(of=ref, unit=group.unit or "day"))]
        if group.unit:
            raise Invalid(f"{group.field!r} is no date, so its `unit` must be null.")
        return self._shown(entity, ref)

    def _shown(self, entity: str, ref: q.Ref) -> list[q.Column]:
        link = self.catalog.field(entity, ref.path).link
        return self._record(link.to, ref.path) if link else [q.Column(value=ref)]

    def _record(self, entity: str, links: q.Path) -> list[q.Column]:
        """Its name, with its key hidden beside it so that namesakes stay apart."""
        declared = self.catalog.entities[entity]
        names = [q.Column(value=q.ref(*links, name)) for name in declared.label if self.viewer.may_use(entity, name)]
        keys = [links] if links else [(key,) for key in declared.key]
        return [*names, *(q.Column(value=q.Ref(path=path), hidden=bool(names)) for path in keys)]

    def _usual(self, entity: str) -> list[q.Column]:
        declared = self.catalog.entities[entity]
        names = declared.shows or [name for name in declared.fields if name not in declared.key][:MOST_SHOWN]
        refs = (q.ref(name) for name in names if is_open(self.viewer, entity, name))
        return [column for ref in refs for column in self._shown(entity, ref) if not column.hidden]

    def _having(self, step: wire.Read, measures: list[q.Column]) -> tuple[q.Condition, ...]:
        if step.having is None:
            return ()
        figure = _measure(measures, step.having.figure)
        bound = q.Constant(value=self.conditions.threshold(step.entity, figure, step.having.value))
        return (q.Compare(left=figure, op=step.having.op, right=bound),)

    def _order(self, step: wire.Read, labels: list[q.Column], measures: list[q.Column]) -> tuple[q.Order, ...]:
        if step.order is None:
            times = [q.Order(by=column.value) for column in labels if isinstance(column.value, q.Bucket)]
            if measures:
                return tuple(times) or ((q.Order(by=measures[0].value, descending=True),) if labels else ())
            return tuple(q.Order(by=q.ref(key)) for key in self.catalog.entities[step.entity].key)
        if step.order.by.isdecimal():
            return (q.Order(by=_measure(measures, int(step.order.by)), descending=step.order.descending),)
        ref = self.conditions.ref(step.entity, step.order.by)
        values = (column.value for column in (*labels, *measures))
        by = next((value for value in values if ref in (value, getattr(value, "of", None))), None if measures else ref)
        if by is None:
            raise Invalid("With `figures`, order by one of the groups, or by a figure's place counted from 0.")
        return (q.Order(by=by, descending=step.order.descending),)

    def _limit(self, step: wire.Read) -> int | None:
        """A superlative asks for one row without a number."""
        if step.limit is None:
            return None
        if step.limit < 1 or not step.order:
            raise Invalid("`limit` is 1 or more, and needs an `order`.")
        try:
            self.conditions.evidence.number(str(step.limit))
        except Invalid:
            if step.limit != 1:
                raise
        return step.limit


def _measure(measures: list[q.Column], place: int) -> q.Expression:
    if not 0 <= place < len(measures):
        raise Invalid(f"There is no figure {place}. They are counted from 0.")
    return measures[place].value
