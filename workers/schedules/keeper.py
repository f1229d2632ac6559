"""Storing, pausing and deleting schedules. Each change sets the next timer and is audited, in one transaction."""

from collections.abc import Callable
from typing import Any

import sqlalchemy as sa

from core.errors import Refused, note
from core.schedules.schedule import Schedule
from core.schedules.timing import next_run
from core.store import jobs, schedules
from workers.auditing import record
from workers.context import Context

JOB_KIND = "schedule"


def add(context: Context, connection: sa.Connection, draft: Schedule, trace_id: str) -> Schedule:
    """Under its owner's lowest free number."""
    own, most = schedules.of_owner(connection, draft.owner), context.catalog.schedules.per_person
    if same := next((each for each in own if _purpose(each) == _purpose(draft)), None):
        raise Refused(note("schedule.same", number=same.number), "unsupported")
    for number in range(1, most + 1) if len(own) < most else ():
        if schedules.add(connection, schedule := draft.model_copy(update={"number": number})):
            set_timer(connection, schedule)
            facts = {"standing": schedule.standing, "room": schedule.room.model_dump(exclude={"route"})}
            audit(context, connection, trace_id, schedule, "create", schedule.owner, **facts)
            return schedule
    raise Refused(note("schedule.limit", most=most))


def get(context: Context, schedule_id: str) -> Schedule:
    with context.database.reading() as connection:
        if schedule := schedules.find(connection, schedule_id):
            return schedule
    raise Refused(note("schedule.gone"), "unsupported")


def pause(context: Context, schedule_id: str, actor: str, trace_id: str | None = None) -> Schedule:
    """The caller has decided that `actor`, a login, may. So it is with `resume` and `delete`."""
    name = person.name if (person := context.directory.person(actor)) else actor

    def paused(schedule: Schedule) -> Schedule:
        because = None if actor == schedule.owner else note("schedule.why.by", name=name)
        return schedule.model_copy(update={"state": "paused", "paused_because": because, "next_run": None})

    return _change(context, schedule_id, "pause", actor, trace_id, lambda s: s if s.state == "paused" else paused(s))


def resume(context: Context, schedule_id: str, actor: str, trace_id: str | None = None) -> Schedule:
    """Runs that fell in the pause are not made up for."""

    def resumed(schedule: Schedule) -> Schedule:
        if not (due := next_run(schedule.standing.timing, context.catalog.schedules, context.now())):
            raise Refused(note("schedule.passed", said=schedule.standing.said), "unsupported")
        return schedule.model_copy(update={"state": "active", "paused_because": None, "next_run": due, "failures": 0})

    return _change(context, schedule_id, "resume", actor, trace_id, lambda s: s if s.state == "active" else resumed(s))


def delete(context: Context, schedule_id: str, actor: str, trace_id: str | None = None) -> Schedule:
    """Returns it as it last stood."""
    return _change(context, schedule_id, "delete", actor, trace_id, lambda _: None)


MOVES = {"pause": pause, "resume": resume, "delete": delete}


def move_on(connection: sa.Connection, before: Schedule, after: Schedule | None) -> bool:
    """False if someone else has changed it since it was read. One with no run left is removed."""
    if after is None or (after.state == "active" and after.next_run is None):
        return schedules.remove(connection, before)
    after = after.model_copy(update={"revision": before.revision + 1})
    if not schedules.replace(connection, before, after):
        return False
    set_timer(connection, after)
    return True


def set_timer(connection: sa.Connection, schedule: Schedule) -> None:
    """A timer of an earlier revision does nothing when it rings."""
    if schedule.next_run:
        jobs.enqueue(connection, JOB_KIND, {"id": schedule.id, "revision": schedule.revision}, due_at=schedule.next_run)


def audit(
    context: Context,
    connection: sa.Connection,
    trace_id: str,
    schedule: Schedule,
    move: str,
    actor: str | None,
    **more: object,
) -> None:
    facts = {"schedule": schedule.id, "owner": schedule.owner, "move": move, "text": schedule.standing.said}
    record(context, connection, trace_id, "schedule", actor, facts | more)


def _change(
    context: Context,
    schedule_id: str,
    move: str,
    actor: str,
    trace_id: str | None,
    changed: Callable[[Schedule], Schedule | None],
) -> Schedule:
    while True:  # A run may move it on in between.
        before = get(context, schedule_id)
        if (after := changed(before)) is before:
            return before
        with context.database.transaction() as connection:
            if move_on(connection, before, after):
                audit(context, connection, trace_id or jobs.new_trace_id(), before, move, actor)
                return after or before


def _purpose(schedule: Schedule) -> tuple[dict[str, Any], object]:
    place = schedule.standing.here and (schedule.room.platform, schedule.room.chat)
    return schedule.standing.model_dump(exclude={"said": True, "timing": {"assumed"}}), place
