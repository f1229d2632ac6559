"""Expressions, conditions and queries. They name catalog entities and fields, never tables or columns."""

from __future__ import annotations

from datetime import date
from functools import lru_cache
from typing import Annotated, Literal

from pydantic import Field

from core.frozen import Frozen

# Dates are ISO text here; the field that a value meets decides its type in SQL.
Raw = bool | int | float | str | None
Path = tuple[str, ...]
Unit = Literal["day", "week", "month", "quarter", "year"]
Function = Literal["count", "distinct", "sum", "avg", "min", "max"]
Operator = Literal["=", "!=", "<", "<=", ">", ">="]
Sign = Literal["+", "-", "*", "/"]
# What `Me` knows of everyone, even of people who have no row.
OWN_FIELDS = ("login", "name", "email", "department")


class Ref(Frozen):
    """A field of the query's entity, or one reached through links: ("customer_id", "region").

    Links lead to one row, so no path can multiply the rows of an aggregate.
    """

    kind: Literal["ref"] = "ref"
    path: Path = Field(min_length=1)


class Constant(Frozen):
    kind: Literal["constant"] = "constant"
    value: Raw


class Today(Frozen):
    """The asker's date, moved by some days."""

    kind: Literal["today"] = "today"
    days: int = 0


class Me(Frozen):
    """A field of the asker's own row among the people; its key when none is named."""

    kind: Literal["me"] = "me"
    field: str | None = None


class Arithmetic(Frozen):
    """Division by zero is empty. One time minus another is a number of days."""

    kind: Literal["arithmetic"] = "arithmetic"
    op: Sign
    left: Expression
    right: Expression


class Bucket(Frozen):
    """The day, week, month, quarter or year that a time falls in, as text: 2026-06-15, 2026-06, 2026-Q2, 2026."""

    kind: Literal["bucket"] = "bucket"
    of: Ref
    unit: Unit


class Aggregate(Frozen):
    """`count` needs no `of`; `distinct` counts different values. `where` narrows this aggregate alone."""

    kind: Literal["aggregate"] = "aggregate"
    function: Function
    of: Expression | None = None
    where: Condition | None = None


class Scalar(Frozen):
    """The single value of another query: the grand total under a share, or "the average" in a comparison."""

    kind: Literal["scalar"] = "scalar"
    query: Query


Expression = Annotated[
    Ref | Constant | Today | Me | Arithmetic | Bucket | Aggregate | Scalar, Field(discriminator="kind")
]


class Compare(Frozen):
    kind: Literal["compare"] = "compare"
    left: Expression
    op: Operator
    right: Expression


class OneOf(Frozen):
    """`labels` are the names of the records, when the values are keys."""

    kind: Literal["one_of"] = "one_of"
    of: Ref
    values: tuple[Raw, ...] = Field(min_length=1)
    labels: tuple[str, ...] = ()


class Empty(Frozen):
    kind: Literal["empty"] = "empty"
    of: Ref


class Contains(Frozen):
    kind: Literal["contains"] = "contains"
    of: Ref
    text: str = Field(min_length=1)
    at: Literal["anywhere", "start", "end"] = "anywhere"


class During(Frozen):
    kind: Literal["during"] = "during"
    of: Ref
    start: date | None
    end: date | None  # Exclusive, so that 23:59:59.5 on the last day still counts.


class Among(Frozen):
    """The value is in the first column of another query. This is how a condition crosses a to-many relation."""

    kind: Literal["among"] = "among"
    of: Ref
    query: Query


class Named(Frozen):
    """A catalog term with its definition written out, so that the card can show both."""

    kind: Literal["named"] = "named"
    name: str
    means: Condition


class Not(Frozen):
    """True wherever `of` is not true, so "not in Shanghai" includes rows with no city."""

    kind: Literal["not"] = "not"
    of: Condition


class AllOf(Frozen):
    kind: Literal["all"] = "all"
    of: tuple[Condition, ...] = Field(min_length=1)


class AnyOf(Frozen):
    kind: Literal["any"] = "any"
    of: tuple[Condition, ...] = Field(min_length=1)


Condition = Annotated[
    Compare | OneOf | Empty | Contains | During | Among | Named | Not | AllOf | AnyOf, Field(discriminator="kind")
]


class Column(Frozen):
    """`name` is a catalog metric's name, or a heading such as a period; without it the heading comes from `value`.

    A `hidden` column groups or identifies rows (a key beside a name) and is left out of what people see.
    """

    value: Expression
    name: str | None = None
    role: Literal["value", "share", "previous", "change", "growth"] = "value"
    hidden: bool = False


class Order(Frozen):
    """Empty values come last, whichever the direction."""

    by: Expression
    descending: bool = False


class Query(Frozen):
    """Rows of one entity. If any column, order or `having` holds an aggregate, the other columns group the rows."""

    entity: str
    columns: tuple[Column, ...] = Field(min_length=1)
    where: tuple[Condition, ...] = ()
    having: tuple[Condition, ...] = ()
    order: tuple[Order, ...] = ()
    limit: int | None = Field(default=None, ge=1)  # A limit of one keeps every row that ties for that place.
    offset: int = Field(default=0, ge=0)
    # With `within`, the limit and offset count inside each such group: the best three of every region.
    within: tuple[Expression, ...] = ()
    distinct: bool = False
    # Measures of other entities, grouped alike and aggregated apart. Their aggregates follow this query's columns.
    beside: tuple[Query, ...] = ()


@lru_cache(maxsize=10_000)
def ref(*path: str) -> Ref:
    return Ref(path=path)
