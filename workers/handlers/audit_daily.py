"""The audit log's daily report and pruning."""

import logging
from datetime import date, datetime, time
from zoneinfo import ZoneInfo

from cards.audit import report_card, risks_file
from cards.card import File
from core.audit import retention
from core.audit.log import seal
from core.audit.report import Report, report_on
from core.policy.person import Person
from core.store import jobs, shelves
from workers.auditing import record, signer_of
from workers.context import Context
from workers.registry import daily_job

log = logging.getLogger(__name__)


@daily_job("audit_report")
def send_report(context: Context, job: jobs.Job) -> None:
    zone = ZoneInfo(context.catalog.calendar.timezone)
    day = date.fromisoformat(job.payload["day"])
    seal(context.database, signer_of(context))
    report = report_on(context.database, _keys(context), first_if_older_than=datetime.combine(day, time(), zone))
    if report is None:
        return
    contacts = context.directory.named(context.catalog.audit.contact)
    words = context.words()
    spreadsheet = risks_file(report, words, day)
    with jobs.finishing(context.database, job) as connection:
        file = spreadsheet and File(id=shelves.keep_file(connection, spreadsheet[1]), name=spreadsheet[0])
        card, post = report_card(report, words, day, file), context.post(connection, job.trace_id)
        for person in contacts:
            post.to_person(card, person)
            if context.can_mail and person.email:
                post.by_mail(card, person)
        facts = report.summary() | {"to": [person.login for person in contacts]}
        record(context, connection, job.trace_id, "report", None, facts)
    _log_report(report, contacts)


@daily_job("audit_prune")
def prune(context: Context, job: jobs.Job) -> None:
    try:
        keep_days = context.catalog.audit.keep_days
        retention.prune(context.database, signer_of(context), _keys(context), context.now(), keep_days)
    except retention.Damaged as error:  # Trying again cannot help, and the report tells the contact.
        log.error("%s", error)


def _keys(context: Context) -> tuple[str, ...]:
    return (signer_of(context).public_key, *context.catalog.audit.earlier_keys)


def _log_report(report: Report, contacts: list[Person]) -> None:
    """The process log is one more copy of the checkpoint that lies outside the state database."""
    log.info("Audit checkpoint: %s", report.verdict.checkpoint)
    if report.verdict.problems:
        log.error("The audit log fails its check. %s", report.verdict.problems[0])
    if not contacts:
        log.warning("Nobody gets the daily audit report. Name someone under audit.contact in the catalog.")
