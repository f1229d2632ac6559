"""What someone at the console may see of what others asked. A sentence can hold any value that its asker knows."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from functools import cached_property
from typing import Any

from pydantic import TypeAdapter

from core.audit.entry import Entry
from core.catalog.model import Catalog
from core.plan import query as q
from core.plan.walk import all_of
from core.policy.grants import unaided
from core.policy.person import Person
from core.policy.viewer import Viewer, viewer_for

PLANNED = ("answer", "preview", "explanation")
_CONDITION: TypeAdapter[q.Condition] = TypeAdapter(q.Condition)


class Sight:
    """It errs towards hiding: only a right to every row of an entity counts as a right to someone else's rows."""

    def __init__(self, catalog: Catalog, person: Person) -> None:
        self.catalog = catalog
        self.person = person
        self._covered: dict[frozenset[str], bool] = {}

    @cached_property
    def viewer(self) -> Viewer:
        return unaided(viewer_for(self.catalog, self.person))

    def covers(self, entities: Iterable[str], fields: Iterable[str]) -> bool:
        """Every row of the entities, and each "entity.field" unmasked."""
        rows = self.viewer.rows
        return all(entity in rows and rows[entity] is None for entity in entities) and all(map(self._reads, fields))

    def covers_roles(self, roles: Collection[str]) -> bool:
        """Everything that someone with those roles could have seen."""
        if (held := frozenset(roles)) not in self._covered:
            # What a role since removed once opened is unknown, so it counts as all of them.
            known = held if held <= set(self.catalog.roles) else frozenset(self.catalog.roles)
            theirs = viewer_for(self.catalog, Person(login="", name="", roles=known))
            fields = (
                f"{entity}.{name}"
                for entity in theirs.rows
                for name in self.catalog.entities[entity].fields
                if theirs.may_use(entity, name)
            )
            self._covered[held] = self.covers(theirs.rows, fields)
        return self._covered[held]

    def reads_words_of(self, asker: Person | None) -> bool:
        """For a sentence of which nothing is known but who said it."""
        if asker is None:
            return self.covers_roles(self.catalog.roles)
        return asker.login == self.person.login or self.covers_roles(asker.roles)

    def reads_trace(self, entries: Collection[Entry], asker: Person | None) -> bool:
        """Its sentences, plans and values. A query or a change says what it touched; else the asker's roles do."""
        details: list[dict[str, Any]] = [entry.details for entry in entries]
        touched = [d for d in details if d.get("row_rules") and d.get("outcome") in PLANNED]
        unplanned = [d for d in details if "roles" in d and d not in touched]
        if asker and asker.login == self.person.login:
            return all(self._reads(field) for d in touched for field in d["fields"])
        if not touched and not unplanned:
            return self.reads_words_of(asker)
        return all(self.covers(d["row_rules"], d["fields"]) for d in touched) and all(
            self.covers_roles(d["roles"]) for d in unplanned
        )

    def through(self, other: Person) -> Viewer:
        """What both may see, with `other` as the asker."""
        mine, theirs = self.viewer, unaided(viewer_for(self.catalog, other))
        rows: dict[str, q.Condition | None] = {}
        for entity in (entity for entity in theirs.rows if mine.sees(entity)):
            own = mine.rows[entity]
            rules = [rule for rule in (theirs.rows[entity], own and self._without_me(own)) if rule]
            rows[entity] = all_of(rules) if rules else None
        masks = mine.masks_personal or theirs.masks_personal
        return replace(theirs, rows=rows, fields=mine.fields & theirs.fields, masks_personal=masks)

    def readable_part(self, entity: str, row: dict[str, Any]) -> dict[str, Any]:
        return {name: value for name, value in row.items() if self._reads(f"{entity}.{name}")}

    def _reads(self, full_name: str) -> bool:
        entity, _, name = full_name.partition(".")
        is_usable = self.catalog.find_field(entity, name) is not None and self.viewer.may_use(entity, name)
        return is_usable and not self.viewer.masks(entity, name)

    def _without_me(self, rule: q.Condition) -> q.Condition:
        """The rule with this person's own values in it, since `me` is about to mean someone else."""

        def filled(node: Any) -> Any:
            if isinstance(node, dict) and node.get("kind") == "me":
                return q.Constant(value=self.viewer.me(node["field"])).model_dump()
            if isinstance(node, dict):
                return {name: filled(child) for name, child in node.items()}
            return [filled(child) for child in node] if isinstance(node, tuple | list) else node

        return _CONDITION.validate_python(filled(rule.model_dump()))
