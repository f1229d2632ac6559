"""Who may decide a request now. It is worked out afresh each time, so a lost role or a leave counts at once."""

from datetime import timedelta

from core.approvals.approvers import Approvers
from core.approvals.eligible import choices_for
from core.approvals.lifecycle import WITH_OTHERS
from core.approvals.office import Office
from core.approvals.request import Request, who
from core.outcomes import CallPreview
from core.plan.query import Raw
from core.policy.person import Person
from core.policy.viewer import viewer_for
from core.sandbox import related


def deciders(office: Office, request: Request) -> list[Person]:
    if request.state not in WITH_OTHERS:
        return []
    approvers = approvers_for(office, request)
    handed_to = office.directory.person(request.handed_to) if request.handed_to else None
    people = [handed_to] if handed_to else _first_choice(office, approvers, request)
    people = [person for person in people if person.login not in request.approved_by]
    overdue = office.now() - request.since >= timedelta(hours=office.catalog.changes.escalate_hours)
    if overdue or all(person.away for person in people):
        superiors = [person for person in approvers.above(people) if _can_step_in(office, person, request)]
        people += superiors or [p for p in approvers.fallbacks() if not p.away and _can_step_in(office, p, request)]
    return list({person.login: person for person in people}.values())


def is_decider(office: Office, request: Request, person: Person) -> bool:
    return any(person.login == decider.login for decider in deciders(office, request))


def addressed(office: Office, request: Request) -> Request:
    """The request with its deciders written in, for its cards to name."""
    people = deciders(office, request)
    offer = request.offer
    if offer and people:
        choices = {p.login: offer.choices.get(p.login) or choices_for(office, request, p) for p in people}
        offer = offer.model_copy(update={"choices": choices})
    told = tuple(dict.fromkeys([*request.told, *(person.login for person in people)]))
    return request.model_copy(update={"deciders": tuple(map(who, people)), "told": told, "offer": offer})


def approvers_for(office: Office, request: Request) -> Approvers:
    # A new row still needs someone after the person who entered it has left.
    asker = office.directory.person(request.asker.login) or Person(login=request.asker.login, name=request.asker.name)
    return Approvers(office.catalog, office.directory, asker)


def may_read(office: Office, person: Person, request: Request) -> bool:
    """Whether their own rights show them its fields and every one of its rows."""
    catalog, preview = office.catalog, request.preview
    viewer = viewer_for(catalog, person)
    fields = (name.split(".", 1) for name in preview.exposure.fields)
    if not all(catalog.find_field(*field) and viewer.may_use(*field) for field in fields):
        return False

    def sees(entity: str, keys: tuple[Raw, ...]) -> bool:
        if not viewer.sees(entity) or not keys or viewer.rows[entity] is None:
            return viewer.sees(entity)
        reader = office.reader(viewer, request.origin)
        return related.count(reader, entity, related.by_keys(catalog, entity, keys)) == len(keys)

    if isinstance(preview, CallPreview):
        return all(sees(sent.entity, sent.keys) for sent in (*preview.records, preview.rows) if sent)
    keys = (request.offer.key,) if request.offer else () if preview.change.op == "insert" else preview.keys
    return sees(preview.subject, keys)


def _first_choice(office: Office, approvers: Approvers, request: Request) -> list[Person]:
    if request.offer is None:
        return approvers.of_step(request.steps[0])
    # Once whoever entered the row has left, "superior" names nobody, and it stays with those who were asked.
    asked = [person for known in request.deciders if (person := office.directory.person(known.login))]
    groups = (*map(approvers.named_by, request.steps[0]), asked, approvers.fallbacks())
    return next(filter(None, ([p for p in group if _can_step_in(office, p, request)] for group in groups)), [])


def _can_step_in(office: Office, person: Person, request: Request) -> bool:
    """Someone whom the catalog names for this request may read it; anyone else needs their own right to."""
    is_fallback = request.offer is None and person.login in {
        p.login for p in approvers_for(office, request).fallbacks()
    }
    return person.login not in request.approved_by and (is_fallback or may_read(office, person, request))
