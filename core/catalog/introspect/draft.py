"""Tables and columns as the database describes them, and what has been made of them so far."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field
from typing import Any, Literal

import sqlalchemy as sa

from core.catalog.entities import FieldType, StoredAs
from core.catalog.introspect.conventions import first_concept

Storage = Literal["text", "integer", "number", "boolean", "date", "datetime", "other"]


@dataclass(eq=False)
class Pointer:
    table: Table
    column: Column
    part_of: bool = False
    only_when_named: bool = False


@dataclass(eq=False)
class Column:
    name: str
    storage: Storage
    comment: str = ""
    nullable: bool = True
    default: str | None = None
    declared_unique: bool = False
    allowed: tuple[str, ...] = ()  # By an enum or a CHECK.
    zoned: bool = False
    values: Counter[Any] = field(default_factory=Counter)  # Of the sample, without nulls and blanks.
    stored: list[str] = field(default_factory=list)  # The same as codes are written, commonest first.
    blanks: int = 0
    nulls: int = 0

    names: list[str] = field(default_factory=list)
    type: FieldType = "text"
    stored_as: StoredAs | None = None
    unit: str | None = None
    codes: dict[str, list[str]] = field(default_factory=dict)
    link: Pointer | None = None
    marks_deletion: bool = False

    @property
    def key(self) -> str:
        """In a formula a dot follows a link, and `today` and `me` are taken."""
        return self.name.replace(".", "_") + "_" * (self.name in ("today", "me"))

    @property
    def empty_share(self) -> float:
        return (self.nulls + self.blanks) / ((self.nulls + self.blanks + self.values.total()) or 1)

    @property
    def distinct_share(self) -> float:
        return len(self.values) / self.values.total() if self.values else 1

    @property
    def is_time(self) -> bool:
        return self.type in ("date", "datetime")

    @property
    def is_plain(self) -> bool:
        return not (self.link or self.codes or self.marks_deletion or self.is_secret)

    @property
    def is_secret(self) -> bool:
        textual = self.storage in ("text", "other") and not self.is_time
        short_number = self.storage == "integer" and self.name.lower() in ("pin", "password", "cvv", "otp", "pwd")
        return (textual or short_number) and self.means("secret")

    def means(self, *concepts: str) -> bool:
        return first_concept(self.names, *concepts) is not None


@dataclass(frozen=True)
class ForeignKey:
    columns: tuple[str, ...]
    table: str  # With its schema, as in `Table.full_name`.
    targets: tuple[str, ...]
    cascades: bool


@dataclass(eq=False)
class Table:
    name: str
    schema: str | None
    comment: str
    columns: list[Column]
    primary: list[Column]
    foreign_keys: list[ForeignKey] = field(default_factory=list)
    sampled: int = 0
    complete: bool = False  # The sample is the whole table.

    key: str = ""
    names: list[str] = field(default_factory=list)
    label: list[Column] = field(default_factory=list)
    live: str | None = None

    @property
    def full_name(self) -> str:
        return f"{self.schema}.{self.name}" if self.schema else self.name

    @property
    def links(self) -> list[tuple[Column, Pointer]]:
        return [(column, column.link) for column in self.columns if column.link]

    def column(self, name: str) -> Column | None:
        return next((column for column in self.columns if column.name.lower() == name.lower()), None)

    def means(self, *concepts: str) -> bool:
        return first_concept(self.names, *concepts) is not None

    def is_unique(self, column: Column) -> bool:
        seen_unique = len(column.values) > 1 and column.distinct_share == 1 and column.empty_share == 0
        return column.declared_unique or self.primary == [column] or seen_unique

    def sql(self) -> sa.TableClause:
        """Untyped, so that values arrive as the driver gives them, however odd."""
        return sa.table(self.name, *(sa.column(column.name) for column in self.columns), schema=self.schema)


@dataclass
class Doubts:
    """What a person should look at, in words for the operator."""

    lines: list[str] = field(default_factory=list)

    def add(self, table: Table, column: Column | None, text: str) -> None:
        self.lines.append(f"{table.full_name}{'.' + column.name if column else ''}: {text}")


def as_code(value: Any) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    return str(int(value)) if isinstance(value, float) and value.is_integer() else str(value)
