"""What the console keeps: a few named documents, and who published each catalog version."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

import sqlalchemy as sa

from core.store.database import upsert
from core.store.schema import SERIAL, metadata, published_catalog

FORMAT = 1

documents = sa.Table(
    "console_document",
    metadata,
    sa.Column("name", sa.Text, primary_key=True),
    sa.Column("document", sa.JSON, nullable=False),
)

signatures = sa.Table(
    "catalog_author",
    metadata,
    sa.Column("published_id", SERIAL, primary_key=True, autoincrement=False),
    sa.Column("author", sa.Text, nullable=False),
    sa.Column("cause", sa.Text, nullable=False),
)


@dataclass(frozen=True)
class Release:
    """Without an author, it came of the YAML files."""

    number: int
    version: str
    published_at: datetime
    author: str | None
    cause: str | None


def read(connection: sa.Connection, name: str) -> Any:
    stored = connection.scalar(sa.select(documents.c.document).filter_by(name=name))
    return stored and stored["value"]


def write(connection: sa.Connection, name: str, value: object) -> None:
    upsert(connection, documents, name=name, document={"format": FORMAT, "value": value})


def take_turn(connection: sa.Connection, name: str) -> None:
    """Whoever else asks for that turn waits until this transaction ends."""
    write(connection, f"turn:{name}", None)


def sign_latest_release(connection: sa.Connection, author: str, cause: str) -> None:
    latest = connection.scalar(sa.select(sa.func.max(published_catalog.c.id)))
    upsert(connection, signatures, published_id=latest, author=author, cause=cause)


def releases(connection: sa.Connection, most: int, before: int | None = None) -> list[Release]:
    """The newest first."""
    published = published_catalog.c
    listing = sa.select(
        published.id, published.version, published.published_at, signatures.c.author, signatures.c.cause
    ).outerjoin(signatures, signatures.c.published_id == published.id)
    if before is not None:
        listing = listing.where(published.id < before)
    return [Release(*row) for row in connection.execute(listing.order_by(published.id.desc()).limit(most))]


def release(connection: sa.Connection, number: int) -> Release | None:
    return next((found for found in releases(connection, 1, number + 1) if found.number == number), None)
