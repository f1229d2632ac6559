"""A finished draft as catalog entities."""

import re
from typing import Literal

from core.catalog.entities import Entity, Field, Link
from core.catalog.introspect import labels, times
from core.catalog.introspect.blanks import filling_verbs
from core.catalog.introspect.conventions import first_concept, suggests
from core.catalog.introspect.draft import Column, Doubts, Table
from core.catalog.introspect.types import is_fraction

SHOWN_FIELDS = 9
LONGEST_LINKED = 80
Holds = Literal["phone", "email", "person", "organisation", "remark", "fraction"]


def entity_of(table: Table, doubts: Doubts) -> Entity:
    fields = {column.key: _field(table, column) for column in table.columns}
    key = table.primary or [column for column in table.columns[:1] if _serves_as_key(table, column)]
    time, amount = times.main_time(table, doubts), labels.main_amount(table, doubts)
    return Entity(
        names=tuple(table.names),
        table=table.full_name if table.full_name != table.key else None,
        key=tuple(column.key for column in key),
        label=tuple(column.key for column in table.label),
        time=time.key if time else None,
        amount=amount.key if amount else None,
        live=table.live,
        shows=_shows(table, fields, [column for column in (time, amount) if column]),
        verbs=tuple(times.entity_verbs(table)),
        fields=fields,
    )


def _serves_as_key(table: Table, column: Column) -> bool:
    return table.is_unique(column) and column.means("number") and not column.link


def _field(table: Table, column: Column) -> Field:
    holds = _holds(table, column)
    sensitive = _sensitivity(table, column, holds)
    return Field(
        names=tuple(column.names),
        type=column.type,
        column=column.name if column.name != column.key else None,
        codes={code: tuple(names) for code, names in column.codes.items()},
        link=_link(table, column),
        level=3 if sensitive in ("identity", "pay") else 2 if sensitive else 1,
        secret=column.is_secret,
        personal=sensitive not in (None, "pay"),
        linkable=not sensitive and _is_linkable(table, column, holds),
        verbs=tuple(dict.fromkeys([*times.field_verbs(table, column), *filling_verbs(column)])),
        ahead=times.is_ahead(column),
        zoned=column.zoned,
        stored_as=column.stored_as,
        unit=column.unit,
        holds=holds,
    )


def _link(table: Table, column: Column) -> Link | None:
    if not (link := column.link):
        return None
    return Link(
        to=link.table.key,
        field=None if link.table.primary == [link.column] else link.column.key,
        cardinality="one_to_one" if column.declared_unique or table.primary == [column] else "many_to_one",
        part_of=link.part_of,
        only_when_named=link.only_when_named,
    )


def _share(column: Column, pattern: str) -> float:
    values = column.stored[:100]
    return sum(bool(re.search(pattern, value)) for value in values) / (len(values) or 1)


def _holds(table: Table, column: Column) -> Holds | None:
    if is_fraction(column):
        return "fraction"
    if not column.is_plain or column.type not in ("text", "integer"):
        return None
    if column.means("phone") and not column.means("flag") and (not column.values or _share(column, r"\d{3}") > 0.5):
        return "phone"
    if column.type != "text":
        return None
    if column.means("email") or _share(column, r"^[^@\s]+@[^@\s]+\.\w+$") > 0.8:
        return "email"
    if _share(column, r"^1[3-9]\d{9}$") > 0.9:
        return "phone"
    if column.means("remark") or (
        column.means("prose") and not _is_short_and_repeated(column) and column not in table.label
    ):
        return "remark"
    is_label = column in table.label and not column.means("number", "login")
    companies = sum(suggests(value, "company_value") for value in column.stored[:100]) > min(50, len(column.values) / 2)
    if (
        companies
        or (column.means("organisation") and not column.means("number"))
        or (is_label and table.means("organisation"))
    ):
        return "organisation"
    named_role = any(suggests(re.sub("(姓名| name)$", "", name), "role", "person") for name in column.names)
    if (named_role or column.means("person") or (is_label and table.means("people", "person"))) and _share(
        column, r"\d"
    ) < 0.5:
        return "person"
    return None


