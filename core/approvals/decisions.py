"""What people do to a request, by button or by typing. Each act is authorised, then compared and set."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

from core.approvals.assignment import preview_assignment
from core.approvals.deciders import addressed, approvers_for, deciders, may_read
from core.approvals.eligible import eligible
from core.approvals.lifecycle import UNDECIDED, allows
from core.approvals.office import Office, Overtaken
from core.approvals.request import Offer, Request, who
from core.approvals.timers import tend
from core.errors import Refused, note
from core.policy.person import Person

Verb = Literal["confirm", "cancel", "show", "approve", "reject", "reassign", "assign", "ignore"]
ASKERS_OWN = ("confirm", "cancel", "show")
LONGEST_REASON = 300


@dataclass(frozen=True)
class Act:
    verb: Verb
    by: Person
    reason: str | None = None
    to: str | None = None  # The login of the assignee, or of the next approver.


def decide(office: Office, request_id: str, act: Act) -> Request:
    """Raises `Refused`, saying why, when nothing happened."""
    while True:
        with suppress(Overtaken):  # Whoever lost the race is answered from the new state.
            request = office.get(request_id)
            # A late Cancel still wins if no worker has started it.
            request = tend(office, request) if request.state in UNDECIDED else request
            _authorise(office, request, act)
            return office.store(request, addressed(office, _after(office, request, act)))


def _authorise(office: Office, request: Request, act: Act) -> None:
    login = act.by.login
    if not allows(request.state, act.verb):
        raise Refused(note("request.too_late", state=request.state))
    if act.verb in ASKERS_OWN:
        may_stop = (
            act.verb == "cancel" and request.state in ("counting_down", "waiting") and login in request.approved_by
        )
        if login != request.asker.login and not may_stop:
            raise Refused(note("request.not_yours", name=request.asker.name))
        return
    people = deciders(office, request)
    if login in {person.login for person in people}:
        return
    if login in request.approved_by:
        raise Refused(note("request.already_approved"))
    is_own = login == request.asker.login and request.offer is None
    raise Refused(note("request.own" if is_own else "request.not_decider", names=[person.name for person in people]))


def _after(office: Office, request: Request, act: Act) -> Request:
    if act.reason and len(act.reason) > LONGEST_REASON:
        raise Refused(note("request.long_reason", longest=LONGEST_REASON))
    match act.verb:
        case "approve":
            steps = _steps_left(office, request, act.by)
            return office.moved(request, "approve", act.by, reason=act.reason, steps=steps, needs_review=False)
        case "reassign":
            return office.moved(request, "reassign", act.by, handed_to=_deputy(office, request, act).login)
        case "show":
            return office.moved(request, "show", act.by, shown=True)
        case "assign" | "ignore" if request.offer:
            return _assigned(office, request, request.offer, act)
    return office.moved(request, act.verb, act.by, reason=act.reason)


def _steps_left(office: Office, request: Request, approver: Person) -> tuple[tuple[str, ...], ...]:
    """A step that only people who have already approved could take needs no second press."""
    approvers, heard = approvers_for(office, request), request.approved_by | {approver.login}
    people = ((step, {person.login for person in approvers.of_step(step)}) for step in request.steps[1:])
    return tuple(step for step, logins in people if not logins or logins - heard)


def _deputy(office: Office, request: Request, act: Act) -> Person:
    """An approver cannot widen what a colleague sees: the deputy needs their own right to the rows and fields."""
    if act.to is None:
        raise Refused(note("request.to_whom", id=request.id))
    deputy = office.directory.person(act.to)
    if deputy is None:
        raise Refused(note("request.nobody", name=act.to))
    if deputy.login in request.approved_by or (deputy.login == request.asker.login and request.offer is None):
        raise Refused(note("request.deputy_involved", name=deputy.name))
    if not may_read(office, deputy, request):
        raise Refused(note("request.deputy_blind", name=deputy.name))
    return deputy


def _assigned(office: Office, request: Request, offer: Offer, act: Act) -> Request:
    assignee = _assignee(office, request, offer, act) if act.verb == "assign" else None
    preview = preview_assignment(office, request, offer, act.by, assignee) or request.preview
    offer = offer.model_copy(update={"assignee": assignee and who(assignee)})
    return office.moved(request, act.verb, act.by, preview=preview, offer=offer, asker=who(act.by), steps=())


def _assignee(office: Office, request: Request, offer: Offer, act: Act) -> Person:
    """With nobody chosen, it goes to the suggestion that the card shows."""
    login = act.to or (offer.suggestion.login if offer.suggestion else None)
    if login is None:
        raise Refused(note("assign.choose", id=request.id))
    chosen = next((person for person in eligible(office, request, act.by) if person.login == login), None)
    if chosen is None:
        raise Refused(note("assign.not_eligible"))
    return chosen
