"""One turn of a known person's conversation: read the message, act on its outcome, and reply."""

import re
import unicodedata
from dataclasses import dataclass
from datetime import timedelta
from functools import cache

import pydantic
import sqlalchemy as sa
from pydantic import JsonValue

from core.catalog.model import Language
from core.errors import Refused
from core.language.calendar import Calendar
from core.memory import Memory, Turn
from core.outcomes import Answer, Outcome, Refusal
from core.policy.person import Person
from core.policy.recipients import check_recipients
from core.policy.viewer import viewer_for
from core.store import accounts, jobs, replies, shelves
from workers.context import Context
from workers.files import Attendant, Occasion, pass_on, read_or_pass_on
from workers.hearing import Hearing, last_sentence
from workers.registry import OUTCOME_HANDLERS, TYPED_COMMANDS, WIDENINGS, Asked
from workers.replies import card_of, new_reply, new_reply_id
from workers.sending import recipients_card, send_on, under_mail_rules
from workers.showing import Showing
from workers.telemetry import REPLIES

MEMORY = "memory"
MEMORY_LIFE = timedelta(minutes=30)
LONGEST_COMMAND = 500


@dataclass(frozen=True)
class Result:
    outcome: Outcome | None  # None when a handler has replied by itself.
    kind: str
    language: Language
    intent_score: float = 1
    memory: JsonValue = None
    recipients: tuple[Person, ...] = ()


def calendar_of(context: Context, chosen: dict[str, str | None]) -> Calendar:
    own = {setting: value for setting, value in chosen.items() if value is not None}
    return Calendar.model_validate(context.catalog.calendar.model_dump() | own)


def memory_key(asked: Asked) -> str:
    room = asked.instruction.room
    return f"{room.platform}:{room.chat}:{asked.person.login}"


