"""What is no longer needed is deleted, so that the state database holds business data only briefly."""

from datetime import datetime, timedelta

import sqlalchemy as sa

from core.store import web_chat
from core.store.schema import file, job, kept, outbox, reply

JOB_LIFE = timedelta(days=7)  # Far longer than any platform goes on redelivering.
CARD_LIFE = timedelta(days=30)
ANSWER_LIFE = timedelta(days=1)
SCORE_LIFE = timedelta(days=180)


def prune(connection: sa.Connection, now: datetime) -> None:
    for statement in (
        kept.delete().where(kept.c.expires_at <= now),
        file.delete().where(file.c.expires_at <= now),
        job.delete().where(job.c.state == "done", job.c.due_at < now - JOB_LIFE),
        outbox.delete().where(outbox.c.created_at < now - CARD_LIFE),
        web_chat.table.delete().where(web_chat.table.c.created_at < now - CARD_LIFE),
        reply.delete().where(reply.c.created_at < now - SCORE_LIFE),
        reply.update().where(reply.c.created_at < now - ANSWER_LIFE, reply.c.document != "").values(document=""),
    ):
        connection.execute(statement)
