"""Words that wait for an admin: those that feedback taught, and those that a language model proposed."""

from collections.abc import Collection
from datetime import datetime
from typing import Literal

import sqlalchemy as sa

from core.language.normalise import fold
from core.learning.version import Use, Word
from core.store.database import insert_if_new
from core.store.schema import Moment, metadata

# "held": its version was refused, rejected or rolled back, so it is left out until an admin accepts it.
State = Literal["pending", "held", "accepted", "rejected"]
Source = Literal["feedback", "model"]

table = sa.Table(
    "suggestion",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("said", sa.Text, nullable=False),
    sa.Column("means", sa.Text, nullable=False),
    sa.Column("source", sa.Text, nullable=False),
    sa.Column("state", sa.Text, nullable=False),
    sa.Column("logins", sa.JSON, nullable=False),
    sa.Column("sentence", sa.Text, nullable=False),
    sa.Column("created_at", Moment, nullable=False),
    sa.Column("decided_by", sa.Text),
    sa.Column("decided_at", Moment),
)


class Suggestion(Use):
    source: Source
    state: State
    logins: tuple[str, ...]
    sentence: str  # An example.
    created_at: datetime
    decided_by: str | None
    decided_at: datetime | None


def add(
    connection: sa.Connection,
    said: str,
    means: str,
    now: datetime,
    source: Source = "model",
    logins: Collection[str] = (),
    sentence: str = "",
) -> None:
    """`logins` are those whose words it was made from. Nothing happens if it has been suggested before."""
    use = Use(said=fold(said), means=means.strip())
    if use.said and use.means:
        row = {"id": use.id, **use.model_dump(), "source": source, "state": "pending", "created_at": now}
        row |= {"logins": sorted(logins), "sentence": sentence}
        insert_if_new(connection, table, row)


def add_taught(connection: sa.Connection, word: Word, sentence: str, now: datetime) -> None:
    """The example changes with the logins, which say who may read it."""
    add(connection, word.said, word.means, now, "feedback")
    connection.execute(table.update().filter_by(id=word.id).values(logins=list(word.teachers), sentence=sentence))


def listed(connection: sa.Connection, state: State | None = None) -> list[Suggestion]:
    query = sa.select(*(table.c[name] for name in Suggestion.model_fields)).order_by(table.c.said, table.c.means)
    rows = connection.execute(query.filter_by(state=state) if state else query)
    return [Suggestion.model_validate(row._asdict()) for row in rows]


def decide(connection: sa.Connection, ids: Collection[str], state: State, by: str | None, now: datetime) -> None:
    connection.execute(table.update().where(table.c.id.in_(ids)).values(state=state, decided_by=by, decided_at=now))


def last_decision_at(connection: sa.Connection) -> datetime | None:
    at: datetime | None = connection.scalar(sa.select(sa.func.max(table.c.decided_at)))
    return at


def forget(connection: sa.Connection, before: datetime) -> None:
    """An example sentence is kept no longer than the history that it came from."""
    old = table.c.created_at < before
    connection.execute(table.delete().where(old, table.c.state == "pending", table.c.source == "model"))
    connection.execute(table.update().where(old, table.c.sentence != "").values(sentence=""))
