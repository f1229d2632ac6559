"""A worker's caller of tools, which tells the operators once when a tool goes down and once when it is back."""

import logging
from functools import partial

import sqlalchemy as sa

from cards.calls import health_card
from core.console.seats import holders
from core.policy.person import Person
from core.store import jobs
from core.store.tool_health import Health
from core.tools.caller import Caller
from workers.auditing import record
from workers.context import Context

log = logging.getLogger(__name__)


def caller_of(context: Context) -> Caller:
    listener = partial(_tell_operators, context)
    return Caller(context.database, context.catalog, context.tools, context.limiter.wait_for, context.now, listener)


def _tell_operators(context: Context, connection: sa.Connection, health: Health) -> None:
    trace_id, operators = jobs.new_trace_id(), _operators(context, health.tool)
    if health.state == "down":
        log.error("trace=%s Tool %s is down (%s). Its work waits.", trace_id, health.tool, health.cause)
    else:
        log.info("trace=%s Tool %s is back.", trace_id, health.tool)
    for person in operators:
        context.post(connection, trace_id).to_person(health_card(health, context.words()), person)
    facts = {"tool": health.tool, "state": health.state, "cause": health.cause, "to": [p.login for p in operators]}
    record(context, connection, trace_id, "breaker", None, facts)


def _operators(context: Context, tool: str) -> list[Person]:
    catalog = context.catalog
    return context.directory.named(catalog.tools[tool].operators or catalog.audit.contact) or holders(
        context.directory, "admin"
    )
