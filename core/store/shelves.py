"""Small things that are kept for a while: values by key, exported files and leases."""

import secrets
from datetime import datetime, timedelta

import sqlalchemy as sa
from pydantic import JsonValue

from core.store.database import insert, upsert, utc_now
from core.store.schema import file, kept, lease

FILE_LIFE = timedelta(days=7)

_RECALL = sa.select(kept.c.value).where(
    kept.c.shelf == sa.bindparam("shelf"), kept.c.key == sa.bindparam("key"), kept.c.expires_at > sa.bindparam("now")
)


def keep(connection: sa.Connection, shelf: str, key: str, value: JsonValue, expires_at: datetime) -> None:
    upsert(connection, kept, shelf=shelf, key=key, value=value, expires_at=expires_at)


def recall(connection: sa.Connection, shelf: str, key: str, now: datetime) -> JsonValue:
    value: JsonValue = connection.scalar(_RECALL, {"shelf": shelf, "key": key, "now": now})
    return value


def keep_file(connection: sa.Connection, content: bytes, life: timedelta = FILE_LIFE) -> str:
    """Its id, which cannot be guessed."""
    file_id = secrets.token_urlsafe(18)
    connection.execute(file.insert(), {"id": file_id, "content": content, "expires_at": utc_now() + life})
    return file_id


def read_file(connection: sa.Connection, file_id: str) -> bytes | None:
    content: bytes | None = connection.scalar(
        sa.select(file.c.content).where(file.c.id == file_id, file.c.expires_at > utc_now())
    )
    return content


def hold_lease(connection: sa.Connection, name: str, holder: str, now: datetime, seconds: float) -> bool:
    mine = {"holder": holder, "expires_at": now + timedelta(seconds=seconds)}
    is_free = (lease.c.holder == holder) | (lease.c.expires_at <= now)
    taking = (
        insert(connection, lease)
        .values(name=name, **mine)
        .on_conflict_do_update(index_elements=["name"], set_=mine, where=is_free)
    )
    return connection.scalar(taking.returning(lease.c.name)) is not None


def give_up_leases(connection: sa.Connection, holder: str) -> None:
    connection.execute(lease.delete().where(lease.c.holder == holder))
