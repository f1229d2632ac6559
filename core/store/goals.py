"""Plans of several steps. The document is the run; the other columns are for finding it."""

from datetime import datetime

import sqlalchemy as sa

from core.goals.run import OPEN, Run
from core.store.database import new_id
from core.store.schema import Moment, metadata

table = sa.Table(
    "goal",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("origin", sa.Text, nullable=False, unique=True),
    sa.Column("revision", sa.Integer, nullable=False),
    sa.Column("state", sa.Text, nullable=False, index=True),
    sa.Column("since", Moment, nullable=False),
    sa.Column("asker", sa.Text, nullable=False),
    sa.Column("trace_id", sa.Text, nullable=False),
    sa.Column("document", sa.Text, nullable=False),
)


def insert(connection: sa.Connection, run: Run, now: datetime) -> bool:
    """False if its message has started one already."""
    origin = f"{run.instruction.sender.platform}:{run.instruction.key}"
    row = {"id": run.id, "origin": origin, "asker": run.login, "trace_id": run.trace_id, **_row(run, now)}
    return new_id(connection, table, row) is not None


def replace(connection: sa.Connection, before: Run, after: Run, now: datetime) -> bool:
    """False if the stored run is no longer `before`."""
    unmoved = table.update().where(table.c.id == before.id, table.c.revision == before.revision)
    return connection.execute(unmoved.values(_row(after, now))).rowcount == 1


def find(connection: sa.Connection, goal_id: str) -> Run | None:
    return next(iter(_where(connection, table.c.id == goal_id)), None)


def still_open(connection: sa.Connection, asker: str | None = None, trace_id: str | None = None) -> list[Run]:
    wanted = [column == value for column, value in ((table.c.asker, asker), (table.c.trace_id, trace_id)) if value]
    return _where(connection, table.c.state.in_(OPEN), *wanted)


def forget(connection: sa.Connection, ended_before: datetime) -> None:
    connection.execute(table.delete().where(table.c.since < ended_before, table.c.state.not_in(OPEN)))


def _where(connection: sa.Connection, *conditions: sa.ColumnElement[bool]) -> list[Run]:
    return [
        Run.model_validate_json(text) for text in connection.scalars(sa.select(table.c.document).where(*conditions))
    ]


def _row(run: Run, now: datetime) -> dict[str, object]:
    return {"revision": run.revision, "state": run.state, "since": now, "document": run.model_dump_json()}
