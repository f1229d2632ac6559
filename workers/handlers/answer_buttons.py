"""The buttons of an answer or a question. They work for the asker alone, and under the room rules."""

from collections.abc import Callable
from typing import Any

from bots.channel import Reaction
from cards.card import Card
from cards.notices import remark_card
from cards.present import present
from core.errors import Refused, note
from core.messages import Click, Instruction
from core.outcomes import Answer, Explanation, Question, Refusal, Remark
from core.plan.steps import ExportKind
from core.policy.person import Person
from core.store import jobs, rooms
from workers.context import Context
from workers.desk import conversation_lane, put
from workers.identity import identify, looked_over
from workers.registry import ClickHandler, click_verb, job_kind
from workers.replies import Reply, card_of, exported_rows, find_reply, own_reply, with_export
from workers.showing import Showing

ReplyButton = Callable[[Context, Click, Person, Reply], Reaction]


def for_the_asker(press: ReplyButton) -> ClickHandler:
    def handle(context: Context, click: Click, person: Person) -> Reaction:
        reply_id = click.target.partition(":")[0]
        try:
            return press(context, click, person, own_reply(context, reply_id, person))
        except Refused as refusal:
            return Reaction(notice=context.words(find_reply(context, reply_id).language).say(refusal.reason))

    return handle


@click_verb("page")
@for_the_asker
def page(context: Context, click: Click, person: Person, reply: Reply) -> Reaction:
    number = _number(click)
    answer = reply.outcome
    is_slow = number == 0 and isinstance(answer, Answer) and answer.read.export and answer.table.truncated
    if context.platforms[click.room.platform].can_redraw and not is_slow:
        room, card = looked_over(context, click.room), card_of(context, reply, number)
        with context.database.transaction() as connection:
            showing = Showing(context, connection, reply, person, click.verb)
            if showing.placement(room) == "room":
                showing.witness("room", card)
                return Reaction(card=card, changed=True)
    _leave_to_worker(context, click, reply)
    return Reaction()


@click_verb("export", "why", "show_me")
@for_the_asker
def post_more(context: Context, click: Click, person: Person, reply: Reply) -> Reaction:
    _leave_to_worker(context, click, reply)
    return Reaction(notice=context.words(reply.language)("room.sent_to_you") if click.verb == "show_me" else None)


@click_verb("show", "show_always")
@for_the_asker
def show(context: Context, click: Click, person: Person, reply: Reply) -> Reaction:
    words, room = context.words(reply.language), looked_over(context, click.room)
    asked_in = reply.instruction.room
    with context.database.transaction() as connection:
        showing = Showing(context, connection, reply, person)
        if (room.platform, room.chat) != (asked_in.platform, asked_in.chat) or showing.placement(room) == "private":
            raise Refused(note("room.cannot_show"))
        if click.verb == "show_always":
            rooms.always_show(connection, room, person.login)
    # A whisper's click does not say which thread it was in.
    click = click.model_copy(update={"room": room.model_copy(update={"thread": asked_in.thread or room.thread})})
    _leave_to_worker(context, click, reply, key=f"show:{reply.id}")
    title = words("room.shown_always" if click.verb == "show_always" else "room.shown")
    return Reaction(card=remark_card(words, title), changed=True)


@click_verb("say")
@for_the_asker
def say(context: Context, click: Click, person: Person, reply: Reply) -> Reaction:
    """A question's option counts once, so a double click cannot ask for one change twice."""
    outcome, index = reply.outcome, _number(click)
    if not isinstance(outcome, Question | Refusal | Remark) or index >= len(outcome.options):
        raise Refused(note("desk.expired"))
    key = f"say:{click.key if isinstance(outcome, Remark) else click.target}"
    # A grant for one query is not spent on a question, and covers one answer to it.
    access = reply.access if isinstance(outcome, Question) else None
    key = f"say:{reply.id}" if access else key
    if not carry_on(context, click, key, outcome.options[index], memory=reply.memory_after, access=access):
        raise Refused(note("desk.said_already"))
    return Reaction()


def carry_on(context: Context, click: Click, key: str, text: str, memory: Any, access: str | None = None) -> bool:
    """As if the person had typed `text`, at the point of the conversation that `memory` holds."""
    said = Instruction(key=key, sender=click.sender, room=click.room, text=text, sent_at=click.sent_at)
    with context.database.statement() as connection:
        return put(connection, said, memory=memory, access=access)


@job_kind("answer_button")
def post_for_button(context: Context, job: jobs.Job) -> None:
    click = Click.model_validate(job.payload)
    if (person := identify(context, click.sender)) is None:
        return
    try:
        reply = own_reply(context, click.target.partition(":")[0], person)
    except Refused:  # Their rights changed, or the answer expired, between the click and now.
        return
    room, card = looked_over(context, click.room), _card_for(context, click, reply)
    with jobs.finishing(context.database, job) as connection:
        showing = Showing(context, connection, reply, person, click.verb)
        if click.verb == "show_me":
            showing.post.to_person(card, person, via=room.platform)
            showing.witness("private", card)
            return
        if click.verb in ("show", "show_always"):
            showing.allow(room)
        showing.show(card, room)


def _card_for(context: Context, click: Click, reply: Reply) -> Card:
    answer, words = reply.outcome, context.words(reply.language)
    if click.verb == "why" and isinstance(answer, Answer):
        return present(Explanation(plan=answer.plan, sql=answer.sql, exposure=answer.exposure), words, reply.id)
    if click.verb == "export" and isinstance(answer, Answer):
        kind: ExportKind = "csv" if click.target.endswith(":csv") else "xlsx"
        card = with_export(context, remark_card(words, ""), reply, answer, kind)
        return card.model_copy(update={"title": words("desk.exported", rows=f"{exported_rows(card):,}")})
    card = card_of(context, reply, _number(click) if click.verb == "page" else 0)
    if click.verb in ("show", "show_always"):
        shown_by = words("room.shown_by", name=reply.name, text=reply.instruction.text[:200])
        return card.model_copy(update={"footer": " · ".join(filter(None, (card.footer, shown_by)))})
    return card


def _leave_to_worker(context: Context, click: Click, reply: Reply, key: str | None = None) -> None:
    with context.database.statement() as connection:
        jobs.enqueue(
            connection,
            "answer_button",
            click.model_dump(mode="json"),
            key=key or f"click:{click.room.platform}:{click.key}",
            lane=conversation_lane(click.sender),
            trace_id=reply.trace_id,
        )


def _number(click: Click) -> int:
    number = click.target.partition(":")[2]
    if not (number.isdecimal() and len(number) < 9):
        raise Refused(note("desk.expired"))
    return int(number)
