"""Who may open the console, and as what. A seat opens pages; it never widens what its holder may see of the data."""

from typing import Literal

from core.catalog.model import Catalog
from core.policy.directory import Directory
from core.policy.person import Person

Seat = Literal["admin", "reviewer", "auditor"]


def seats_of(catalog: Catalog, person: Person) -> frozenset[Seat]:
    rules = catalog.console
    named: dict[Seat, tuple[str, ...]] = {"admin": rules.admins, "reviewer": rules.reviewers, "auditor": rules.auditors}
    return frozenset(seat for seat, holders in named.items() if any(_names(rule, person) for rule in holders))


def holders(directory: Directory, seat: Seat) -> list[Person]:
    return [person for person in directory.everyone() if seat in seats_of(directory.catalog, person)]


def _names(rule: str, person: Person) -> bool:
    kind, _, name = rule.partition(":")
    return name in person.own_roles if kind == "role" else name.casefold() == person.login.casefold()
