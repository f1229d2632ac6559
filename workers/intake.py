"""Taking a web form's submission in. It has been checked, as far as can be, and stored when its sender hears so."""

import logging

import sqlalchemy as sa

from core.errors import FenfuError, Refused
from core.intake import Rejected, Submission, change_of, preview_of
from core.outcomes import Preview
from core.policy.person import Person
from core.store import jobs
from workers.auditing import record
from workers.context import Context

log = logging.getLogger(__name__)

JOB_KIND = "intake"


def accept(context: Context, submission: Submission) -> bool:
    """False for one that was stored before."""
    if (form := context.catalog.intake.get(submission.form)) is None:
        raise Rejected(404, "unknown_form", "The catalog has no form of this name under `intake`.")
    try:
        change_of(context.catalog, form, submission)
        previewed(context, submission)
    except Refused as refusal:
        raise Rejected(422, "invalid", context.words().say(refusal.reason)) from None
    except sa.exc.DBAPIError as error:
        log.warning("A submission is stored unchecked, since the database is away (%s).", type(error.orig).__name__)
    trace_id, key = jobs.new_trace_id(), f"intake:{submission.id}"
    with context.database.transaction() as connection:
        if is_new := jobs.enqueue(connection, JOB_KIND, submission.model_dump(), key=key, trace_id=trace_id):
            record(context, connection, trace_id, "intake", None, {"form": submission.form, "id": submission.id})
    return bool(is_new)


def previewed(context: Context, submission: Submission) -> Preview:
    today = context.catalog.calendar.local(context.now()).date()
    return preview_of(context.catalog, context.source, submission, enterer(context, submission.form), today)


def enterer(context: Context, form: str) -> Person:
    login = context.catalog.intake[form].entered_by
    if (person := context.directory.person(login)) is None:
        raise FenfuError(f"The form {form!r} is entered by {login!r}, who is unknown or has left. Name someone else.")
    return person