class Conversation:
    """A job's payload may bring its own `memory`, when a button carries on from an earlier turn."""

    def __init__(self, context: Context, asked: Asked, attend: Attendant = read_or_pass_on) -> None:
        self._attend = attend
        self._context = context
        self._asked = asked
        self._key = memory_key(asked)
        with context.database.reading() as connection:
            self._preferences = accounts.preferences(connection, asked.person.login)
            remembered = shelves.recall(connection, MEMORY, self._key, context.now())
            last = last_sentence(context, connection, asked.person.login, asked.instruction.room)
        self._memory: JsonValue = asked.job.payload.get("memory", remembered)
        self._calendar = calendar_of(context, self._preferences)
        self._sent_at = self._calendar.local(asked.instruction.sent_at)
        self._hearing = Hearing(context, asked, last, self._memory)

    def pass_files_on(self) -> None:
        """The next sentence may be about them, and may come before they have been read."""
        memory = self._memory if isinstance(self._memory, dict) else {}
        expecting = memory | {"about_files": memory.get("about_files") or {"text": "", "files": []}}
        with jobs.finishing(self._context.database, self._asked.job) as connection:
            shelves.keep(connection, MEMORY, self._key, expecting, self._context.now() + MEMORY_LIFE)
            pass_on(connection, self._asked.job, "download", self._asked.instruction)

    def take_turn(self, commands: bool = True) -> None:
        result = self._command() if commands else None
        if result is None:
            if (turn := self._read()) is None:
                return
            result = self._act_on(turn)
        if result.outcome is None:
            with jobs.finishing(self._context.database, self._asked.job) as connection:
                self._record(connection, result, new_reply_id(), "")
        else:
            self._reply(result, result.outcome)

    def _command(self) -> Result | None:
        if len(self._asked.instruction.text) > LONGEST_COMMAND:
            return None
        text = " ".join(unicodedata.normalize("NFKC", self._asked.instruction.text).split())
        if self._asked.instruction.heard and any(re.fullmatch(each, text, re.IGNORECASE) for each in TYPED_COMMANDS):
            from core.media.spoken import go_ahead  # It loads the compiler.

            return Result(go_ahead(text), "question", self._asked.language, memory=self._memory)
        for pattern, handler in TYPED_COMMANDS.items():
            try:
                if (match := re.fullmatch(pattern, text, re.IGNORECASE)) and handler(self._context, self._asked, match):
                    return Result(None, "command", self._asked.language)
            except Refused as refusal:
                return Result(Refusal.of(refusal), refusal.kind, self._asked.language)
        return None

    def _read(self) -> Turn | None:
        """None when the message is about files, and has been passed to their queues."""
        context, asked = self._context, self._asked
        viewer = viewer_for(context.catalog, asked.person)
        for widen in WIDENINGS:
            viewer = widen(context, asked, viewer)
        now, before, text = self._sent_at, as_memory(self._hearing.memory), self._hearing.text
        ordinary = cache(lambda: context.interpreter.respond(text, asked.person, now, before, self._calendar, viewer))
        if turn := self._attend(context, asked, Occasion(viewer, self._calendar, now, before, ordinary)):
            self._hearing.understood(turn, before, self._calendar)
        return turn

    def _act_on(self, turn: Turn) -> Result:
        """An answer gets its recipients. A preview, a plan or a schedule goes to the handler of its kind."""
        context, asked, today = self._context, self._asked, self._sent_at.date()
        outcome: Outcome | None = turn.outcome
        kind, recipients = turn.outcome.kind, []
        try:
            if isinstance(outcome, Answer):
                recipients = check_recipients(context.directory, outcome, asked.person, today, self._calendar)
                key = f"job:{asked.job.id}"
                outcome, recipients = under_mail_rules(context, outcome, asked.person, recipients, turn.language, key)
            elif handler := OUTCOME_HANDLERS.get(kind):
                handler(context, Asked(asked.instruction, asked.person, turn.language, asked.job), outcome)
                outcome = None
        except Refused as refusal:
            outcome, kind = Refusal.of(refusal), refusal.kind
        memory = turn.memory.model_dump(mode="json")
        return Result(outcome, kind, turn.language, turn.intent_score, memory, tuple(recipients))

    def _reply(self, result: Result, outcome: Outcome) -> None:
        context, person, instruction = self._context, self._asked.person, self._asked.instruction
        reply = new_reply(
            context,
            person,
            self._asked.job.trace_id,
            instruction=instruction,
            language=result.language,
            calendar=self._calendar,
            offered=tuple(self._preferences),
            outcome=outcome,
            memory_before=self._memory,
            memory_after=result.memory,
            access=self._asked.job.payload.get("access"),
        )
        card, document = card_of(context, reply), reply.model_dump_json()
        answer = outcome if isinstance(outcome, Answer) and result.recipients else None
        copy = answer and recipients_card(context, reply, answer)
        with jobs.finishing(context.database, self._asked.job) as connection:
            self._record(connection, result, reply.id, document)
            showing = Showing(context, connection, reply, person)
            placed = showing.show(card, instruction.room, answers=instruction.key)
            if answer and copy:
                send_on(showing, answer, copy, result.recipients, placed)
            for button in (button for button in card.buttons if button.verb == "calendar"):
                accounts.offer(connection, person.login, button.target.split(":")[1])

    def _record(self, connection: sa.Connection, result: Result, reply_id: str, document: str) -> None:
        now, login = self._context.now(), self._asked.person.login
        REPLIES.labels(result.kind).inc()
        replies.add(
            connection, reply_id, self._asked.job.trace_id, login, result.kind, result.intent_score, document, now
        )
        self._hearing.keep(connection, reply_id, result.kind)
        if result.memory is not None:
            shelves.keep(connection, MEMORY, self._key, result.memory, now + MEMORY_LIFE)


def as_memory(stored: JsonValue) -> Memory | None:
    if not stored:
        return None
    try:
        return Memory.model_validate(stored)
    except pydantic.ValidationError:  # Another version of Fenfu wrote it.
        return None
