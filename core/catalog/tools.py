"""The catalog's picture of other systems: their OpenAPI descriptions, and what a sentence may ask of them."""

from typing import Any, Literal

import pydantic
from pydantic import JsonValue

from core.catalog.entities import Names, Section

OPENAPI_FOLDER = "openapi"  # In the catalog's.

ParameterType = Literal["text", "integer", "number", "date", "datetime", "duration", "person", "record", "choice"]


class Parameter(Section):
    """Something that the sentence gives. One with a default, or that is optional, is never asked for."""

    type: ParameterType = "text"
    names: Names = ()
    cues: Names = ()  # Other words that stand beside its value: "with", "about".
    default: JsonValue = None  # A value; or "me" for a person, and "today" for a date.
    optional: bool = False
    many: bool = False  # For people and choices.
    entity: str | None = None  # Of a record.
    codes: dict[str, Names] = {}  # Of a choice: each value and its labels.
    ahead: bool = True  # A date or time that is still to come.


class Templates(Section):
    """The parts of an HTTP request. Any text in them may be a Jinja2 template."""

    path: dict[str, JsonValue] = {}
    query: dict[str, JsonValue] = {}
    header: dict[str, JsonValue] = {}
    body: JsonValue = None


class Shown(Section):
    """What is shown of an answer. Paths are keys with dots between them."""

    at: str = ""  # Where the list, or the one record, is.
    fields: dict[str, Names] = {}  # By default, the first few.


class Action(Section):
    """One operation that may be called. Anything not listed cannot be."""

    operation: str  # Its operationId, or "POST /path".
    names: Names = ()
    phrases: Names = ()  # "..." stands for a gap.
    fillers: Names = ()  # Words that may stand in its sentences and add nothing.
    who: dict[str, Names]  # Role to its approvers, as for a write.
    read_only: bool = False
    risk: Literal[1, 2, 3, 4] = 2
    level: Literal[1, 2, 3] = 1  # Of its values and answers, for the room rules.
    public: bool = False  # Everyone may see them.
    parameters: dict[str, Parameter] = {}
    rows: str | None = None  # An entity: one call for each of its rows that the sentence selects.
    once_per_row: bool = False  # A row that any earlier request has sent is left out.
    on_insert: bool = False  # Also for each row that is added through Fenfu.
    request: Templates = Templates()
    shows: Shown = Shown()


class Tool(Section):
    """Its address and credentials are settings, so that editing the catalog cannot send them elsewhere."""

    names: Names = ()
    openapi: dict[str, Any]  # Written as a file's name. Loading puts in its place the part that the actions use.
    timeout_seconds: float = pydantic.Field(default=15, gt=0, le=120)
    retries: int = pydantic.Field(default=2, ge=0, le=10)
    rate: str = "5/second"
    pause_seconds: float = pydantic.Field(default=30, gt=0, le=3600)  # Before a tool that is down is tried again.
    wait_hours: float = pydantic.Field(default=24, gt=0, le=24 * 30)  # How long an approved request waits for it.
    idempotency_header: str | None = None  # Naming it says that the service honours it.
    operators: Names = ()  # Who hears that it is down: "role:NAME" or "person:LOGIN". By default, the audit contact.
    # For a service that reports failures with status 200: what its answers hold when all is well, by path.
    expects: dict[str, JsonValue] = {}
    actions: dict[str, Action]
