"""Whether everything that a catalog names is in it, and its formulas and patterns can be read."""

import zoneinfo
from collections.abc import Collection, Iterator, Mapping

import re2

from core.catalog import formula
from core.catalog.access import Write
from core.catalog.automation_checks import automation_problems
from core.catalog.entities import Entity, Field
from core.catalog.invoice_references import invoice_problems
from core.catalog.model import Catalog, Rule
from core.catalog.value_types import NUMBERS, TIMES
from core.catalog.yaml_file import Place, Problem, unknown
from core.plan.walk import has_aggregate

Problems = Iterator[Problem]
CONVERTIBLE = {
    "text": ("integer", "number", "money", "date", "datetime"),
    "hundredths": ("number", "money"),
    "unix_seconds": ("datetime",),
    "unix_milliseconds": ("datetime",),
    "yyyymmdd": ("date",),
    "yyyymm": ("date",),
}
QUIET = re2.Options()
QUIET.log_errors = False


def broken_references(catalog: Catalog) -> list[Problem]:
    checker = _Checker(catalog)
    # Formulas follow links and keys, so those must be sound first.
    return list(checker.structure()) or [*checker.meanings(), *checker.people(), *checker.roles(), *checker.changes()]


class _Checker:
    def __init__(self, catalog: Catalog) -> None:
        self.catalog = catalog
        self.entities = catalog.entities

    def structure(self) -> Problems:
        try:
            zoneinfo.ZoneInfo(zone := self.catalog.calendar.timezone)
        except (KeyError, ValueError, OSError):
            yield ("calendar", "timezone"), unknown("time zone", zone, zoneinfo.available_timezones())
        for name, entity in self.entities.items():
            at: Place = ("entities", name)
            if "." in name:
                yield at, "an entity's name cannot hold a dot; put the table's name under `table`"
            if not entity.fields:
                yield (*at, "fields"), "needs at least one field"
            for missing in (key for key in entity.key if key not in entity.fields):
                yield (
                    (*at, "key"),
                    f"the key {missing!r} is not among the fields; name one with `key`, or write key: []",
                )
            for key, field in entity.fields.items():
                yield from self._field((*at, "fields", key), field)
            yield from self._ownership((*at, "fields"), name, entity)
        for section in ("terms", "metrics"):
            for index, item in enumerate(getattr(self.catalog, section)):
                yield from _known((section, index, "entity"), "entity", [item.entity], self.entities)
        for name, write in self.catalog.writes.items():
            yield from _known(("writes", name, "entity"), "entity", [write.entity], self.entities)
        for name in self.catalog.assignments:
            yield from _known(("assignments", name), "entity", [name], self.entities)
        yield from _known(("people", "entity"), "entity", [self.catalog.people.entity], self.entities)

    def _field(self, at: Place, field: Field) -> Problems:
        if "." in str(at[-1]):
            yield at, "a field's name cannot hold a dot; put the column's name under `column`"
        if field.stored_as and field.type not in CONVERTIBLE[field.stored_as]:
            yield (
                (*at, "stored_as"),
                f"{field.stored_as} suits a field of type {' or '.join(CONVERTIBLE[field.stored_as])}",
            )
        if field.stored_as and field.stored_as.startswith("unix") and not field.zoned:
            yield (*at, "stored_as"), "a Unix time needs `zoned: true`"
        for code in field.codes:
            if field.type == "boolean" and code not in ("true", "false"):
                yield (*at, "codes", code), "the codes of a boolean are true and false"
            if field.type == "integer" and not code.removeprefix("-").isdecimal():
                yield (*at, "codes", code), "the codes of an integer are whole numbers"
        if link := field.link:
            if link.to not in self.entities:
                yield (*at, "link", "to"), unknown("entity", link.to, self.entities)
            elif link.field:
                yield from _known((*at, "link", "field"), "field", [link.field], self.entities[link.to].fields)
            elif len(self.entities[link.to].key) != 1:
                yield (*at, "link"), f"{link.to} has no single key, so name the field pointed at with `field`"

    def _ownership(self, at: Place, name: str, entity: Entity) -> Problems:
        for key, field in entity.fields.items():
            reached = [field.link.to] if field.link and field.link.part_of else []
            for owner in reached:
                links = (field.link for field in self.entities[owner].fields.values()) if owner in self.entities else ()
                reached += {link.to for link in links if link and link.part_of and link.to not in reached}
            if name in reached:
                yield (*at, key, "link", "part_of"), f"{name} would be a part of itself"

    def meanings(self) -> Problems:
        for name, entity in self.entities.items():
            at: Place = ("entities", name)
            yield from self._own((*at, "label"), name, entity.label)
            yield from self._own((*at, "shows"), name, entity.shows)
            yield from self._own((*at, "time"), name, [entity.time], TIMES)
            yield from self._own((*at, "amount"), name, [entity.amount], NUMBERS)
            yield from self._condition((*at, "live"), name, entity.live)
        for section in ("terms", "metrics"):
            for index, item in enumerate(getattr(self.catalog, section)):
                yield from self._condition((section, index, "where"), item.entity, item.where)
                yield from self._own((section, index, "time"), item.entity, [item.time], TIMES)
        for index, metric in enumerate(self.catalog.metrics):
            try:
                if not has_aggregate(formula.expression(self.catalog, metric.entity, metric.value)):
                    yield ("metrics", index, "value"), "needs sum, count, avg, min or max"
            except formula.FormulaError as error:
                yield ("metrics", index, "value"), str(error)
        for index, rule in enumerate(self.catalog.rules):
            yield from _rule(("rules", index), rule)

    def people(self) -> Problems:
        people = self.catalog.people
        logins = [person.login for person in people.listed]
        for index, login in enumerate(logins):
            if login in logins[:index]:
                yield ("people", "listed", index), f"{login} is listed twice"
        for key in ("login", "name", "email", "manager", "department") if people.entity else ():
            yield from self._own(("people", key), people.entity or "", [getattr(people, key)])
        for key in ("active", "away"):
            yield from self._condition(("people", key), people.entity, getattr(people, key))

    def roles(self) -> Problems:
        fields = {f"{name}.{key}" for name, entity in self.entities.items() for key in entity.fields}
        for name, role in self.catalog.roles.items():
            at: Place = ("roles", name)
            yield from self._condition((*at, "who"), self.catalog.people.entity, role.who)
            yield from _known((*at, "includes"), "role", role.includes, self.catalog.roles)
            yield from _known((*at, "fields"), "field", role.fields, fields)
            for entity, rule in role.rows.items():
                if entity not in self.entities:
                    yield (*at, "rows", entity), unknown("entity", entity, self.entities)
                elif rule != "all":
                    yield from self._condition((*at, "rows", entity), entity, rule)

    def seats(self) -> Problems:
        for seat, holders in self.catalog.console.model_dump(exclude_defaults=True).items():
            if "superior" in holders:
                yield ("console", seat), "write role:NAME or person:LOGIN"
            yield from self._approvers(("console", seat), holders)

    def changes(self) -> Problems:
        yield from self.seats()
        yield from automation_problems(self.catalog)
        yield from invoice_problems(self.catalog)
        for name, write in self.catalog.writes.items():
            yield from self._write(("writes", name), write)
        yield from self._approvers(("access", "granted_by"), self.catalog.access.granted_by)
        yield from self._approvers(("audit", "contact"), self.catalog.audit.contact)
        for key in ("fallback_approvers", "reviewers"):
            yield from self._approvers(("changes", key), getattr(self.catalog.changes, key))
        yield from self._approvers(("access", "granted_by"), self.catalog.access.granted_by)
        yield from self._approvers(("audit", "contact"), self.catalog.audit.contact)
        for name, assignment in self.catalog.assignments.items():
            at, fields = ("assignments", name), self.entities[name].fields
            yield from _known((*at, "field"), "field", [assignment.field], fields)
            yield from _known((*at, "sets"), "field", assignment.sets, fields)
            yield from _known((*at, "ignore_sets"), "field", assignment.ignore_sets, fields)
            yield from self._approvers((*at, "by"), assignment.by)
            yield from self._condition((*at, "eligible"), self.catalog.people.entity, assignment.eligible)

    def _write(self, at: Place, write: Write) -> Problems:
        entity = self.entities[write.entity]
        if not entity.key:
            yield (*at, "entity"), f"{write.entity} needs a key before it can be changed"
        for key in ("fields", "sets", "required", "defaults"):
            yield from _known((*at, key), "field", getattr(write, key), entity.fields)
            for name in getattr(write, key):
                if name in entity.fields and entity.fields[name].stored_as:
                    yield (*at, key), f"{name} has `stored_as`, so it can be read but not changed"
        for role, approvers in write.who.items():
            yield from _known((*at, "who", role), "role", [role], self.catalog.roles)
            yield from self._approvers((*at, "who", role), approvers)
        if write.op == "insert" and write.where:
            yield (*at, "where"), "an insert selects no rows, so this would limit nothing; use `fields` and `sets`"
        yield from self._condition((*at, "where"), write.entity, write.where)

    def _approvers(self, at: Place, approvers: tuple[str, ...]) -> Problems:
        for approver in approvers:
            kind, _, name = approver.partition(":")
            if kind == "role":
                yield from _known(at, "role", [name], self.catalog.roles)
            elif approver != "superior" and not (kind == "person" and name):
                yield at, f"{approver!r} is not superior, role:NAME or person:LOGIN"

    def _own(self, at: Place, entity: str, names: Collection[str | None], types: Collection[str] = ()) -> Problems:
        fields = self.entities[entity].fields
        for name in filter(None, names):
            if name not in fields and "." in name:
                yield at, f"{name} follows a link, but this must be one of the own fields of {entity}"
            elif name not in fields:
                yield at, unknown(f"field of {entity} called", name, fields)
            elif types and fields[name].type not in types:
                yield at, f"{name} is of type {fields[name].type}, not {' or '.join(list(types)[:3])}"

    def _condition(self, at: Place, entity: str | None, text: str | None) -> Problems:
        if text is None:
            return
        if entity is None:
            yield at, "this is a condition on people, so `people` needs an `entity`"
            return
        try:
            if has_aggregate(formula.condition(self.catalog, entity, text)):
                yield at, "a condition on rows cannot hold sum, count, avg, min or max"
        except formula.FormulaError as error:
            yield at, str(error)


def _known(at: Place, kind: str, names: Collection[str | None], known: Collection[str]) -> Problems:
    for index, name in enumerate(names):
        if name is not None and name not in known:
            yield (*at, name if isinstance(names, Mapping) else index), unknown(kind, name, known)


def _rule(at: Place, rule: Rule) -> Problems:
    try:
        pattern = re2.compile(rule.pattern, QUIET)
    except re2.error as error:
        reason = error.args[0].decode(errors="replace") if isinstance(error.args[0], bytes) else error.args[0]
        yield (*at, "pattern"), f"not an RE2 pattern: {reason}"
        return
    if pattern.search(""):
        yield (*at, "pattern"), "the pattern matches empty text, so it would match every sentence"
    for group in re2.findall(r"\\([1-9])", rule.means):
        if int(group) > pattern.groups:
            yield (*at, "means"), f"the pattern has no group {group}"
