"""Instructions from the command line: a private chat that commits nothing and needs no state database."""

import logging
from collections.abc import Callable, Mapping
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo

import pydantic

from cards.batch import batch_reply
from cards.card import Card, Text
from cards.present import present
from cards.words import Words
from core.catalog.model import Catalog
from core.errors import FenfuError, Refused
from core.exchange import Exchange
from core.goals.rehearsal import rehearse
from core.interpreter import Interpreter
from core.learning.models import Learned
from core.memory import Memory, Turn
from core.outcomes import Answer, CallPreview, Goal, Refusal
from core.planner.aids import Aids
from core.policy.directory import Directory
from core.policy.grants import unaided
from core.policy.person import Person
from core.policy.recipients import check_recipients, recipients_names
from core.policy.viewer import viewer_for
from core.sandbox.reads import Reader
from core.sandbox.source import Source
from core.tools.address import Address
from core.tools.looking_up import look_up_now
from fenfu.terminal.attaching import Attaching
from fenfu.terminal.rehearsing import Rehearsed

log = logging.getLogger(__name__)


class Line(pydantic.BaseModel):
    """Lines without a `conversation` stand alone. A time without a zone is in the workspace's."""

    model_config = pydantic.ConfigDict(coerce_numbers_to_str=True)

    text: str
    attach: tuple[Path, ...] = ()
    user: str | None = None
    conversation: str | None = None
    now: datetime | None = None


class Terminal:
    def __init__(
        self,
        catalog: Catalog,
        source: Source,
        login: str | None = None,
        aids: Aids | None = None,
        tools: Mapping[str, Address] | None = None,
    ) -> None:
        self._catalog = catalog
        self._directory = Directory(catalog, source)
        self._interpreter = Interpreter(catalog, source, self._directory, aids)
        self._login = login
        self._tools = tools or {}
        self._attaching = Attaching()
        self._memories: dict[tuple[str | None, str], Memory] = {}

    def follow(self, learned: Callable[[str], Learned | None]) -> None:
        self._interpreter.learned = learned

    def as_card(self, line: Line) -> Card:
        turn, rehearsed = self._respond(line)
        words, heard = Words(self._catalog, turn.language), self._attaching.heard
        card = rehearsed.card(words) if rehearsed else present(turn.outcome, words, "", names=self._names(turn))
        said = (Text(text=words("file.heard", text=heard)),) if heard and turn.outcome.kind != "preview" else ()
        return card.model_copy(update={"blocks": (*said, *card.blocks)})

    def as_json(self, line: Line) -> dict[str, Any]:
        turn, rehearsed = self._respond(line)
        words = Words(self._catalog, turn.language)
        reply = rehearsed.batch_reply(words) if rehearsed else batch_reply(turn.outcome, words, self._names(turn))
        heard = {"heard": self._attaching.heard} if self._attaching.heard else {}
        return reply | heard | {"intent_score": turn.intent_score}

    def batch_line(self, raw: bytes) -> dict[str, Any]:
        """Whatever is wrong with one line, the run goes on."""
        try:
            line = Line.model_validate_json(raw.decode("utf-8-sig"))
        except UnicodeDecodeError:
            return _error("This line is not UTF-8.")
        except pydantic.ValidationError as error:
            problems = (": ".join([*map(str, problem["loc"]), problem["msg"]]) for problem in error.errors())
            return _error(f"This line is not an instruction. {'; '.join(problems)}.")
        try:
            return self.as_json(line)
        except UnknownPerson as error:
            return {"kind": "denied", "text": str(error)}
        except FenfuError as error:
            return _error(str(error))
        except Exception as error:
            log.exception("A line of the batch failed")
            return _error(f"Fenfu failed on this line ({type(error).__name__}). Standard error has the details.")

    def _respond(self, line: Line) -> tuple[Turn, Rehearsed | None]:
        person = self._person(line.user or self._login)
        now = line.now or datetime.now(UTC)
        now = now if now.tzinfo else now.replace(tzinfo=ZoneInfo(self._catalog.calendar.timezone))
        conversation = (line.conversation, person.login)
        viewer = unaided(viewer_for(self._catalog, person))
        memory = self._memories.get(conversation) or Memory()
        turn = self._attaching.respond(
            Exchange(self._interpreter, viewer, self._catalog.calendar, now),
            None if line.conversation is None else conversation,
            line.text,
            line.attach,
            memory,
            lambda text: self._interpreter.respond(text, person, now, memory, viewer=viewer),
        )
        if line.conversation is not None:
            self._memories[conversation] = turn.memory
        today = self._catalog.calendar.local(now).date()
        try:
            if isinstance(goal := turn.outcome, Goal):
                reader = Reader(self._catalog, self._interpreter.source, viewer, today)
                return turn, Rehearsed(goal, rehearse(goal, reader, self._directory))
            if isinstance(turn.outcome, CallPreview) and turn.outcome.read_only:
                return replace(turn, outcome=look_up_now(self._catalog, self._tools, turn.outcome)), None
            if isinstance(turn.outcome, Answer):
                check_recipients(self._directory, turn.outcome, person, today)
        except Refused as refusal:
            return replace(turn, outcome=Refusal(kind=refusal.kind, reason=refusal.reason)), None
        return turn, None

    def _names(self, turn: Turn) -> dict[str, str]:
        return recipients_names(self._directory, turn.outcome)

    def _person(self, login: str | None) -> Person:
        if login is not None and (person := self._directory.person(login)):
            return person
        if login is not None:
            raise UnknownPerson(f"Nobody in the catalog's `people` has the login {login!r}, or they have left.")
        everyone = self._directory.everyone()
        if len(everyone) == 1:
            return everyone[0]
        some = ", ".join(person.login for person in everyone[:5])
        raise FenfuError(f'Say who is asking, with --as LOGIN or a batch line\'s "user". Logins include: {some}.')


class UnknownPerson(FenfuError):
    pass


def _error(text: str) -> dict[str, Any]:
    return {"kind": "error", "text": text}
