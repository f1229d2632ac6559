"""What people said and how it was read, and their feedback on it. No row of an answer is kept here."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

import sqlalchemy as sa
from pydantic import JsonValue

from core.frozen import Format, Frozen
from core.language.calendar import Calendar
from core.language.normalise import fold
from core.learning.version import Use
from core.plan.steps import Plan
from core.store.database import constant, insert_if_new, upsert
from core.store.schema import SERIAL, Moment, metadata

MOST_FAILURES = 5000
FAILED = ("question", "unsupported")  # The outcomes of a sentence that was not understood.
Mark = Literal["right", "wrong"]
FeedbackKind = Literal["right", "wrong", "correction", "choice", "rephrase"]

table = sa.Table(
    "sentence",
    metadata,
    sa.Column("serial", SERIAL, primary_key=True),
    sa.Column("id", sa.Text, nullable=False, unique=True),  # Its reply's.
    sa.Column("trace_id", sa.Text, nullable=False),
    sa.Column("login", sa.Text, nullable=False),
    sa.Column("chat", sa.Text, nullable=False),
    sa.Column("at", Moment, nullable=False, index=True),
    sa.Column("text", sa.Text, nullable=False),
    sa.Column("kind", sa.Text, nullable=False),
    sa.Column("mark", sa.Text),
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("detail", sa.JSON, nullable=False),
    sa.Index("ix_sentence_speaker", "login", "chat", "serial"),
    sqlite_autoincrement=True,
)
feedback_table = sa.Table(
    "feedback",
    metadata,
    sa.Column("sentence_id", sa.Text, primary_key=True),
    sa.Column("kind", sa.Text, primary_key=True),
    sa.Column("corrected_id", sa.Text),  # The sentence that put it right, which holds the corrected plan.
    sa.Column("at", Moment, nullable=False, index=True),
)


class Detail(Frozen):
    format: Format = 1
    sent_at: datetime
    calendar: Calendar = Calendar()
    topic: tuple[JsonValue, ...] = ()  # The sentences that it may have followed on from.
    plan: Plan | None = None  # Of an answer. A change's values stay with its request.
    read_as: str | None = None  # With learned words replaced.
    learned: tuple[Use, ...] = ()
    unknown_words: tuple[str, ...] = ()


class Sentence(Frozen):
    id: str
    trace_id: str
    login: str
    chat: str
    at: datetime
    text: str
    kind: str  # Of its outcome.
    mark: Mark | None = None
    version: int = 0
    detail: Detail

    @property
    def was_handled(self) -> bool:
        """By the compiler, and to nobody's complaint."""
        plan = self.detail.plan
        return self.mark != "wrong" and (self.kind == "preview" or (plan is not None and plan.author == "compiler"))


@dataclass(frozen=True)
class Feedback:
    kind: FeedbackKind
    at: datetime
    sentence: Sentence
    corrected: Sentence | None


@dataclass(frozen=True)
class UnknownWord:
    word: str
    count: int
    sentences: list[Sentence]


@dataclass(frozen=True)
class Tally:
    version: int
    sentences: int
    answered: int
    right: int
    wrong: int


_COLUMNS = [table.c[name] for name in Sentence.model_fields]
_ADD = table.insert().inline()
_LAST_IN = (
    sa.select(*_COLUMNS)
    .filter_by(login=sa.bindparam("login"), chat=sa.bindparam("chat"))
    .order_by(table.c.serial.desc())
    .limit(constant(1))
)


def add(connection: sa.Connection, sentence: Sentence) -> None:
    detail = sentence.detail.model_dump(mode="json")
    connection.execute(_ADD, {**sentence.model_dump(exclude={"detail"}), "detail": detail})


def find(connection: sa.Connection, sentence_id: str) -> Sentence | None:
    return next(iter(_newest(connection, 1, table.c.id == sentence_id)), None)


