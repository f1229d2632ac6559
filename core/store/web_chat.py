"""The browser chat's history. The other platforms keep their own."""

from collections.abc import Collection
from datetime import timedelta
from typing import Any

import sqlalchemy as sa

from core.store.database import insert, insert_if_new, utc_now
from core.store.schema import SERIAL, Moment, kept, metadata

EVERYONE = ""

table = sa.Table(
    "web_message",
    metadata,
    sa.Column("id", SERIAL, primary_key=True),
    sa.Column("key", sa.Text, nullable=False, unique=True),
    sa.Column("room", sa.Text, nullable=False),  # group or private
    sa.Column("reader", sa.Text, nullable=False),  # A login, or "" for everyone.
    sa.Column("revision", sa.Integer, nullable=False),
    sa.Column("content", sa.JSON, nullable=False),
    sa.Column("created_at", Moment, nullable=False, index=True),
    sa.Index("ix_web_message_reader", "room", "reader", "id"),
    sqlite_autoincrement=True,
)


def add(connection: sa.Connection, key: str, room: str, reader: str, content: dict[str, Any]) -> None:
    """Nothing happens if the key is already there."""
    row = {"key": key, "room": room, "reader": reader, "revision": 0, "content": content, "created_at": utc_now()}
    insert_if_new(connection, table, row)


def remove(connection: sa.Connection, key: str) -> None:
    connection.execute(table.delete().filter_by(key=key))


def redraw(connection: sa.Connection, key: str, card: dict[str, Any], from_revision: int | None = None) -> None:
    """With `from_revision`, only if nobody has redrawn it since. Needs a transaction."""
    found = connection.execute(sa.select(table).filter_by(key=key).with_for_update()).first()
    if found and from_revision in (None, found.revision):
        changes = {"content": found.content | {"card": card}, "revision": found.revision + 1}
        connection.execute(table.update().filter_by(key=key).values(changes))


def content_of(connection: sa.Connection, key: str) -> dict[str, Any] | None:
    content: dict[str, Any] | None = connection.scalar(sa.select(table.c.content).filter_by(key=key))
    return content


def revisions(connection: sa.Connection, login: str, room: str, most: int) -> list[tuple[int, int]]:
    """The id and revision of the latest messages that this person may read, oldest first."""
    latest = _readable(login, table.c.id, table.c.revision).filter_by(room=room).order_by(table.c.id.desc()).limit(most)
    return sorted((row.id, row.revision) for row in connection.execute(latest))


def read(connection: sa.Connection, login: str, ids: Collection[int]) -> list[sa.RowMapping]:
    return list(connection.execute(_readable(login, *table.c).where(table.c.id.in_(ids))).mappings())


def use_once(connection: sa.Connection, shelf: str, key: str, remember_for: timedelta) -> bool:
    """True for the first caller alone."""
    row = {"shelf": shelf, "key": key, "value": True, "expires_at": utc_now() + remember_for}
    return bool(connection.scalar(insert(connection, kept).values(row).on_conflict_do_nothing().returning(kept.c.key)))


def _readable(login: str, *columns: sa.Column[Any]) -> sa.Select[Any]:
    return sa.select(*columns).where(table.c.reader.in_((EVERYONE, login)))
