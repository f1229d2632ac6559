"""The tables that carry a message. Other modules of this package add theirs to `metadata`."""

from datetime import UTC, datetime

import sqlalchemy as sa

metadata = sa.MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_name)s",
        "ix": "ix_%(table_name)s_%(column_0_name)s",
    }
)

SERIAL = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


class Moment(sa.TypeDecorator[datetime]):
    """A time with a zone, kept in UTC. SQLite would drop the zone without converting."""

    impl = sa.DateTime(timezone=True)
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: sa.Dialect) -> datetime | None:
        return value and value.astimezone(UTC)

    def process_result_value(self, value: datetime | None, dialect: sa.Dialect) -> datetime | None:
        return value and (value.astimezone(UTC) if value.tzinfo else value.replace(tzinfo=UTC))


job = sa.Table(
    "job",
    metadata,
    sa.Column("id", SERIAL, primary_key=True),
    sa.Column("kind", sa.Text, nullable=False),
    sa.Column("payload", sa.JSON, nullable=False),
    sa.Column("key", sa.Text, unique=True),
    sa.Column("lane", sa.Text),
    sa.Column("trace_id", sa.Text, nullable=False),
    sa.Column("state", sa.Text, nullable=False),  # open, done or set_aside
    sa.Column("attempt", sa.Integer, nullable=False),
    sa.Column("due_at", Moment, nullable=False),  # While it runs, the end of its lease.
    sa.Column("woken_at", Moment, nullable=False),
    sa.Index("ix_job_due", "state", "due_at"),
    sa.Index("ix_job_lane", "lane", "state", "id"),
    sqlite_autoincrement=True,
)

outbox = sa.Table(
    "outbox",
    metadata,
    sa.Column("id", SERIAL, primary_key=True),
    sa.Column("platform", sa.Text, nullable=False),
    sa.Column("lane", sa.Text, nullable=False),  # "chat:ID" or "person:LOGIN"
    sa.Column("letter", sa.JSON, nullable=False),
    sa.Column("subject", sa.Text, index=True),
    sa.Column("redraws", SERIAL),  # The id of an earlier row.
    sa.Column("handle", sa.Text),
    sa.Column("trace_id", sa.Text, nullable=False),
    sa.Column("state", sa.Text, nullable=False),  # open, held, sent or failed
    sa.Column("attempt", sa.Integer, nullable=False),
    sa.Column("due_at", Moment, nullable=False),
    sa.Column("created_at", Moment, nullable=False, index=True),
    sa.Index("ix_outbox_lane", "state", "platform", "lane", "id"),
    sqlite_autoincrement=True,
)

kept = sa.Table(
    "kept",
    metadata,
    sa.Column("shelf", sa.Text, primary_key=True),
    sa.Column("key", sa.Text, primary_key=True),
    sa.Column("value", sa.JSON, nullable=False),
    sa.Column("expires_at", Moment, nullable=False, index=True),
)

lease = sa.Table(
    "lease",
    metadata,
    sa.Column("name", sa.Text, primary_key=True),
    sa.Column("holder", sa.Text, nullable=False),
    sa.Column("expires_at", Moment, nullable=False),
)

account = sa.Table(
    "account",
    metadata,
    sa.Column("platform", sa.Text, primary_key=True),
    sa.Column("tenant", sa.Text, primary_key=True),
    sa.Column("user_id", sa.Text, primary_key=True),
    sa.Column("login", sa.Text, nullable=False, index=True),
    sa.Column("checked_at", Moment, nullable=False),
)

preference = sa.Table(
    "preference",
    metadata,
    sa.Column("login", sa.Text, primary_key=True),
    sa.Column("setting", sa.Text, primary_key=True),
    sa.Column("value", sa.Text),  # NULL: they were offered the choice, and follow the organisation.
)

room = sa.Table(
    "room",
    metadata,
    sa.Column("platform", sa.Text, primary_key=True),
    sa.Column("chat", sa.Text, primary_key=True),
    sa.Column("clearance", sa.Text, nullable=False),
    sa.Column("first_asker", sa.Text),  # Helps an admin tell one chat id from another.
    sa.Column("created_at", Moment, nullable=False),
)

room_consent = sa.Table(
    "room_consent",
    metadata,
    sa.Column("platform", sa.Text, primary_key=True),
    sa.Column("chat", sa.Text, primary_key=True),
    sa.Column("login", sa.Text, primary_key=True),
)

reply = sa.Table(
    "reply",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("trace_id", sa.Text, nullable=False, index=True),
    sa.Column("login", sa.Text, nullable=False),
    sa.Column("kind", sa.Text, nullable=False),
    sa.Column("intent_score", sa.Float, nullable=False),
    sa.Column("document", sa.Text, nullable=False),
    sa.Column("created_at", Moment, nullable=False, index=True),
)

file = sa.Table(
    "file",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("content", sa.LargeBinary, nullable=False),
    sa.Column("expires_at", Moment, nullable=False, index=True),
)

published_catalog = sa.Table(
    "published_catalog",
    metadata,
    sa.Column("id", SERIAL, primary_key=True),
    sa.Column("version", sa.Text, nullable=False),
    sa.Column("document", sa.Text, nullable=False),
    sa.Column("published_at", Moment, nullable=False),
    sqlite_autoincrement=True,
)
