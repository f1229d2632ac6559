"""The approvals office of a worker: each move posts its cards and sets its timer, in the move's own transaction."""

from datetime import timedelta
from functools import partial

import sqlalchemy as sa

from core.approvals.office import Office
from core.approvals.request import Request
from core.approvals.timers import next_look
from core.store import jobs
from workers.context import Context
from workers.registry import REQUEST_LISTENERS
from workers.request_cards import RequestCards

JOB_KIND = "request"
# The job that makes one of these carries on by itself.
WORKERS_OWN_MOVES = ("start", "commit", "retry", "wait", "resume")


def office_of(context: Context) -> Office:
    listener = partial(_moved, context)
    return Office(
        context.database, context.catalog, context.source, context.directory, context.now, listener, context.caller
    )


def look_again(context: Context, connection: sa.Connection, request: Request, pause: timedelta = timedelta()) -> None:
    now = context.now()
    if due_at := next_look(context.catalog.changes, request, now):
        payload = {"id": request.id, "revision": request.revision}
        jobs.enqueue(connection, JOB_KIND, payload, due_at=max(due_at, now + pause), trace_id=request.origin.trace_id)


def _moved(context: Context, connection: sa.Connection, before: Request | None, after: Request) -> None:
    RequestCards(context, connection, after).follow(before)
    if after.last_move not in WORKERS_OWN_MOVES:
        look_again(context, connection, after)
    for listener in REQUEST_LISTENERS:
        listener(context, connection, before, after)
