"""A plan of several steps is started, carried on by jobs and by its requests, and stopped by a button or a word."""

import re
from contextlib import suppress

import sqlalchemy as sa

from bots.channel import Reaction
from cards.goals import progress_card
from cards.notices import remark_card
from core.approvals import lifecycle
from core.approvals.request import Request
from core.errors import Refused, note
from core.goals.run import OPEN, Run
from core.goals.typed import STOP
from core.messages import Click
from core.outcomes import Goal
from core.policy.person import Person
from core.store import accounts, goals, jobs, pruning
from core.store.rooms import placement_in
from workers.context import Context
from workers.conversation import calendar_of
from workers.goals.runs import JOB_KIND, Overtaken, move, start, wake
from workers.identity import looked_over
from workers.registry import (
    REQUEST_LISTENERS,
    Asked,
    click_verb,
    daily_job,
    job_kind,
    outcome_handler,
    typed_command,
)


@outcome_handler("goal")
def take_goal(context: Context, asked: Asked, goal: Goal) -> None:
    with context.database.transaction() as connection:
        preferences = accounts.preferences(connection, asked.person.login)
        start(context, connection, asked, goal, calendar_of(context, preferences))


@job_kind(JOB_KIND)
def carry_on(context: Context, job: jobs.Job) -> None:
    run = _find(context, job.payload["id"])
    if run is None or run.state not in OPEN:
        return
    if job.payload["is_timer"]:
        with jobs.finishing(context.database, job) as connection:
            wake(connection, run)
        return
    from workers.goals.engine import Engine  # Slow to load, and a process that only takes clicks has no use for it.

    with suppress(Overtaken):
        Engine(context, job, run).advance()


def request_moved(context: Context, connection: sa.Connection, before: Request | None, after: Request) -> None:
    if after.state not in lifecycle.OPEN and after.origin.key.startswith(("goal:", "again:")):
        for run in goals.still_open(connection, trace_id=after.origin.trace_id):
            wake(connection, run)


REQUEST_LISTENERS.append(request_moved)


@click_verb("stop_goal")
def press_stop(context: Context, click: Click, person: Person) -> Reaction:
    run = _find(context, click.target)
    if run is None:
        raise Refused(note("goal.stop.over"))
    if run.login != person.login:
        raise Refused(note("desk.not_yours", name=run.name))
    words, was_open = context.words(run.language), run.state in OPEN
    run = _stop(context, run, person)
    room = looked_over(context, click.room)
    with context.database.reading() as connection:
        is_sealed = placement_in(connection, room, run.exposure, person.login) != "room"
    card = progress_card(run, words, sealed=is_sealed)
    return Reaction(card=card, changed=was_open, notice=None if was_open else words("goal.stop.over"))


@typed_command(STOP)
def type_stop(context: Context, asked: Asked, _: re.Match[str]) -> bool:
    room, words = asked.instruction.room, context.words(asked.language)
    with context.database.reading() as connection:
        own = goals.still_open(connection, asker=asked.person.login)
    here = [
        run for run in own if (run.instruction.room.platform, run.instruction.room.chat) == (room.platform, room.chat)
    ]
    if not here:
        raise Refused(note("goal.stop.none"), "unsupported")
    for run in here:
        _stop(context, run, asked.person)
    with context.database.transaction() as connection:
        card = remark_card(words, words("goal.stop.asked", plans=len(here)))
        asked.answer(context, connection, card)
    return True


@daily_job("open_goals")
def tend(context: Context, job: jobs.Job) -> None:
    """One more look at each open plan, in case its job was set aside."""
    with jobs.finishing(context.database, job) as connection:
        goals.forget(connection, context.now() - pruning.JOB_LIFE)
        for run in goals.still_open(connection):
            wake(connection, run)


def _find(context: Context, goal_id: str) -> Run | None:
    with context.database.reading() as connection:
        return goals.find(connection, goal_id)


def _stop(context: Context, run: Run, asker: Person) -> Run:
    """A step that is under way loses the race to store its result, so it posts and sends nothing."""
    while run.state in ("running", "waiting"):
        try:
            with context.database.transaction() as connection:
                wake(connection, run)
                return move(context, connection, run, run.model_copy(update={"state": "stopping"}), asker)
        except Overtaken:
            run = _find(context, run.id) or run
    return run
