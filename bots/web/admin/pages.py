"""What a page of the console is given, and what it gives back."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Literal

from aiohttp import web

from core.catalog.model import Language
from core.console.seats import Seat
from core.policy.person import Person

# Set by the server: whether each platform can send just now.
CAN_SEND = web.AppKey("can_send", Mapping[str, Callable[[], bool]])


@dataclass(frozen=True)
class Visit:
    person: Person
    seats: frozenset[Seat]
    language: Language
    given: Mapping[str, str]  # The path's variables, and the query or the form.
    can_send: Mapping[str, bool]


@dataclass(frozen=True)
class View:
    template: str
    values: Mapping[str, object] = field(default_factory=dict)
    status: int = 200


@dataclass(frozen=True)
class Redirect:
    """To a path under /admin. `done` names the wording that says what happened."""

    path: str
    done: str | None = None
    query: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Page:
    """`respond` blocks. It may raise `Declined`, or any `FenfuError`, whose message is shown."""

    method: Literal["GET", "POST"]
    path: str
    seats: frozenset[Seat]
    respond: Callable[[Visit], View | Redirect]

    @property
    def section(self) -> str:
        return self.path.split("/")[1]


class Declined(Exception):
    """`key` is the console's wording for why, under "problem."."""

    def __init__(self, key: str, status: int = 400, /, **values: object) -> None:
        super().__init__(key)
        self.key, self.status, self.values = key, status, values
