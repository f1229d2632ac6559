"""A plan is a goal and the steps that reach it."""

from typing import Annotated, Literal

from pydantic import Field

from core.frozen import Frozen
from core.plan.query import Condition, Query, Raw

ChartKind = Literal["pie", "bar", "line"]
ExportKind = Literal["xlsx", "csv"]
Operation = Literal["insert", "update", "delete"]


class Emphasis(Frozen):
    """Rows that meet the condition are shown red, bold or first."""

    style: Literal["red", "bold", "top"]
    where: Condition


class Step(Frozen):
    name: str = "result"
    # The name of an earlier step: this one runs only if that one found rows.
    only_if: str | None = None


class Read(Step):
    kind: Literal["read"] = "read"
    query: Query
    chart: ChartKind | None = None
    export: ExportKind | None = None
    emphasis: tuple[Emphasis, ...] = ()


class Change(Step):
    """`values` maps a field to its new raw value; `labels` names the records that link values point to."""

    kind: Literal["change"] = "change"
    entity: str
    op: Operation
    where: tuple[Condition, ...] = ()
    values: dict[str, Raw] = {}
    labels: dict[str, str] = {}


class Deliver(Step):
    """Send an earlier step's result to colleagues, named by login."""

    kind: Literal["deliver"] = "deliver"
    result: str = "result"
    to: tuple[str, ...] = Field(min_length=1)
    by: Literal["chat", "mail"] = "chat"


class Plan(Frozen):
    format: Literal[1] = 1
    goal: str
    catalog_version: str
    steps: tuple[Annotated[Read | Change | Deliver, Field(discriminator="kind")], ...] = Field(min_length=1)
    author: Literal["compiler", "model"] = "compiler"
    intent_score: float = Field(default=1, ge=0, le=1)
