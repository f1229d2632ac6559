"""New rows go to each tool whose action is marked `on_insert`."""

import logging

import sqlalchemy as sa

from cards.calls import not_sent_card
from core.approvals.opening import open_confirmed
from core.approvals.request import Request
from core.errors import Refused, note
from core.outcomes import Preview
from core.plan import query as q
from core.plan.steps import Call, Plan
from core.sandbox import related
from core.store import jobs
from core.store.jobs import Job
from core.tools.preview import preview_call
from workers.auditing import record
from workers.context import Context
from workers.registry import REQUEST_LISTENERS, job_kind
from workers.requests import office_of

log = logging.getLogger(__name__)


def notice_insert(context: Context, connection: sa.Connection, before: Request | None, after: Request) -> None:
    preview = after.preview
    if after.state != "done" or not isinstance(preview, Preview) or preview.change.op != "insert" or after.undoes:
        return
    for name, tool in context.catalog.tools.items():
        for key, action in tool.actions.items():
            if action.on_insert and action.rows == preview.change.entity:
                payload = {"request": after.id, "tool": name, "action": key}
                jobs.enqueue(connection, "send_inserted", payload, trace_id=after.origin.trace_id)


REQUEST_LISTENERS.append(notice_insert)


@job_kind("send_inserted")
def send_inserted(context: Context, job: Job) -> None:
    """Under the rights of whoever added the rows. The catalog has confirmed it, but its approvers are still asked."""
    office, tool, action = office_of(context), job.payload["tool"], job.payload["action"]
    done = office.get(job.payload["request"])
    assert done.effect, "a finished insert has its effect"
    entity, asker = done.preview.subject, context.directory.person(done.asker.login)
    added = related.by_keys(context.catalog, entity, done.effect.keys)
    rows = q.Query(entity=entity, columns=(q.Column(value=q.Constant(value=1)),), where=(added,))
    call = Call(tool=tool, action=action, rows=rows)
    plan = Plan(goal=done.preview.plan.goal, catalog_version=context.catalog.version, steps=(call,))
    origin = done.origin.model_copy(update={"key": f"inserted:{done.operation}:{tool}:{action}", "answers": None})
    try:
        if asker is None:
            raise Refused(note("request.asker_left"))
        open_confirmed(office, origin, asker, preview_call(office.reader(asker, origin), context.directory, plan, call))
    except Refused as refused:
        log.warning("trace=%s New rows were not sent to tool %s: %s.", job.trace_id, tool, refused.reason.key)
        words = context.words(origin.language)
        card = not_sent_card(tool, done.id, refused.reason, words)
        with jobs.finishing(context.database, job) as connection:
            facts = {"request": done.id, "tool": tool, "action": action, "said": refused.reason.key}
            record(context, connection, job.trace_id, "not_sent", done.asker.login, facts)
            if asker:
                context.post(connection, job.trace_id).to_person(card, asker, via=origin.room.platform)
