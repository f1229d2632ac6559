"""Who a new row may be given to, and whose turn it is."""

from core.approvals.office import Office
from core.approvals.request import Request, Who, who
from core.catalog import formula
from core.plan import query as q
from core.policy.person import Person
from core.policy.viewer import system_viewer
from core.sandbox.images import key_field
from core.store import change_requests

MOST_CHOICES = 18  # Two of WeCom's lists. Anyone else is named by typing.


def eligible(office: Office, request: Request, assigner: Person) -> list[Person]:
    catalog, everyone = office.catalog, list(office.directory.everyone())
    assignment = catalog.assignments.get(request.preview.subject)
    people = catalog.people.entity
    if assignment is None or assignment.eligible is None or people is None:
        return everyone if assignment else []
    key = q.Column(value=q.ref(key_field(catalog, people)))
    query = q.Query(entity=people, columns=(key,), where=(formula.condition(catalog, people, assignment.eligible),))
    keys = {found for (found,) in office.reader(system_viewer(catalog, assigner), request.origin).rows(query)}
    return [person for person in everyone if person.key in keys]


def choices_for(office: Office, request: Request, assigner: Person) -> tuple[Who, ...]:
    """Round robin: whoever has gone longest without one comes first, and anyone who is away comes last."""
    with office.database.reading() as connection:
        turns = change_requests.last_turns(connection, request.preview.subject)
    people = sorted(eligible(office, request, assigner), key=lambda p: (p.away, turns.get(p.login, 0), p.login))
    return tuple(map(who, people[:MOST_CHOICES]))
