"""What one person may see: the sum of their roles."""

import dataclasses
import hashlib
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from types import MappingProxyType

from core.catalog import formula
from core.catalog.model import Catalog
from core.plan.query import OWN_FIELDS, Condition, Raw
from core.plan.walk import any_of
from core.policy.person import Person

ALL_ROWS = "all"


@dataclass(frozen=True)
class Viewer:
    catalog: Catalog
    person: Person
    rows: Mapping[str, Condition | None]  # None is every row; an entity that is absent is out of reach.
    fields: frozenset[str]  # The L2 and L3 fields allowed, as "entity.field".
    masks_personal: bool = False
    for_changes: "Viewer | None" = None  # Without what has been lent to them, which is for reading only.

    def sees(self, entity: str) -> bool:
        return entity in self.rows

    def may_use(self, entity: str, field: str) -> bool:
        declared = self.catalog.entities[entity].fields[field]
        return self.sees(entity) and not declared.secret and (declared.level == 1 or f"{entity}.{field}" in self.fields)

    def masks(self, entity: str, field: str) -> bool:
        return self.masks_personal and self.catalog.entities[entity].fields[field].personal

    def me(self, field: str | None) -> Raw:
        """What `me`, or `me.FIELD`, stands for in a formula."""
        person = self.person
        if field is None:
            return person.login if person.key is None and self.catalog.people.entity is None else person.key
        return person.row.get(field, getattr(person, field, None) if field in OWN_FIELDS else None)


def viewer_for(catalog: Catalog, person: Person) -> Viewer:
    return Viewer(catalog, person, *_rights(_Versioned(catalog.version, catalog), person.roles))


def rights_digest(catalog: Catalog, person: Person) -> str:
    """Changes when what this person may see does, and not with any other change to the catalog."""
    facts = _reach(_Versioned(catalog.version, catalog), person.roles), sorted(person.row.items())
    return hashlib.sha256(repr(facts).encode()).hexdigest()[:16]


@dataclass(frozen=True)
class _Versioned:
    """A catalog as the key of a cache."""

    version: str
    catalog: Catalog = dataclasses.field(compare=False)


@lru_cache(maxsize=256)
def _rights(of: _Versioned, held: frozenset[str]) -> tuple[Mapping[str, Condition | None], frozenset[str], bool]:
    """The same for all who hold these roles, since a rule says `me` and names nobody."""
    catalog = of.catalog
    roles = [role for name, role in catalog.roles.items() if name in held or role.everyone]
    # What everyone is given does not decide masking for those who also have a role of their own.
    masked = all(role.masks_personal for role in [role for role in roles if not role.everyone] or roles)
    if any(role.sees_everything for role in roles):
        return MappingProxyType(dict.fromkeys(catalog.entities)), _raised_fields(catalog), masked
    rules: dict[str, list[str]] = defaultdict(list)
    for role in roles:
        for entity, rule in role.rows.items():
            rules[entity].append(rule)
    rows = {
        entity: None if ALL_ROWS in texts else any_of(formula.condition(catalog, entity, text) for text in texts)
        for entity, texts in rules.items()
    }
    return MappingProxyType(rows), frozenset(field for role in roles for field in role.fields), masked


@lru_cache(maxsize=256)
def _reach(of: _Versioned, held: frozenset[str]) -> str:
    viewer = viewer_for(of.catalog, Person(login="", name="", roles=held))
    rules = {entity: rule and rule.model_dump_json() for entity, rule in viewer.rows.items()}
    fields = ((entity, name) for entity, declared in of.catalog.entities.items() for name in declared.fields)
    guarded = sorted(field for field in fields if not viewer.may_use(*field) or viewer.masks(*field))
    return hashlib.sha256(repr((sorted(rules.items()), guarded)).encode()).hexdigest()


def system_viewer(catalog: Catalog, person: Person | None = None) -> Viewer:
    """For Fenfu's own look-ups, whose rows are shown to nobody. `person` is who `me` stands for."""
    person = person or Person(login="", name="")
    return Viewer(catalog, person, dict.fromkeys(catalog.entities), _raised_fields(catalog))


def _raised_fields(catalog: Catalog) -> frozenset[str]:
    return frozenset(
        f"{entity}.{name}"
        for entity, declared in catalog.entities.items()
        for name, field in declared.fields.items()
        if field.level > 1
    )
