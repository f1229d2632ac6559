"""The browser chat's history."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "web_message",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.Column("key", sa.Text, nullable=False),
        sa.Column("room", sa.Text, nullable=False),
        sa.Column("reader", sa.Text, nullable=False),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("content", sa.JSON, nullable=False),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_web_message"),
        sa.UniqueConstraint("key", name="uq_web_message_key"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_web_message_created_at", "web_message", ["created_at"])
    op.create_index("ix_web_message_reader", "web_message", ["room", "reader", "id"])
