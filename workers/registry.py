"""What Fenfu does with each kind of job, button and typed command. The modules of `workers.handlers` fill these."""

import importlib
import pkgutil
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import sqlalchemy as sa

from bots.channel import Reaction
from cards.card import Card
from core.approvals.request import Request
from core.catalog.model import Language
from core.language.word_lists import read_lists
from core.messages import Click, Instruction
from core.outcomes import Outcome
from core.policy.person import Person
from core.policy.viewer import Viewer
from core.store.jobs import Job
from workers import handlers
from workers.context import Context

if TYPE_CHECKING:
    from workers.replies import Reply


@dataclass(frozen=True)
class Asked:
    """An instruction from a known person. `job.trace_id` is its trace id, the same on every attempt."""

    instruction: Instruction  # Its room's `has_outsiders` has been looked up.
    person: Person
    language: Language
    job: Job

    def answer(self, context: Context, connection: sa.Connection, card: Card) -> None:
        """Where it was asked, whoever reads along: the room rules are the caller's to apply."""
        post = context.post(connection, self.job.trace_id)
        post.to_room(card, self.instruction.room, answers=self.instruction.key)


@dataclass(frozen=True)
class Disclosure:
    """An outcome on its way to someone: `to` is "room", "held", "private", "person:LOGIN" or "mail:LOGIN"."""

    trace_id: str
    instruction: Instruction
    person: Person  # Who asked.
    outcome: Outcome
    to: str
    because: str = "asked"  # Or the verb of the button that they pressed.
    exported_rows: int | None = None  # Its file may hold more rows than the outcome does.


# Runs at least once. Write inside `with jobs.finishing(context.database, job)` for exactly once. An exception retries.
JobHandler = Callable[[Context, Job], None]
# Runs where the click arrives, and must return within a second or two. `Refused` becomes a notice.
ClickHandler = Callable[[Context, Click, Person], Reaction]
# Posts its own reply and returns True, or returns False to leave the text to the interpreter. `Refused` is shown.
CommandHandler = Callable[[Context, Asked, re.Match[str]], bool]
# Takes an outcome of its kind over and posts its own reply. It may run twice for one instruction. `Refused` is shown.
OutcomeHandler = Callable[[Context, Asked, Any], None]
# Called inside the transaction that posts the card.
Witness = Callable[[Context, sa.Connection, Disclosure], None]
# Given a reply, whose id buttons may target, and its card; returns the card to send.
Amendment = Callable[[Context, "Reply", Card], Card]
# Given what a person's roles let them see; returns what they may see for this instruction.
Widening = Callable[[Context, Asked, Viewer], Viewer]
# Given a change request before a move (None for a new one) and after it, inside the transaction that stores it.
RequestListener = Callable[[Context, sa.Connection, Request | None, Request], None]

JOB_KINDS: dict[str, JobHandler] = {}
CLICK_VERBS: dict[str, ClickHandler] = {}
TYPED_COMMANDS: dict[str, CommandHandler] = {}
OUTCOME_HANDLERS: dict[str, OutcomeHandler] = {}
DAILY: dict[str, JobHandler] = {}
WITNESSES: list[Witness] = []
AMENDMENTS: list[Amendment] = []
WIDENINGS: list[Widening] = []
REQUEST_LISTENERS: list[RequestListener] = []

_Handler = TypeVar("_Handler")


def job_kind(kind: str) -> Callable[[JobHandler], JobHandler]:
    return _into(JOB_KINDS, kind)


def daily_job(kind: str) -> Callable[[JobHandler], JobHandler]:
    """Enqueued once for each day of the organisation's calendar, with the payload {"day": "2026-06-17"}."""
    return lambda handler: _into(DAILY, kind)(job_kind(kind)(handler))


def click_verb(*verbs: str) -> Callable[[ClickHandler], ClickHandler]:
    return _into(CLICK_VERBS, *verbs)


def typed_command(*patterns: str) -> Callable[[CommandHandler], CommandHandler]:
    """A pattern must match the whole text (NFKC, trimmed, single-spaced), in any case."""
    return _into(TYPED_COMMANDS, *patterns)


def patterns_of(command: str) -> list[str]:
    return list(read_lists(Path(handlers.__file__).with_name("typed.yaml"))[command])


def outcome_handler(kind: str) -> Callable[[OutcomeHandler], OutcomeHandler]:
    return _into(OUTCOME_HANDLERS, kind)


@cache
def load_handlers() -> None:
    for module in pkgutil.iter_modules(handlers.__path__, f"{handlers.__name__}."):
        importlib.import_module(module.name)


def _into(registry: dict[str, _Handler], *names: str) -> Callable[[_Handler], _Handler]:
    def register(handler: _Handler) -> _Handler:
        for name in names:
            if registry.setdefault(name, handler) is not handler:
                raise ValueError(f"{name!r} has two handlers.")
        return handler

    return register
