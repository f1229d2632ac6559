"""Which of the catalog's writes a person may use for a change. Anything not listed does not exist."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from pydantic import JsonValue

from core.catalog.access import Write
from core.catalog.entities import Names
from core.catalog.model import Catalog, shown_name
from core.errors import Refused, note
from core.plan.query import Raw
from core.plan.steps import Change
from core.policy.sql_values import to_database
from core.policy.viewer import Viewer


@dataclass(frozen=True)
class Permit:
    """A write that is open to the asker, and the approvers that it asks of them."""

    name: str
    write: Write
    approvers: Names


def permit_for(viewer: Viewer, name: str) -> Permit | None:
    """Of the asker's roles that the write lists, the least demanding decides."""
    catalog = viewer.catalog
    write = catalog.writes.get(name)
    if write is None:
        return None
    held = viewer.person.roles | {key for key, role in catalog.roles.items() if role.everyone}
    chains = [approvers for role, approvers in write.who.items() if role in held]
    return Permit(name, write, min(chains, key=len)) if chains else None


def permits_for(viewer: Viewer, change: Change) -> list[Permit]:
    """The writes that fit the change and the asker, least demanding first. Refuses when there are none."""
    fitting = fitting_writes(viewer.catalog, change)
    permits = [permit for name in fitting if (permit := permit_for(viewer, name))]
    if permits:
        return sorted(permits, key=lambda permit: len(permit.approvers))
    if fitting:
        raise refusal(viewer, change, "change.denied.role", who=who_may(viewer.catalog, fitting.values()))
    alone = (change.model_copy(update={"values": {name: value}}) for name, value in change.values.items())
    if change.op == "update" and change.values and all(fitting_writes(viewer.catalog, part) for part in alone):
        raise refusal(viewer, change, "change.denied.together")
    raise refusal(viewer, change, "change.denied.unlisted")


def fitting_writes(catalog: Catalog, change: Change) -> dict[str, Write]:
    def allows(write: Write, name: str, value: Raw) -> bool:
        if name in write.fields or name in write.required:
            return True
        return name in write.sets and _same_value(catalog, change.entity, name, write.sets[name], value)

    return {
        name: write
        for name, write in catalog.writes.items()
        if (write.entity, write.op) == (change.entity, change.op)
        and bool(change.values) == (change.op != "delete")
        and all(allows(write, field, value) for field, value in change.values.items())
    }


def fixed_values(write: Write, change: Change) -> Mapping[str, Raw]:
    """A write's `sets` go together: asking for one of them, or for a new row, brings them all."""
    return write.sets if change.op == "insert" or write.sets.keys() & change.values.keys() else {}


def refusal(viewer: Viewer, change: Change, key: str, **values: JsonValue) -> Refused:
    """A refused delete comes with what the catalog offers this person in its place."""
    safer = [
        write.verbs
        for name, write in viewer.catalog.writes.items()
        if write.instead_of_delete and write.entity == change.entity and write.verbs and permit_for(viewer, name)
    ]
    instead = _in_each_language(safer if change.op == "delete" else [])
    known = viewer.catalog.entities[change.entity].fields
    fields: list[JsonValue] = [f"{change.entity}.{name}" for name in change.values if name in known]
    return Refused(note(key, entity=change.entity, op=change.op, fields=fields, instead=instead, **values))


def who_may(catalog: Catalog, writes: Iterable[Write]) -> JsonValue:
    roles = dict.fromkeys(role for write in writes for role in write.who)
    return _in_each_language([catalog.roles[role].names or (role,) for role in roles if role in catalog.roles])


def _in_each_language(things: list[Names]) -> JsonValue:
    return {
        "zh": [shown_name(names, "zh", "") for names in things],
        "en": [shown_name(names, "en", "") for names in things],
    }


def _same_value(catalog: Catalog, entity: str, name: str, first: Raw, second: Raw) -> bool:
    field = catalog.entities[entity].fields[name]
    try:
        return bool(to_database(field, first) == to_database(field, second))
    except ValueError:
        return False
