"""Work to be done. The row is the truth: a Celery message only tells a worker to look at it.

A job runs at least once. Whatever it writes inside `finishing` is written exactly once.
"""

import secrets
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

import sqlalchemy as sa

from core.errors import FenfuError
from core.store.database import MAIN_QUEUE, Database, Wake, constant, new_id, utc_now, wake
from core.store.schema import job as table

LEASE = timedelta(seconds=8)  # Its worker renews it for as long as the job runs.
WAKE_AGAIN = timedelta(seconds=5)
MAX_ATTEMPTS = 12
SWEEP_BATCH = 200
SLOW_KINDS = ("download", "media")  # Each has a queue of its name, so that no other job waits behind it.

_earlier = table.alias("earlier")
_IS_OPEN = table.c.state == constant("open")
_HAS_TURN = ~sa.exists().where(
    _earlier.c.lane == table.c.lane, _earlier.c.state == constant("open"), _earlier.c.id < table.c.id
)
_NOW = sa.bindparam("now", type_=table.c.due_at.type)
_IS_READY = sa.and_(_IS_OPEN, table.c.due_at <= _NOW, _HAS_TURN)

_CLAIM = (
    table.update()
    .where(table.c.id == sa.bindparam("job"), _IS_READY)
    .values(attempt=table.c.attempt + 1, due_at=sa.bindparam("until"))
    .returning(table.c.id, table.c.kind, table.c.payload, table.c.lane, table.c.trace_id, table.c.attempt)
)
_CHANGE = table.update().where(table.c.id == sa.bindparam("job"), table.c.attempt == sa.bindparam("mine"), _IS_OPEN)
_NEXT_IN_LANE = sa.select(sa.func.min(table.c.id)).where(table.c.lane == sa.bindparam("lane"), _IS_OPEN)
_NEGLECTED = (
    sa.select(table.c.id)
    .where(_IS_READY, (table.c.woken_at < table.c.due_at) | (table.c.woken_at <= sa.bindparam("long_ago")))
    .order_by(table.c.due_at)
    .limit(constant(SWEEP_BATCH))
    .with_for_update(skip_locked=True)
    .correlate(None)
)
_SWEEP = table.update().where(table.c.id.in_(_NEGLECTED)).values(woken_at=_NOW).returning(table.c.id, table.c.kind)


@dataclass
class Job:
    id: int
    kind: str
    payload: dict[str, Any]
    lane: str | None
    trace_id: str
    attempt: int
    is_closed: bool = False


class LeaseLost(FenfuError):
    """Another worker has taken the job over, so this one must write nothing."""


def new_trace_id() -> str:
    return secrets.token_hex(6)


def enqueue(
    connection: sa.Connection,
    kind: str,
    payload: Mapping[str, Any],
    *,
    due_at: datetime | None = None,
    key: str | None = None,
    lane: str | None = None,
    trace_id: str | None = None,
) -> int | None:
    """Its id, or None if a job with that `key` exists already. Jobs of one `lane` run one at a time, in order."""
    now = utc_now()
    row: dict[str, Any] = {
        "kind": kind,
        "payload": payload,
        "key": key,
        "lane": lane,
        "trace_id": trace_id or new_trace_id(),
    }
    row |= {"state": "open", "attempt": 0, "due_at": due_at or now, "woken_at": now}
    job_id: int | None = new_id(connection, table, row)
    if job_id and (due_at or now) <= now:
        wake(connection, _news_of(job_id, kind))
    return job_id


def claim(connection: sa.Connection, job_id: int, now: datetime) -> Job | None:
    """None if it is finished, taken, not due, or behind another in its lane."""
    row = connection.execute(_CLAIM, {"job": job_id, "now": now, "until": now + LEASE}).first()
    return Job(*row) if row else None


def renew(connection: sa.Connection, running: Collection[Job], now: datetime) -> None:
    for job in running:
        _change(connection, job, due_at=now + LEASE)


def retry_at(connection: sa.Connection, job: Job, when: datetime) -> None:
    _change(connection, job, due_at=when)


def put_off(database: Database, job: Job, pause: timedelta) -> None:
    """Ends this attempt without counting it: nothing went wrong."""
    with database.statement() as connection:
        _change(connection, job, due_at=utc_now() + pause, attempt=job.attempt - 1)
    job.is_closed = True


@contextmanager
def finishing(database: Database, job: Job, *, set_aside: bool = False) -> Iterator[sa.Connection]:
    """The transaction that ends the job. Raises `LeaseLost` if the job is no longer this worker's."""
    with database.transaction() as connection:
        if not _change(connection, job, state="set_aside" if set_aside else "done"):
            raise LeaseLost(f"Job {job.id} was taken over by another worker.")
        yield connection
    job.is_closed = True
    if job.lane:  # Only now, since a job that arrived just before the commit has found its lane taken.
        _wake_next_in_lane(database, job)


def sweep(connection: sa.Connection, now: datetime) -> list[int]:
    """Wake the jobs that have come due, whose worker has died, or whose wake-up was lost."""
    woken = sorted(tuple(row) for row in connection.execute(_SWEEP, {"now": now, "long_ago": now - WAKE_AGAIN}))
    for job_id, kind in woken:
        wake(connection, _news_of(job_id, kind))
    return [job_id for job_id, _ in woken]


def oldest_due(connection: sa.Connection, now: datetime) -> datetime | None:
    """Since when a job has been waiting for a worker."""
    since: datetime | None = connection.scalar(sa.select(sa.func.min(table.c.due_at)).where(_IS_READY), {"now": now})
    return since


def _wake_next_in_lane(database: Database, job: Job) -> None:
    """If this fails, the sweeper does it."""
    with suppress(sa.exc.SQLAlchemyError), database.statement() as connection:
        if next_id := connection.scalar(_NEXT_IN_LANE, {"lane": job.lane}):
            wake(connection, _news_of(next_id, job.kind))


def _news_of(job_id: int, kind: str) -> Wake:
    return Wake("job", str(job_id), kind if kind in SLOW_KINDS else MAIN_QUEUE)


def _change(connection: sa.Connection, job: Job, **values: object) -> bool:
    """False if the job is no longer this attempt's."""
    return bool(connection.execute(_CHANGE, {"job": job.id, "mine": job.attempt, **values}).rowcount)
