"""The tables of one SELECT. No table enters a statement but through here, and each enters with its row rule."""

from __future__ import annotations

import operator
from dataclasses import dataclass, field
from datetime import date, timedelta
from decimal import Decimal
from typing import TYPE_CHECKING, Any

import sqlalchemy as sa

from core.catalog import formula
from core.catalog.entities import Field
from core.catalog.value_types import TIMES, value_type
from core.errors import Refused, note
from core.plan import query as q
from core.plan.walk import refs
from core.policy.sql_stored import as_declared
from core.policy.sql_tables import sql_type
from core.policy.sql_times import Sql
from core.policy.sql_values import to_database

if TYPE_CHECKING:
    from core.policy.sql import SqlBuilder

COMPARISONS = {
    "=": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
LONG_LIST = 100  # Past this, a parameter for each value is slow to compile, and stays in the cache.
TEXT_MATCHES = {"anywhere": "icontains", "start": "istartswith", "end": "iendswith"}
SIGNS = {"+": operator.add, "-": operator.sub, "*": operator.mul}
# Multiplying by this keeps every database from dividing in whole numbers or to four places.
REAL_ONE: Sql = sa.literal_column("1e0")
# Not `sa.null()`: `= NULL` matches nothing, where `IS NULL` would open every unowned row.
NULL: Sql = sa.literal_column("NULL")


@dataclass
class Usage:
    """What a statement touched on the asker's behalf."""

    entities: dict[str, None] = field(default_factory=dict)
    fields: dict[str, None] = field(default_factory=dict)
    masked: dict[str, None] = field(default_factory=dict)


def _parsed(kind: Field, raw: q.Raw) -> Any:
    try:
        return to_database(kind, raw)
    except ValueError:
        raise Refused(note("unsupported.value", value=raw), "unsupported") from None


def _days_that_are(op: q.Operator, day: date) -> tuple[date | None, date | None]:
    """The first, and the one after the last. 9999-12-31, which many databases keep for "never", has none after it."""
    following = day + timedelta(1) if day < date.max else None
    later = (following, None) if following else (day, day)
    return {"=": (day, following), "<": (None, day), "<=": (None, following), ">": later, ">=": (day, None)}[op]


class Scope:
    """A `trusted` scope evaluates the catalog's own rules, which may look at what the asker may not."""

    def __init__(self, builder: SqlBuilder, entity: str, *, trusted: bool, table: sa.FromClause | None = None) -> None:
        self.builder = builder
        self.catalog = builder.catalog
        self.times = builder.times
        self.entity = entity
        self.trusted = trusted
        self.source = self._open(entity) if table is None else table
        self.tables: dict[q.Path, sa.FromClause] = {(): self.source}
        self._values: dict[q.Expression, Sql] = {}

    def row_rules(self, links: q.Path = ()) -> list[Sql]:
        """What the rows of one of this scope's tables must meet: not deleted, and the asker's to see."""
        entity, table = self.catalog.follow(self.entity, links), self.tables[links]
        rules = [] if self.trusted else [self.builder.viewer.rows[entity]]
        return [self._rule(entity, table, rule) for rule in (*self.builder.live_rules(entity), *rules) if rule]

    def _rule(self, entity: str, table: sa.FromClause, rule: q.Condition) -> Sql:
        if all(len(ref.path) == 1 for ref in refs(rule)):
            return Scope(self.builder, entity, trusted=True, table=table).condition(rule)
        # A rule that follows links gets joins of its own, so that it can stand in an ON clause.
        identity = self.catalog.entities[entity].key
        if not identity:
            raise formula.FormulaError(f"a row rule of {entity} follows a link, so {entity} needs a key")
        inner = Scope(self.builder, entity, trusted=True)
        allowed = inner.condition(rule)
        keys = sa.select(*(inner.tables[()].c[name] for name in identity)).select_from(inner.source).where(allowed)
        return sa.tuple_(*(table.c[name] for name in identity)).in_(keys)

    def _open(self, entity: str) -> sa.FromClause:
        if not self.trusted:
            if entity not in self.catalog.entities or not self.builder.viewer.sees(entity):
                raise Refused(note("denied.entity", entity=entity), missing=(entity,))
            self.builder.usage.entities[entity] = None
        return self.builder.new_alias(entity)

    def _table(self, links: q.Path) -> sa.FromClause:
        if links not in self.tables:
            pointer = self.column(links)
            link = self.catalog.field(self.entity, links).link
            if link is None:
                raise Refused(note("unsupported.plan"), "unsupported")
            table = self.tables[links] = self._open(link.to)
            joined = pointer == table.c[self.catalog.target_field(link)]
            self.source = self.source.outerjoin(table, sa.and_(joined, *self.row_rules(links)))
        return self.tables[links]

    def column(self, path: q.Path, *, only_shown: bool = False) -> Sql:
        table, entity, name = self._table(path[:-1]), self.catalog.follow(self.entity, path[:-1]), path[-1]
        if name not in table.c:
            raise Refused(note("unsupported.plan"), "unsupported")
        if not self.trusted:
            viewer, usage, full_name = self.builder.viewer, self.builder.usage, f"{entity}.{name}"
            if not viewer.may_use(entity, name):
                raise Refused(note("denied.field", field=full_name), missing=(full_name,))
            if viewer.masks(entity, name):
                # Filtering or sorting by a masked value would reveal it piece by piece.
                if not only_shown:
                    raise Refused(note("denied.masked", field=full_name))
                usage.masked[full_name] = None
            usage.fields[full_name] = None
        return as_declared(table.c[name], self.catalog.entities[entity].fields[name], self.times)

    def value(self, value: q.Expression) -> Sql:
        """One object an expression, so that SELECT and GROUP BY share their parameters."""
        if value not in self._values:
            self._values[value] = self._value(value)
        return self._values[value]

    def _value(self, value: q.Expression) -> Sql:
        match value:
            case q.Ref():
                return self.column(value.path)
            case q.Constant():
                return sa.literal(value.value)
            case q.Today():
                return self.times.date(self._day(value))
            case q.Me():
                mine = self._mine(value)
                return NULL if mine is None else sa.literal(mine)
            case q.Bucket():
                return self.times.bucket(self._local(value.of), value.unit)
            case q.Scalar():
                return self.builder.select(value.query, trusted=self.trusted).scalar_subquery()
            case q.Aggregate():
                return self._aggregate(value)
            case q.Arithmetic():
                return self._arithmetic(value)

    def _arithmetic(self, value: q.Arithmetic) -> Sql:
        if value.op == "-" and self._type(value.left) in TIMES:
            return self.times.days_between(*self._times(value.left, value.right))
        left, right = self.value(value.left), self.value(value.right)
        if value.op == "/":
            return (REAL_ONE * left).self_group().op("/", precedence=8)(sa.func.nullif(right, sa.literal_column("0")))
        result: Sql = SIGNS[value.op](left, right)
        return result

    def _aggregate(self, value: q.Aggregate) -> Sql:
        if value.of is None and value.where is None:
            return sa.func.count()
        of = sa.literal_column("1") if value.of is None else self.value(value.of)
        if value.where is not None:
            nothing: Sql | None = sa.literal_column("0") if value.function == "sum" else None
            of = sa.case((self.condition(value.where), of), else_=nothing)
        if value.function == "distinct":
            return sa.func.count(sa.distinct(of))
        result: Sql = getattr(sa.func, value.function)(REAL_ONE * of if value.function == "avg" else of)
        return result

    def condition(self, condition: q.Condition) -> Sql:
        match condition:
            case q.AllOf():
                return sa.and_(*map(self.condition, condition.of))
            case q.AnyOf():
                return sa.or_(*map(self.condition, condition.of))
            case q.Named():
                return self.condition(condition.means)
            case q.Not():
                return self._negation(condition.of)
            case q.Empty():
                column, kind = self.value(condition.of), self._field(condition.of)
                free_text = kind.type == "text" and not kind.link and not kind.codes
                return sa.or_(column.is_(None), self._text(column) == "") if free_text else column.is_(None)
            case q.OneOf():
                return self._one_of(condition.of, condition.values)
            case q.Contains():
                text = self._text(self.value(condition.of))
                matches: Sql = getattr(text, TEXT_MATCHES[condition.at])(condition.text, autoescape=True)
                return matches
            case q.During():
                return self._during(condition.of, condition.start, condition.end)
            case q.Among():
                return self.value(condition.of).in_(self.builder.members(condition.query, trusted=self.trusted))
            case q.Compare():
                return self._comparison(condition)

    def _one_of(self, of: q.Ref, raws: tuple[q.Raw, ...]) -> Sql:
        column, kind = self.value(of), self._field(of)
        if kind.type in TIMES:
            return sa.or_(*(self._comparison(q.Compare(left=of, op="=", right=q.Constant(value=raw))) for raw in raws))
        if kind.type == "text" and kind.codes and not set(raws) <= set(kind.codes):
            column = self._text(column)  # PostgreSQL raises on a label that its enum lacks.
        if len(raws) > LONG_LIST:
            parsed = [_parsed(kind, raw) for raw in raws]
            if not any(value is None or isinstance(value, Decimal) for value in parsed):
                return column.in_(sa.bindparam(None, parsed, sql_type(kind), expanding=True))
        values = [self._bound(of, raw) for raw in raws]
        return column == values[0] if len(values) == 1 else column.in_(values)

    def _negation(self, condition: q.Condition) -> Sql:
        if isinstance(condition, q.Empty):
            return sa.not_(self.condition(condition))
        return self.condition(condition).self_group().is_not(sa.literal_column("TRUE"))

    def _during(self, of: q.Ref, start: date | None, end: date | None) -> Sql:
        kind = self._field(of)
        column = self.times.comparable(self.value(of), kind)
        after = [column >= self.times.start_of(start, kind)] if start else []
        before = [column < self.times.start_of(end, kind)] if end else []
        return sa.and_(*after, *before) if start or end else column.is_not(None)

    def _comparison(self, condition: q.Compare) -> Sql:
        left, op, right = condition.left, condition.op, condition.right
        kind = self._type(left)
        if isinstance(right, q.Constant) and right.value is None:
            sides = self.value(left), NULL
        elif (
            kind == "datetime" and isinstance(left, q.Ref) and isinstance(right, q.Constant) and ":" in str(right.value)
        ):
            sides = self.times.to_the_second(
                self.value(left), _parsed(self._field(left), right.value), self._field(left)
            )
        elif kind in TIMES:
            if isinstance(left, q.Ref) and isinstance(right, q.Today | q.Constant) and op != "!=":
                return self._during(left, *_days_that_are(op, self._day(right)))
            sides = self._times(left, right)
        elif isinstance(left, q.Ref) and isinstance(right, q.Constant | q.Me):
            raw = right.value if isinstance(right, q.Constant) else self._mine(right)
            sides = self.value(left), self._bound(left, raw)
        else:
            sides = self.value(left), self.value(right)
        result: Sql = COMPARISONS[op](*sides)
        return result

    def _times(self, left: q.Expression, right: q.Expression) -> tuple[Sql, Sql]:
        """Two times at the same grain: days, unless both have a time of day."""
        first, second = (
            self.times.date(self._day(side)) if isinstance(side, q.Constant) else self._local(side)
            for side in (left, right)
        )
        if self._type(left) == self._type(right) == "datetime":
            return first, second
        return self.times.day(first), self.times.day(second)

    def _local(self, value: q.Expression) -> Sql:
        sql = self.value(value)
        return self.times.local(sql, self._field(value)) if isinstance(value, q.Ref) else sql

    def _day(self, value: q.Today | q.Constant) -> date:
        if isinstance(value, q.Today):
            return self.times.today + timedelta(value.days)
        day: date = _parsed(Field(type="date"), value.value)
        return day

    def _mine(self, value: q.Me) -> q.Raw:
        viewer, people = self.builder.viewer, self.catalog.people.entity or ""
        own = self.catalog.find_field(people, value.field or "")
        if own and not self.trusted and (own.secret or own.level > 1):
            if not viewer.may_use(people, value.field or ""):
                raise Refused(
                    note("denied.field", field=f"{people}.{value.field}"), missing=(f"{people}.{value.field}",)
                )
            self.builder.usage.fields[f"{people}.{value.field}"] = None
        return viewer.me(value.field)

    def _bound(self, of: q.Ref, raw: q.Raw) -> Sql:
        kind = self._field(of)
        value = _parsed(kind, raw)
        if value is None:
            return NULL
        return sa.bindparam(None, value, sa.Numeric() if isinstance(value, Decimal) else sql_type(kind))

    def _text(self, column: Sql) -> sa.ColumnElement[Any]:
        return sa.cast(column, sa.Text) if self.times.dialect == "postgresql" else sa.type_coerce(column, sa.Text)

    def _field(self, of: q.Ref) -> Field:
        self.value(of)  # Refuses a field that is unknown or forbidden.
        return self.catalog.field(self.entity, of.path)

    def _type(self, value: q.Expression) -> str:
        for ref in refs(value):
            self.value(ref)
        return value_type(self.catalog, self.entity, value)
