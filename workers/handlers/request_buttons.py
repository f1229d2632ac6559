"""The buttons on a request's cards."""

from bots.channel import Reaction
from cards.card import Card, File
from cards.exports import csv_file
from cards.requests import all_rows, status_card
from core.approvals import typed
from core.approvals.deciders import is_decider
from core.approvals.decisions import Act, Verb, decide
from core.approvals.office import Office
from core.approvals.opening import open_undo
from core.approvals.request import Origin, Request
from core.errors import Refused, note
from core.messages import Click, Room
from core.policy.person import Person
from core.store import shelves
from workers.context import Context
from workers.registry import click_verb
from workers.request_cards import RequestCards
from workers.requests import office_of

ACTS: dict[str, Verb] = {
    "confirm": "confirm",
    "cancel": "cancel",
    "withdraw": "cancel",
    "reveal": "show",
    "approve": "approve",
    "reject": "reject",
    "reassign": "reassign",
    "assign": "assign",
    "ignore": "ignore",
}


def act_of(office: Office, verb: str, person: Person, text: str | None, choice: str | None = None) -> Act:
    """`text` is a reason, or the name of a colleague."""
    if verb in ("assign", "reassign"):
        return Act(ACTS[verb], person, to=typed.person_called(office, text).login if text else choice)
    return Act(ACTS[verb], person, reason=text)


def show_to(context: Context, request: Request, person: Person, room: Room, answers: str | None = None) -> None:
    """Its card as it now stands, for someone whom it concerns, as far as that chat may see it."""
    if not _concerns(context, request, person):
        raise Refused(note("request.not_involved"))
    with context.database.transaction() as connection:
        cards = RequestCards(context, connection, request)
        if room.private and not room.has_outsiders:
            cards.to_room(cards.own_copy(person), room, answers)
        elif request.origin.is_in(room) and cards.placement == "room" and not room.has_outsiders:
            cards.to_room(cards.room_copy(), room, answers)
        else:
            sent = {"footer": cards.words("request.sent_privately", id=request.id)}
            cards.post.to_room(status_card(request, cards.words).model_copy(update=sent), room, answers=answers)
            cards.to_person(person, room.platform)


@click_verb(*ACTS)
def press(context: Context, click: Click, person: Person) -> Reaction:
    office, (request_id, _, kind) = office_of(context), click.target.partition(".")
    request, notice = office.get(request_id), None
    try:
        if click.verb == "reveal" and not _is_held(context, request):
            raise Refused(note("request.already_shown" if request.shown else "request.never_shown"))
        request = decide(
            office, request_id, act_of(office, click.verb, person, (click.typed or "").strip() or None, click.choice)
        )
    except Refused as refused:
        notice = context.words(request.origin.language).say(refused.reason)
        request = office.get(request_id)
    card = _clicked_card(context, request, kind, person, click.room)
    return Reaction(card, changed=notice is None and (kind != "own" or click.room.private), notice=notice)


@click_verb("undo")
def press_undo(context: Context, click: Click, person: Person) -> Reaction:
    office = office_of(context)
    done = office.get(click.target.partition(".")[0])
    outsiders = click.room.has_outsiders or (done.origin.is_in(click.room) and done.origin.room.has_outsiders)
    origin = Origin(
        key=click.key,
        trace_id=done.origin.trace_id,
        room=click.room.model_copy(update={"has_outsiders": outsiders}),
        language=done.origin.language,
        asked_at=click.sent_at,
    )
    try:
        open_undo(office, origin, person, done.id)
    except Refused as refused:
        return Reaction(notice=context.words(origin.language).say(refused.reason))
    return Reaction()


@click_verb("open")
def press_open(context: Context, click: Click, person: Person) -> Reaction:
    show_to(context, office_of(context).get(click.target), person, click.room)
    return Reaction()


@click_verb("all_rows")
def press_all_rows(context: Context, click: Click, person: Person) -> Reaction:
    """A card lists the first few rows. Whoever must answer for the rest gets them as a file, privately."""
    request = office_of(context).get(click.target.partition(".")[0])
    words = context.words(request.origin.language)
    if not _concerns(context, request, person):
        return Reaction(notice=words("request.not_involved"))
    with context.database.reading() as connection:
        table = all_rows(request, words, RequestCards(context, connection, request).own_copy(person))
    content = csv_file([table.headings, *table.rows])
    with context.database.transaction() as connection:
        file = File(id=shelves.keep_file(connection, content), name=f"{request.id}.csv")
        card = status_card(request, words).model_copy(update={"blocks": (file,)})
        context.post(connection, request.origin.trace_id).to_person(card, person, via=click.room.platform)
    return Reaction(notice=None if click.room.private else words("request.sent_privately", id=request.id))


def _concerns(context: Context, request: Request, person: Person) -> bool:
    return person.login in request.involved or is_decider(office_of(context), request, person)


def _is_held(context: Context, request: Request) -> bool:
    with context.database.reading() as connection:
        return RequestCards(context, connection, request).placement == "held"


def _clicked_card(context: Context, request: Request, kind: str, person: Person, room: Room) -> Card:
    """The target says which copy was pressed, but who and where decide how much of it is drawn."""
    with context.database.reading() as connection:
        cards = RequestCards(context, connection, request)
    if kind == "own" and _concerns(context, request, person):
        return cards.card(cards.own_copy(person))
    is_its_group = kind == "group" and request.origin.is_in(room) and not room.private
    return cards.card(cards.room_copy() if is_its_group else cards.sealed_copy())
