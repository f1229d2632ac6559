"""A call's arguments as templates see them: typed, and with only the records and fields that the asker may use."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, tzinfo
from types import SimpleNamespace
from typing import Any
from zoneinfo import ZoneInfo

from pydantic import JsonValue

from core.catalog.tools import Action, Parameter
from core.errors import Refused, note
from core.outcomes import Exposure, Given, SentRows
from core.plan import query as q
from core.policy.directory import Directory
from core.policy.person import Person
from core.sandbox.reads import Reader
from core.tools.permits import named
from core.tools.templates import texts_in, uses

PERSON_FIELDS = ("login", "name", "email")
LONGEST_TEXT = 2000


def constant(parameter: Parameter, value: JsonValue, zone: tzinfo = UTC, today: date = date.min) -> Any:
    """Raises ValueError for a value that is not of the parameter's type."""
    if parameter.many and isinstance(value, list):
        return [constant(parameter.model_copy(update={"many": False}), item) for item in value]
    if isinstance(value, bool) or not isinstance(value, str | int | float):
        raise ValueError("not one value")
    match parameter.type:
        case "text" if len(str(value)) <= LONGEST_TEXT:
            return str(value)
        case "choice" if str(value) in parameter.codes:
            return [str(value)] if parameter.many else str(value)
        case "number" | "integer" | "duration" if math.isfinite(number := float(value)):
            if number.is_integer() and (parameter.type != "duration" or number > 0):
                return value if isinstance(value, int) else int(number)
            if parameter.type == "number":
                return number
        case "date":
            return today if value == "today" else date.fromisoformat(str(value))
        case "datetime" if len(str(value)) > len("2026-01-01"):
            moment = datetime.fromisoformat(str(value))
            return moment.astimezone(zone) if moment.tzinfo else moment.replace(tzinfo=zone)
    raise ValueError(f"not a {parameter.type}")


