"""Change requests. The document is the request; the other columns are for finding it."""

from datetime import datetime

import sqlalchemy as sa

from core.approvals.lifecycle import OPEN, State
from core.approvals.request import Request
from core.store.database import new_id
from core.store.schema import Moment, metadata

table = sa.Table(
    "change_request",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("origin", sa.Text, nullable=False, unique=True),
    sa.Column("revision", sa.Integer, nullable=False),
    sa.Column("state", sa.Text, nullable=False, index=True),
    sa.Column("since", Moment, nullable=False),
    sa.Column("asker", sa.Text, nullable=False, index=True),
    sa.Column("entity", sa.Text, nullable=False),
    sa.Column("undoes", sa.Text, index=True),
    sa.Column("assignee", sa.Text, index=True),
    sa.Column("document", sa.Text, nullable=False),
)


def insert(connection: sa.Connection, request: Request) -> bool:
    """False if its id is taken, or its message has a request already."""
    return new_id(connection, table, {"id": request.id, "origin": request.origin.key, **_row(request)}) is not None


def replace(connection: sa.Connection, before: Request, after: Request) -> bool:
    """False if the stored request is no longer `before`."""
    unmoved = table.update().where(table.c.id == before.id, table.c.revision == before.revision)
    return connection.execute(unmoved.values(_row(after))).rowcount == 1


def find(connection: sa.Connection, request_id: str) -> Request | None:
    return next(iter(_where(connection, table.c.id == request_id)), None)


def revision_of(connection: sa.Connection, request_id: str) -> int | None:
    revision: int | None = connection.scalar(sa.select(table.c.revision).where(table.c.id == request_id))
    return revision


def is_taken(connection: sa.Connection, request_id: str) -> bool:
    return connection.scalar(sa.select(table.c.id).where(table.c.id == request_id)) is not None


def forget(connection: sa.Connection, ended_before: datetime) -> None:
    """The id stays taken, or a button on an old card could decide a new request. An open undo needs its original."""
    wanted = sa.select(table.c.undoes).where(table.c.state.in_(OPEN), table.c.undoes.is_not(None)).correlate(None)
    old = (table.c.since < ended_before, table.c.state.not_in(OPEN), table.c.id.not_in(wanted), table.c.document != "")
    connection.execute(table.update().where(*old).values(document=""))


def from_origin(connection: sa.Connection, key: str) -> Request | None:
    return next(iter(_where(connection, table.c.origin == key)), None)


def undos_of(connection: sa.Connection, request_id: str) -> list[Request]:
    return _where(connection, table.c.undoes == request_id)


def still_open(connection: sa.Connection) -> list[Request]:
    return _where(connection, table.c.state.in_(OPEN))


def latest_of(connection: sa.Connection, asker: str, states: tuple[State, ...], most: int) -> list[Request]:
    return _where(connection, (table.c.asker == asker) & table.c.state.in_(states), most)


def last_turns(connection: sa.Connection, entity: str) -> dict[str, float]:
    """When each person was last given a row of the entity."""
    turns = sa.select(table.c.assignee, sa.func.max(table.c.since)).group_by(table.c.assignee)
    found = connection.execute(turns.where(table.c.assignee.is_not(None), table.c.entity == entity))
    return {login: moment.timestamp() for login, moment in found}


def _where(connection: sa.Connection, condition: sa.ColumnElement[bool], most: int | None = None) -> list[Request]:
    """The newest first."""
    documents = (
        sa.select(table.c.document).where(condition, table.c.document != "").order_by(table.c.since.desc()).limit(most)
    )
    return [Request.model_validate_json(document) for document in connection.scalars(documents)]


def _row(request: Request) -> dict[str, object]:
    assignee = request.offer.assignee if request.offer and request.state != "lapsed" else None
    return {
        "revision": request.revision,
        "state": request.state,
        "since": request.since,
        "asker": request.asker.login,
        "entity": request.preview.subject,
        "undoes": request.undoes,
        "assignee": assignee and assignee.login,
        "document": request.model_dump_json(),
    }
