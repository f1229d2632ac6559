"""Whether a change touches what decides the asker's own permissions."""

from collections.abc import Iterator

from core.catalog import formula
from core.catalog.model import Catalog
from core.plan import query as q
from core.plan.steps import Change
from core.plan.walk import parts, refs
from core.policy.directory import folded
from core.policy.viewer import ALL_ROWS
from core.sandbox.reads import Reader


def touches_own_rights(system: Reader, change: Change, keys: tuple[q.Raw, ...]) -> bool:
    """`system` sees everything, and its `me` is the asker."""
    catalog, person = system.catalog, system.viewer.person
    people = catalog.people.entity
    if people is None:
        return False
    if change.entity == people and _claims_identity(catalog, change, person.login, person.email):
        return True
    memberships = [formula.condition(catalog, people, text) for text in _membership_formulas(catalog)]
    # Membership by rows elsewhere ("heads some unit") can be gained by changing any such row.
    inner = (part for condition in memberships for part in parts(condition) if isinstance(part, q.Query))
    if any(query.entity == change.entity and _touches(change, {r.path[0] for r in refs(query)}) for query in inner):
        return True
    paths = {r.path for condition in memberships for r in refs(condition)} | {(f,) for f in _own_fields(catalog)}
    routes = {
        path[:depth]
        for path in paths
        for depth in range(len(path))
        if catalog.follow(people, path[:depth]) == change.entity and _touches(change, {path[depth]})
    }
    return any(_leads_to(system, people, route, keys) for route in routes)


def _claims_identity(catalog: Catalog, change: Change, login: str, email: str | None) -> bool:
    written = (change.values.get(field or "") for field in (catalog.people.login, catalog.people.email))
    return any(folded(str(value)) in (folded(login), folded(email or login)) for value in written if value is not None)


def _touches(change: Change, fields: set[str]) -> bool:
    return change.op != "update" or bool(fields & change.values.keys())


def _membership_formulas(catalog: Catalog) -> list[str]:
    return [text for text in (catalog.people.active, *(role.who for role in catalog.roles.values())) if text]


def _own_fields(catalog: Catalog) -> Iterator[str]:
    """Fields of a person's row that say who they are, who approves for them, and which rows are theirs."""
    people = catalog.people
    yield from filter(None, (people.login, people.email, people.manager, people.department))
    rules = [(entity, text) for role in catalog.roles.values() for entity, text in role.rows.items()]
    rules += [(write.entity, write.where) for write in catalog.writes.values() if write.where]
    for entity, text in rules:
        if text != ALL_ROWS:
            yield from _me_fields(formula.condition(catalog, entity, text))


def _me_fields(node: q.Condition | q.Query) -> Iterator[str]:
    for part in parts(node):
        if isinstance(part, q.Me) and part.field:
            yield part.field
        elif isinstance(part, q.Query) and part is not node:
            yield from _me_fields(part)


def _leads_to(system: Reader, people: str, route: q.Path, keys: tuple[q.Raw, ...]) -> bool:
    """Whether following links from the asker's own row arrives at one of the changed rows."""
    catalog = system.catalog
    own_row = q.Compare(left=q.ref(catalog.entities[people].key[0]), op="=", right=q.Me())
    arrival = q.ref(*route, catalog.entities[catalog.follow(people, route)].key[0])
    found = system.rows(q.Query(entity=people, columns=(q.Column(value=arrival),), where=(own_row,)))
    return any(key in keys for (key,) in found)
