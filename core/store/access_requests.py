"""Requests for access, and the grants that they become."""

from datetime import datetime

import sqlalchemy as sa

from core.policy.grants import AccessRequest
from core.store.schema import Moment, metadata

table = sa.Table(
    "access_request",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("login", sa.Text, nullable=False, index=True),
    sa.Column("state", sa.Text, nullable=False),
    sa.Column("until", Moment, nullable=False),
    sa.Column("document", sa.Text, nullable=False),
)
_DOCUMENTS = sa.select(table.c.document)
_CURRENT = _DOCUMENTS.where(table.c.login == sa.bindparam("login"), table.c.until > sa.bindparam("now"))


def add(connection: sa.Connection, request: AccessRequest) -> None:
    connection.execute(table.insert(), {"id": request.id, "login": request.login, **_row(request)})


def replace(connection: sa.Connection, before: AccessRequest, after: AccessRequest) -> bool:
    """False if someone else has decided it meanwhile."""
    unmoved = table.update().where(table.c.id == before.id, table.c.state == before.state)
    return connection.execute(unmoved.values(_row(after))).rowcount == 1


def find(connection: sa.Connection, request_id: str) -> AccessRequest | None:
    document = connection.scalar(_DOCUMENTS.where(table.c.id == request_id))
    return AccessRequest.model_validate_json(document) if document else None


def current(connection: sa.Connection, login: str, now: datetime) -> list[AccessRequest]:
    """Those of one person that have not run out, whatever their state."""
    documents = connection.scalars(_CURRENT, {"login": login, "now": now})
    return [AccessRequest.model_validate_json(document) for document in documents]


def prune(connection: sa.Connection, before: datetime) -> None:
    connection.execute(table.delete().where(table.c.until < before))


def _row(request: AccessRequest) -> dict[str, object]:
    return {"state": request.state, "until": request.until, "document": request.model_dump_json()}
