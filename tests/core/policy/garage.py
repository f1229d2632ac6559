"""A few rows with every awkward trait: an enum, a zoned time, soft deletes, lines, ties, empty and hidden values."""

from datetime import UTC, date, datetime

import sqlalchemy as sa

from core.catalog.model import Catalog

TODAY = date(2026, 3, 4)  # A Wednesday.

metadata = sa.MetaData()
fitters = sa.Table(
    "fitters",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("login", sa.String(20)),
    sa.Column("full name", sa.String(20), key="name"),
    sa.Column("bay", sa.String(20)),
    sa.Column("boss", sa.Integer),
    sa.Column("phone", sa.String(20)),
    sa.Column("wage", sa.Numeric(10, 2)),
    sa.Column("pin", sa.String(8)),
)
jobs = sa.Table(
    "order",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("fitter", sa.Integer),
    sa.Column("state", sa.Enum("done", "open", "void", name="job_state")),
    sa.Column("note", sa.String(40)),
    sa.Column("price", sa.Numeric(12, 2)),
    sa.Column("hours", sa.Integer),
    sa.Column("urgent", sa.Boolean),
    sa.Column("due", sa.Date),
    sa.Column("opened", sa.DateTime),
    sa.Column("paid", sa.DateTime(timezone=True)),
    sa.Column("gone", sa.Boolean),
)
parts = sa.Table(
    "parts",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("job", sa.Integer),
    sa.Column("cost", sa.Numeric(10, 2)),
)

FITTERS = [
    (1, "ann", "安妮", "north", None, "13800001111", 900, "1111"),
    (2, "bob", "Bob", "north", 1, "13800002222", 500, "2222"),
    (3, "cat", "Cat", "south", 1, None, 600, "3333"),
    (4, "dan", "Dan", None, 3, "42", 400, "4444"),
]
# The last two times of a row are on the clocks of Shanghai; `paid` is stored with its zone.
JOBS = [
    (1, 2, "done", "50% off_road", 100.10, 2, True, "2025-12-31", "2025-12-28 23:59:59", "2026-01-01 00:30", False),
    (2, 2, "done", "Brake pads", 200.20, 3, False, "2026-03-01", "2026-03-01 00:00:00", "2026-03-01 23:30", False),
    (3, 3, "open", "换机油 O'Neil", 200.20, 0, False, "2026-03-04", "2026-03-02 06:00:00", None, False),
    (4, 3, "void", "", 50, 1, None, "2026-04-01", "2026-03-04 23:59:59", None, False),
    (5, None, "open", None, None, 7, True, None, None, None, False),
    (6, 2, "done", "deleted", 9000, 9, False, "2026-03-01", "2026-03-01 12:00:00", None, True),
]
PARTS = [(1, 1, 10), (2, 1, 20), (3, 3, 5), (4, 6, 1000), (5, 5, 7)]

CATALOG = Catalog(
    entities={
        "fitters": {
            "label": "name",
            "fields": {
                "id": {"type": "integer"},
                "login": {},
                "name": {"column": "full name"},
                "bay": {},
                "boss": {"type": "integer", "link": {"to": "fitters"}},
                "phone": {"personal": True},
                "wage": {"type": "money", "level": 3},
                "pin": {"secret": True},
            },
        },
        "jobs": {
            "table": "order",
            "live": "not gone",
            "fields": {
                "id": {"type": "integer"},
                "fitter": {"type": "integer", "link": {"to": "fitters"}},
                "state": {"codes": {"open": "open", "done": "done", "void": "void"}},
                "note": {},
                "price": {"type": "money"},
                "hours": {"type": "integer"},
                "urgent": {"type": "boolean"},
                "due": {"type": "date"},
                "opened": {"type": "datetime"},
                "paid": {"type": "datetime", "zoned": True},
                "gone": {"type": "boolean"},
            },
        },
        "parts": {
            "fields": {
                "id": {"type": "integer"},
                "job": {"type": "integer", "link": {"to": "jobs", "part_of": True}},
                "cost": {"type": "money"},
            }
        },
    },
    people={"entity": "fitters", "manager": "boss", "department": "bay"},
    roles={
        "owner": {"members": "ann", "sees_everything": True},
        "fitter": {
            "members": "bob",
            "masks_personal": True,
            "rows": {"fitters": "all", "jobs": "fitter = me", "parts": "all"},
        },
        "foreman": {"members": ["cat", "dan"], "rows": {"fitters": "all", "jobs": "fitter.bay = me.department"}},
    },
)


def build(url):
    engine = sa.create_engine(url, poolclass=sa.NullPool)

    def zoned(text):
        moment = datetime.fromisoformat(f"{text}+08:00")
        # SQLite keeps such times in UTC. MariaDB has no zones, and keeps the organisation's clock.
        return moment.astimezone(UTC) if engine.dialect.name != "mysql" else moment.replace(tzinfo=None)

    def job(*row):
        *plain, due, opened, paid, gone = row
        times = due and date.fromisoformat(due), opened and datetime.fromisoformat(opened), paid and zoned(paid)
        return *plain, *times, gone

    with engine.begin() as connection:
        metadata.create_all(connection)
        for table, rows in ((fitters, FITTERS), (jobs, [job(*row) for row in JOBS]), (parts, PARTS)):
            connection.execute(table.insert(), [dict(zip(table.c.keys(), row, strict=True)) for row in rows])
