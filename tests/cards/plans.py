"""Answers built from plans by hand, on the CRM catalog."""

from core.catalog.value_types import heading
from core.outcomes import Answer, Exposure, Table
from core.plan import query as q
from core.plan.steps import Plan, Read

AMOUNT = q.Aggregate(function="sum", of=q.ref("amount"))
COUNT = q.Aggregate(function="count")
LINE = q.ref("product_id", "product_line")
SIGNED = q.OneOf(of=q.ref("status"), values=("signed",))


def query(entity, *columns, **rest):
    columns = tuple(column if isinstance(column, q.Column) else q.Column(value=column) for column in columns)
    return q.Query(entity=entity, columns=columns, **rest)


def answer(catalog, asked, rows, *, chart=None, export=None, emphasis=(), truncated=False, **rest):
    read = Read(query=asked, chart=chart, export=export, emphasis=emphasis)
    headings = tuple(heading(catalog, asked.entity, column) for column in asked.columns)
    return Answer(
        plan=Plan(goal="the instruction", catalog_version="v1", steps=(read,)),
        read=read,
        table=Table(headings=headings, rows=rows, truncated=truncated),
        **{"exposure": Exposure(), "sql": "SELECT 1"} | rest,
    )


def blocks(card, kind):
    return [block for block in card.blocks if block.kind == kind]


def reading(card):
    return dict(card.blocks[-1].items)
