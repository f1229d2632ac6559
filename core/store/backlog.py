"""What is waiting or has been given up, for whoever runs Fenfu."""

from dataclasses import dataclass
from datetime import datetime

import sqlalchemy as sa

from core.store import jobs, outbox, schema
from core.store.database import Wake, utc_now, wake

_job, _card = schema.job, schema.outbox
_IS_SET_ASIDE = _job.c.state == "set_aside"


@dataclass(frozen=True)
class Backlog:
    jobs_due: int
    job_wait_seconds: float
    jobs_set_aside: int
    cards_waiting: dict[str, int]  # By platform.
    card_wait_seconds: dict[str, float]


def measure(connection: sa.Connection, now: datetime) -> Backlog:
    def waited(since: datetime | None) -> float:
        return round(max((now - since).total_seconds(), 0), 1) if since else 0

    count = sa.select(sa.func.count())
    cards = sa.select(_card.c.platform, sa.func.count()).where(_card.c.state == "open").group_by(_card.c.platform)
    return Backlog(
        jobs_due=connection.execute(count.where(_job.c.state == "open", _job.c.due_at <= now)).scalar_one(),
        job_wait_seconds=waited(jobs.oldest_due(connection, now)),
        jobs_set_aside=connection.execute(count.where(_IS_SET_ASIDE)).scalar_one(),
        cards_waiting=dict(connection.execute(cards).all()),
        card_wait_seconds={platform: waited(since) for platform, since in outbox.oldest_open(connection).items()},
    )


def set_aside(connection: sa.Connection) -> list[sa.Row[int, str, str, datetime]]:
    listed = sa.select(_job.c.id, _job.c.kind, _job.c.trace_id, _job.c.due_at).where(_IS_SET_ASIDE)
    return list(connection.execute(listed.order_by(_job.c.id)))


def try_again(connection: sa.Connection, job_id: int) -> bool:
    wake(connection, Wake("job", str(job_id)))
    return _move(connection, job_id, state="open", attempt=0, due_at=utc_now())


def drop(connection: sa.Connection, job_id: int) -> bool:
    return _move(connection, job_id, state="done")


def _move(connection: sa.Connection, job_id: int, **values: object) -> bool:
    return bool(connection.execute(_job.update().where(_job.c.id == job_id, _IS_SET_ASIDE).values(**values)).rowcount)


def cards_since(connection: sa.Connection, since: datetime) -> dict[tuple[str, str], int]:
    """How many have been posted, by platform and present state."""
    kinds = (_card.c.platform, _card.c.state)
    counted = sa.select(*kinds, sa.func.count()).where(_card.c.created_at >= since).group_by(*kinds)
    return {(platform, state): count for platform, state, count in connection.execute(counted)}