def _is_short_and_repeated(column: Column) -> bool:
    """A reason picked from a list, as opposed to one typed."""
    short = all(len(value) <= (24 if value.isascii() else 8) for value in column.stored)
    return bool(column.values) and short and column.distinct_share <= 0.5 and len(column.values) <= 50


def _sensitivity(table: Table, column: Column, holds: Holds | None) -> str | None:
    if holds in ("phone", "email"):
        return holds
    if not column.is_plain or (column.type == "integer" and column.names[-1].lower().endswith(" id")):
        return None
    if column.type == "text" and _share(column, r"^\d{6}(19|20)\d\d[01]\d[0-3]\d{4}[\dXx]$") > 0.9:
        return "identity"
    concept = first_concept(column.names, "identity", "pay", "private")
    if (concept == "pay") != (column.type == "money") or (concept == "private" and table.means("premises")):
        return None
    return concept


def _is_linkable(table: Table, column: Column, holds: Holds | None) -> bool:
    if column.type != "text" or not column.is_plain or holds == "remark" or column.means("web"):
        return False
    if column.storage == "other" or _share(column, r"^(https?:|/|\{|\[)|^[0-9a-fA-F-]{32,}$") > 0.5:
        return False
    if len(column.values) > 50 and _share(column, r"^[A-Za-z]{1,3}$") > 0.9:
        return False  # Among so many, some are ordinary words: IN, NO, ARE.
    if column in table.label or column is labels.record_number(table):
        return _share(column, r"^\d{1,4}$") < 0.5  # Short numbers would be found in every amount and date.
    if _is_copy(table, column) or _share(column, r"^[\d\W]*$|^[A-Za-z]$") > 0.5 or column.means("time"):
        return column.means("number") and _share(column, r"^\d{6,}$") > 0.9
    if not column.values:
        return column.means("name", "number", "kind", "state")
    sentences = _share(column, rf"^.{{{LONGEST_LINKED}}}|[，。！？；\n]|(\S+ ){{7}}|[一-鿿]{{24}}")
    named = holds is not None or column.means("name", "number", "login", "title")
    return sentences < 0.2 and (named or len(column.values) <= 500 or column.distinct_share < 0.7)


def _is_copy(table: Table, column: Column) -> bool:
    """A name kept beside the link to its row: linking both would give every sentence two readings."""
    values = set(column.stored)
    originals = (label for _, link in table.links if link.table is not table for label in link.table.label)
    return bool(values) and any(len(values & set(label.stored)) > 0.9 * len(values) for label in originals)


def _shows(table: Table, fields: dict[str, Field], central: list[Column]) -> tuple[str, ...]:
    number = labels.record_number(table)
    first = [*table.label, *([number] if number else [])] or table.primary
    named = any(column.means("name") for column in table.label)

    def rank(column: Column) -> int:
        field = fields[column.key]
        if column in first or (column in central and not (named and column.means("created"))):
            return 0
        if (
            column.marks_deletion
            or field.secret
            or field.level > 1
            or column.means("created", "touched", "web", "order_of")
        ):
            return 9
        if column in table.primary and not column.link and column.type != "text":
            return 9 if number else 5 if named else 0
        if column.link and column.link.only_when_named:
            return 5
        if field.holds == "remark" or column.empty_share > 0.9:
            return 6
        return 1 if column.means("state") else 2 if column.link or column.means("money", "quantity") else 3

    open_to_all = [column for column in table.columns if fields[column.key].level == 1 and rank(column) < 9]
    chosen = sorted(open_to_all, key=rank)[:SHOWN_FIELDS]
    ordered = [*(column for column in first if column in chosen), *(c for c in table.columns if c in chosen)]
    return tuple(dict.fromkeys(column.key for column in ordered))
