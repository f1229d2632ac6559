"""Setting up schedules and alerts in chat, managing them, and their timers."""

import hashlib
import re

import sqlalchemy as sa

from bots.channel import Reaction
from cards.card import Card, Text
from cards.notices import remark_card
from cards.schedules import as_stored, list_card, scheduling_card, state_card
from core.errors import Refused
from core.messages import Click, Room
from core.outcomes import Scheduling
from core.policy.person import Person
from core.schedules.schedule import Schedule
from core.store import accounts, jobs, rooms, schedules
from core.store.jobs import Job
from workers.context import Context
from workers.conversation import calendar_of
from workers.registry import (
    WITNESSES,
    Asked,
    Disclosure,
    click_verb,
    daily_job,
    job_kind,
    outcome_handler,
    patterns_of,
    typed_command,
)
from workers.schedules import keeper


@outcome_handler("schedule")
def set_up(context: Context, asked: Asked, order: Scheduling) -> None:
    instruction, person, trace_id = asked.instruction, asked.person, asked.job.trace_id
    room, words = instruction.room, context.words(asked.language)
    draft = Schedule(
        id=hashlib.sha256(f"{room.platform}:{instruction.key}".encode()).hexdigest()[:16],
        number=0,
        owner=person.login,
        owner_name=person.name,
        sender=instruction.sender,
        room=room.model_copy(update={"thread": None}),
        language=asked.language,
        standing=order.standing,
        next_run=order.first_run,
        seen=order.seen,
    )
    with context.database.transaction() as connection:
        if schedules.find(connection, draft.id):
            return  # An earlier attempt at this message got this far.
        schedule, post = keeper.add(context, connection, draft, trace_id), context.post(connection, trace_id)
        calendar = calendar_of(context, accounts.preferences(connection, person.login))
        card = as_stored(scheduling_card(order, words, calendar), schedule, words)
        placed = rooms.placement_in(connection, room, order.exposure, person.login)
        warnings = [words(f"schedule.room.{placed}")] if placed != "room" and order.standing.here else []
        if any(to.by == "mail" for to in order.standing.to) and not context.can_mail:
            warnings.append(words("deliver.no_mail", names=[to.name for to in order.standing.to if to.by == "mail"]))
        card = _with_warnings(card, *warnings)
        if placed == "room":
            asked.answer(context, connection, card)
        else:  # The reading may name records.
            brief = _with_warnings(state_card(schedule, words), *warnings, words("schedule.details_aside"))
            asked.answer(context, connection, brief)
            post.to_person(card, person, via=room.platform)
        for witness in WITNESSES:
            to = "room" if placed == "room" else "private"
            witness(context, connection, Disclosure(trace_id, instruction, person, order, to))


@typed_command(*patterns_of("about_schedules"))
def manage(context: Context, asked: Asked, match: re.Match[str]) -> bool:
    from core.schedules.orders import read_order  # With the word lists, which a click has no use for.

    if (order := read_order(match[0], context.catalog)) is None:
        return False
    person, room, words = asked.person, asked.instruction.room, context.words(asked.language)
    with context.database.reading() as connection:
        own = schedules.of_owner(connection, person.login)
    if order.verb == "list":
        cards = [list_card(own, words)]
    else:
        try:
            picked = order.picks(own)
        except Refused as refusal:
            if order.about and refusal.reason.key == "schedule.unknown":
                return False  # "Cancel the order and alert Kevin" is about something else.
            raise
        moved = [keeper.MOVES[order.verb](context, each.id, person.login, asked.job.trace_id) for each in picked]
        cards = [state_card(each, words, deleted=order.verb == "delete") for each in moved]
    with context.database.transaction() as connection:
        post, card = context.post(connection, asked.job.trace_id), _as_one(cards)
        if order.verb == "list" and own and not _is_for_their_eyes_alone(connection, room):
            post.to_person(card, person, via=room.platform)
            card = remark_card(words, words("schedule.list_aside", name=person.name))
        asked.answer(context, connection, card)
    return True


@click_verb(*(f"schedule_{verb}" for verb in keeper.MOVES))
def press(context: Context, click: Click, person: Person) -> Reaction:
    schedule_id, _, in_list = click.target.partition(":")
    schedule, verb = keeper.get(context, schedule_id), click.verb.removeprefix("schedule_")
    words = context.words(schedule.language)
    if schedule.owner != person.login:
        return Reaction(notice=words("schedule.not_yours", name=schedule.owner_name))
    schedule = keeper.MOVES[verb](context, schedule_id, person.login)
    if in_list and click.room.private:
        with context.database.reading() as connection:
            return Reaction(card=list_card(schedules.of_owner(connection, person.login), words), changed=True)
    return Reaction(card=state_card(schedule, words, deleted=verb == "delete"), changed=True)


@job_kind(keeper.JOB_KIND)
def ring(context: Context, job: Job) -> None:
    from workers.schedules.runs import Run  # With the compiler, which is slow to load.

    with context.database.reading() as connection:
        schedule = schedules.find(connection, job.payload["id"])
    if schedule and schedule.revision == job.payload["revision"]:
        Run(context, job, schedule).make()


@daily_job("overdue_schedules")
def set_lost_timers(context: Context, job: Job) -> None:
    """For a schedule whose job was set aside. A second timer does no harm."""
    with jobs.finishing(context.database, job) as connection:
        for schedule in schedules.everyones(connection):
            if schedule.next_run and schedule.next_run < context.now():
                keeper.set_timer(connection, schedule)


def _with_warnings(card: Card, *warnings: str) -> Card:
    return card.model_copy(update={"blocks": (*card.blocks, *(Text(text=text, style="warning") for text in warnings))})


def _as_one(cards: list[Card]) -> Card:
    if len(cards) == 1:
        return cards[0]
    title = " · ".join(card.title for card in cards)
    return Card(
        title=title, language=cards[0].language, blocks=tuple(Text(text=f"{c.title} · {c.status}") for c in cards)
    )


def _is_for_their_eyes_alone(connection: sa.Connection, room: Room) -> bool:
    return room.private and not room.has_outsiders and rooms.clearance_of(connection, room) != "outsiders"
