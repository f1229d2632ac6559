"""What replies and change requests leave in the audit log."""

import sqlalchemy as sa

from core.approvals.request import Request
from core.audit import details
from core.outcomes import CallPreview
from core.policy.person import Person
from core.tools.batch import trail_of
from workers.auditing import record
from workers.context import Context
from workers.registry import REQUEST_LISTENERS, WITNESSES, Disclosure


def record_reply(context: Context, connection: sa.Connection, seen: Disclosure) -> None:
    facts = details.of_outcome(context.catalog, seen.person, seen.outcome) | {"to": seen.to, "because": seen.because}
    if seen.exported_rows is not None:
        facts["rows"] = seen.exported_rows
    record(context, connection, seen.trace_id, "reply", seen.person.login, facts)


def record_move(context: Context, connection: sa.Connection, before: Request | None, after: Request) -> None:
    trace_id, facts = after.origin.trace_id, details.of_move(before, after)
    actor = after.author.login if before is None else None
    if before and len(after.decisions) > len(before.decisions):
        actor = after.decisions[-1].by.login
    if before is None or before.preview != after.preview:
        asker = context.directory.remembered(after.asker.login) or Person(**after.asker.model_dump())
        facts |= details.of_outcome(context.catalog, asker, after.preview)
    record(context, connection, trace_id, "request", actor, facts)
    if isinstance(after.preview, CallPreview):
        if after.tally and (trail := trail_of(connection, after.operation, after.preview)):
            calls = details.of_calls(after, trail)
            record(context, connection, trace_id, "calls", after.asker.login, calls, once=after.operation)
    elif after.state == "done":
        receipt = details.of_receipt(context.catalog, after)
        record(context, connection, trace_id, "receipt", after.asker.login, receipt, once=after.operation)


WITNESSES.append(record_reply)
REQUEST_LISTENERS.append(record_move)
