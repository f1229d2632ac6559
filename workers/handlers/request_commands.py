"""Typed commands about requests: "approve K1234", "undo", "what is waiting for me?"."""

import re

from cards.card import Card
from cards.notices import remark_card
from cards.requests import status_card, waiting_card
from core.approvals import typed
from core.approvals.deciders import is_decider
from core.approvals.decisions import decide
from core.approvals.lifecycle import UNDECIDED, WITH_APPROVERS, State, allows
from core.approvals.office import Office
from core.approvals.opening import open_undo
from core.approvals.request import Request
from core.errors import Refused, note
from core.outcomes import Exposure
from core.policy.person import Person
from core.store import change_requests
from core.store.rooms import placement_in
from workers.context import Context
from workers.handlers.request_buttons import ACTS, act_of, show_to
from workers.handlers.request_jobs import origin_of
from workers.registry import Asked, typed_command
from workers.requests import office_of

TAKE_TEXT = ("reject", "assign", "reassign")
NOT_RUN_YET: tuple[State, ...] = ("previewed", *WITH_APPROVERS, "counting_down", "waiting")
RECENT = 20


@typed_command(*typed.WITH_ID)
def with_id(context: Context, asked: Asked, match: re.Match[str]) -> bool:
    office, request_id = office_of(context), match["id"].upper()
    verb, rest = ("open", None) if typed.asks_how_it_stands(match) else (typed.verb_of(match), typed.rest_of(match))
    request = office.find(request_id)
    is_theirs = request is not None and asked.person.login in request.involved
    if not is_theirs and typed.names_a_record(office, request_id):
        return False
    request = request or office.get(request_id)
    if rest and verb not in TAKE_TEXT:  # It may be a condition, which must not be dropped.
        raise Refused(note("request.more_words", rest=rest[:40], verb=match["verb"], id=request_id))
    _do(context, asked, request, verb, rest)
    return True


@typed_command(typed.ALONE)
def without_id(context: Context, asked: Asked, match: re.Match[str]) -> bool:
    """Only for one's own request, and only when one alone can be meant. Approving always takes the id."""
    verb = typed.verb_of(match)
    # "Cancel" may also follow up an answer, and mean the records in it.
    is_business = any(match["verb"].lower() in write.verbs for write in context.catalog.writes.values())
    if verb in ("approve", "reject"):
        is_other = is_business and not _to_decide(office_of(context), asked.person)
        return not is_other and waiting(context, asked, match)
    states: tuple[State, ...] = (*NOT_RUN_YET, "running", "committing", "done") if verb == "undo" else NOT_RUN_YET
    with context.database.reading() as connection:
        own = change_requests.latest_of(connection, asked.person.login, states, RECENT)
    here = [request for request in own if request.origin.is_in(asked.instruction.room)]
    fitting = here[:1] if verb == "undo" else [request for request in here if allows(request.state, ACTS[verb])]
    if len(fitting) > 1:
        _reply(context, asked, waiting_card([], fitting[::-1], context.words(asked.language)))
    elif fitting:
        _do(context, asked, fitting[0], verb, None)
    elif not is_business:
        raise Refused(note("request.none_here"))
    return bool(fitting)


@typed_command(*typed.WAITING)
def waiting(context: Context, asked: Asked, _: re.Match[str]) -> bool:
    office, person = office_of(context), asked.person
    own = [request for request in office.still_open() if request.asker.login == person.login and not request.offer]
    _reply(context, asked, waiting_card(_to_decide(office, person), own, context.words(asked.language)))
    return True


def _to_decide(office: Office, person: Person) -> list[Request]:
    return [request for request in office.still_open() if is_decider(office, request, person)]


def _do(context: Context, asked: Asked, request: Request, verb: str, text: str | None) -> None:
    office, instruction = office_of(context), asked.instruction
    if verb == "undo" and request.state not in NOT_RUN_YET:
        open_undo(office, origin_of(asked), asked.person, request.id)
        return
    if verb != "open":
        # Undoing what has not run yet is taking it back.
        request = decide(office, request.id, act_of(office, "cancel" if verb == "undo" else verb, asked.person, text))
    needs_buttons = request.state in (*UNDECIDED, "counting_down", "waiting") and request.origin.is_in(instruction.room)
    if verb == "open" or needs_buttons:
        show_to(context, request, asked.person, instruction.room, instruction.key)
    else:
        _reply(context, asked, status_card(request, context.words(asked.language)))


def _reply(context: Context, asked: Asked, card: Card) -> None:
    room, words = asked.instruction.room, context.words(asked.language)
    with context.database.transaction() as connection:
        # A list of requests says who is changing what, which a group that gets no data must not see.
        if card.blocks and placement_in(connection, room, Exposure(reach="own")) == "private":
            context.post(connection, asked.job.trace_id).to_person(card, asked.person, via=room.platform)
            card = remark_card(words, words("room.private.title"))
        asked.answer(context, connection, card)
