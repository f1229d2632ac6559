"""Learned versions with their models, and each day's drift."""

from dataclasses import dataclass
from datetime import date, datetime
from typing import Any

import sqlalchemy as sa

from core.learning.version import Contents, EntityType, Report, State, Version
from core.store.database import upsert
from core.store.schema import Moment, metadata

table = sa.Table(
    "learned_version",
    metadata,
    sa.Column("number", sa.Integer, primary_key=True),
    sa.Column("state", sa.Text, nullable=False),
    sa.Column("created_at", Moment, nullable=False),
    sa.Column("promoted_at", Moment),
    sa.Column("trial_until", Moment),
    sa.Column("previous", sa.Integer, nullable=False),
    sa.Column("decided_by", sa.Text),
    sa.Column("document", sa.JSON, nullable=False),
    sa.Column("recogniser", sa.LargeBinary, nullable=False),  # CRFsuite's own format: weights, and no code.
    sa.Column("ranker", sa.LargeBinary, nullable=False),
    sqlite_autoincrement=True,
)
drift = sa.Table(
    "drift",
    metadata,
    sa.Column("day", sa.Date, primary_key=True),
    sa.Column("version", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("entity_type", sa.Text, primary_key=True),
    sa.Column("mentions", sa.Integer, nullable=False),
    sa.Column("confidence", sa.Float, nullable=False),
    sa.Column("reference", sa.Float, nullable=False),
)

_HEADINGS = [table.c[name] for name in Version.model_fields if name not in Contents.model_fields]


@dataclass(frozen=True)
class DriftPoint:
    day: date
    version: int
    entity_type: EntityType
    mentions: int
    confidence: float
    reference: float

    @property
    def drop(self) -> float:
        return 1 - self.confidence / self.reference if self.reference else 0


def add(connection: sa.Connection, contents: Contents, recogniser: bytes, ranker: bytes, now: datetime) -> int:
    """It takes the place of the candidate that was in shadow."""
    supersede(connection)
    row = {"state": "shadow", "created_at": now, "previous": 0, "document": contents.model_dump(mode="json")}
    adding = table.insert().values(**row, recogniser=recogniser, ranker=ranker).returning(table.c.number)
    number: int = connection.execute(adding).scalar_one()
    return number


def supersede(connection: sa.Connection) -> None:
    connection.execute(table.update().filter_by(state="shadow").values(state="superseded"))


def move(connection: sa.Connection, number: int, old: State, new: State, **more: Any) -> bool:
    """False if it was not in the `old` state."""
    moving = table.update().filter_by(number=number, state=old).values(state=new, **more)
    return bool(connection.execute(moving).rowcount)


def set_report(connection: sa.Connection, version: Version, report: Report) -> None:
    contents = Contents(words=version.words, references=version.references, report=report)
    connection.execute(
        table.update().filter_by(number=version.number).values(document=contents.model_dump(mode="json"))
    )


def listed(connection: sa.Connection, most: int = 50, before: int | None = None) -> list[Version]:
    """Newest first."""
    return _newest(connection, most, table.c.number < before if before else sa.true())


def find(connection: sa.Connection, number: int) -> Version | None:
    return next(iter(_newest(connection, 1, table.c.number == number)), None)


def in_state(connection: sa.Connection, state: State) -> Version | None:
    return next(iter(_newest(connection, 1, table.c.state == state)), None)


def standing(connection: sa.Connection) -> list[sa.Row[Any]]:
    """The live version and the candidate, without their contents."""
    return list(connection.execute(sa.select(*_HEADINGS).where(table.c.state.in_(("live", "shadow")))))


def models(connection: sa.Connection, number: int) -> tuple[bytes, bytes]:
    row = connection.execute(sa.select(table.c.recogniser, table.c.ranker).filter_by(number=number)).one()
    return row.recogniser, row.ranker


def note_drift(connection: sa.Connection, point: DriftPoint) -> None:
    upsert(connection, drift, **vars(point))


def drift_series(connection: sa.Connection, since: date = date.min) -> list[DriftPoint]:
    rows = connection.execute(sa.select(drift).where(drift.c.day >= since).order_by(*drift.primary_key))
    return [DriftPoint(*row) for row in rows]


def forget(connection: sa.Connection, before: datetime) -> None:
    """The live version and the one behind it stay, without the sentences that their reports quote."""
    live = in_state(connection, "live")
    needed = (live.number, live.previous) if live else ()
    for version in filter(None, (find(connection, number) for number in needed)):
        if version.created_at < before and version.report.differences:
            set_report(connection, version, version.report.model_copy(update={"differences": ()}))
    connection.execute(table.delete().where(table.c.created_at < before, table.c.number.not_in(needed)))
    connection.execute(drift.delete().where(drift.c.day < before.date()))


def _newest(connection: sa.Connection, most: int, where: sa.ColumnElement[bool]) -> list[Version]:
    query = sa.select(*_HEADINGS, table.c.document).where(where).order_by(table.c.number.desc()).limit(most)
    rows = (row._asdict() for row in connection.execute(query))
    return [Version.model_validate(row.pop("document") | row) for row in rows]
