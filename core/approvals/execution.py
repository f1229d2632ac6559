"""Running an approved request exactly once, whatever crashes or is delivered twice.

Only the attempt that moves the request from `running` to `committing` may commit, and it makes that move while it
holds the business rows' locks. Whoever finds it `committing` asks the business database what came of that attempt.
"""

import logging
from contextlib import suppress
from datetime import timedelta

import sqlalchemy as sa

from core.approvals.assignment import draft_offer, preview_assignment
from core.approvals.calling import make_calls
from core.approvals.lifecycle import CALLING
from core.approvals.office import Office, Overtaken
from core.approvals.opening import supersede
from core.approvals.request import Request
from core.approvals.timers import tend
from core.errors import Refused, note
from core.outcomes import CallPreview, Preview
from core.plan.query import Raw
from core.policy.person import Person
from core.sandbox.commit import Effect, Work, transaction, will_pass, work_of
from core.sandbox.imports import preview_import_again
from core.sandbox.once import StillRunning, leave_receipt, receipt_table, verdict_on
from core.sandbox.preview import as_asked, preview_change
from core.sandbox.undo import preview_undo, standing_of, work_of_undo

log = logging.getLogger(__name__)
PATIENCE = timedelta(minutes=15)  # With a business database that is busy or away.
# What was heard, or read from an invoice, cannot be found again from the plan.
FROM_FILES = ("file.", "invoice.", "change.note.invoice_")


def advance(office: Office, request_id: str) -> Request:
    """Do whatever is due. Any number of workers may call it at any time. A request left running wants another call."""
    with suppress(Overtaken):
        request = tend(office, office.get(request_id))
        if request.state == "committing":
            request = _recover(office, request)
        if isinstance(request.preview, CallPreview) and request.state in CALLING:
            make_calls(office, request, request.preview)
        elif request.state == "running":
            _run(office, request)
    return office.get(request_id)


def _run(office: Office, request: Request) -> None:
    office.directory.forget()  # A role lost a moment ago counts.
    try:
        asker = office.directory.person(request.asker.login)
        if asker is None:
            raise Refused(note("request.asker_left"))
        _commit(office, request, asker)
    except Refused as refused:
        office.move(request, "lapse", ending=refused.reason)
    except sa.exc.DBAPIError as error:
        _log(request, error)
        if not will_pass(error):
            office.move(request, "fail", ending=note("request.database_refused", trace=request.origin.trace_id))
        elif office.now() - request.since > PATIENCE:
            office.move(request, "fail", ending=note("request.database_away"))


def _commit(office: Office, request: Request, asker: Person) -> None:
    name = office.catalog.changes.receipt_table
    receipts = receipt_table(office.source, name) if name else None
    work = _work(office, request)
    with transaction(office.source, office.catalog) as business:
        if receipts is not None and not leave_receipt(business, receipts, request.operation):
            return  # A rival attempt has committed.
        if request.change_preview.imported and not business.take_turn(work.entity):
            return  # The next attempt waits again.
        before = business.hold(work)
        fresh = _preview_again(office, request, asker)
        if request.offer is None and not _is_same(fresh, request.change_preview):
            supersede(office, request, asker, fresh)
            return
        request = office.move(request, "commit", effect=business.apply(work, before), standing=standing_of(asker))
        try:
            business.commit()
        except sa.exc.DBAPIError as error:
            _log(request, error)
            if not will_pass(error):  # Such as a deferred constraint.
                office.move(request, "fail", ending=note("request.database_refused", trace=request.origin.trace_id))
            elif office.source.dialect == "sqlite":  # A reader was in the way, and no answer can have been lost.
                office.move(request, "retry", effect=None)
            return  # Otherwise the next attempt finds out.
    _finish(office, request)


def _recover(office: Office, request: Request) -> Request:
    try:
        entity = request.preview.subject
        verdict = verdict_on(office.source, office.catalog, request.operation, entity, _effect(request))
    except (StillRunning, sa.exc.DBAPIError) as error:
        _log(request, error)
        return office.move(request, "lose") if office.now() - request.since > PATIENCE else request
    if verdict == "applied":
        return _finish(office, request)
    return office.move(request, "retry", effect=None) if verdict == "not_applied" else office.move(request, "lose")


def _finish(office: Office, request: Request) -> Request:
    done = office.store(request, office.moved(request, "finish"), sequel=draft_offer(office, request))
    entity = done.preview.subject
    if entity == office.catalog.people.entity:
        office.directory.forget()
    if entity in office.catalog.assignments and done.preview.keys:
        _close_offers(office, entity, done.preview.keys)
    return done


def _close_offers(office: Office, entity: str, keys: tuple[Raw, ...]) -> None:
    """An Assign card ends at once when its row is dealt with by an instruction."""
    for other in office.still_open():
        if other.offer and other.shows.subject == entity and other.offer.key in keys:
            with suppress(Overtaken):
                tend(office, other)


def _work(office: Office, request: Request) -> Work:
    if request.undoes:
        return work_of_undo(request.change_preview, _effect(office.get(request.undoes)))
    return work_of(request.change_preview)


def _preview_again(office: Office, request: Request, asker: Person) -> Preview:
    """With the permissions, the catalog and the rows of this moment."""
    reader = office.reader(asker, request.origin)
    if request.undoes:
        done = office.get(request.undoes)
        return preview_undo(reader, done.change_preview, _effect(done), done.standing)
    if offer := request.offer:
        assignee = office.directory.person(offer.assignee.login) if offer.assignee else None
        if offer.assignee and assignee is None:
            raise Refused(note("change.value.inactive", name=offer.assignee.name))
        return preview_assignment(office, request, offer, asker, assignee) or request.change_preview
    if imported := request.change_preview.imported:
        return preview_import_again(reader, request.change_preview, imported)
    fresh = preview_change(reader, request.preview.plan, as_asked(request.change_preview))
    about_files = (said for said in request.preview.notes if said.key.startswith(FROM_FILES))
    return fresh.model_copy(update={"notes": (*about_files, *fresh.notes)})


def _is_same(fresh: Preview, approved: Preview) -> bool:
    def bound(preview: Preview) -> object:
        lost = [found for found in preview.dependants if found.term is None]
        return preview.write, preview.approvers, preview.keys, preview.digest, lost

    return bound(fresh) == bound(approved)


def _effect(request: Request) -> Effect:
    assert request.effect, "a request gets its effect with the move to committing"
    return request.effect


def _log(request: Request, error: Exception) -> None:
    """The driver's own message may quote business values."""
    cause = error.orig if isinstance(error, sa.exc.DBAPIError) else error
    log.warning("Request %s (trace %s): %s", request.id, request.origin.trace_id, type(cause).__name__)