def last_in(connection: sa.Connection, login: str, chat: str, since: datetime) -> Sentence | None:
    row = connection.execute(_LAST_IN, {"login": login, "chat": chat}).first()
    return Sentence.model_validate(row._asdict()) if row and row.at > since else None


def latest(connection: sa.Connection, most: int, version: int | None = None) -> list[Sentence]:
    return _newest(connection, most, sa.true() if version is None else table.c.version == version)


def set_mark(connection: sa.Connection, sentence_id: str, mark: Mark, now: datetime) -> None:
    """Calling an answer right takes back whatever was said against it."""
    connection.execute(table.update().filter_by(id=sentence_id).values(mark=mark))
    its = feedback_table.delete().filter_by(sentence_id=sentence_id)
    connection.execute(its if mark == "right" else its.filter_by(kind="right"))
    row = {"sentence_id": sentence_id, "kind": mark, "at": now}
    insert_if_new(connection, feedback_table, row)


def add_correction(connection: sa.Connection, kind: FeedbackKind, sentence_id: str, corrected: Sentence) -> None:
    upsert(connection, feedback_table, sentence_id=sentence_id, kind=kind, corrected_id=corrected.id, at=corrected.at)


def feedback(connection: sa.Connection, most: int, login: str | None = None) -> list[Feedback]:
    """The latest, oldest first."""
    of = sa.select(feedback_table).join(table, table.c.id == feedback_table.c.sentence_id)
    of = of if login is None else of.where(table.c.login == login)
    rows = connection.execute(of.order_by(feedback_table.c.at.desc(), table.c.serial.desc()).limit(most)).all()
    found = _by_id(connection, {each for row in rows for each in (row.sentence_id, row.corrected_id) if each})
    return [
        Feedback(row.kind, row.at, found[row.sentence_id], found.get(row.corrected_id))
        for row in reversed(rows)
        if row.sentence_id in found
    ]


def last_feedback_at(connection: sa.Connection) -> datetime | None:
    at: datetime | None = connection.scalar(sa.select(sa.func.max(feedback_table.c.at)))
    return at


def unknown_words(connection: sa.Connection, since: datetime, most: int = 50) -> list[UnknownWord]:
    """Most frequent first."""
    failed = table.c.kind.in_(FAILED)
    by_word: dict[str, list[Sentence]] = defaultdict(list)
    for sentence in _newest(connection, MOST_FAILURES, failed, table.c.at >= since):
        for word in dict.fromkeys(map(fold, sentence.detail.unknown_words)):
            by_word[word].append(sentence)
    found = [UnknownWord(word, len(said), said) for word, said in by_word.items()]
    return sorted(found, key=lambda word: -word.count)[:most]


def tally(connection: sa.Connection, since: datetime) -> list[Tally]:
    conditions = (table.c.kind.in_(("answer", "preview")), table.c.mark == "right", table.c.mark == "wrong")
    counts = (sa.func.count().filter(condition) for condition in conditions)
    query = sa.select(table.c.version, sa.func.count(), *counts).where(table.c.at >= since)
    return [Tally(*row) for row in connection.execute(query.group_by(table.c.version).order_by(table.c.version))]


def forget(connection: sa.Connection, before: datetime) -> None:
    old = table.c.at < before
    connection.execute(
        feedback_table.delete().where(feedback_table.c.sentence_id.in_(sa.select(table.c.id).where(old)))
    )
    connection.execute(table.delete().where(old))


def _by_id(connection: sa.Connection, ids: Collection[str]) -> dict[str, Sentence]:
    return {sentence.id: sentence for sentence in _newest(connection, len(ids), table.c.id.in_(ids))}


def _newest(connection: sa.Connection, most: int, *where: sa.ColumnElement[bool]) -> list[Sentence]:
    rows = connection.execute(sa.select(*_COLUMNS).where(*where).order_by(table.c.serial.desc()).limit(most))
    return [Sentence.model_validate(row._asdict()) for row in rows]
