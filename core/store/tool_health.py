"""Each tool's breaker, which all workers share."""

from dataclasses import asdict, dataclass
from datetime import datetime
from typing import Literal

import sqlalchemy as sa

from core.catalog.model import Catalog
from core.store.database import insert_if_new
from core.store.schema import Moment, metadata

table = sa.Table(
    "tool_health",
    metadata,
    sa.Column("tool", sa.Text, primary_key=True),
    sa.Column("failures", sa.Integer, nullable=False),
    sa.Column("down_since", Moment),
    sa.Column("not_before", Moment),
    sa.Column("cause", sa.Text),
)


@dataclass(frozen=True)
class Health:
    tool: str
    failures: int = 0  # In a row.
    down_since: datetime | None = None
    not_before: datetime | None = None  # No call is made until then.
    cause: str | None = None  # Of the last failure: "unreachable", "timeout", "broken" or an HTTP status.

    @property
    def state(self) -> Literal["up", "down"]:
        return "down" if self.down_since else "up"


def of_tool(connection: sa.Connection, tool: str) -> Health:
    row = connection.execute(table.select().where(table.c.tool == tool)).first()
    return Health(*row) if row else Health(tool)


def of_all(connection: sa.Connection, catalog: Catalog) -> list[Health]:
    """A tool that has never been called counts as up."""
    known = {row.tool: Health(*row) for row in connection.execute(table.select())}
    return [known.get(tool) or Health(tool) for tool in catalog.tools]


def locked(connection: sa.Connection, tool: str) -> Health:
    """No other worker changes it until the transaction ends."""
    insert_if_new(connection, table, {"tool": tool, "failures": 0})
    return Health(*connection.execute(table.select().where(table.c.tool == tool).with_for_update()).one())


def write(connection: sa.Connection, health: Health) -> None:
    connection.execute(table.update().where(table.c.tool == health.tool).values(asdict(health)))
