"""A worker's way into the audit log."""

from collections.abc import Mapping

import sqlalchemy as sa

from core.audit import details, log
from core.audit.signing import Signer, signer_for
from core.messages import Click, Instruction
from core.policy.grants import AccessRequest
from core.policy.person import Person
from core.store import access_requests, change_requests, jobs, schema
from workers.context import Context

LONGEST_TEXT = 4000  # Far more than an instruction needs; a stranger cannot fill the log with one message.
LONGEST_TARGET = 200


def signer_of(context: Context) -> Signer:
    return signer_for(context.signing_key or "")  # No server or worker starts without one.


def record(
    context: Context,
    connection: sa.Connection,
    trace_id: str,
    kind: str,
    actor: str | None,
    facts: Mapping[str, object],
    once: str | None = None,
) -> None:
    log.record(connection, signer_of(context), context.now(), trace_id, kind, actor, facts, once)


def record_message(
    context: Context, connection: sa.Connection, trace_id: str, instruction: Instruction, person: Person | None
) -> None:
    """Before anything is done about it."""
    facts = details.of_sending(instruction) | {"text": instruction.text[:LONGEST_TEXT]}
    once = f"{trace_id}:{instruction.key}"
    record(context, connection, trace_id, "message", person.login if person else None, facts, once)


def record_click(context: Context, click: Click, person: Person | None, notice: str | None) -> None:
    """Also one that changed nothing, such as a bystander's. `notice` is what the clicker was told."""
    facts = details.of_sending(click) | {"verb": click.verb, "target": click.target[:LONGEST_TARGET], "notice": notice}
    with context.database.statement() as connection:
        trace_id = _trace_behind(connection, click.target) or jobs.new_trace_id()
        record(context, connection, trace_id, "click", person.login if person else None, facts)


def record_access(
    context: Context, connection: sa.Connection, trace_id: str, request: AccessRequest, move: str, actor: str
) -> None:
    """`move` is "ask", "decide" or "use"."""
    facts = request.model_dump(include={"state", "until", "needs", "decided_by"})
    facts |= {"request": request.id, "move": move, "asker": request.login}
    record(context, connection, trace_id, "access", actor, facts, f"{trace_id}:{request.id}:{move}:{request.state}")


def _trace_behind(connection: sa.Connection, target: str) -> str | None:
    subject = target.partition(":")[0].partition(".")[0]
    if not subject.isalnum():
        return None
    if request := change_requests.find(connection, subject):
        return request.origin.trace_id
    if access := access_requests.find(connection, subject):
        return access.trace_id
    trace_id: str | None = connection.scalar(sa.select(schema.reply.c.trace_id).where(schema.reply.c.id == subject))
    return trace_id
