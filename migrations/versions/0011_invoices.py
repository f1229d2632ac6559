"""Invoices that have been entered."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    op.create_table(
        "seen_invoice",
        sa.Column("request", sa.Text, nullable=False),
        sa.Column("asker", sa.Text, nullable=False),
        sa.Column("number", sa.Text),
        sa.Column("is_number_sure", sa.Boolean, nullable=False),
        sa.Column("total", sa.Text),
        sa.Column("date", sa.Text),
        sa.Column("fingerprint", sa.Text, nullable=False),
        sa.Column("seen_at", sa.DateTime(timezone=True), nullable=False),
        sa.PrimaryKeyConstraint("request", name="pk_seen_invoice"),
    )
    op.create_index("ix_seen_invoice_number", "seen_invoice", ["number"])
    op.create_index("ix_seen_invoice_total", "seen_invoice", ["total"])
