"""Whoever sent a mail hears that it was not delivered."""

from cards.card import Card, Text
from core.store import jobs
from workers.auditing import record
from workers.context import Context
from workers.registry import job_kind


@job_kind("bounce")
def tell_sender(context: Context, job: jobs.Job) -> None:
    sender, recipient = (context.directory.person(job.payload[who]) for who in ("sender", "recipient"))
    words, name = context.words(job.payload["language"]), recipient.name if recipient else job.payload["recipient"]
    said = Text(text=words("deliver.bounced", title=job.payload["title"], name=name, trace_id=job.trace_id))
    card = Card(title=words("deliver.bounced.title"), language=words.language, tone="failed", blocks=(said,))
    with jobs.finishing(context.database, job) as connection:
        facts = {"cause": "undelivered", "to": f"mail:{job.payload['recipient']}"}
        record(context, connection, job.trace_id, "failure", job.payload["sender"], facts)
        if sender:
            context.post(connection, job.trace_id).to_person(card, sender)
