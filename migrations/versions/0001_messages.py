"""Jobs, the outbox, and what is kept between one message and the next."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

SERIAL = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
MOMENT = sa.DateTime(timezone=True)


def required(name: str, kind: Any = sa.Text) -> sa.Column[Any]:
    return sa.Column(name, kind, nullable=False)


def create(table: str, key: list[sa.Column[Any]], *columns: Any, indexed: tuple[str, ...] = ()) -> None:
    primary_key = sa.PrimaryKeyConstraint(*(column.name for column in key), name=f"pk_{table}")
    op.create_table(table, *key, *columns, primary_key, sqlite_autoincrement=key[0].type is SERIAL)
    for column in indexed:
        op.create_index(f"ix_{table}_{column}", table, [column])


def upgrade() -> None:
    create(
        "job",
        [required("id", SERIAL)],
        required("kind"),
        required("payload", sa.JSON),
        sa.Column("key", sa.Text),
        sa.Column("lane", sa.Text),
        required("trace_id"),
        required("state"),
        required("attempt", sa.Integer),
        required("due_at", MOMENT),
        required("woken_at", MOMENT),
        sa.UniqueConstraint("key", name="uq_job_key"),
        sa.Index("ix_job_due", "state", "due_at"),
        sa.Index("ix_job_lane", "lane", "state", "id"),
    )
    create(
        "outbox",
        [required("id", SERIAL)],
        required("platform"),
        required("lane"),
        required("letter", sa.JSON),
        sa.Column("subject", sa.Text),
        sa.Column("redraws", SERIAL),
        sa.Column("handle", sa.Text),
        required("trace_id"),
        required("state"),
        required("attempt", sa.Integer),
        required("due_at", MOMENT),
        required("created_at", MOMENT),
        sa.Index("ix_outbox_lane", "state", "platform", "lane", "id"),
        indexed=("subject", "created_at"),
    )
    create(
        "kept",
        [required("shelf"), required("key")],
        required("value", sa.JSON),
        required("expires_at", MOMENT),
        indexed=("expires_at",),
    )
    create("lease", [required("name")], required("holder"), required("expires_at", MOMENT))
    create(
        "account",
        [required("platform"), required("tenant"), required("user_id")],
        required("login"),
        required("checked_at", MOMENT),
        indexed=("login",),
    )
    create("preference", [required("login"), required("setting")], sa.Column("value", sa.Text))
    create(
        "room",
        [required("platform"), required("chat")],
        required("clearance"),
        sa.Column("first_asker", sa.Text),
        required("created_at", MOMENT),
    )
    create("room_consent", [required("platform"), required("chat"), required("login")])
    create(
        "reply",
        [required("id")],
        required("trace_id"),
        required("login"),
        required("kind"),
        required("intent_score", sa.Float),
        required("document"),
        required("created_at", MOMENT),
        indexed=("trace_id", "created_at"),
    )
    create(
        "file",
        [required("id")],
        required("content", sa.LargeBinary),
        required("expires_at", MOMENT),
        indexed=("expires_at",),
    )
    create(
        "published_catalog",
        [required("id", SERIAL)],
        required("version"),
        required("document"),
        required("published_at", MOMENT),
    )
