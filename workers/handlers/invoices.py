"""Keeping track of the invoices behind change requests."""

from datetime import timedelta
from typing import Any

import sqlalchemy as sa

from core.approvals.lifecycle import OPEN
from core.approvals.request import Request
from core.store import jobs, seen_invoices
from workers.context import Context
from workers.registry import REQUEST_LISTENERS, daily_job

STANDING = (*OPEN, "done", "unknown")


def track_invoice(context: Context, connection: sa.Connection, before: Request | None, after: Request) -> None:
    """One that was cancelled, rejected or undone may be sent again without a warning."""
    if after.undoes and after.state == "done":
        seen_invoices.remove(connection, after.undoes)
    summary: Any = next((said.values for said in after.preview.notes if said.key == "invoice.read"), None)
    if summary is None or after.undoes:
        return
    if after.state not in STANDING:
        seen_invoices.remove(connection, after.id)
    elif before is None:
        read = summary["read"]
        number = summary["number"] or read.get("number")
        seen = seen_invoices.Seen(
            request=after.id,
            asker=after.asker.login,
            number=number and number.upper(),
            is_number_sure="number" in read,
            total=summary["total"],
            date=read.get("date"),
            fingerprint=summary["fingerprint"],
        )
        seen_invoices.add(connection, seen, context.now())


@daily_job("forget_invoices")
def forget_invoices(context: Context, job: jobs.Job) -> None:
    with jobs.finishing(context.database, job) as connection:
        seen_invoices.forget(connection, context.now() - timedelta(days=context.catalog.audit.keep_days))


REQUEST_LISTENERS.append(track_invoice)
