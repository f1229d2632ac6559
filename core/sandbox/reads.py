"""Running a query for one person."""

import operator
from collections.abc import Callable, Iterator, Sequence
from datetime import date
from functools import partial
from typing import Any
from zoneinfo import ZoneInfo

from core.catalog.model import Catalog
from core.catalog.value_types import heading
from core.language.calendar import Calendar
from core.outcomes import Exposure, Heading, Table
from core.plan.query import Aggregate, Not, Query, Raw
from core.plan.steps import Read
from core.plan.walk import has_aggregate
from core.policy.exposure import exposure_of
from core.policy.sql import Select, SqlBuilder
from core.policy.sql_text import written_out
from core.policy.sql_times import Times
from core.policy.sql_values import to_raw
from core.policy.viewer import Viewer
from core.sandbox.source import Source

ROW_CAP = 10_000
Row = tuple[Raw, ...]
Rows = list[Row]


class Reader:
    """Every method raises `Refused` for a query that reaches past the viewer's rights."""

    def __init__(
        self,
        catalog: Catalog,
        source: Source,
        viewer: Viewer,
        today: date,
        calendar: Calendar | None = None,
        primary: bool = False,
    ) -> None:
        self.catalog = catalog
        self.source = source
        self.viewer = viewer
        self.today = today
        self.calendar = calendar or catalog.calendar
        self.primary = primary
        self._built: dict[Query, tuple[list[Select], Exposure]] = {}

    def table(self, query: Query, row_cap: int = ROW_CAP) -> Table:
        headings = self._headings(query)
        rows = self.rows(query, row_cap + 1, askers_clock=True)
        for other in query.beside:
            others = self._headings(other)
            keep_all = not query.limit and not query.having
            rows = _side_by_side(rows, headings, self.rows(other, askers_clock=True), others, keep_all)
            headings += [heading for heading in others if heading.is_measure]
        return Table(headings=tuple(headings), rows=tuple(rows[:row_cap]), truncated=len(rows) > row_cap)

    def rows(self, query: Query, at_most: int | None = None, askers_clock: bool = False) -> Rows:
        """Without the measures `beside` it, and with no cap unless one is given. Times are as stored."""
        rows = self.source.read(self._capped(query, at_most), self.primary)
        return list(map(self._as_raw(query, askers_clock), rows))

    def stream(self, query: Query, at_most: int, askers_clock: bool = False) -> Iterator[Row]:
        """Like `rows`, in constant memory."""
        return map(self._as_raw(query, askers_clock), self.source.stream(self._capped(query, at_most), self.primary))

    def statement(self, query: Query) -> Select:
        return self._build(query)[0][0]

    def exposure(self, query: Query) -> Exposure:
        return self._build(query)[1]

    def exposure_of_read(self, read: Read) -> Exposure:
        """Which rows are marked tells as much as a filter would, though it narrows nothing."""
        query = read.query
        for mark in read.emphasis:
            part = "having" if has_aggregate(mark.where) else "where"
            query = query.model_copy(update={part: (*getattr(query, part), Not(of=mark.where))})
        return self.exposure(query)

    def sql(self, query: Query) -> str:
        """For people to read: the values are written in. What runs has them bound."""
        return ";\n".join(written_out(part, self.source.engine.dialect) for part in self._build(query)[0])

    def _capped(self, query: Query, at_most: int | None) -> Select:
        statement = self.statement(query)
        return statement.limit(at_most) if at_most and (query.limit or at_most) >= at_most else statement

    def _as_raw(self, query: Query, askers_clock: bool) -> Callable[[Sequence[Any]], Row]:
        masked, zone = self.exposure(query).masked, ZoneInfo(self.calendar.timezone)
        times = Times(self.source.dialect, self.calendar, self.catalog.calendar.timezone, self.today)

        def converter(heading: Heading) -> Callable[[Any], Raw]:
            entity, _, name = (heading.field or "").partition(".")
            is_moved = askers_clock and heading.type == "datetime" and heading.field
            stored_zone = times.zone_of(self.catalog.field(entity, (name,))) if is_moved else None
            plain = partial(to_raw, heading.type, zone=zone, stored_zone=stored_zone)
            if heading.field not in masked:
                return plain
            return lambda value: None if value is None else mask(str(plain(value)))

        converters = [converter(heading) for heading in self._headings(query)]
        return lambda row: tuple(map(operator.call, converters, row))

    def _build(self, query: Query) -> tuple[list[Select], Exposure]:
        if (built := self._built.get(query)) is None:
            builder = SqlBuilder(self.catalog, self.viewer, self.source.dialect, self.today, self.calendar)
            statements = [builder.select(part, outermost=True) for part in (query, *query.beside)]
            built = self._built[query] = statements, exposure_of(query, builder.usage, self.viewer)
        return built

    def _headings(self, query: Query) -> list[Heading]:
        self._build(query)
        return [heading(self.catalog, query.entity, column) for column in query.columns]


def mask(text: str) -> str:
    """Enough is left to tell two values apart: 138****8000."""
    head, tail = (3, 4) if len(text) >= 11 else (1, 0) if len(text) > 1 else (0, 0)
    return text[:head] + "*" * (len(text) - head - tail) + text[len(text) - tail :]


def _side_by_side(rows: Rows, headings: list[Heading], others: Rows, theirs: list[Heading], keep_all: bool) -> Rows:
    """Join two grouped results on their group values. A group that one side lacks counts 0 and sums to nothing."""

    def split(row: tuple[Raw, ...], by: list[Heading]) -> tuple[tuple[Raw, ...], tuple[Raw, ...]]:
        pairs = list(zip(row, by, strict=True))
        return tuple(v for v, h in pairs if not h.is_measure), tuple(v for v, h in pairs if h.is_measure)

    def absent(heading: Heading) -> Raw:
        value = heading.column.value
        return 0 if isinstance(value, Aggregate) and value.function in ("count", "distinct") else None

    measures = dict(split(row, theirs) for row in others)
    nothing = tuple(absent(heading) for heading in theirs if heading.is_measure)
    joined = [row + measures.pop(split(row, headings)[0], nothing) for row in rows]
    for group, values in measures.items() if keep_all else ():
        keys = iter(group)
        joined.append(tuple(absent(h) if h.is_measure else next(keys) for h in headings) + values)
    return joined
