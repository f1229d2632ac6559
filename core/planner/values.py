"""The values that a model's change would write, and the arguments of its calls."""

from datetime import date, timedelta
from zoneinfo import ZoneInfo

from pydantic import JsonValue

from core.catalog.model import shown_name
from core.catalog.tools import Parameter
from core.catalog.value_types import NUMBERS, TIMES
from core.compiler.phrase import Unclear
from core.errors import Refused, note
from core.language.clock import find_clock_times, find_minutes
from core.language.normalise import fold
from core.language.periods import find_periods
from core.language.phones import find_phones
from core.plan.query import Raw
from core.planner import wire
from core.planner.conditions import Conditions
from core.planner.schemas import Invalid
from core.policy.directory import Directory

ME = "me"


class Values:
    def __init__(self, conditions: Conditions, directory: Directory) -> None:
        self.conditions = conditions
        self.evidence = conditions.evidence
        self.catalog = conditions.catalog
        self.setting = conditions.setting
        self.directory = directory

    def written(self, entity: str, given: wire.Value) -> tuple[str, Raw, str | None]:
        """The field, its new value, and the name of the record that the value points to."""
        path = self.conditions.ref(entity, given.name).path
        if len(path) > 1:
            raise Invalid(f"Only the fields of {entity} itself can be set.")
        name, field = path[0], self.catalog.field(entity, path)
        if field.codes or field.type == "boolean":
            return name, self.conditions.code(entity, name, given.value, given.said), None
        if field.link:
            me = self.setting.records.me() if self._is_me(given.value) else None
            record = me if me and me.entity == field.link.to else self.conditions.record(field.link.to, given.value)[0]
            return name, record.values[0], record.labels[0]
        if field.type in NUMBERS:
            return name, self.conditions.number(field, given.value), None
        if field.type in TIMES:
            return name, self._day(self.evidence.text(given.value), field.ahead).isoformat(), None
        text = self.evidence.text(given.value)
        return name, self._phone(text) if field.holds == "phone" else text, None

    def argument(self, parameter: Parameter, given: wire.Value) -> JsonValue:
        match parameter.type:
            case "integer" | "number":
                return self.evidence.number(given.value).value
            case "person":
                return self.login(given.value)
            case "record":
                return self.conditions.record(parameter.entity or "", given.value)[0].values[0]
            case "choice":
                return self._choice(parameter, given)
        text = self.evidence.text(given.value)
        match parameter.type:
            case "date":
                return self._day(text, parameter.ahead).isoformat()
            case "datetime":
                if len(clocks := find_clock_times(fold(text))) != 1:
                    raise Invalid(f"{text!r} holds no time of day. Quote the day and the time together, or ask.")
                rest = fold(text)[: clocks[0].start] + fold(text)[clocks[0].end :]
                day = self.setting.today + timedelta(clocks[0].days_ahead or 0)
                day = self._day(rest, parameter.ahead) if rest.strip() else day
                return clocks[0].on(day, ZoneInfo(self.setting.calendar.timezone)).isoformat()
            case "duration":
                if not (lengths := find_minutes(fold(text))):
                    raise Invalid(f"{text!r} is not a length of time.")
                return lengths[0].minutes
        return text

    def login(self, said: str) -> str:
        if self._is_me(said):
            return self.setting.viewer.person.login
        record, word = self.conditions.record(self.catalog.people.entity or "", said)
        if not (person := self.directory.by_key(record.values[0])):
            raise Refused(note("denied.outsider", who=word))
        return person.login

    def _is_me(self, value: str) -> bool:
        return value == ME and any(
            {"me", "我"} & {p.text for p in said.having("word")} or said.having("me")
            for said in self.evidence.lattices()
        )

    def _day(self, text: str, ahead: bool) -> date:
        spans = find_periods(fold(text), self.setting.calendar, self.setting.today)
        span = max(spans, key=lambda span: span.end - span.start, default=None)
        period = span and (span.ahead if ahead else span.period)
        if not period or not period.start or period.end != period.start + timedelta(1):
            raise Invalid(f"{text!r} is not one day. Ask for the date.")
        return period.start

    def _phone(self, text: str) -> str:
        phones = find_phones(fold(text), self.catalog.changes.phone_region)
        if len(phones) != 1 or not phones[0].valid:
            raise Unclear(note("ask.bad_phone", word=text))
        return phones[0].number

    def _choice(self, parameter: Parameter, given: wire.Value) -> str:
        if given.value not in parameter.codes:
            raise Invalid(f"{given.name} has no code {given.value!r}.")
        labels = parameter.codes[given.value]
        for label in labels or (given.value,):
            try:
                self.evidence.text(label)
            except Invalid:
                continue
            return given.value
        self.evidence.gloss(given.said, shown_name(labels, self.conditions.language, given.value))
        return given.value
