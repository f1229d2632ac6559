"""The one place that turns a query into SQL."""

from collections import Counter
from datetime import date
from typing import Any

import sqlalchemy as sa

from core.catalog import formula
from core.catalog.model import Catalog
from core.language.calendar import Calendar
from core.plan import query as q
from core.plan.walk import has_aggregate, refs
from core.policy.sql_scope import Scope, Usage
from core.policy.sql_tables import alias_of
from core.policy.sql_times import Sql, Times
from core.policy.viewer import Viewer

Select = sa.Select[*tuple[Any, ...]]
NO_LIMIT = 2**31 - 1  # SQLite and MySQL have no OFFSET without a LIMIT.


def is_grouped(query: q.Query) -> bool:
    return bool(query.having) or any(map(has_aggregate, (*query.columns, *query.order)))


class SqlBuilder:
    """Builds statements for one viewer, and keeps in `usage` what they touch."""

    def __init__(self, catalog: Catalog, viewer: Viewer, dialect: str, today: date, calendar: Calendar) -> None:
        self.catalog = catalog
        self.viewer = viewer
        self.times = Times(dialect, calendar, catalog.calendar.timezone, today)
        self.usage = Usage()
        self._aliases: Counter[str] = Counter()

    def new_alias(self, entity: str) -> sa.FromClause:
        self._aliases[entity] += 1
        return alias_of(self.catalog, entity, self._aliases[entity])

    def select(self, query: q.Query, *, trusted: bool = False, outermost: bool = False) -> Select:
        scope = Scope(self, query.entity, trusted=trusted)
        grouped = is_grouped(query)
        only_shown = outermost and not grouped and not query.distinct
        values = [
            scope.column(column.value.path, only_shown=True)
            if only_shown and isinstance(column.value, q.Ref)
            else scope.value(column.value)
            for column in query.columns
        ]
        # Untyped, so that a stray value in a SQLite column reaches `to_raw` instead of raising.
        statement = sa.select(*(sa.type_coerce(v, sa.types.NullType()).label(f"c{n}") for n, v in enumerate(values)))
        statement = statement.where(*scope.row_rules(), *map(scope.condition, query.where))
        if grouped:
            plain = [*(column.value for column in query.columns), *(order.by for order in query.order), *query.within]
            keys = dict.fromkeys(value for value in plain if not has_aggregate(value) and any(refs(value)))
            statement = statement.group_by(*map(scope.value, keys)).having(*map(scope.condition, query.having))
        elif query.distinct:
            statement = statement.group_by(*dict.fromkeys([*values, *(scope.value(o.by) for o in query.order)]))
        order = [part for item in query.order for part in self._order(scope.value(item.by), item.descending)]
        within = [scope.value(value) for value in query.within]
        statement = statement.select_from(scope.source).correlate(None)
        if query.limit and order and (within or query.limit == 1):
            return self._ranked(statement, query, order, within)
        limit = query.limit or (NO_LIMIT if query.offset else None)
        return statement.order_by(*order).limit(limit).offset(query.offset or None)

    def members(self, query: q.Query, *, trusted: bool) -> Select:
        """The first column alone, for IN. MySQL allows a LIMIT there only inside a derived table."""
        statement = self.select(query, trusted=trusted)
        return statement if len(query.columns) == 1 and not query.limit else sa.select(statement.subquery().c.c0)

    def live_rules(self, entity: str) -> list[q.Condition]:
        """Not soft-deleted, and not a line of something that is."""
        declared = self.catalog.entities[entity]
        rules = [formula.condition(self.catalog, entity, declared.live)] if declared.live else []
        for name, field in declared.fields.items():
            if (
                field.link
                and field.link.part_of
                and field.link.to != entity
                and self.catalog.entities[field.link.to].live
            ):
                target = q.Column(value=q.ref(self.catalog.target_field(field.link)))
                rules.append(q.Among(of=q.ref(name), query=q.Query(entity=field.link.to, columns=(target,))))
        return rules

    def _order(self, value: Sql, descending: bool) -> list[Sql]:
        directed = value.desc() if descending else value.asc()
        if self.times.dialect in ("postgresql", "sqlite"):
            return [directed.nulls_last()]
        return [directed] if descending else [sa.func.isnull(value), directed]

    def _ranked(self, statement: Select, query: q.Query, order: list[Sql], within: list[Sql]) -> Select:
        rank = sa.func.dense_rank() if query.offset else sa.func.rank()
        groups = [value.label(f"group{n}") for n, value in enumerate(within)]
        ranked = statement.add_columns(
            *groups, rank.over(partition_by=within, order_by=order).label("place")
        ).subquery()
        places = ranked.c.place.between(query.offset + 1, query.offset + (query.limit or 0))
        columns = list(ranked.c)
        return sa.select(*columns[: len(query.columns)]).where(places).order_by(*columns[len(query.columns) :])
