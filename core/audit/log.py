"""Writing the log. Anyone adds a signed entry at any time, and sealing puts the entries in a chain a moment later."""

import uuid
from collections.abc import Mapping
from datetime import datetime

import sqlalchemy as sa
from pydantic_core import to_jsonable_python

from core.audit.entry import Entry, Line, Mark, SignedMark
from core.audit.signing import Signer
from core.store import audit_log
from core.store.database import Database

SEAL_SECONDS = 2
SEAL_BATCH = 500


def record(
    connection: sa.Connection,
    signer: Signer,
    at: datetime,
    trace_id: str,
    kind: str,
    actor: str | None,
    details: Mapping[str, object],
    once: str | None = None,
) -> None:
    """Joins the caller's transaction. Of the entries of one kind with the same `once`, only the first is kept."""
    entry = Entry(
        id=f"{kind}:{once or uuid.uuid4().hex}",
        at=at,
        trace_id=trace_id,
        kind=kind,
        actor=actor,
        after=_end(connection),
        details={
            name: value if isinstance(value, str) else to_jsonable_python(value) for name, value in details.items()
        },
    )
    text = entry.as_text()
    audit_log.add(connection, entry, Line(text=text, signature=signer.sign("entry", text)))


def seal(database: Database, signer: Signer) -> None:
    """Any number of processes may call it at once."""
    while _has_unsealed(database):
        with database.transaction() as connection:
            audit_log.take_sealing_turn(connection)
            mark, seals = _end(connection), {}
            for arrival, line in audit_log.unsealed(connection, SEAL_BATCH).items():
                mark = mark.followed_by(line.text)
                seals[arrival] = SignedMark(mark=mark, signature=signer.sign("seal", str(mark)))
            audit_log.seal(connection, seals)
        if len(seals) < SEAL_BATCH:
            return


def _has_unsealed(database: Database) -> bool:
    with database.reading() as connection:
        return bool(audit_log.unsealed(connection, 1))


def _end(connection: sa.Connection) -> Mark:
    last = audit_log.head(connection) or audit_log.pruned_to(connection)
    return last.mark if last else Mark()
