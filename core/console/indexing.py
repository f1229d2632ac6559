"""Follows the sealed audit log, so that pages need not read it. Answering a message pays nothing for this."""

import json
import math
from collections import Counter
from collections.abc import Mapping
from datetime import date, datetime, timedelta
from typing import Any
from zoneinfo import ZoneInfo

import sqlalchemy as sa

from core.approvals.lifecycle import WITH_OTHERS
from core.audit.entry import Entry
from core.console import past_roles
from core.language.normalise import fold
from core.store import console, trace_index
from core.store.database import Database, insert, utc_now
from core.store.trace_index import events, unknown_words, waits

BATCH = 500
BUCKET_RATIO = 1.05  # Durations are counted in buckets, each this much wider than the last.
LONGEST_QUEUE = timedelta(hours=1)  # An older message is being run again, as after a grant of access.
LONGEST_WORD = 60
DECISIONS = ("approve", "reject", "assign", "ignore")
RESULTS = {"question": "asked_back", "denied": "declined", "unsupported": "declined", "failure": "failed"}
NO_WORD = ""
# Failures that name no unknown word.
NOT_UNDERSTOOD = ("ask.unplaced", "ask.unrelated", "ask.too_tangled", "ask.cannot_do", "unsupported.unrelated")


def catch_up(database: Database, zone: ZoneInfo, most_batches: int) -> None:
    """Any number of processes may call it at once."""
    for _ in range(most_batches):
        with database.reading() as connection:
            if not trace_index.behind_by(connection):
                return
        with database.transaction() as connection:
            console.take_turn(connection, "index")
            _Batch(connection, zone).run()


def action_of(entry: Entry) -> str:
    """What a search calls it."""
    if entry.kind == "message" and entry.actor is None:
        return "stranger"
    if entry.kind == "reply":
        return str(entry.details.get("outcome"))
    move = entry.details.get("move") if entry.kind == "request" else None
    return "preview" if move == "open" else str(move) if move in DECISIONS else entry.kind


def is_result(entry: Entry) -> bool:
    """Whether it may be what its trace's message came to."""
    if entry.kind == "reply":
        return entry.details.get("because") == "asked"
    return entry.kind == "failure" or "outcome" in entry.details


def began(message: Entry) -> datetime:
    sent_at = datetime.fromisoformat(str(message.details["sent_at"]))
    return sent_at if timedelta() <= message.at - sent_at < LONGEST_QUEUE else message.at


def percentile(buckets: Mapping[str, int], share: float) -> float | None:
    """In seconds, to within the width of a bucket."""
    passed, wanted = 0, share * sum(buckets.values())
    for bucket in sorted(buckets, key=int):
        if (passed := passed + buckets[bucket]) >= wanted:
            return BUCKET_RATIO ** int(bucket) / 1000
    return None


class _Batch:
    def __init__(self, connection: sa.Connection, zone: ZoneInfo) -> None:
        self.connection = connection
        self.zone = zone
        self.waiting: dict[str, tuple[datetime, int]] = {}
        self.counts: Counter[tuple[date, str, str]] = Counter()
        self.words: list[dict[str, Any]] = []
        self.roles: dict[tuple[str, str], date] = {}

    def run(self) -> None:
        read = {
            position: trace_index.readable(text) for position, text in trace_index.unindexed(self.connection, BATCH)
        }
        found = {position: entry for position, entry in read.items() if entry}
        keys = {key for entry in found.values() for key in (entry.trace_id, _request_key(entry)) if key}
        taken = waits.delete().where(waits.c.key.in_(keys)).returning(*waits.c)
        self.waiting = {key: (since, position) for key, since, position in self.connection.execute(taken)}
        for position, entry in found.items():
            self._time_message(position, entry)
            self._time_request(position, entry)
        self._add(events, [_event(position, entry) for position, entry in read.items()])
        self._add(waits, [{"key": key, "since": since, "position": at} for key, (since, at) in self.waiting.items()])
        self._add(unknown_words, self.words)
        trace_index.add_counts(self.connection, self.counts)
        past_roles.note(self.connection, self.roles)

    def _time_message(self, position: int, entry: Entry) -> None:
        if entry.kind == "message" and entry.actor:
            self.waiting[entry.trace_id] = (began(entry), position)
        elif is_result(entry) and (asked := self.waiting.pop(entry.trace_id, None)):
            self._count_duration(entry, "latency", asked[0])
            if (action := action_of(entry)) != "remark":
                self._count(entry, "result", RESULTS.get(action, "succeeded"))
            self._note_words(entry, asked[1])
            details: dict[str, Any] = entry.details
            self.roles |= {(entry.actor or "", role): entry.at.date() for role in details.get("roles", ())}

    def _time_request(self, position: int, entry: Entry) -> None:
        if not (key := _request_key(entry)):
            return
        asked = self.waiting.pop(key, None)
        if asked and entry.details.get("move") in DECISIONS:
            self._count_duration(entry, "approval", asked[0])
            asked = None
        if entry.details.get("state") in WITH_OTHERS:
            self.waiting[key] = asked or (entry.at, position)

    def _note_words(self, entry: Entry, message: int) -> None:
        details: dict[str, Any] = entry.details
        said = details.get("unknown_words") or ([NO_WORD] if details.get("said") in NOT_UNDERSTOOD else [])
        common = {"position": message, "at": entry.at, "actor": entry.actor, "roles": json.dumps(details.get("roles"))}
        for word in {fold(word).strip() for word in said}:
            fits = len(word) <= LONGEST_WORD and word.isprintable()
            self.words.append({"word": word if fits else NO_WORD, **common})

    def _count_duration(self, entry: Entry, measure: str, since: datetime) -> None:
        milliseconds = max((entry.at - since).total_seconds() * 1000, 1)
        self._count(entry, measure, str(round(math.log(milliseconds, BUCKET_RATIO))))

    def _count(self, entry: Entry, measure: str, bucket: str) -> None:
        self.counts[entry.at.astimezone(self.zone).date(), measure, bucket] += 1

    def _add(self, table: sa.Table, rows: list[dict[str, Any]]) -> None:
        if rows:
            self.connection.execute(insert(self.connection, table).on_conflict_do_nothing(), rows)


def _request_key(entry: Entry) -> str | None:
    return f"request:{entry.details.get('request')}" if entry.kind == "request" else None


def _event(position: int, entry: Entry | None) -> dict[str, Any]:
    if entry is None:
        return {"position": position, "at": utc_now(), "trace_id": "", "actor": None, "action": "mangled"}
    found = {"at": entry.at, "trace_id": entry.trace_id, "actor": entry.actor, "action": action_of(entry)}
    return {"position": position, **found}
