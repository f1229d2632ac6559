"""Who stands behind "superior", "role:NAME" and "person:LOGIN" at this moment."""

from collections.abc import Iterable

from core.catalog.entities import Names
from core.catalog.model import Catalog
from core.policy.directory import Directory
from core.policy.person import Person


class Approvers:
    """For one asker. Leavers never count, since the directory does not know them."""

    def __init__(self, catalog: Catalog, directory: Directory, asker: Person) -> None:
        self.fallback = (*catalog.changes.fallback_approvers, "superior")
        self.directory = directory
        self.asker = asker

    def named_by(self, rule: str) -> list[Person]:
        kind, _, name = rule.partition(":")
        if kind == "role":
            return list(self.directory.with_role(name))
        login = name if kind == "person" else self.asker.manager
        return [person] if login and (person := self.directory.person(login)) else []

    def of_step(self, rules: Names) -> list[Person]:
        """Those of the first rule that names anyone but the asker, trying the fallbacks last."""
        return next(filter(None, (self._others(self.named_by(rule)) for rule in (*rules, *self.fallback))), [])

    def above(self, people: list[Person]) -> list[Person]:
        """Whom a request goes on to when these people are away or silent: the nearest superiors who are present."""
        return self._others(filter(None, map(self._present_superior, people)))

    def fallbacks(self) -> list[Person]:
        return self.of_step(())

    def _present_superior(self, person: Person) -> Person | None:
        seen = {person.login}
        while person.manager and person.manager not in seen and (superior := self.directory.person(person.manager)):
            if not superior.away:
                return superior
            seen.add(superior.login)
            person = superior
        return None

    def _others(self, people: Iterable[Person]) -> list[Person]:
        return [person for person in people if person.login != self.asker.login]
