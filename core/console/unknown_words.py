"""Sentences that failed, by the word that was not known, as far as one person may read them."""

import json
from dataclasses import dataclass
from datetime import datetime

import sqlalchemy as sa

from core.console.sight import Sight
from core.store import trace_index
from core.store.trace_index import unknown_words as table

SENTENCES_READ = 60


@dataclass(frozen=True)
class Unknown:
    word: str
    times: int
    people: int
    last_at: datetime


@dataclass(frozen=True)
class Failed:
    text: str
    login: str
    trace_id: str


class UnknownWords:
    def __init__(self, connection: sa.Connection, sight: Sight, since: datetime) -> None:
        self._connection = connection
        self._recent = table.c.at >= since
        held = connection.scalars(sa.select(table.c.roles).where(self._recent).distinct())
        covered = [roles for roles in held if sight.covers_roles(json.loads(roles))]
        self._readable = table.c.roles.in_(covered) | (table.c.actor == sight.person.login)

    def most_frequent(self, most: int, skipped: int = 0) -> list[Unknown]:
        times, last_at = sa.func.count(), sa.func.max(table.c.at)
        words = sa.select(table.c.word, times, sa.func.count(table.c.actor.distinct()), last_at)
        grouped = words.where(self._recent, self._readable).group_by(table.c.word)
        page = grouped.order_by(table.c.word == "", times.desc(), last_at.desc(), table.c.word).limit(most)
        return [Unknown(*row) for row in self._connection.execute(page.offset(skipped))]

    def hidden(self) -> int:
        sentences = sa.select(sa.func.count(table.c.position.distinct())).where(self._recent, ~self._readable)
        return self._connection.scalar(sentences) or 0

    def sentences(self, word: str, most: int) -> list[Failed]:
        """The latest that differ."""
        latest = sa.select(table.c.position).where(table.c.word == word, self._recent, self._readable)
        positions = self._connection.scalars(latest.order_by(table.c.position.desc()).limit(SENTENCES_READ)).all()
        found: dict[str, Failed] = {}
        for entry in reversed(trace_index.entries_at(self._connection, positions).values()):
            text = str(entry.details["text"])
            found.setdefault(text, Failed(text, entry.actor or "", entry.trace_id))
        return list(found.values())[:most]

    def settle(self, word: str) -> int:
        """Take it off the list, until someone trips on it again."""
        return self._connection.execute(table.delete().where(table.c.word == word, self._readable)).rowcount