@dataclass
class Arguments:
    """`values` is what the templates are given, and `given` and `sent` are what the card shows of it."""

    reader: Reader
    directory: Directory
    action: Action
    values: dict[str, Any] = field(default_factory=dict)
    given: list[Given] = field(default_factory=list)
    sent: list[SentRows] = field(default_factory=list)
    exposures: list[Exposure] = field(default_factory=list)

    def take(self, arguments: dict[str, JsonValue]) -> None:
        if strays := sorted(arguments.keys() - self.action.parameters.keys()):
            raise Refused(note("tool.denied.stray", name=strays[0][:40]), "unsupported")
        self.values |= {"me": _as_seen(self.reader.viewer.person), "today": self.reader.today}
        for name, parameter in self.action.parameters.items():
            value = parameter.default if arguments.get(name) is None else arguments[name]
            if value is None and not parameter.optional:
                raise Refused(note("tool.denied.missing", parameter=named(parameter.names, name)), "unsupported")
            if value is None:
                self.values[name] = [] if parameter.many else self._no_record(name, parameter)
                continue
            try:
                self.values[name], shown = self._typed(name, parameter, value)
            except (ValueError, OverflowError):
                reason = note("tool.denied.value", parameter=named(parameter.names, name), value=str(value)[:60])
                raise Refused(reason, "unsupported") from None
            self.given.append(Given(name=name, values=shown, is_default=arguments.get(name) is None))

    def records(self, name: str, selection: q.Query, most: int) -> tuple[SentRows, list[SimpleNamespace]]:
        """The rows that a query selects, each with just the fields that the templates use of `name`."""
        catalog, entity = self.reader.catalog, selection.entity
        key, label, paths = catalog.entities[entity].key[0], catalog.entities[entity].label, self._paths(name)
        columns = tuple(q.Column(value=q.ref(*path)) for path in (*paths, (key,), *zip(label)))
        order = (*selection.order, q.Order(by=q.ref(key))) if selection.limit != 1 else selection.order
        query = selection.model_copy(update={"columns": columns, "order": order, "distinct": False})
        exposure, rows = self.reader.exposure(query), self.reader.rows(query, most + 1, askers_clock=True)
        fields = tuple(f"{catalog.follow(entity, path[:-1])}.{path[-1]}" for path in paths)
        if masked := [used for used in fields if used in exposure.masked]:
            raise Refused(note("tool.denied.masked", field=masked[0]))
        self.exposures.append(exposure)
        width = len(paths)
        sent = SentRows(
            entity=entity,
            paths=paths,
            fields=fields,
            keys=tuple(row[width] for row in rows),
            labels=tuple(" ".join(str(part) for part in row[width + 1 :] if part) or str(row[width]) for row in rows),
            rows=tuple(row[:width] for row in rows),
        )
        kinds = [
            Parameter.model_validate({"type": _READ_AS.get(catalog.field(entity, path).type, "text")}) for path in paths
        ]
        return sent, [_nested(zip(paths, map(self._cell, kinds, row), strict=True)) for row in sent.rows]

    def _cell(self, kind: Parameter, raw: q.Raw) -> Any:
        return raw if raw is None or kind.type == "text" else constant(kind, raw, self._zone)

    def _typed(self, name: str, parameter: Parameter, value: JsonValue) -> tuple[Any, tuple[q.Raw, ...]]:
        if parameter.type == "person":
            people = [
                self._person(login) for login in (value if parameter.many and isinstance(value, list) else [value])
            ]
            seen = [_as_seen(person) for person in people]
            return seen if parameter.many else seen[0], tuple(person.name for person in people)
        if parameter.entity:
            if not isinstance(value, str | int):
                raise ValueError("not a key")
            key = q.ref(self.reader.catalog.entities[parameter.entity].key[0])
            chosen = q.Query(
                entity=parameter.entity, columns=(q.Column(value=key),), where=(q.OneOf(of=key, values=(value,)),)
            )
            sent, records = self.records(name, chosen, 1)
            if not records:
                raise Refused(note("tool.denied.record", entity=parameter.entity))
            self.sent.append(sent)
            return records[0], sent.labels
        typed = constant(parameter, value, self._zone, self.reader.today)
        items = typed if parameter.many else [typed]
        return typed, tuple(item.isoformat() if isinstance(item, date) else item for item in items)

    def _person(self, login: JsonValue) -> Person:
        person = self.reader.viewer.person if login == "me" else self.directory.person(str(login))
        if person is None:
            raise ValueError("nobody")
        return person

    def _no_record(self, name: str, parameter: Parameter) -> Any:
        """An optional record or person that was not named is false, and each of its fields is empty."""
        paths = (
            self._paths(name) if parameter.entity else tuple(zip(PERSON_FIELDS)) if parameter.type == "person" else ()
        )
        return _Absent(**vars(_nested((path, None) for path in paths))) if paths else None

    def _paths(self, name: str) -> tuple[q.Path, ...]:
        used = (use for _, text in texts_in(self.action.request.model_dump()) for use in uses(text))
        return tuple(dict.fromkeys(use[1:] for use in used if use[0] == name))

    @property
    def _zone(self) -> ZoneInfo:
        return ZoneInfo(self.reader.calendar.timezone)


_READ_AS = {"money": "number", "number": "number", "date": "date", "datetime": "datetime"}


class _Absent(SimpleNamespace):
    def __bool__(self) -> bool:
        return False


def _as_seen(person: Person) -> SimpleNamespace:
    return SimpleNamespace(**{name: getattr(person, name) for name in PERSON_FIELDS})


def _nested(cells: Iterable[tuple[q.Path, Any]]) -> SimpleNamespace:
    record = SimpleNamespace()
    for path, value in cells:
        owner = record
        for link in path[:-1]:
            owner = vars(owner).setdefault(link, SimpleNamespace())
        setattr(owner, path[-1], value)
    return record
