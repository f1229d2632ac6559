"""The reverse of a change that has run, as a new preview."""

from core.errors import Refused, note
from core.outcomes import Dependants, Preview
from core.plan import query as q
from core.plan.steps import Change, Operation
from core.policy.person import Person
from core.policy.viewer import system_viewer
from core.policy.writes import permit_for
from core.sandbox import dependants, related
from core.sandbox.commit import Effect, Work
from core.sandbox.images import Image, digest, images, on_primary
from core.sandbox.preview import reader_on_primary
from core.sandbox.reads import Reader
from core.sandbox.structure import structure_of

REVERSE: dict[Operation, Operation] = {"insert": "delete", "update": "update", "delete": "insert"}


def standing_of(person: Person) -> str:
    """Changes whenever something of theirs that a row rule may rest on does."""
    return digest({"": {"roles": ",".join(sorted(person.roles)), **person.row}})


def preview_undo(reader: Reader, done: Preview, effect: Effect, standing: str) -> Preview:
    """Under the write and the approvers of the change that it reverses. Refuses, saying why, if it cannot be exact.

    The change may itself have put its rows out of sight. That is no bar while the asker's `standing` is what it was.
    """
    reader = reader_on_primary(reader, reader.viewer)
    catalog, entity, op = reader.catalog, done.change.entity, REVERSE[done.change.op]
    permit = permit_for(reader.viewer, done.write)
    if permit is None or not all(reader.viewer.may_use(entity, name) for name in done.after[0]):
        raise Refused(note("undo.no_longer_allowed"))
    rows = images(on_primary(reader), catalog, entity, effect.keys)
    if digest(rows) != effect.digest_after:
        raise Refused(note("undo.changed_since", entity=entity))
    chosen = related.by_keys(catalog, entity, effect.keys)
    if standing_of(reader.viewer.person) != standing and related.count(reader, entity, chosen) != len(effect.keys):
        raise Refused(note("undo.out_of_reach", entity=entity))
    if op == "insert":
        _check_restorable(reader, done, effect)
    elif op == "delete":
        _check_unused(reader, entity, list(rows.values()))
    shown = done.before[0] if op == "insert" else done.after[0]
    before, after = (_only(shown, side) for side in (tuple(rows.values()), effect.before))
    labels = related.link_labels(reader, entity, [*before, *after])
    return Preview(
        plan=done.plan,
        change=Change(entity=entity, op=op, where=() if op == "insert" else (chosen,)),
        write=done.write,
        keys=effect.keys,
        row_labels=done.row_labels or tuple(_label(reader, entity, key, rows) for key in rows),
        before=before,
        after=after or ({},) * len(rows),
        digest=effect.digest_after,
        link_labels=labels,
        dependants=tuple(
            Dependants(entity=lost.entity, rows=len(lost.links), changed_rows=len({to for _, to in lost.links}))
            for lost in effect.unlinked
        ),
        approvers=(permit.approvers if permit.write.approve_when == "always" else ()) or done.approvers,
        risk_level=max(done.risk_level, 2),
        exposure=done.exposure,
    )


def work_of_undo(undo: Preview, effect: Effect) -> Work:
    """Deleted rows come back whole, with the fields that the preview could not show."""
    rows = effect.before if undo.change.op == "insert" else undo.after
    return Work(undo.change.entity, undo.change.op, undo.keys, rows, relink=effect.unlinked)


def _check_restorable(reader: Reader, done: Preview, effect: Effect) -> None:
    entity = done.change.entity
    if gone := next((found for found in done.dependants if found.fate == "deleted"), None):
        raise Refused(note("undo.cascaded", entity=gone.entity))
    has_secrets = any(field.secret for field in reader.catalog.entities[entity].fields.values())
    if has_secrets or not structure_of(reader.source, reader.catalog, entity).fits_in_plain_values:
        raise Refused(note("undo.not_kept", entity=entity))
    for lost in effect.unlinked:
        rows = images(on_primary(reader), reader.catalog, lost.entity, [key for key, _ in lost.links])
        if len(rows) != len(lost.links) or any(row[lost.field] is not None for row in rows.values()):
            raise Refused(note("undo.changed_since", entity=lost.entity))


def _check_unused(reader: Reader, entity: str, rows: list[Image]) -> None:
    system = reader_on_primary(reader, system_viewer(reader.catalog))
    if found := dependants.of_deleting(reader, system, entity, rows):
        raise Refused(note("change.denied.in_use", entity=entity, other=found[0].entity, count=found[0].rows))


def _only(fields: Image, rows: tuple[Image, ...]) -> tuple[Image, ...]:
    return tuple({name: row.get(name) for name in fields} for row in rows)


def _label(reader: Reader, entity: str, key: q.Raw, rows: dict[q.Raw, Image]) -> str:
    viewer, names = reader.viewer, reader.catalog.entities[entity].label
    plain = (name for name in names if viewer.may_use(entity, name) and not viewer.masks(entity, name))
    return related.label(key, [rows[key][name] for name in plain])
