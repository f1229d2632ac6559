"""The history of sentences, feedback, learned versions, suggestions and drift."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    moment = sa.DateTime(timezone=True)
    op.create_table(
        "sentence",
        sa.Column("serial", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.Column("id", sa.Text, nullable=False),
        sa.Column("trace_id", sa.Text, nullable=False),
        sa.Column("login", sa.Text, nullable=False),
        sa.Column("chat", sa.Text, nullable=False),
        sa.Column("at", moment, nullable=False),
        sa.Column("text", sa.Text, nullable=False),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("mark", sa.Text),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("detail", sa.JSON, nullable=False),
        sa.PrimaryKeyConstraint("serial", name="pk_sentence"),
        sa.UniqueConstraint("id", name="uq_sentence_id"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_sentence_at", "sentence", ["at"])
    op.create_index("ix_sentence_speaker", "sentence", ["login", "chat", "serial"])
    op.create_table(
        "feedback",
        sa.Column("sentence_id", sa.Text, nullable=False),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("corrected_id", sa.Text),
        sa.Column("at", moment, nullable=False),
        sa.PrimaryKeyConstraint("sentence_id", "kind", name="pk_feedback"),
    )
    op.create_index("ix_feedback_at", "feedback", ["at"])
    op.create_table(
        "suggestion",
        sa.Column("id", sa.Text, nullable=False),
        sa.Column("said", sa.Text, nullable=False),
        sa.Column("means", sa.Text, nullable=False),
        sa.Column("source", sa.Text, nullable=False),
        sa.Column("state", sa.Text, nullable=False),
        sa.Column("logins", sa.JSON, nullable=False),
        sa.Column("sentence", sa.Text, nullable=False),
        sa.Column("created_at", moment, nullable=False),
        sa.Column("decided_by", sa.Text),
        sa.Column("decided_at", moment),
        sa.PrimaryKeyConstraint("id", name="pk_suggestion"),
    )
    op.create_table(
        "learned_version",
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("state", sa.Text, nullable=False),
        sa.Column("created_at", moment, nullable=False),
        sa.Column("promoted_at", moment),
        sa.Column("trial_until", moment),
        sa.Column("previous", sa.Integer, nullable=False),
        sa.Column("decided_by", sa.Text),
        sa.Column("document", sa.JSON, nullable=False),
        sa.Column("recogniser", sa.LargeBinary, nullable=False),
        sa.Column("ranker", sa.LargeBinary, nullable=False),
        sa.PrimaryKeyConstraint("number", name="pk_learned_version"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "drift",
        sa.Column("day", sa.Date, nullable=False),
        sa.Column("version", sa.Integer, nullable=False, autoincrement=False),
        sa.Column("entity_type", sa.Text, nullable=False),
        sa.Column("mentions", sa.Integer, nullable=False),
        sa.Column("confidence", sa.Float, nullable=False),
        sa.Column("reference", sa.Float, nullable=False),
        sa.PrimaryKeyConstraint("day", "version", "entity_type", name="pk_drift"),
    )
