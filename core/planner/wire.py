"""The plan as a model writes it: flat, closed, and with values as the asker said them.

It holds no date and no key, so it can be cached, and read again on another day.
"""

from typing import Annotated, Literal

from pydantic import ConfigDict, Field

from core.frozen import Frozen
from core.plan.query import Function, Operator, Unit
from core.plan.steps import ChartKind, ExportKind

Name = Annotated[str, Field(max_length=120)]
Words = Annotated[str, Field(max_length=300)]
Op = Literal[
    "is", "is_not", ">", ">=", "<", "<=", "contains", "empty", "not_empty",
    "during", "before", "after", "term", "not_term", "me", "in_step", "not_in_step",
]  # fmt: skip


class Wire(Frozen):
    model_config = ConfigDict(coerce_numbers_to_str=True)


class Test(Wire):
    field: Name = ""
    op: Op
    values: tuple[Words, ...] = Field(default=(), max_length=12)
    said: Words = ""


class Related(Wire):
    link: Name  # "entity.field": the link from the other rows to these.
    exists: bool = True
    where: tuple[Test, ...] = Field(default=(), max_length=6)


class Group(Wire):
    field: Name
    unit: Unit | None = None


class Figure(Wire):
    function: Function | Literal["metric"]
    of: Name | None = None


class Having(Wire):
    figure: int = 0
    op: Operator
    value: Words


class Order(Wire):
    by: Name  # A field, or the place of a figure.
    descending: bool = False


class Value(Wire):
    name: Name
    value: Words
    said: Words = ""


class _Step(Wire):
    action: str
    name: Name = ""
    only_if: Name | None = None


class _Selection(_Step):
    entity: Name
    where: tuple[Test, ...] = Field(default=(), max_length=8)
    any_of: tuple[Test, ...] = Field(default=(), max_length=6)
    related: tuple[Related, ...] = Field(default=(), max_length=3)


class Read(_Selection):
    action: Literal["read"]
    show: tuple[Name, ...] = Field(default=(), max_length=10)
    group: tuple[Group, ...] = Field(default=(), max_length=3)
    figures: tuple[Figure, ...] = Field(default=(), max_length=4)
    having: Having | None = None
    order: Order | None = None
    limit: int | None = None
    chart: ChartKind | None = None
    export: ExportKind | None = None


class Change(_Selection):
    action: Literal["insert", "update", "delete"]
    set: tuple[Value, ...] = Field(default=(), max_length=10)


class Check(_Step):
    action: Literal["check"]
    of: Name
    op: Operator
    value: Words


class Send(_Step):
    action: Literal["send"]
    of: Name
    to: tuple[Words, ...] = Field(min_length=1, max_length=8)
    by: Literal["chat", "mail"] = "chat"


class Call(_Step):
    action: Literal["call"]
    tool: Name
    arguments: tuple[Value, ...] = Field(default=(), max_length=12)
    rows_of: Name | None = None


Step = Read | Change | Check | Send | Call


class Reply(Wire):
    follows: bool = False
    steps: tuple[Annotated[Step, Field(discriminator="action")], ...] = Field(default=(), max_length=6)
    question: Words | None = None
