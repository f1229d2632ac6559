"""Who works here now, and which roles they hold."""

import math
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from zoneinfo import ZoneInfo

from core.catalog import formula
from core.catalog.model import Catalog
from core.plan import query as q
from core.policy.person import Person
from core.policy.viewer import system_viewer
from core.sandbox.reads import Reader
from core.sandbox.source import Source

FRESH_SECONDS = 60  # The longest that a leaver, or someone who lost a role, keeps their access.


@dataclass(frozen=True)
class _Roll:
    read_at: float
    by_login: dict[str, Person]
    by_email: dict[str, Person]
    by_key: dict[str, Person]


class Directory:
    """Active people only. Logins and addresses match in any case, and one that two people share matches nobody."""

    def __init__(self, catalog: Catalog, source: Source, fresh_seconds: float = FRESH_SECONDS) -> None:
        self.catalog = catalog
        self.source = source
        self.fresh_seconds = fresh_seconds
        self._roll: _Roll | None = None
        self._lock = threading.Lock()

    def person(self, login: str) -> Person | None:
        return self._current().by_login.get(folded(login))

    def by_email(self, email: str) -> Person | None:
        return self._current().by_email.get(folded(email))

    def by_key(self, key: q.Raw) -> Person | None:
        return None if key is None else self._current().by_key.get(str(key))

    def everyone(self) -> list[Person]:
        return list(self._current().by_login.values())

    def with_role(self, role: str) -> list[Person]:
        """Those who hold the role itself. Someone whose role merely includes it is not asked to act for it."""
        return [person for person in self.everyone() if role in person.own_roles]

    def named(self, rules: Iterable[str]) -> list[Person]:
        """Those whom any "role:NAME" or "person:LOGIN" names, each once."""
        people: list[Person | None] = []
        for kind, _, name in (rule.partition(":") for rule in rules):
            people += self.with_role(name) if kind == "role" else [self.person(name)]
        return list({person.login: person for person in people if person}.values())

    def remembered(self, login: str) -> Person | None:
        """As of the last look-up, however old. It never waits, so it may be called inside a transaction."""
        return self._roll.by_login.get(folded(login)) if self._roll else None

    def forget(self) -> None:
        """The next look-up reads the database again."""
        with self._lock:
            self._roll = self._roll and replace(self._roll, read_at=-math.inf)

    def _current(self) -> _Roll:
        # When the database cannot be read this raises: a stale roll would keep leavers in.
        with self._lock:
            if self._roll is None or time.monotonic() - self._roll.read_at >= self.fresh_seconds:
                read_at = time.monotonic()
                by_login = _unique(_people(self.catalog, self.source), lambda person: folded(person.login))
                by_email = _unique(by_login.values(), lambda person: folded(person.email or ""))
                by_key = _unique(by_login.values(), lambda person: "" if person.key is None else str(person.key))
                self._roll = _Roll(read_at, by_login, by_email, by_key)
            return self._roll


def folded(text: str) -> str:
    """Logins and addresses are compared in this form."""
    return text.strip().casefold()


def _unique(people: Iterable[Person], identity: Callable[[Person], str]) -> dict[str, Person]:
    pairs = [(identity(person), person) for person in people]
    uses = Counter(name for name, _ in pairs)
    return {name: person for name, person in pairs if name and uses[name] == 1}


def _people(catalog: Catalog, source: Source) -> Iterator[Person]:
    stored = _PeopleTable(catalog, source, catalog.people.entity) if catalog.people.entity else None
    yield from stored.active() if stored else ()
    for listed in catalog.people.listed:
        # A row decides for its login, so that listing someone cannot outlast their leaving.
        if stored is None or folded(listed.login) not in stored.logins:
            person = Person(**listed.model_dump(exclude={"department"}), row={"department": listed.department})
            yield _with_roles(catalog, person, ())


def _with_roles(catalog: Catalog, person: Person, by_condition: Iterable[str]) -> Person:
    login = folded(person.login)
    by_name = (name for name, role in catalog.roles.items() if login in map(folded, role.members))
    return holding(catalog, person, [*by_name, *by_condition])


def holding(catalog: Catalog, person: Person, held: Iterable[str]) -> Person:
    """With just those roles, those that everyone has, and all that they include."""
    own = {*held, *(name for name, role in catalog.roles.items() if role.everyone)}
    roles, unopened = set(own), list(own)
    while unopened:
        included = set(catalog.roles[unopened.pop()].includes) - roles
        roles |= included
        unopened += included
    return person.model_copy(update={"roles": frozenset(roles), "own_roles": frozenset(own)})


class _PeopleTable:
    def __init__(self, catalog: Catalog, source: Source, entity: str) -> None:
        self.catalog = catalog
        self.entity = entity
        self.key = catalog.entities[entity].key[0]
        today = datetime.now(ZoneInfo(catalog.calendar.timezone)).date()
        self.reader = Reader(catalog, source, system_viewer(catalog), today, primary=True)
        fields = self._kept_fields()
        rows = (dict(zip(fields, values, strict=True)) for values in self._select(fields, None))
        self.rows = [row for row in rows if row[catalog.people.login] not in (None, "")]
        self.logins = {folded(str(row[catalog.people.login])) for row in self.rows}

    def active(self) -> Iterator[Person]:
        people = self.catalog.people
        active = self._keys(people.active)
        away = self._keys(people.away) if people.away else set()
        holders = {name: self._keys(role.who) for name, role in self.catalog.roles.items() if role.who}
        link = self.catalog.field(self.entity, (people.manager,)).link if people.manager else None
        pointed_at = self.catalog.target_field(link) if link else people.login
        logins: dict[q.Raw, str] = {row[pointed_at]: str(row[people.login]) for row in self.rows}
        logins.pop(None, None)
        for row in (row for row in self.rows if row[self.key] in active):
            email = row.get(people.email or "")
            person = Person(
                login=str(row[people.login]),
                name=str(row[people.name] or row[people.login]),
                email=str(email) if email else None,
                manager=logins.get(row.get(people.manager or "")),
                away=row[self.key] in away,
                key=row[self.key],
                row={"department": row.get(people.department or ""), **row},
            )
            yield _with_roles(self.catalog, person, (name for name, keys in holders.items() if person.key in keys))

    def _kept_fields(self) -> list[str]:
        """A person travels with their requests, so their sensitive fields stay behind unless a rule needs them."""
        people, rules = self.catalog.people, self.catalog.model_dump_json(exclude_defaults=True)
        links = (field.link for entity in self.catalog.entities.values() for field in entity.fields.values())
        needed = {self.key, people.login, people.name, people.email, people.manager, people.department}
        needed |= {link.field for link in links if link and link.to == self.entity}
        return [
            name
            for name, field in self.catalog.entities[self.entity].fields.items()
            if name in needed or f"me.{name}" in rules or (field.level == 1 and not field.secret and not field.personal)
        ]

    def _keys(self, rule: str | None) -> set[q.Raw]:
        return {key for (key,) in self._select([self.key], rule)}

    def _select(self, fields: list[str], rule: str | None) -> list[tuple[q.Raw, ...]]:
        columns = tuple(q.Column(value=q.ref(name)) for name in fields)
        where = (formula.condition(self.catalog, self.entity, rule),) if rule else ()
        order = (q.Order(by=q.ref(self.key)),)
        return self.reader.rows(q.Query(entity=self.entity, columns=columns, where=where, order=order))
