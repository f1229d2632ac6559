"""A new row without an owner is offered to someone, who gives it to a colleague through the same sandbox."""

from core.approvals.deciders import addressed
from core.approvals.office import Office
from core.approvals.request import Offer, Request
from core.catalog.access import Assignment, Write
from core.catalog.model import Catalog
from core.errors import Refused, note
from core.outcomes import Preview
from core.plan import query as q
from core.plan.steps import Change
from core.plan.walk import all_of
from core.policy.person import Person
from core.policy.viewer import system_viewer
from core.policy.writes import Permit
from core.sandbox import related
from core.sandbox.images import Image
from core.sandbox.preview import preview_change


def assignment_after(catalog: Catalog, done: Request) -> Assignment | None:
    """The assignment that a request calls for, by having added a row that belongs to nobody."""
    assignment, effect = catalog.assignments.get(done.preview.subject), done.effect
    if not assignment or not effect or done.change_preview.change.op != "insert" or done.undoes:
        return None
    if len(effect.keys) > 1:  # An import. Its rows are assigned by one instruction, not by a card each.
        return None
    return None if effect.after[0].get(assignment.field) else assignment


def draft_offer(office: Office, done: Request) -> Request | None:
    assignment, effect = assignment_after(office.catalog, done), done.effect
    if not assignment or not effect:
        return None
    draft = office.draft(
        done.origin.model_copy(update={"key": f"offer:{done.operation}", "answers": None}),
        Person(login=done.asker.login, name=done.asker.name),
        done.preview,
        state="unassigned",
        steps=(assignment.by,),
        shown=done.shown,
        offer=Offer(arrival=done.change_preview, key=effect.keys[0], entered_by=done.asker),
    )
    return addressed(office, draft)


def needs_someone(office: Office, request: Request, offer: Offer) -> bool:
    """False once the row is gone, or has been given to someone or ignored by other means."""
    entity = offer.arrival.change.entity
    assignment = office.catalog.assignments.get(entity)
    if assignment is None:
        return False
    system = office.reader(system_viewer(office.catalog), request.origin)
    row = related.by_keys(office.catalog, entity, (offer.key,))
    ignored = [q.OneOf(of=q.ref(name), values=(raw,)) for name, raw in assignment.ignore_sets.items()]
    wanted = [q.Not(of=all_of(ignored))] if ignored else []
    return related.count(system, entity, row, q.Empty(of=q.ref(assignment.field)), *wanted) > 0


def preview_assignment(
    office: Office, request: Request, offer: Offer, assigner: Person, assignee: Person | None
) -> Preview | None:
    """Of giving the row to the assignee, or of ignoring it. None when ignoring it changes nothing."""
    entity = offer.arrival.change.entity
    if not needs_someone(office, request, offer):
        raise Refused(note("assign.taken"))
    assignment = office.catalog.assignments[entity]
    values = _values(office, entity, assignment, assignee) if assignee else assignment.ignore_sets
    if not values:
        return None
    row = related.by_keys(office.catalog, entity, (offer.key,))
    change = Change(entity=entity, op="update", where=(row,), values=values)
    # Being named by the assignment is the permission. The assigner must still see the row.
    permit = Permit(f"assignments.{entity}", Write(entity=entity, op="update", who={}), ())
    preview = preview_change(office.reader(assigner, request.origin), offer.arrival.plan, change, [permit])
    if preview.approvers:
        raise Refused(note("change.note.own_rights"))
    return preview


def _values(office: Office, entity: str, assignment: Assignment, assignee: Person) -> Image:
    link = office.catalog.entities[entity].fields[assignment.field].link
    identity = assignee.login if link is None else assignee.row.get(link.field) if link.field else assignee.key
    return {assignment.field: identity, **assignment.sets}
