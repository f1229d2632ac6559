"""Schedules and alerts. Each change is compared and set, so of two workers only one moves a schedule on."""

import sqlalchemy as sa

from core.schedules.schedule import Schedule
from core.store.database import new_id
from core.store.schema import metadata

table = sa.Table(
    "schedule",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("owner", sa.Text, nullable=False),
    sa.Column("number", sa.Integer, nullable=False),
    sa.Column("revision", sa.Integer, nullable=False),
    sa.Column("document", sa.Text, nullable=False),
    sa.UniqueConstraint("owner", "number"),  # Which also keeps two rival messages within the owner's limit.
)


def add(connection: sa.Connection, schedule: Schedule) -> bool:
    """False if its id or its number is taken."""
    row = schedule.model_dump(include={"id", "owner", "number", "revision"}) | {"document": schedule.model_dump_json()}
    return new_id(connection, table, row) is not None


def replace(connection: sa.Connection, before: Schedule, after: Schedule) -> bool:
    update = table.update().where(*_unchanged(before))
    return bool(connection.execute(update.values(revision=after.revision, document=after.model_dump_json())).rowcount)


def remove(connection: sa.Connection, schedule: Schedule) -> bool:
    return bool(connection.execute(table.delete().where(*_unchanged(schedule))).rowcount)


def find(connection: sa.Connection, schedule_id: str) -> Schedule | None:
    return next(iter(_select(connection, table.c.id == schedule_id)), None)


def of_owner(connection: sa.Connection, login: str) -> list[Schedule]:
    return _select(connection, table.c.owner == login)


def everyones(connection: sa.Connection) -> list[Schedule]:
    return _select(connection)


def _select(connection: sa.Connection, *where: sa.ColumnElement[bool]) -> list[Schedule]:
    documents = connection.scalars(sa.select(table.c.document).where(*where).order_by(table.c.owner, table.c.number))
    return [Schedule.model_validate_json(document) for document in documents]


def _unchanged(schedule: Schedule) -> tuple[sa.ColumnElement[bool], ...]:
    return table.c.id == schedule.id, table.c.revision == schedule.revision
