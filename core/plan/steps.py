"""A plan is a goal and the steps that reach it."""

from typing import Annotated, Literal

from pydantic import Field, JsonValue

from core.frozen import Format, Frozen
from core.plan.query import Condition, Operator, Query, Raw

ChartKind = Literal["pie", "bar", "line"]
ExportKind = Literal["xlsx", "csv"]
Operation = Literal["insert", "update", "delete"]


class Emphasis(Frozen):
    """Rows that meet the condition are shown red, bold or first."""

    style: Literal["red", "bold", "top"]
    where: Condition


class Step(Frozen):
    name: str = "result"
    # Each names an earlier step. A read holds if it found rows, a check if it is true, any other step if it was done.
    only_if: str | None = None
    unless: str | None = None
    takes: str | None = None  # This step is about that one's rows, so it is skipped if that one was.
    said: str = ""  # The asker's words for this step.
    # The keys of the records that it is about. Where a later step has this query in an `Among`, it gets the records
    # that this step found, even if a change has altered them since.
    records: Query | None = None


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


class Taken(Frozen):
    """One column of an earlier read, counted from 0: its value if there is one row, else the list of its values."""

    step: str
    column: int = Field(default=0, ge=0)


class Call(Step):
    """An operation of a tool. `inputs` are further arguments, which earlier steps supply."""

    kind: Literal["call"] = "call"
    tool: str
    action: str
    rows: Query | None = None  # One call for each row that this selects. Its columns play no part.
    arguments: dict[str, JsonValue] = {}
    inputs: dict[str, Taken] = {}


class Check(Step):
    """Compares an earlier read's one figure, or how many rows it has, with a number or with another read's figure."""

    kind: Literal["check"] = "check"
    of: str
    column: int = Field(default=0, ge=0)
    counts_rows: bool = False
    op: Operator
    value: float = 0
    against: str | None = None


AnyStep = Read | Change | Deliver | Call | Check


class Plan(Frozen):
    format: Format = 1
    goal: str
    catalog_version: str
    steps: tuple[Annotated[AnyStep, Field(discriminator="kind")], ...] = Field(min_length=1)
    author: Literal["compiler", "model"] = "compiler"
    intent_score: float = Field(default=1, ge=0, le=1)
