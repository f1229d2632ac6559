"""What the browser chat is given by whoever starts it."""

from dataclasses import dataclass, field
from typing import Protocol

from bots.channel import Identity
from core.catalog.model import Catalog, Language
from core.frozen import Frozen
from core.messages import Room, Sender
from core.policy.person import Person

PLATFORM = "web"


class Persona(Frozen):
    login: str
    role: dict[Language, str]


class Stop(Frozen):
    """Something to try in the demo: who says what, and what to do next."""

    title: str
    login: str | None = None  # Without it, whoever is chosen.
    says: str
    then: str
    link: tuple[str, str] | None = None  # The label and the path of a page that shows what came of it.


class Tour(Frozen):
    """Having one makes it the demo: on loopback, anyone may be any of its personas."""

    personas: tuple[Persona, ...]
    stops: dict[Language, tuple[Stop, ...]]
    seats: tuple[Persona, ...] = ()  # Who one can be in the console.


@dataclass(frozen=True)
class WebConfig:
    signing_key: str = field(repr=False)
    public_url: str | None = None
    tour: Tour | None = None


class Staff(Protocol):
    """Blocking."""

    def catalog(self) -> Catalog: ...

    def person(self, login: str) -> Person | None: ...

    def examples(self, person: Person, language: Language) -> tuple[str, ...]: ...


class WebLookup:
    """Only staff can sign in, and they are known by their logins."""

    def identify(self, sender: Sender) -> Identity:
        return Identity(login=sender.user)

    def has_outsiders(self, room: Room) -> bool:
        return False
