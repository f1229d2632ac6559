"""Calls to tools, and each tool's breaker."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "tool_call",
        sa.Column("slot", sa.Text, nullable=False),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("forget_at", sa.DateTime(timezone=True)),
        sa.Column("document", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("slot", name="pk_tool_call"),
    )
    op.create_table(
        "tool_health",
        sa.Column("tool", sa.Text, nullable=False),
        sa.Column("failures", sa.Integer, nullable=False),
        sa.Column("down_since", sa.DateTime(timezone=True)),
        sa.Column("not_before", sa.DateTime(timezone=True)),
        sa.Column("cause", sa.Text),
        sa.PrimaryKeyConstraint("tool", name="pk_tool_health"),
    )
