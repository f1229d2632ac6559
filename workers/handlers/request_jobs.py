"""A preview becomes a request, and jobs carry it through its timers and its commit."""

import logging
from datetime import timedelta

import sqlalchemy as sa

from core.approvals.calling import pause_before_next_turn
from core.approvals.execution import advance
from core.approvals.lifecycle import UNDER_WAY
from core.approvals.opening import open_request
from core.approvals.request import Origin
from core.outcomes import Preview
from core.store import jobs
from core.store.jobs import Job
from workers.context import Context
from workers.registry import Asked, daily_job, job_kind, outcome_handler
from workers.requests import JOB_KIND, look_again, office_of

log = logging.getLogger(__name__)
PAUSE = timedelta(seconds=3)  # Before trying a business database that was busy or away again.


def origin_of(asked: Asked) -> Origin:
    instruction = asked.instruction
    return Origin(
        key=f"{instruction.sender.platform}:{instruction.key}",
        trace_id=asked.job.trace_id,
        room=instruction.room,
        language=asked.language,
        asked_at=instruction.sent_at,
        answers=instruction.key,
    )


@outcome_handler("preview")
def take_preview(context: Context, asked: Asked, preview: Preview) -> None:
    open_request(office_of(context), origin_of(asked), asked.person, preview)


@job_kind(JOB_KIND)
def carry_on(context: Context, job: Job) -> None:
    office = office_of(context)
    try:
        request = advance(office, job.payload["id"])
    except sa.exc.DBAPIError as error:  # A timer must outlast an outage, which a job's few attempts may not.
        log.warning("Request %s (trace %s): %s", job.payload["id"], job.trace_id, type(error.orig).__name__)
        request = office.get(job.payload["id"])
    pause = pause_before_next_turn(office, request) if request.preview.kind == "call" else PAUSE
    with jobs.finishing(context.database, job) as connection:
        if request.revision == job.payload["revision"] or request.state in UNDER_WAY:
            look_again(context, connection, request, pause)


@daily_job("open_requests")
def look_at_each(context: Context, job: Job) -> None:
    """For a request whose job was set aside. Revision -1 makes it one look, which sets no timer of its own."""
    requests = office_of(context).still_open()
    with jobs.finishing(context.database, job) as connection:
        for request in requests:
            jobs.enqueue(connection, JOB_KIND, {"id": request.id, "revision": -1}, trace_id=request.origin.trace_id)
