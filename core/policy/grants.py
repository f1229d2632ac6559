"""Rights that one person lends another, to read what their roles do not show. A need is "entity" or "entity.field"."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from datetime import datetime
from typing import Literal

from pydantic import JsonValue

from core.catalog.model import Catalog, Language
from core.frozen import Format, Frozen
from core.messages import Instruction
from core.policy.directory import Directory
from core.policy.person import Person
from core.policy.viewer import Viewer, viewer_for

State = Literal["asked", "once", "timed", "refused", "revoked"]


class AccessRequest(Frozen):
    format: Format = 1
    id: str
    state: State = "asked"
    until: datetime  # When the asking, or the grant, runs out.
    trace_id: str
    login: str
    name: str
    needs: tuple[str, ...]
    language: Language
    instruction: Instruction  # It is asked again once granted, from the point that `memory` holds.
    memory: JsonValue = None
    follows: tuple[str, ...] = ()  # The earlier sentences that are run with it.
    decided_by: str | None = None


def unaided(viewer: Viewer) -> Viewer:
    """Without the L3 fields, where the catalog wants each use of them approved."""
    catalog = viewer.catalog
    if not catalog.access.l3_needs_approval:
        return viewer
    return replace(viewer, fields=frozenset(name for name in viewer.fields if not _is_l3(catalog, name)))


def widened(viewer: Viewer, needs: Collection[str]) -> Viewer:
    """An entity comes with all its rows. Secret fields stay secret, and masks stay on."""
    entities = (need for need in needs if need in viewer.catalog.entities)
    fields = viewer.fields | {need for need in needs if "." in need}
    own = viewer_for(viewer.catalog, viewer.person)
    for_changes = replace(own, fields=own.fields & fields)
    return replace(viewer, rows={**viewer.rows, **dict.fromkeys(entities)}, fields=fields, for_changes=for_changes)


def lacking(viewer: Viewer, needs: Collection[str]) -> list[str]:
    return [need for need in needs if not _holds(viewer, need)]


def granters(directory: Directory, asker: Person, needs: Collection[str]) -> list[Person]:
    """Whom to ask: those who are present, under the first of the catalog's rules that names any."""
    candidates = list(_candidates(directory, asker, needs))
    present = ([person for person in people if not person.away] for people in candidates)
    return next(filter(None, present), candidates[0] if candidates else [])


def may_grant(directory: Directory, asker: Person, needs: Collection[str], login: str | None) -> bool:
    return any(person.login == login for people in _candidates(directory, asker, needs) for person in people)


def _candidates(directory: Directory, asker: Person, needs: Collection[str]) -> Iterator[list[Person]]:
    """Nobody lends what they lack. But to approve the use of an L3 field that the asker's role has, one need not."""
    catalog = directory.catalog
    own = viewer_for(catalog, asker)
    wanted = lacking(own, needs)
    if not wanted and not (catalog.access.l3_needs_approval and any(_is_l3(catalog, need) for need in needs)):
        return

    def is_fit(person: Person) -> bool:
        theirs = viewer_for(catalog, person)
        unmasks = bool(wanted) and theirs.masks_personal and not own.masks_personal
        return person.login != asker.login and not unmasks and not lacking(theirs, wanted)

    for rule in catalog.access.granted_by if wanted else ("superior", *catalog.changes.fallback_approvers):
        yield from filter(None, (list(filter(is_fit, people)) for people in _named_by(directory, asker, rule)))


def _named_by(directory: Directory, asker: Person, rule: str) -> Iterator[list[Person]]:
    """Here the rule "superior" names each one up the line in turn."""
    kind, _, name = rule.partition(":")
    if kind == "role":
        yield directory.with_role(name)
    elif kind == "person":
        yield [person] if (person := directory.person(name)) else []
    else:
        seen = {asker.login}
        while asker.manager and asker.manager not in seen and (superior := directory.person(asker.manager)):
            yield [superior]
            seen.add(asker.manager)
            asker = superior


def _holds(viewer: Viewer, need: str) -> bool:
    entity, _, name = need.partition(".")
    if not name:
        return viewer.sees(entity) and viewer.rows[entity] is None
    return viewer.catalog.find_field(entity, name) is not None and viewer.may_use(entity, name)


def _is_l3(catalog: Catalog, need: str) -> bool:
    entity, _, name = need.partition(".")
    field = catalog.find_field(entity, name)
    return field is not None and field.level == 3
