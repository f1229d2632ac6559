"""The console's documents, and its index of the audit log."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    serial, moment = sa.BigInteger().with_variant(sa.Integer(), "sqlite"), sa.DateTime(timezone=True)
    op.create_table(
        "console_document",
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("document", sa.JSON, nullable=False),
        sa.PrimaryKeyConstraint("name", name="pk_console_document"),
    )
    op.create_table(
        "catalog_author",
        sa.Column("published_id", serial, nullable=False, autoincrement=False),
        sa.Column("author", sa.Text, nullable=False),
        sa.Column("cause", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("published_id", name="pk_catalog_author"),
    )
    op.create_table(
        "trace_event",
        sa.Column("position", serial, nullable=False, autoincrement=False),
        sa.Column("at", moment, nullable=False),
        sa.Column("trace_id", sa.Text, nullable=False),
        sa.Column("actor", sa.Text),
        sa.Column("action", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("position", name="pk_trace_event"),
    )
    op.create_index("ix_trace_event_at", "trace_event", ["at"])
    op.create_index("ix_trace_event_trace_id", "trace_event", ["trace_id"])
    op.create_index("ix_trace_event_actor", "trace_event", ["actor", "at"])
    op.create_index("ix_trace_event_action", "trace_event", ["action", "at"])
    op.create_index("ix_trace_event_both", "trace_event", ["actor", "action", "at"])
    op.create_table(
        "trace_wait",
        sa.Column("key", sa.Text, nullable=False),
        sa.Column("since", moment, nullable=False),
        sa.Column("position", sa.BigInteger, nullable=False),
        sa.PrimaryKeyConstraint("key", name="pk_trace_wait"),
    )
    op.create_table(
        "daily_count",
        sa.Column("day", sa.Date, nullable=False),
        sa.Column("measure", sa.Text, nullable=False),
        sa.Column("bucket", sa.Text, nullable=False),
        sa.Column("total", sa.Integer, nullable=False),
        sa.PrimaryKeyConstraint("day", "measure", "bucket", name="pk_daily_count"),
    )
    op.create_table(
        "unknown_word",
        sa.Column("word", sa.Text, nullable=False),
        sa.Column("position", sa.BigInteger, nullable=False),
        sa.Column("at", moment, nullable=False),
        sa.Column("actor", sa.Text, nullable=False),
        sa.Column("roles", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("word", "position", name="pk_unknown_word"),
    )
    op.create_index("ix_unknown_word_at", "unknown_word", ["at"])
