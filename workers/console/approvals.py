"""Changes and requests for access that wait for someone. A seat here gives nobody the right to decide one."""

import secrets
from dataclasses import replace

import sqlalchemy as sa

from bots.web.admin.pages import Declined, Redirect, View
from bots.web.config import PLATFORM
from bots.web.history import room_for
from cards.access import granter_card
from cards.card import Card
from cards.requests import kind_of, request_card, status_card
from core.approvals.deciders import is_decider, may_read
from core.approvals.lifecycle import OPEN, WITH_OTHERS
from core.approvals.request import Request
from core.errors import Refused
from core.messages import Click, Sender
from core.outcomes import Preview
from core.policy.grants import AccessRequest, may_grant
from core.store import access_requests, change_requests
from workers.auditing import record_click
from workers.console.sitting import ALL_SEATS, PAGE_SIZE, REVIEWERS, Sitting, form, page
from workers.registry import CLICK_VERBS
from workers.request_cards import RequestCards
from workers.requests import office_of

_state = change_requests.table.c.state
QUEUES = {
    "waiting": _state.in_([state for state in OPEN if state not in ("previewed", "in_review")]),
    "review": _state == "in_review",
    "ended": _state.not_in(OPEN),
}
TABS = ("waiting", "review", "access", "ended")
ACCESS_VERBS = ("grant_once", "grant_timed", "refuse_access", "revoke_access")
VERBS = ("approve", "reject", "reassign", "assign", "ignore", "withdraw", "cancel", "all_rows", *ACCESS_VERBS)
MOST_CARDS = 6


@page("/approvals", ALL_SEATS)
def approvals(sitting: Sitting) -> View:
    tab, words, table = sitting.choice("tab", TABS, TABS[0]), sitting.words, change_requests.table
    with sitting.context.database.reading() as connection:
        access = _open_access(sitting, connection)
        sizes = {
            name: connection.scalar(sa.select(sa.func.count()).select_from(table).where(QUEUES[name]))
            for name in ("waiting", "review")
        }
        requests = _listed(connection, tab, sitting.skipped) if tab in QUEUES else []
        mine = _to_decide(sitting, connection, tab)
    values = {"tab": tab, "tabs": TABS, "sizes": sizes | {"access": len(access), "ended": None}}
    if tab == "access":
        cards = [_access_card(sitting, one) for one in access if _may_grant(sitting, one)]
        return View("approvals", values | {"paged": sitting.paged(access[sitting.skipped :]), "cards": cards})
    rows = [(request, kind_of(request, words), status_card(request, words).status) for request in requests]
    return View("approvals", values | {"paged": sitting.paged(rows), "cards": [_card(sitting, one) for one in mine]})


@page("/approvals/{id}", ALL_SEATS)
def one_request(sitting: Sitting) -> View:
    if (request := office_of(sitting.context).find(sitting.text("id").upper())) is None:
        raise Declined("missing", 404)
    is_open = _may_see(sitting, request)
    card = _card(sitting, request) if is_open else status_card(request, sitting.words)
    return View("approval", {"request": request, "card": card, "is_open": is_open})


@form("/approvals/press", REVIEWERS)
def press(sitting: Sitting) -> Redirect:
    """Exactly what that button does on the card in the person's private chat."""
    context, person, verb = sitting.context, sitting.visit.person, sitting.choice("verb", VERBS)
    click = Click(
        key=f"console:{secrets.token_hex(8)}",
        sender=Sender(platform=PLATFORM, user=person.login),
        room=room_for("private", person.login),
        sent_at=context.now(),
        verb=verb,
        target=sitting.text("target"),
        choice=sitting.text("choice") or None,
        typed=sitting.text("typed") or None,
    )
    try:
        notice = CLICK_VERBS[verb](context, click, person).notice
    except Refused as refused:
        notice = sitting.words.say(refused.reason)
    record_click(context, click, person, notice)
    if notice:
        raise Declined("not_done", 409, why=notice)
    if verb in ACCESS_VERBS:
        return Redirect("/approvals", "decided", {"tab": "access"})
    return Redirect(f"/approvals/{click.target.partition('.')[0]}", "in_chat" if verb == "all_rows" else "decided")


def _listed(connection: sa.Connection, tab: str, skipped: int) -> list[Request]:
    """Those that wait, longest first; those that have ended, latest first."""
    table = change_requests.table.c
    ids = sa.select(table.id).where(QUEUES[tab], table.document != "")
    ordered = ids.order_by(table.since.desc() if tab == "ended" else table.since, table.id)
    found = connection.scalars(ordered.limit(PAGE_SIZE + 1).offset(skipped)).all()
    return [request for request_id in found if (request := change_requests.find(connection, request_id))]


def _to_decide(sitting: Sitting, connection: sa.Connection, tab: str) -> list[Request]:
    if tab not in ("waiting", "review") or not sitting.visit.seats & REVIEWERS:
        return []
    waiting = (r for r in reversed(change_requests.still_open(connection)) if r.state in WITH_OTHERS)
    here = (r for r in waiting if (r.state == "in_review") == (tab == "review"))
    return [r for r in here if any(person.login == sitting.login for person in r.deciders)][:MOST_CARDS]


def _may_see(sitting: Sitting, request: Request) -> bool:
    office, person, preview = office_of(sitting.context), sitting.visit.person, request.shows
    if person.login in request.involved or is_decider(office, request, person):
        return True
    if not isinstance(preview, Preview):
        return False
    # A row that is still to be inserted has no key by which to test a row rule.
    whole = [preview.change.entity] if preview.change.op == "insert" else []
    return sitting.sight.covers(whole, preview.exposure.fields) and may_read(office, person, request)


def _card(sitting: Sitting, request: Request) -> Card:
    with sitting.context.database.reading() as connection:
        copy = RequestCards(sitting.context, connection, request).own_copy(sitting.visit.person)
    return _pressable(sitting, request_card(request, sitting.words, replace(copy, may_be_shown=False)))


def _open_access(sitting: Sitting, connection: sa.Connection) -> list[AccessRequest]:
    table = access_requests.table.c
    standing = sa.select(table.document).where(table.state.in_(("asked", "timed")), table.until > sitting.context.now())
    return [AccessRequest.model_validate_json(one) for one in connection.scalars(standing.order_by(table.until))]


def _may_grant(sitting: Sitting, request: AccessRequest) -> bool:
    asker = sitting.context.directory.person(request.login)
    return asker is not None and may_grant(sitting.context.directory, asker, request.needs, sitting.login)


def _access_card(sitting: Sitting, request: AccessRequest) -> Card:
    return _pressable(sitting, granter_card(request, sitting.words, sitting.name_of(request.decided_by), False))


def _pressable(sitting: Sitting, card: Card) -> Card:
    verbs = VERBS if sitting.visit.seats & REVIEWERS else ()
    return card.model_copy(update={"buttons": tuple(button for button in card.buttons if button.verb in verbs)})
