"""Finding out whether a transaction committed, when the worker that ran it did not live to say so."""

from functools import lru_cache
from typing import Literal

import sqlalchemy as sa

from core.catalog.model import Catalog
from core.errors import FenfuError
from core.sandbox.commit import Effect, Transaction, transaction
from core.sandbox.images import digest
from core.sandbox.source import Source

Verdict = Literal["applied", "not_applied", "unknown"]


class StillRunning(FenfuError):
    """The transaction is open. Ask again later."""


@lru_cache(maxsize=16)
def receipt_table(source: Source, full_name: str) -> sa.Table:
    """Made if it is missing. An account that may not create tables needs the owner to make it."""
    schema, _, name = full_name.rpartition(".")
    table = sa.Table(
        name,
        sa.MetaData(),
        sa.Column("id", sa.String(64), primary_key=True),
        sa.Column("applied_at", sa.DateTime, nullable=False, server_default=sa.func.current_timestamp()),
        schema=schema or None,
    )
    try:
        table.create(source.engine, checkfirst=True)
    except sa.exc.DBAPIError:
        if not sa.inspect(source.engine).has_table(name, table.schema):  # Else another worker has just made it.
            raise
    return table


def leave_receipt(business: Transaction, table: sa.Table, operation: str) -> bool:
    """False if the operation has one already. It waits for a rival transaction that has left one to end."""
    try:
        business.connection.execute(sa.insert(table).values(id=operation))
    except sa.exc.IntegrityError:
        return False
    return True


def verdict_on(source: Source, catalog: Catalog, operation: str, entity: str, effect: Effect) -> Verdict:
    """Every test here waits for the transaction in question to end, so `not_applied` is final."""
    receipts = receipt_table(source, effect.receipt_table) if effect.receipt_table else None
    with transaction(source, catalog) as business:
        if receipts is not None:
            return "not_applied" if leave_receipt(business, receipts, operation) else "applied"
        if effect.transaction and (verdict := _ask_postgresql(business, effect.transaction)):
            return verdict
        found = digest(business.lock(entity, effect.keys))
    # Rows that look as they did before prove nothing: someone may have put them back since.
    return "applied" if found == effect.digest_after else "unknown"


def _ask_postgresql(business: Transaction, transaction_id: str) -> Verdict | None:
    status = sa.text("SELECT pg_xact_status(CAST(:id AS xid8))")
    match business.connection.execute(status, {"id": transaction_id}).scalar():
        case "committed":
            return "applied"
        case "aborted":
            return "not_applied"
        case "in progress":
            raise StillRunning(f"PostgreSQL transaction {transaction_id} is still open")
    return None  # Too old for the server to remember.
