"""What a change would do, found with SELECT alone: a write that is rolled back still leaves traces."""

from datetime import datetime
from typing import Literal
from zoneinfo import ZoneInfo

from core.catalog import formula
from core.catalog.access import Write
from core.errors import Note, Refused, note
from core.outcomes import Dependants, Exposure, Preview
from core.plan import query as q
from core.plan.steps import Change, Plan
from core.policy.own_rights import touches_own_rights
from core.policy.viewer import Viewer, system_viewer
from core.policy.writes import Permit, fitting_writes, fixed_values, permits_for, refusal, who_may
from core.sandbox import dependants, related
from core.sandbox.images import Image, digest, images, key_field, on_primary
from core.sandbox.reads import Reader
from core.sandbox.structure import structure_of
from core.sandbox.values import checked_values, require

Risk = Literal[1, 2, 3, 4]
RISKS: tuple[Risk, ...] = (1, 2, 3, 4)
BASE_RISK = {"insert": 1, "update": 2, "delete": 3}


def preview_change(reader: Reader, plan: Plan, change: Change, permits: list[Permit] | None = None) -> Preview:
    """Raises `Refused` unless a write of the catalog, or else one of `permits`, lets the reader's viewer do it."""
    if change.entity not in reader.catalog.entities:
        raise Refused(note("unsupported.plan"), "unsupported")
    if reader.viewer.for_changes:
        reader = reader_on_primary(reader, reader.viewer.for_changes)
    permits = permits or permits_for(reader.viewer, change)
    previewer = Previewer(reader, plan, change)
    try:
        return previewer.preview(permits)
    except Refused as refused:
        if refused.missing or (level := previewer.selection_level()) == 1:
            raise
        # "None matches" and "2 of those 5" say something of the fields that the rows were selected by.
        raise Refused(refused.reason.model_copy(update={"level": level}), refused.kind) from None


def reader_on_primary(reader: Reader, viewer: Viewer) -> Reader:
    return Reader(reader.catalog, reader.source, viewer, reader.today, primary=True)


def as_asked(preview: Preview) -> Change:
    """The change without what the write filled in, fit to be previewed again."""
    values = {name: value for name, value in preview.change.values.items() if name not in preview.defaulted}
    return preview.change.model_copy(update={"values": values})


