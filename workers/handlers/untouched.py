"""A row that nobody has touched since it was assigned is raised again."""

from datetime import timedelta

import sqlalchemy as sa

from cards.requests import news_card
from core.approvals.request import Request
from core.sandbox.images import digest, images
from core.store import jobs
from core.store.jobs import Job
from workers.auditing import record
from workers.context import Context
from workers.registry import REQUEST_LISTENERS, job_kind
from workers.request_cards import RequestCards
from workers.requests import office_of

JOB_KIND = "untouched"


def set_timer(context: Context, connection: sa.Connection, before: Request | None, after: Request) -> None:
    if after.state != "done" or not after.offer or not after.offer.assignee:
        return
    assignment = context.catalog.assignments.get(after.offer.arrival.change.entity)
    if assignment and assignment.untouched_hours:
        due_at = context.now() + timedelta(hours=assignment.untouched_hours)
        payload = {"id": after.id, "hours": assignment.untouched_hours}
        jobs.enqueue(connection, JOB_KIND, payload, due_at=due_at, trace_id=after.origin.trace_id)


REQUEST_LISTENERS.append(set_timer)


@job_kind(JOB_KIND)
def raise_again(context: Context, job: Job) -> None:
    """To the assignee and to whoever assigned it, once."""
    request = office_of(context).find(job.payload["id"])
    if not (request and request.offer and request.offer.assignee and request.effect):
        return
    entity, assignee = request.offer.arrival.change.entity, request.offer.assignee
    if entity not in context.catalog.assignments:
        return
    rows = images(
        lambda select: context.source.read(select, primary=True), context.catalog, entity, [request.offer.key]
    )
    if digest(rows) != request.effect.digest_after:
        return
    people = list(filter(None, map(context.directory.person, dict.fromkeys((assignee.login, request.asker.login)))))
    words = context.words(request.origin.language)
    title = words("assign.untouched", entity=entity, hours=f"{job.payload['hours']:g}")
    with jobs.finishing(context.database, job) as connection:
        cards = RequestCards(context, connection, request)
        for person in people:
            card = news_card(request, words, cards.own_copy(person)).model_copy(
                update={"title": title, "tone": "waiting"}
            )
            cards.post.to_person(card, person, via=request.origin.room.platform)
        record(
            context,
            connection,
            job.trace_id,
            "untouched",
            None,
            {"request": request.id, "to": [p.login for p in people]},
        )
