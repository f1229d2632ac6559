"""Change requests, from preview to result."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "change_request",
        sa.Column("id", sa.Text, nullable=False),
        sa.Column("origin", sa.Text, nullable=False),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("state", sa.Text, nullable=False),
        sa.Column("since", sa.DateTime(timezone=True), nullable=False),
        sa.Column("asker", sa.Text, nullable=False),
        sa.Column("entity", sa.Text, nullable=False),
        sa.Column("undoes", sa.Text),
        sa.Column("assignee", sa.Text),
        sa.Column("document", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_change_request"),
        sa.UniqueConstraint("origin", name="uq_change_request_origin"),
    )
    for column in ("state", "asker", "undoes", "assignee"):
        op.create_index(f"ix_change_request_{column}", "change_request", [column])
