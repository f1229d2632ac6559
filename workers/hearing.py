"""One sentence on its way into the history, along with whatever it says about the one before."""

from datetime import timedelta

import sqlalchemy as sa
from pydantic import JsonValue

from core.language.calendar import Calendar
from core.learning import history
from core.memory import Memory, Turn
from core.messages import Room
from core.outcomes import Answer
from core.store import jobs, sentences
from core.store.sentences import Detail, FeedbackKind, Sentence
from workers.auditing import record
from workers.context import Context
from workers.registry import Asked
from workers.replies import Reply

LONGEST_KEPT = 500
WATCH_EVERY = timedelta(minutes=15)
SMALL_TALK = ("remark", "explanation")


def last_sentence(context: Context, connection: sa.Connection, login: str, room: Room) -> Sentence | None:
    if not context.catalog.learning.enabled:
        return None
    return sentences.last_in(connection, login, _chat(room), context.now() - history.CORRECTION_TIME)


class Hearing:
    """`text` and `memory` are what to interpret: a correction may stand for the earlier sentence, put right."""

    def __init__(self, context: Context, asked: Asked, before: Sentence | None, memory: JsonValue) -> None:
        self._context, self._asked, self._before = context, asked, before
        self.text, self.memory = asked.instruction.text, memory
        is_plain = len(self.text) <= LONGEST_KEPT and not asked.instruction.attachments
        correction = history.correction_of(before, self.text) if before and is_plain else None
        has_options = isinstance(memory, dict) and memory.get("asked")
        if before and correction:
            self.text = correction.text
            self.memory = {"topic": list(before.detail.topic)} if correction.restates else memory
        self._correction = correction
        self._may_be_a_choice = bool(has_options) and not (correction and correction.restates)
        self._said = self.text
        self._detail: Detail | None = None
        self._is_a_choice = False

    def understood(self, turn: Turn, memory: Memory | None, calendar: Calendar) -> None:
        plan = turn.outcome.plan if isinstance(turn.outcome, Answer) else None
        topic, asked = turn.memory.topic, turn.memory.asked
        open_question = memory.asked if memory and self._may_be_a_choice else None
        resumed = (plan.goal if plan else asked.text if asked else self.text) if open_question else self.text
        if open_question and resumed != self.text.strip():
            self._said, self._is_a_choice = resumed, bool(self._before and self._before.text == open_question.text)
        elif open_question:
            memory = None
        uses = tuple(dict.fromkeys(use for said in topic for use in said.learned)) if plan else ()
        self._detail = Detail(
            sent_at=self._asked.instruction.sent_at,
            calendar=calendar,
            topic=tuple(said.model_dump(mode="json") for said in (memory.topic if memory else ())),
            plan=plan,
            read_as=topic[-1].text if uses else None,
            learned=uses,
            unknown_words=getattr(turn.outcome, "unknown_words", ()),
        )

    def keep(self, connection: sa.Connection, reply_id: str, kind: str) -> None:
        context, asked, before = self._context, self._asked, self._before
        if self._detail is None or kind in SMALL_TALK or not context.catalog.learning.enabled:
            return
        if before and self._correction and self._correction.denies and before.kind == "answer":
            mark(context, connection, before, "wrong")
        sentence = Sentence(
            id=reply_id,
            trace_id=asked.job.trace_id,
            login=asked.person.login,
            chat=_chat(asked.instruction.room),
            at=context.now(),
            text=self._said.strip()[:LONGEST_KEPT].replace("\0", ""),
            kind=kind,
            version=context.following.number_for(asked.person.login),
            detail=self._detail if kind == "answer" else self._detail.model_copy(update={"plan": None}),
        )
        sentences.add(connection, sentence)
        how: FeedbackKind | None = "choice" if self._is_a_choice else "correction" if self._correction else None
        if before and history.link(connection, before, sentence, how):
            facts = {"feedback": how or "rephrase", "corrected_in": sentence.trace_id}
            record(context, connection, before.trace_id, "feedback", sentence.login, facts)
        _watch_later(context, connection)


def keep_unasked(context: Context, connection: sa.Connection, reply: Reply, answer: Answer) -> Sentence:
    """An answer that a schedule or a plan's step sent enters the history when it is marked."""
    sentence = Sentence(
        id=reply.id,
        trace_id=reply.trace_id,
        login=reply.login,
        chat=_chat(reply.instruction.room),
        at=context.now(),
        text=answer.plan.goal[:LONGEST_KEPT],
        kind=answer.kind,
        detail=Detail(sent_at=reply.instruction.sent_at, calendar=reply.calendar, plan=answer.plan),
    )
    sentences.add(connection, sentence)
    return sentence


def mark(context: Context, connection: sa.Connection, sentence: Sentence, verdict: sentences.Mark) -> None:
    sentences.set_mark(connection, sentence.id, verdict, context.now())
    record(context, connection, sentence.trace_id, "feedback", sentence.login, {"feedback": verdict})


def _watch_later(context: Context, connection: sa.Connection) -> None:
    """Shadow and drift are worked out off the reply's path: one job for each quarter of an hour with traffic."""
    following, now = context.following, context.now()
    if following.has_versions and (following.watched_until is None or now >= following.watched_until):
        due = now + WATCH_EVERY - timedelta(seconds=now.timestamp() % WATCH_EVERY.total_seconds())
        jobs.enqueue(connection, "learning_watch", {}, due_at=due, key=f"learning_watch:{round(due.timestamp())}")
        following.watched_until = due


def _chat(room: Room) -> str:
    return f"{room.platform}:{room.chat}"
