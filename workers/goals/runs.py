"""The one way in which a plan's run is stored or moved: with its cards, its audit entries and its next job."""

import secrets
from datetime import datetime, timedelta

import sqlalchemy as sa

from cards.goals import progress_card
from core.errors import FenfuError
from core.goals.progress import moved_on
from core.goals.run import OPEN, Run
from core.language.calendar import Calendar
from core.outcomes import Goal
from core.policy.person import Person
from core.store import goals, jobs
from core.store.rooms import placement_in
from workers.auditing import record
from workers.context import Context
from workers.registry import Asked

JOB_KIND = "goal"


class Overtaken(FenfuError):
    """The run has moved on since it was read, and whoever moved it has queued its next job."""


def start(
    context: Context,
    connection: sa.Connection,
    asked: Asked,
    goal: Goal,
    calendar: Calendar,
    schedule: str | None = None,
) -> None:
    """Once for each instruction, however often that is handled."""
    now = context.now()
    run = Run(
        id=secrets.token_hex(8),
        trace_id=asked.job.trace_id,
        instruction=asked.instruction,
        login=asked.person.login,
        name=asked.person.name,
        language=asked.language,
        calendar=calendar,
        access=asked.job.payload.get("access"),
        schedule=schedule,
        goal=goal,
        progress=moved_on(goal.plan, {}),
        deadline=now + timedelta(seconds=context.catalog.plans.time_limit_seconds),
    )
    if goals.insert(connection, run, now):
        facts = {"goal": run.id, "state": "started", "plan": goal.plan, "roles": sorted(asked.person.roles)}
        record(context, connection, run.trace_id, "goal", run.login, facts)
        _post(context, connection, run, asked.person, is_first=True)
        wake(connection, run)


def move(context: Context, connection: sa.Connection, before: Run, after: Run, asker: Person | None) -> Run:
    """Compare and set. Raising `Overtaken` rolls back whatever else the transaction has posted."""
    after = after.model_copy(update={"revision": before.revision + 1})
    if not goals.replace(connection, before, after, context.now()):
        raise Overtaken(f"Plan {before.id} has moved on.")
    _audit(context, connection, before, after)
    words, post = context.words(after.language), context.post(connection, after.trace_id)
    is_sealed = placement_in(connection, after.instruction.room, after.exposure, after.login) != "room"
    post.replace(_subject(after, "room"), progress_card(after, words, sealed=is_sealed))
    post.replace(_subject(after, "own"), progress_card(after, words))
    if after.state not in OPEN and asker:
        _post(context, connection, after, asker, is_first=False)
    return after


def wake(connection: sa.Connection, run: Run, due_at: datetime | None = None) -> None:
    """A job that is due later stays out of the lane, where it would hold up a stop."""
    lane = None if due_at else f"goal:{run.id}"
    payload = {"id": run.id, "is_timer": due_at is not None}
    jobs.enqueue(connection, JOB_KIND, payload, due_at=due_at, lane=lane, trace_id=run.trace_id)


def _post(context: Context, connection: sa.Connection, run: Run, asker: Person, is_first: bool) -> None:
    """The end is a message of its own if it is a failure, or if the first card cannot be redrawn to say so."""
    room, words, post = run.instruction.room, context.words(run.language), context.post(connection, run.trace_id)
    placed = placement_in(connection, room, run.exposure, run.login)
    platform = context.platforms.get(room.platform)
    is_redrawn = not is_first and platform is not None and platform.can_redraw and placed != "held"
    if is_redrawn and run.state != "failed":
        return
    card = progress_card(run, words, with_steps=not is_redrawn)
    in_room, own = (_subject(run, "room"), _subject(run, "own")) if is_first else (None, None)
    if placed == "room":
        post.to_room(card, room, answers=run.answers, subject=in_room)
        return
    if is_first or not (platform and platform.can_redraw):
        post.to_room(progress_card(run, words, sealed=True), room, answers=run.answers, subject=in_room)
    if placed == "held":
        post.aside(card, room, asker, subject=own)
    else:
        post.to_person(card, asker, via=room.platform, subject=own)


def _audit(context: Context, connection: sa.Connection, before: Run, after: Run) -> None:
    for step in after.goal.plan.steps:
        was, found = before.progress[step.name], after.progress[step.name]
        if found.state not in ("pending", "running") and (found.state, found.failures) != (was.state, was.failures):
            facts = found.model_dump(include={"state", "holds", "rows", "request"})
            facts |= {"goal": after.id, "step": step.name, "does": step.kind, "said": [n.key for n in found.notes]}
            record(context, connection, after.trace_id, "step", after.login, facts)
    if after.state != before.state and after.state not in ("running", "waiting"):
        ending = {"goal": after.id, "state": after.state, "ending": after.ending[0].key if after.ending else None}
        record(context, connection, after.trace_id, "goal", after.login, ending)


def _subject(run: Run, copy: str) -> str:
    return f"goal:{run.id}:{copy}"
