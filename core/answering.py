"""Running a read, with what a card shows around its table."""

from decimal import Decimal, InvalidOperation

from core.catalog.value_types import heading
from core.errors import Refused
from core.outcomes import Answer, Figure, Table
from core.plan import query as q
from core.plan.steps import Emphasis, Plan, Read
from core.plan.walk import has_aggregate
from core.policy.sql import is_grouped
from core.policy.sql_values import to_raw
from core.sandbox.reads import Reader, Row

MOST_CONDITIONS_TRIED = 6


def answer_of(reader: Reader, plan: Plan, read: Read) -> Answer:
    query, table = read.query, reader.table(read.query)
    marked = {item.style: emphasised(reader, query, table, item) for item in read.emphasis}
    order = sorted(range(len(table.rows)), key=lambda place: not marked["top"][place] if "top" in marked else 0)
    red, bold = (
        tuple(n for n, place in enumerate(order) if style in marked and marked[style][place])
        for style in ("red", "bold")
    )
    return Answer(
        plan=plan,
        read=read,
        table=table.model_copy(update={"rows": tuple(table.rows[place] for place in order)}),
        exposure=reader.exposure_of_read(read),
        sql=reader.sql(query),
        red_rows=red,
        bold_rows=bold,
        emptied_by=emptied_by(reader, query) if is_empty(query, table) else None,
    )


def key_figures(reader: Reader, query: q.Query, table: Table, amount: q.Expression | None) -> tuple[Figure, ...]:
    """How many rows a list has in all, and what they add up to."""
    values = [q.Aggregate(function="count"), *([q.Aggregate(function="sum", of=amount)] if amount else [])]
    for columns in ([q.Column(value=value) for value in values[:count]] for count in (2, 1)):
        try:
            totals = q.Query(entity=query.entity, columns=tuple(columns), where=query.where)
            row = _added_up(reader, query, table, totals) or reader.rows(totals)[0]
        except Refused:  # The amount is not the asker's to see.
            continue
        return tuple(
            Figure(heading=heading(reader.catalog, query.entity, c), value=v) for c, v in zip(columns, row, strict=True)
        )
    return ()


def _added_up(reader: Reader, query: q.Query, table: Table, totals: q.Query) -> Row | None:
    """The same from a table that holds every row and its amount, which saves searching for them twice."""
    if table.truncated or query.distinct or query.limit or query.offset or is_grouped(query):
        return None
    if not isinstance(total := totals.columns[-1].value, q.Aggregate) or total.of is None:
        return (len(table.rows),)
    place = next((place for place, column in enumerate(query.columns) if column.value == total.of), None)
    if place is None or table.headings[place].type != "money" or reader.exposure(query).masked:
        return None
    try:
        amounts = [Decimal(str(row[place])) for row in table.rows if row[place] is not None]
    except InvalidOperation:  # SQLite keeps stray text in any column.
        return None
    return len(table.rows), to_raw("money", sum(amounts) if amounts else None)


def meeting(query: q.Query, emphasis: Emphasis) -> q.Query:
    part = "having" if has_aggregate(emphasis.where) else "where"
    return query.model_copy(update={part: (*getattr(query, part), emphasis.where), "limit": None, "offset": 0})


def emphasised(reader: Reader, query: q.Query, table: Table, emphasis: Emphasis) -> list[bool]:
    rows = reader.rows(meeting(query, emphasis), len(table.rows) + 10_000, askers_clock=True)
    identifying = [place for place, column in enumerate(query.columns) if not has_aggregate(column.value)]
    found = {tuple(row[place] for place in identifying) for row in rows}
    return [tuple(row[place] for place in identifying) in found for row in table.rows]


def is_empty(query: q.Query, table: Table) -> bool:
    return not table.rows or (is_grouped(query) and len(table.rows) == 1 and not any(table.rows[0]))


def emptied_by(reader: Reader, query: q.Query) -> q.Condition | None:
    """The last condition without which there would be rows."""

    def has_rows(where: tuple[q.Condition, ...]) -> bool:
        probe = q.Query(entity=query.entity, columns=(q.Column(value=q.Constant(value=1)),), where=where, limit=1)
        return bool(reader.rows(probe))

    if has_rows(query.where):
        return query.having[-1] if query.having else None
    for condition in query.where[::-1][:MOST_CONDITIONS_TRIED]:
        if has_rows(tuple(other for other in query.where if other is not condition)):
            return condition
    return None
