"""The catalog's picture of the data: entities, their fields and links, terms and metrics.

A formula is SQL-like text over field names; see `core.catalog.formula`.
In every list of names, the first Chinese and the first English one are what cards show.
"""

from typing import Annotated, Literal

import pydantic
from pydantic import BeforeValidator, ConfigDict

from core.frozen import Frozen

FieldType = Literal["text", "integer", "number", "money", "boolean", "date", "datetime"]
StoredAs = Literal["text", "hundredths", "unix_seconds", "unix_milliseconds", "yyyymmdd", "yyyymm"]
Formula = str
Names = Annotated[tuple[str, ...], BeforeValidator(lambda names: [names] if isinstance(names, str) else names)]


class Section(Frozen):
    """A part of a YAML file. People write codes and names without quotes, so numbers count as text."""

    model_config = ConfigDict(coerce_numbers_to_str=True)


class Link(Section):
    """A field that points at one row of another entity."""

    to: str
    field: str | None = None  # The field pointed at, when it is not the key.
    cardinality: Literal["many_to_one", "one_to_one"] = "many_to_one"
    # This row is a line of that one: it takes its time, and is gone when that row is soft-deleted.
    part_of: bool = False
    # An approver, a creator or a side reference: followed only when a sentence names it.
    only_when_named: bool = False


class Field(Section):
    names: Names = ()
    type: FieldType = "text"
    column: str | None = None  # When it differs from the field's own name.
    # Stored value to its labels. For a boolean the values are "true" and "false".
    codes: dict[str, Names] = {}
    link: Link | None = None
    level: Literal[1, 2, 3] = 1
    secret: bool = False  # Nobody may use it, whatever their role.
    personal: bool = False  # Shown masked to roles that mask personal fields.
    linkable: bool = False  # Its stored values are recognised in sentences.
    # Verbs that pick this field: "shipped" for a time, "handles" for a link, "earns" for a number.
    verbs: Names = ()
    ahead: bool = False  # A due or expiry date: "in March" and "within 30 days" look forward.
    zoned: bool = False  # A datetime stored with its time zone.
    stored_as: StoredAs | None = None  # When the column is not of the field's type. Such a field is never written.
    unit: str | None = None
    holds: Literal["phone", "email", "person", "organisation", "remark", "fraction"] | None = None


class Entity(Section):
    names: Names = ()
    table: str | None = None  # When it differs from the entity's own name; may be "schema.table".
    key: Names = ("id",)  # Empty for a table without one.
    label: Names = ()  # The field or fields that name a row to people.
    time: str | None = None  # The field that a period applies to unless a verb picks another.
    default_days: int | None = pydantic.Field(default=None, ge=1)  # The period when none is said.
    amount: str | None = None  # The field behind "how much" and "biggest".
    live: Formula | None = None  # Rows that are not soft-deleted.
    shows: Names = ()  # The fields of a list; by default the first few.
    verbs: Names = ()  # Verbs that mean "has such a row": "bought" for purchases.
    aliases: dict[str, Names] = {}  # A row's label to other names that people call it.
    fields: dict[str, Field]


class Term(Section):
    """A business word for some rows of an entity. It may serve as a noun, an adjective or a verb."""

    names: Names = pydantic.Field(min_length=1)
    entity: str
    where: Formula | None = None
    time: str | None = None  # The time field that a period beside this word applies to.


class Metric(Section):
    """A named figure. `verbs` ask for it with "how much" or "the most"."""

    names: Names = pydantic.Field(min_length=1)
    entity: str
    value: Formula
    where: Formula | None = None
    time: str | None = None
    verbs: Names = ()
    champion: Names = ()  # Words for the person with the highest value.
    shown_as: Literal["money", "number", "percent"] | None = None
