"""From a preview to a stored request."""

from typing import Any

from core.approvals.approvers import Approvers
from core.approvals.deciders import addressed
from core.approvals.lifecycle import OPEN
from core.approvals.office import Office
from core.approvals.request import Origin, Request
from core.errors import Refused, note
from core.outcomes import CallPreview, Preview
from core.policy.person import Person
from core.sandbox.undo import preview_undo
from core.store import change_requests

REVIEW_BELOW_SCORE = 0.6
REVIEW_ABOVE_RISK = 2
SURE_SCORE = 0.8
# The asker has not seen what a machine made of their voice or their photo.
UNSEEN_BY_ASKER = ("file.heard", "invoice.read")


def open_request(office: Office, origin: Origin, asker: Person, preview: Preview | CallPreview) -> Request:
    return office.add(_sent_on(office, asker, draft_request(office, origin, asker, preview)))


def open_confirmed(office: Office, origin: Origin, asker: Person, preview: CallPreview) -> Request:
    """For what the catalog says follows from something that the asker has confirmed already."""
    draft = draft_request(office, origin, asker, preview)
    return office.add(addressed(office, office.moved(draft, "confirm", asker)))


def supersede(office: Office, request: Request, asker: Person, fresh: Preview | CallPreview) -> None:
    origin = request.origin.model_copy(update={"key": f"again:{request.operation}", "answers": None})
    successor = draft_request(office, origin, asker, fresh, replaces=request.id, undoes=request.undoes)
    ending = note("request.rows_changed", successor=successor.id)
    office.store(request, office.moved(request, "supersede", ending=ending), sequel=successor)


def open_undo(office: Office, origin: Origin, person: Person, request_id: str) -> Request:
    """However often Undo is pressed, there is one request for it at a time."""
    done = office.get(request_id)
    if person.login != done.asker.login:
        raise Refused(note("request.not_yours", name=done.asker.name))
    if done.effect is None or not done.can_be_undone:
        raise Refused(note("undo.nothing"))
    with office.database.reading() as connection:
        earlier = change_requests.undos_of(connection, done.id)
    if standing := next((undo for undo in earlier if undo.state in (*OPEN, "done")), None):
        raise Refused(note("undo.already", id=standing.id, done=standing.state == "done"))
    origin = origin.model_copy(update={"key": f"undo:{done.operation}:{len(earlier)}"})
    preview = preview_undo(office.reader(person, origin), done.change_preview, done.effect, done.standing)
    shown = done.shown and done.origin.is_in(origin.room)
    return office.add(draft_request(office, origin, person, preview, undoes=done.id, shown=shown))


def draft_request(
    office: Office, origin: Origin, asker: Person, preview: Preview | CallPreview, **more: Any
) -> Request:
    """Refuses at once if some step has nobody to take it, rather than let it wait in vain."""
    rules = office.catalog.changes
    is_doubtful = preview.plan.intent_score < REVIEW_BELOW_SCORE and preview.risk_level > REVIEW_ABOVE_RISK
    needs_review = is_doubtful and not more.get("undoes")
    steps = ((rules.reviewers,) if needs_review else ()) + tuple((rule,) for rule in preview.approvers)
    if not all(map(Approvers(office.catalog, office.directory, asker).of_step, steps)):
        raise Refused(note("request.no_approver"))
    wait = rules.bulk_wait_seconds if preview.row_count >= rules.bulk_rows else 0
    return office.draft(origin, asker, preview, steps=steps, needs_review=needs_review, wait_seconds=wait, **more)


def _sent_on(office: Office, asker: Person, draft: Request) -> Request:
    """One row, read with confidence, that someone else will check anyway: the asker need not confirm it as well."""
    preview = draft.preview
    is_sure = preview.plan.author == "compiler" and preview.plan.intent_score >= SURE_SCORE
    warns = any(said.key.startswith(("change.note.", "tool.note.", *UNSEEN_BY_ASKER)) for said in preview.notes)
    warns = warns or (isinstance(preview, Preview) and preview.imported is not None)
    deletes = preview.change.op == "delete" if isinstance(preview, Preview) else preview.requests[0].method == "DELETE"
    if preview.approvers and preview.row_count <= 1 and not deletes and is_sure and not warns:
        return addressed(office, office.moved(draft, "confirm", asker))
    return draft