class Previewer:
    def __init__(self, reader: Reader, plan: Plan, change: Change) -> None:
        self.catalog = reader.catalog
        self.viewer = reader.viewer
        self.reader = reader_on_primary(reader, reader.viewer)
        # The catalog's own conditions may rest on fields and rows that the asker cannot see.
        self.system = reader_on_primary(reader, system_viewer(reader.catalog, reader.viewer.person))
        self.plan = plan
        self.change = change
        self.entity = change.entity
        self.structure = structure_of(reader.source, reader.catalog, change.entity)

    def preview(self, permits: list[Permit]) -> Preview:
        self._check_table()
        labels = {} if self.change.op == "insert" else self._select()
        keys = tuple(labels)
        permit = self._first_that_covers(permits, keys)
        values = self._values(permit.write)
        shown = list(values) if self.change.op != "delete" else self._describing_fields()
        exposure = self._exposure(shown)
        rows = images(on_primary(self.reader), self.catalog, self.entity, keys) if keys else {}
        keys = tuple(rows)  # Without any that was deleted a moment ago.
        before = [{name: row.get(name) for name in shown} for row in rows.values()]
        link_labels = related.link_labels(self.reader, self.entity, [*before, values])
        related.check_links(self.system, self.entity, {name: values[name] for name in self.change.values}, link_labels)
        change = self.change.model_copy(update={"values": values})
        own_rights = touches_own_rights(self.system, change, keys)
        return Preview(
            plan=self.plan,
            change=change,
            write=permit.name,
            keys=keys,
            row_labels=tuple(labels[key] for key in keys),
            before=tuple(before),
            after=(values,) * (len(keys) or 1),
            defaulted=tuple(name for name in values if name not in self.change.values),
            digest=digest(rows),
            link_labels=link_labels,
            dependants=self._dependants(permit.write, list(rows.values())),
            approvers=self._approvers(permit) or (("superior",) if own_rights else ()),
            risk_level=self._risk(permit.write, len(keys), sensitive=own_rights or exposure.level == 3),
            exposure=exposure,
            notes=self._notes(permit.write, values, before) + ((note("change.note.own_rights"),) if own_rights else ()),
        )

    def selection_level(self) -> Literal[1, 2, 3]:
        return self.reader.exposure(self._selection()).level if self.change.where else 1

    def _check_table(self) -> None:
        if len(self.catalog.entities[self.entity].key) != 1:
            raise self._refusal("no_key")
        if not self.structure.can_roll_back:
            raise self._refusal("no_rollback")

    def _selection(self, *columns: q.Column) -> q.Query:
        key = q.Column(value=q.ref(key_field(self.catalog, self.entity)))
        return q.Query(entity=self.entity, columns=(key, *columns), where=self.change.where)

    def _select(self) -> dict[q.Raw, str]:
        """The label of each row that the sentence selects among the asker's own."""
        if not self.change.where:
            raise self._refusal("unfiltered")
        most = self.catalog.changes.max_rows
        found = self.reader.rows(self._selection(*related.label_columns(self.reader, self.entity)), most + 1)
        if not found:
            raise Refused(note("change.denied.no_rows", entity=self.entity))
        if len(found) > most:
            raise Refused(note("change.denied.too_many", entity=self.entity, most=most))
        return {key: related.label(key, parts) for key, *parts in found}

    def _first_that_covers(self, permits: list[Permit], keys: tuple[q.Raw, ...]) -> Permit:
        misfits = []
        for permit in permits:
            if not (outside := self._rows_outside(permit.write, keys)):
                return permit
            misfits.append((outside, permit.name))
        others = [w for w in fitting_writes(self.catalog, self.change).values() if not self._rows_outside(w, keys)]
        if others:
            raise refusal(self.viewer, self.change, "change.denied.role", who=who_may(self.catalog, others))
        outside, name = min(misfits)
        rule = next(permit.write.where for permit in permits if permit.name == name)
        raise refusal(self.viewer, self.change, "change.denied.rows", outside=outside, count=len(keys), rule=rule)

    def _rows_outside(self, write: Write, keys: tuple[q.Raw, ...]) -> int:
        if not write.where or not keys:
            return 0
        rule = formula.condition(self.catalog, self.entity, write.where)
        return related.count(self.system, self.entity, related.by_keys(self.catalog, self.entity, keys), q.Not(of=rule))

    def _values(self, write: Write) -> Image:
        if self.change.op == "delete":
            return {}
        filled = {name: self._default(name, value) for name, value in write.defaults.items()}
        filled |= fixed_values(write, self.change)
        if self.change.op == "insert":
            filled |= related.known_organisations(self.reader, write, [self.change.values])[0]
        values = self.change.values | {name: value for name, value in filled.items() if name not in self.change.values}
        if self.change.op == "insert":
            require(self.entity, [*write.required, *self.structure.required], values)
        return checked_values(self.catalog, self.structure, self.entity, values)

    def _default(self, name: str, value: q.Raw) -> q.Raw:
        person = self.viewer.person
        match value:
            case "today":
                return self.reader.today.isoformat()
            case "now":
                return f"{self.reader.today} {datetime.now(ZoneInfo(self.catalog.calendar.timezone)):%H:%M:%S}"
            case "me":
                return person.key if self.catalog.entities[self.entity].fields[name].link else person.login
        return value

    def _describing_fields(self) -> list[str]:
        """What the preview of a delete shows of each row, beside its label."""
        entity = self.catalog.entities[self.entity]
        names = (name for name in entity.shows or entity.fields if name in entity.fields)
        plain = (name for name in names if entity.fields[name].level == 1 and self.viewer.may_use(self.entity, name))
        return [name for name in plain if name not in (*entity.key, *entity.label)][:3]

    def _exposure(self, shown: list[str]) -> Exposure:
        """Also refuses a field that the asker may not use."""
        columns = (*related.label_columns(self.reader, self.entity), *(q.Column(value=q.ref(name)) for name in shown))
        exposure = self.reader.exposure(self._selection(*columns))
        # A new row holds nothing but what the asker has just said.
        return exposure.model_copy(update={"reach": "own"}) if self.change.op == "insert" else exposure

    def _dependants(self, write: Write, rows: list[Image]) -> tuple[Dependants, ...]:
        if self.change.op == "delete" and rows:
            return dependants.of_deleting(self.reader, self.system, self.entity, rows)
        changes_state = rows and fixed_values(write, self.change)
        return dependants.of_updating(self.reader, self.entity, rows) if changes_state else ()

    def _approvers(self, permit: Permit) -> tuple[str, ...]:
        if permit.write.approve_when == "selected_by_l3" and self.selection_level() < 3:
            return ()
        return permit.approvers

    def _risk(self, write: Write, rows: int, *, sensitive: bool) -> Risk:
        risk = max(write.risk or BASE_RISK[write.op], 3 if sensitive else 1)
        return RISKS[min(risk + (rows >= self.catalog.changes.bulk_rows), 4) - 1]

    def _notes(self, write: Write, values: Image, before: list[Image]) -> tuple[Note, ...]:
        if self.change.op == "insert":
            return related.likely_duplicates(self.system, write, values) + related.phone_notes(
                self.catalog, write, values
            )
        if any(self.viewer.masks(self.entity, name) for name in self.change.values):
            return ()  # Saying that it already has that value would confirm a guess.
        already = sum(all(row[name] == values[name] for name in self.change.values) for row in before)
        return (note("change.note.already", count=already, of=len(before)),) if already and values else ()

    def _refusal(self, why: str) -> Refused:
        return refusal(self.viewer, self.change, f"change.denied.{why}")
