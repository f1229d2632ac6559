"""What each instruction came to: its score, and for a day the outcome that its buttons need."""

from datetime import datetime

import sqlalchemy as sa

from core.store.schema import reply as table

_ADD = table.insert()


def add(
    connection: sa.Connection,
    reply_id: str,
    trace_id: str,
    login: str,
    kind: str,
    intent_score: float,
    document: str,
    now: datetime,
) -> None:
    row = {"id": reply_id, "trace_id": trace_id, "login": login, "kind": kind, "intent_score": intent_score}
    connection.execute(_ADD, {**row, "document": document, "created_at": now})


def document(connection: sa.Connection, reply_id: str, since: datetime) -> str | None:
    stored: str | None = connection.scalar(
        sa.select(table.c.document).where(table.c.id == reply_id, table.c.created_at > since)
    )
    return stored
