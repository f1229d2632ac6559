"""The audit log, and requests for access."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

IS_SEALING = (
    "OLD.position IS NULL AND NEW.arrival = OLD.arrival AND NEW.id = OLD.id "
    "AND NEW.text = OLD.text AND NEW.signature = OLD.signature"
)
IS_PRUNED = "COALESCE(OLD.position <= (SELECT MAX(position) FROM audit_pruning), FALSE)"
COMPLAINT = "the audit log is append-only"
GUARDS = {
    "sqlite": [
        f"CREATE TRIGGER audit_entry_{event.lower()} BEFORE {event} ON audit_entry WHEN NOT ({allowed}) "
        f"BEGIN SELECT RAISE(ABORT, '{COMPLAINT}'); END"
        for event, allowed in (("UPDATE", IS_SEALING), ("DELETE", IS_PRUNED))
    ],
    "postgresql": [
        f"""CREATE FUNCTION audit_entry_guard() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
            IF TG_OP = 'UPDATE' THEN IF {IS_SEALING} THEN RETURN NEW; END IF; END IF;
            IF TG_OP = 'DELETE' THEN IF {IS_PRUNED} THEN RETURN OLD; END IF; END IF;
            RAISE EXCEPTION '{COMPLAINT}';
        END $$""",
        "CREATE TRIGGER audit_entry_rows BEFORE UPDATE OR DELETE ON audit_entry "
        "FOR EACH ROW EXECUTE FUNCTION audit_entry_guard()",
        "CREATE TRIGGER audit_entry_truncate BEFORE TRUNCATE ON audit_entry EXECUTE FUNCTION audit_entry_guard()",
    ],
}


def upgrade() -> None:
    op.create_table(
        "audit_entry",
        sa.Column("arrival", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.Column("id", sa.Text, nullable=False),
        sa.Column("text", sa.Text, nullable=False),
        sa.Column("signature", sa.Text, nullable=False),
        sa.Column("position", sa.BigInteger),
        sa.Column("link", sa.Text),
        sa.Column("seal", sa.Text),
        sa.PrimaryKeyConstraint("arrival", name="pk_audit_entry"),
        sa.UniqueConstraint("id", name="uq_audit_entry_id"),
        sa.UniqueConstraint("position", name="uq_audit_entry_position"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "audit_pruning",
        sa.Column("position", sa.BigInteger, nullable=False, autoincrement=False),
        sa.Column("link", sa.Text, nullable=False),
        sa.Column("signature", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("position", name="pk_audit_pruning"),
    )
    for statement in GUARDS[op.get_bind().dialect.name]:
        op.execute(statement)
    op.create_table(
        "access_request",
        sa.Column("id", sa.Text, nullable=False),
        sa.Column("login", sa.Text, nullable=False),
        sa.Column("state", sa.Text, nullable=False),
        sa.Column("until", sa.DateTime(timezone=True), nullable=False),
        sa.Column("document", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_access_request"),
    )
    op.create_index("ix_access_request_login", "access_request", ["login"])
