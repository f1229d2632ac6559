"""A call becomes a request if it changes anything, and otherwise a job that shows the tool's answer."""

from datetime import datetime, timedelta

from core.approvals.opening import open_request
from core.approvals.request import Origin
from core.errors import Refused, note
from core.frozen import Frozen
from core.messages import Instruction
from core.outcomes import CallPreview, Outcome, Refusal, Remark
from core.policy.person import Person
from core.store import jobs, replies, tool_calls
from core.store.jobs import Job
from core.tools.caller import Later
from core.tools.looking_up import address_of, tool_named
from core.tools.preview import preview_call
from workers.context import Context
from workers.handlers.request_jobs import origin_of
from workers.registry import Asked, daily_job, job_kind, outcome_handler
from workers.replies import Reply, card_of, new_reply
from workers.requests import office_of
from workers.showing import Showing

PATIENCE = timedelta(minutes=15)  # After that, an answer is no longer what the asker is waiting for.
WORTH_TELLING = timedelta(seconds=20)


class LookUp(Frozen):
    instruction: Instruction
    origin: Origin
    login: str
    preview: CallPreview
    since: datetime
    tries: int = 0
    is_told: bool = False  # That it has to wait.


@outcome_handler("call")
def take_call(context: Context, asked: Asked, preview: CallPreview) -> None:
    origin = origin_of(asked)
    address_of(context.catalog, context.tools, preview.call.tool)
    if not preview.read_only:
        open_request(office_of(context), origin, asked.person, preview)
        return
    # A job of its own, so that a slow tool does not hold up the asker's next message.
    look_up = LookUp(
        instruction=asked.instruction, origin=origin, login=asked.person.login, preview=preview, since=context.now()
    )
    with context.database.transaction() as connection:
        payload = look_up.model_dump(mode="json")
        jobs.enqueue(connection, "look_up", payload, key=f"look_up:{origin.key}", trace_id=origin.trace_id)


@job_kind("look_up")
def look_up(context: Context, job: Job) -> None:
    wanted = LookUp.model_validate(job.payload)
    if (asker := context.directory.person(wanted.login)) is None:
        return
    outcome: Outcome
    try:
        reader, was = office_of(context).reader(asker, wanted.origin), wanted.preview
        preview = preview_call(reader, context.directory, was.plan, was.call)
        if not preview.read_only:
            raise Refused(note("tool.denied.unlisted"), "unsupported")
        outcome = context.caller.read(preview.model_copy(update={"notes": was.notes}), wanted.tries)
    except Refused as refused:
        outcome = Refusal(kind=refused.kind, reason=refused.reason)
    except Later as later:
        if later.until - wanted.since <= PATIENCE:
            _wait(context, job, wanted, asker, later)
            return
        reason = note("tool.gave_up", tool=tool_named(context.catalog, wanted.preview.call.tool))
        outcome = Refusal(kind="unsupported", reason=reason)
    reply = _reply(context, wanted, asker, outcome)
    card = card_of(context, reply)
    with jobs.finishing(context.database, job) as connection:
        replies.add(
            connection, reply.id, reply.trace_id, asker.login, outcome.kind, 1, reply.model_dump_json(), context.now()
        )
        answers = None if wanted.is_told else wanted.instruction.key
        Showing(context, connection, reply, asker).show(card, wanted.instruction.room, answers)


def _wait(context: Context, job: Job, wanted: LookUp, asker: Person, later: Later) -> None:
    tells = not wanted.is_told and (later.is_down or later.until - wanted.since > WORTH_TELLING)
    again = wanted.model_copy(update={"tries": wanted.tries + later.was_tried, "is_told": wanted.is_told or tells})
    says = note(
        "tool.will_answer", tool=tool_named(context.catalog, wanted.preview.call.tool), minutes=PATIENCE.seconds // 60
    )
    reply = _reply(context, wanted, asker, Remark(says=says))
    card = card_of(context, reply) if tells else None
    with jobs.finishing(context.database, job) as connection:
        jobs.enqueue(connection, "look_up", again.model_dump(mode="json"), due_at=later.until, trace_id=job.trace_id)
        if card:
            Showing(context, connection, reply, asker).show(card, wanted.instruction.room, wanted.instruction.key)


def _reply(context: Context, wanted: LookUp, asker: Person, outcome: Outcome) -> Reply:
    return new_reply(
        context,
        asker,
        wanted.origin.trace_id,
        instruction=wanted.instruction,
        language=wanted.origin.language,
        calendar=context.catalog.calendar,
        outcome=outcome,
    )


@daily_job("prune_tool_calls")
def prune(context: Context, job: Job) -> None:
    with jobs.finishing(context.database, job) as connection:
        tool_calls.prune(connection, context.now())
