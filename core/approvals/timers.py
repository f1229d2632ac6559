"""What happens to a request while nobody touches it."""

from datetime import datetime, timedelta

from core.approvals.assignment import needs_someone
from core.approvals.deciders import addressed
from core.approvals.lifecycle import OPEN, UNDECIDED, UNDER_WAY, WITH_OTHERS
from core.approvals.office import Office
from core.approvals.request import Request
from core.catalog.access import ChangeRules
from core.errors import note

LOOK_AGAIN = timedelta(minutes=5)  # How soon a leaver, or an approver who has gone away, is noticed.


def tend(office: Office, request: Request) -> Request:
    """Make whichever move has become due."""
    rules, now = office.catalog.changes, office.now()
    if request.state == "counting_down":
        return office.move(request, "start") if now >= deadline(rules, request) else request
    if request.state not in UNDECIDED:
        return request
    if now >= deadline(rules, request):
        return office.move(request, "expire")
    if request.offer is None and office.directory.person(request.asker.login) is None:
        return office.move(request, "lapse", ending=note("request.asker_left"))
    if request.offer and not needs_someone(office, request, request.offer):
        return office.move(request, "lapse", ending=note("assign.taken"))
    if request.state not in WITH_OTHERS:
        return request
    if (readdressed := addressed(office, request)).deciders != request.deciders:
        return office.store(request, office.moved(readdressed, "notify"))
    reminders = (now - request.since) // timedelta(hours=rules.remind_hours)
    return office.move(request, "remind", reminders=reminders) if reminders > request.reminders else request


def deadline(rules: ChangeRules, request: Request) -> datetime:
    match request.state:
        case "previewed":
            return request.since + timedelta(minutes=rules.confirm_minutes)
        case "counting_down":
            return request.since + timedelta(seconds=request.wait_seconds)
    return request.since + timedelta(hours=rules.expire_hours)


def next_look(rules: ChangeRules, request: Request, now: datetime) -> datetime | None:
    """When a worker is next needed; None once the request has ended."""
    if request.state not in OPEN:
        return None
    if request.state in UNDER_WAY:
        return now
    return min(deadline(rules, request), now + LOOK_AGAIN)
