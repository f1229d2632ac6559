"""A member of staff, as the policy knows them."""

from core.frozen import Frozen
from core.plan.query import Raw


class Person(Frozen):
    login: str
    name: str
    email: str | None = None
    manager: str | None = None  # A login.
    roles: frozenset[str] = frozenset()  # With the roles that they include.
    own_roles: frozenset[str] = frozenset()  # Without them.
    away: bool = False
    key: Raw = None  # Of their row in the people entity.
    row: dict[str, Raw] = {}  # The fields of that row, for `me.FIELD` in formulas.
