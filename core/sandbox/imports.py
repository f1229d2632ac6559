"""The preview of many new rows. Each is checked as one said in a sentence is, and one that fails stops no other."""

import hashlib
from collections import Counter
from functools import cache

from core.catalog.access import Write
from core.errors import Note, Refused, note
from core.imported import Imported, LeftOut
from core.outcomes import Preview, Refusal
from core.plan.query import Raw
from core.plan.steps import Change, Plan
from core.policy.own_rights import touches_own_rights
from core.policy.writes import permit_for, refusal
from core.sandbox import related
from core.sandbox.duplicates import duplicates
from core.sandbox.images import Image
from core.sandbox.preview import Previewer, as_asked, reader_on_primary
from core.sandbox.reads import Reader
from core.sandbox.values import checked_values, require


def preview_import(
    reader: Reader, plan: Plan, change: Change, write: str, rows: dict[int, Image], imported: Imported
) -> Preview | Refusal:
    """`rows` go by their numbers in the file, and `change.values` are for all of them. A refusal if none is new."""
    reader = reader_on_primary(reader, reader.viewer.for_changes or reader.viewer)
    return _ManyRows(reader, plan, change).preview_rows(write, rows, imported)


def preview_import_again(reader: Reader, preview: Preview, imported: Imported) -> Preview:
    """Of the rows that were new. Its digest differs if any no longer is."""
    pairs = zip(imported.numbers, preview.after, strict=True)
    rows = {
        number: {name: row[name] for name in imported.matched if row.get(name) is not None} for number, row in pairs
    }
    fresh = preview_import(reader, preview.plan, as_asked(preview), preview.write, rows, imported)
    if isinstance(fresh, Refusal):
        raise Refused(note("import.overtaken"))
    return fresh


class _ManyRows(Previewer):
    def preview_rows(self, write_name: str, given: dict[int, Image], imported: Imported) -> Preview | Refusal:
        self._check_table()
        permit = permit_for(self.viewer, write_name)
        if permit is None or not {*imported.matched} <= {*permit.write.fields, *permit.write.required}:
            raise refusal(self.viewer, self.change, "change.denied.role", who={"zh": [], "en": []})
        write = permit.write
        defaults = {name: self._default(name, value) for name, value in write.defaults.items()} | write.sets
        exposure = self._exposure([*dict.fromkeys((*imported.matched, *self.change.values, *defaults))])
        filled = checked_values(self.catalog, self.structure, self.entity, defaults | self.change.values)
        links = related.known_organisations(self.reader, write, [*given.values()])
        linked = {number: row | found for (number, row), found in zip(given.items(), links, strict=True)}
        link_labels = related.link_labels(self.reader, self.entity, [*linked.values(), filled])
        rows, left_out = self._checked(write, linked, filled, link_labels)
        fields = [name for name in self.catalog.entities[self.entity].fields if name in imported.matched]
        left_out += duplicates(self.system, self.structure, write, fields, rows)
        for row in left_out:
            rows.pop(row.number, None)
        imported = _counted(imported, tuple(rows), left_out)
        if not rows:
            reason = note("import.nothing_new", name=imported.name).model_copy(update={"level": exposure.level})
            return Refusal(kind="unsupported", reason=reason, imported=imported)
        used = {name: value for name, value in filled.items() if any(name not in given[number] for number in rows)}
        own_rights = self._touches_own_rights([*rows.values()])
        return Preview(
            plan=self.plan,
            change=self.change.model_copy(update={"values": used}),
            write=write_name,
            keys=(),
            row_labels=(),
            before=(),
            after=tuple(rows.values()),
            defaulted=tuple(name for name in used if name not in self.change.values),
            digest=hashlib.sha256(repr(imported.numbers).encode()).hexdigest(),
            link_labels=link_labels,
            approvers=self._approvers(permit) or (("superior",) if own_rights else ()),
            risk_level=self._risk(write, len(rows), sensitive=own_rights or exposure.level == 3),
            exposure=exposure,
            notes=(note("change.note.own_rights"),) if own_rights else (),
            imported=imported,
        )

    def _checked(
        self, write: Write, given: dict[int, Image], filled: Image, link_labels: dict[str, dict[str, str]]
    ) -> tuple[dict[int, Image], list[LeftOut]]:
        @cache
        def check(name: str, raw: Raw) -> Raw | Note:
            try:
                related.check_links(self.system, self.entity, {name: raw}, link_labels)
                return checked_values(self.catalog, self.structure, self.entity, {name: raw})[name]
            except Refused as refused:
                return refused.reason

        needed = [*write.required, *self.structure.required]
        # An empty cell is NULL, unless the write or the database has a default for it.
        empty: Image = {
            name: None for row in given.values() for name in row if self.structure.columns[name].server_default is None
        }
        rows, faulty = {}, []
        for number, row in given.items():
            checked = {name: check(name, raw) for name, raw in row.items()}
            reasons = [value for value in checked.values() if isinstance(value, Note)]
            try:
                require(self.entity, needed, filled | row)
            except Refused as refused:
                reasons.append(note("import.cell.empty", **refused.reason.values))
            if reasons:
                faulty.append(LeftOut(number=number, why="faulty", reasons=tuple(reasons)))
            else:
                rows[number] = (
                    empty | filled | {name: value for name, value in checked.items() if not isinstance(value, Note)}
                )
        return rows, faulty

    def _touches_own_rights(self, rows: list[Image]) -> bool:
        """Only a new person's own values can matter."""
        deciding = rows if self.entity == self.catalog.people.entity else rows[:1]
        changes = (self.change.model_copy(update={"values": row}) for row in deciding)
        return any(touches_own_rights(self.system, change, ()) for change in changes)


def _counted(imported: Imported, numbers: tuple[int, ...], more: list[LeftOut]) -> Imported:
    counts = Counter(imported.counts) + Counter(row.why for row in more)
    left_out = sorted((*imported.left_out, *more), key=lambda row: (row.why != "faulty", row.number))
    return imported.model_copy(update={"numbers": numbers, "counts": dict(counts), "left_out": tuple(left_out)})
