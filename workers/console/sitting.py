"""One visit to a page, with everything that the page may need."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property
from typing import Literal, TypeVar
from zoneinfo import ZoneInfo

import sqlalchemy as sa

from bots.web.admin.pages import Declined, Redirect, View, Visit
from bots.web.admin.wording import Phrases
from cards.words import Words
from core.audit.log import seal
from core.console import indexing, past_roles
from core.console.seats import Seat
from core.console.sight import Sight
from core.policy.person import Person
from core.store.jobs import new_trace_id
from workers.auditing import record, signer_of
from workers.context import Context

ADMINS: frozenset[Seat] = frozenset({"admin"})
REVIEWERS: frozenset[Seat] = ADMINS | {"reviewer"}
AUDITORS: frozenset[Seat] = ADMINS | {"auditor"}
ALL_SEATS = REVIEWERS | AUDITORS
PAGE_SIZE = 25
LARGEST_NUMBER = 10**12

_Item = TypeVar("_Item")
_Choice = TypeVar("_Choice", bound=str)


@dataclass(frozen=True)
class Paged:
    items: Sequence[object]
    number: int
    has_more: bool


@dataclass(frozen=True)
class Sitting:
    context: Context
    visit: Visit

    @property
    def login(self) -> str:
        return self.visit.person.login

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.context.catalog.calendar.timezone)

    @property
    def words(self) -> Words:
        return self.context.words(self.visit.language)

    @property
    def phrases(self) -> Phrases:
        return Phrases(self.visit.language)

    @cached_property
    def sight(self) -> Sight:
        return Sight(self.context.catalog, self.visit.person)

    def name_of(self, login: str | None) -> str:
        person = self.context.directory.person(login) if login else None
        return person.name if person else login or ""

    def speaker(self, login: str | None) -> Person | None:
        """With every role that they have spoken in, for as long as sentences are kept."""
        person = self.context.directory.person(login) if login else None
        return person and person.model_copy(
            update={"roles": person.roles.union(self._past_roles.get(person.login, ()))}
        )

    def reads_words_of(self, login: str) -> bool:
        return self.sight.reads_words_of(self.speaker(login))

    def reads_word_from(self, logins: Collection[str]) -> bool:
        """A word may name a record. Each of those who taught it knew it whole; one from nobody is the catalog's own."""
        return not logins or any(map(self.reads_words_of, logins))

    @cached_property
    def _past_roles(self) -> dict[str, set[str]]:
        kept_for = timedelta(self.context.catalog.learning.keep_days)
        with self.context.database.reading() as connection:
            return past_roles.since(connection, (self.context.now() - kept_for).date())

    def text(self, name: str) -> str:
        return self.visit.given.get(name, "").replace("\0", " ")

    def number(self, name: str, default: int | None = None) -> int:
        if not (text := self.text(name)) and default is not None:
            return default
        if not text.isdecimal() or int(text) > LARGEST_NUMBER:
            raise Declined("number", name=name)
        return int(text)

    def choice(self, name: str, options: Collection[_Choice], default: _Choice | None = None) -> _Choice:
        chosen = self.text(name) or default
        for option in options:
            if option == chosen:
                return option
        raise Declined("choice", name=name)

    @property
    def skipped(self) -> int:
        return (max(self.number("page", 1), 1) - 1) * PAGE_SIZE

    def paged(self, from_skipped: Sequence[_Item]) -> Paged:
        """Give it at least one item more than a page holds, if there is one."""
        return Paged(from_skipped[:PAGE_SIZE], self.skipped // PAGE_SIZE + 1, len(from_skipped) > PAGE_SIZE)

    def audit(self, connection: sa.Connection, action: str, /, **facts: object) -> None:
        record(self.context, connection, new_trace_id(), "console", self.login, {"action": action, **facts})

    def catch_up(self) -> None:
        """So that what happened a moment ago is there. A long backlog is left to the background."""
        seal(self.context.database, signer_of(self.context))
        indexing.catch_up(self.context.database, self.zone, most_batches=2)


Responder = Callable[[Sitting], View | Redirect]
Method = Literal["GET", "POST"]
RESPONDERS: list[tuple[Method, str, frozenset[Seat], Responder]] = []


def page(path: str, seats: frozenset[Seat]) -> Callable[[Responder], Responder]:
    """A path of one part is in the menu."""
    return _into("GET", path, seats)


def form(path: str, seats: frozenset[Seat] = ADMINS) -> Callable[[Responder], Responder]:
    return _into("POST", path, seats)


def _into(method: Method, path: str, seats: frozenset[Seat]) -> Callable[[Responder], Responder]:
    def register(responder: Responder) -> Responder:
        RESPONDERS.append((method, path, seats, responder))
        return responder

    return register
