"""Running an approved request whose work is calls to a tool. Each turn is short, and the next is a job's timer."""

import time
from datetime import timedelta

from core.approvals.deciders import may_read
from core.approvals.lifecycle import CALLING, Move
from core.approvals.office import Office
from core.approvals.opening import supersede
from core.approvals.request import Request
from core.errors import Note, Refused, note
from core.outcomes import CallPreview
from core.policy.viewer import viewer_for
from core.tools.batch import Batch
from core.tools.caller import Caller, Later
from core.tools.looking_up import tool_named
from core.tools.permits import permitted
from core.tools.preview import preview_call

TURN_SECONDS = 5
LONG_DELAY = timedelta(minutes=2)  # A tool that is up, but holds a request back for this long, makes it wait too.
SHORTEST_PAUSE = timedelta(seconds=0.5)
LONGEST_PAUSE = timedelta(minutes=1)


def make_calls(office: Office, request: Request, preview: CallPreview) -> None:
    caller = _caller(office)
    batch = Batch(caller, request.operation, preview)
    try:
        if batch.is_finished:
            _conclude(office, request, batch)
        elif request.decisions[-1].move == "cancel":
            _conclude(office, request, batch, "stop")
        elif _still_holds(office, request, preview, batch):
            _take_turn(office, request, preview, batch)
    except Refused as refused:
        _conclude(office, office.get(request.id), batch, "lapse", refused.reason)


def pause_before_next_turn(office: Office, request: Request) -> timedelta:
    """No longer than a minute: the tool may be found back by another request, or the asker may have left."""
    not_before = _caller(office).health(request.preview.subject).not_before
    pause = not_before - office.now() if not_before and request.state in CALLING else SHORTEST_PAUSE
    return min(max(pause, SHORTEST_PAUSE), LONGEST_PAUSE)


def _still_holds(office: Office, request: Request, preview: CallPreview, batch: Batch) -> bool:
    """The asker's rights are checked at each turn. The rows are compared once: from then on, what was approved goes."""
    office.directory.forget()  # A role lost a moment ago counts.
    asker = office.directory.person(request.asker.login)
    if asker is None:
        raise Refused(note("request.asker_left"))
    if batch.has_begun or request.waiting_since:
        permitted(viewer_for(office.catalog, asker), preview.call.tool, preview.call.action)
        if not may_read(office, asker, request):
            raise Refused(note("tool.out_of_reach"))
        return True
    fresh = preview_call(office.reader(asker, request.origin), office.directory, preview.plan, preview.call)
    if (fresh.requests, fresh.keys, fresh.approvers) == (preview.requests, preview.keys, preview.approvers):
        return True
    supersede(office, request, asker, fresh.model_copy(update={"times": preview.times, "notes": preview.notes}))
    return False


def _take_turn(office: Office, request: Request, preview: CallPreview, batch: Batch) -> None:
    name, ends_at = preview.call.tool, time.monotonic() + TURN_SECONDS
    patience = timedelta(hours=office.catalog.tools[name].wait_hours)
    if request.state == "waiting" and office.now() - (request.waiting_since or request.since) > patience:
        _conclude(office, request, batch, "fail", note("tool.gave_up", tool=tool_named(office.catalog, name)))
        return
    try:
        while time.monotonic() < ends_at and (place := batch.next_place()) is not None:
            if not batch.claim(place):
                continue
            if not office.is_current(request):  # It has been cancelled, or another worker has moved it.
                batch.release(place)
                return
            if batch.send(place) and request.state == "waiting":
                request = office.move(request, "resume")
    except Later as later:
        is_long = later.is_down or office.now() - request.since > LONG_DELAY or later.until - office.now() > LONG_DELAY
        if is_long and request.state == "running":
            office.move(request, "wait", waiting_since=request.waiting_since or office.now())
        return
    if batch.is_finished:
        _conclude(office, request, batch)


def _conclude(office: Office, request: Request, batch: Batch, idle: Move = "fail", ending: Note | None = None) -> None:
    """`idle` is the move for a request none of whose calls has, or may have, taken effect."""
    if batch.is_in_flight or request.state not in CALLING:
        return
    tally = batch.tally()
    move: Move
    if not tally.mishaps and not tally.unsent:
        move, ending = "finish", None
    elif tally.done:
        move = "fall_short"
    else:
        move = "lose" if tally.count("unknown") else idle
    office.move(request, move, tally=tally, ending=ending)


def _caller(office: Office) -> Caller:
    assert office.caller, "every worker's office has one"
    return office.caller
