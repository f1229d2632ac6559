"""A stored submission becomes a change request, which needs nobody's confirmation."""

from datetime import timedelta

import sqlalchemy as sa

from cards.card import Card, Facts, Text
from core.approvals.deciders import addressed
from core.approvals.lifecycle import OPEN
from core.approvals.opening import draft_request
from core.approvals.request import Origin, Request
from core.errors import Refused
from core.intake import Submission
from core.messages import FORMS, Room
from core.store import jobs
from core.store.jobs import Job
from workers.auditing import record
from workers.context import Context
from workers.intake import JOB_KIND, enterer, previewed
from workers.registry import REQUEST_LISTENERS, job_kind
from workers.request_cards import RequestCards
from workers.requests import office_of

PAUSE = timedelta(seconds=30)
LONGEST_SHOWN = 500


@job_kind(JOB_KIND)
def enter(context: Context, job: Job) -> None:
    submission, office = Submission.model_validate(job.payload), office_of(context)
    origin = Origin(
        key=f"{FORMS}:{submission.id}:{job.trace_id}",
        trace_id=job.trace_id,
        room=Room(platform=FORMS, chat=submission.form, private=True),
        language=context.catalog.language,
        asked_at=context.now(),
    )
    try:
        person = enterer(context, submission.form)
        draft = draft_request(office, origin, person, previewed(context, submission))
        office.add(addressed(office, office.moved(draft, "confirm", person)))
    except Refused as refusal:
        _hand_over(context, job, submission, refusal)
    except sa.exc.OperationalError:  # It must outlast an outage, which a job's few attempts may not.
        with jobs.finishing(context.database, job) as connection:
            jobs.enqueue(connection, JOB_KIND, job.payload, due_at=context.now() + PAUSE, trace_id=job.trace_id)


def tell_of_trouble(context: Context, connection: sa.Connection, before: Request | None, after: Request) -> None:
    """A form has no chat, so whoever it is entered by gets the card of anything that does not go through."""
    is_stuck = after.state == "previewed" or after.state not in (*OPEN, "done", "superseded")
    is_settled = after.offer is not None and after.state == "lapsed"  # Someone has dealt with the row by other means.
    if after.origin.room.platform != FORMS or not is_stuck or is_settled:
        return
    if person := context.directory.remembered(after.author.login):
        RequestCards(context, connection, after).to_person(person)


REQUEST_LISTENERS.append(tell_of_trouble)


def _hand_over(context: Context, job: Job, submission: Submission, refusal: Refused) -> None:
    """Its sender was told that it is kept, so a person gets what it held."""
    words, person = context.words(), enterer(context, submission.form)
    held = Facts(
        items=tuple((key, str(value)[:LONGEST_SHOWN]) for key, value in submission.fields.items()) or (("", ""),)
    )
    card = Card(
        title=words("intake.not_entered", form=submission.form),
        language=words.language,
        tone="failed",
        blocks=(Text(text=words.say(refusal.reason), style="warning"), held),
    )
    facts = {"form": submission.form, "id": submission.id, "refused": refusal.reason.key, "to": person.login}
    with jobs.finishing(context.database, job) as connection:
        record(context, connection, job.trace_id, "intake", None, facts)
        context.post(connection, job.trace_id).to_person(card, person)
