"""Who an answer may be sent to: L1 totals to any colleague, anything more only within the recipient's own rights."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from datetime import date

from core.errors import Refused, note
from core.language.calendar import Calendar
from core.outcomes import Answer, Outcome
from core.policy.directory import Directory
from core.policy.person import Person
from core.policy.viewer import viewer_for
from core.sandbox.reads import Reader


def check_recipients(
    directory: Directory, answer: Answer, asker: Person, today: date, calendar: Calendar | None = None
) -> list[Person]:
    """All of them, or `Refused`: sending to only some would not be what was asked."""
    people = still_here(directory, answer.recipients or ())

    def may_receive(person: Person) -> bool:
        if person.login == asker.login or (answer.exposure.level == 1 and answer.exposure.totals_only):
            return True
        viewer = viewer_for(directory.catalog, person)
        if answer.exposure.masked:  # What the asker saw masked is compared masked.
            viewer = replace(viewer, masks_personal=True)
        return _sees_as_much(Reader(directory.catalog, directory.source, viewer, today, calendar, primary=True), answer)

    if barred := [person.name for person in people if not may_receive(person)]:
        raise Refused(note("deliver.beyond_rights", names=list(barred)))
    return people


def still_here(directory: Directory, logins: Iterable[str]) -> list[Person]:
    """Raises `Refused` if any has left."""
    people = {login: directory.person(login) for login in logins}
    if gone := [login for login, person in people.items() if person is None]:
        raise Refused(note("deliver.gone", logins=list(gone)))
    return list(filter(None, people.values()))


def recipients_names(directory: Directory, outcome: Outcome) -> dict[str, str]:
    logins = outcome.recipients or () if isinstance(outcome, Answer) else ()
    return {login: person.name for login in logins if (person := directory.person(login))}


def _sees_as_much(reader: Reader, answer: Answer) -> bool:
    viewer, exposure = reader.viewer, answer.exposure
    fields = {name: name.partition(".")[::2] for name in exposure.fields}
    if not all(map(viewer.sees, exposure.entities)) or not all(viewer.may_use(*field) for field in fields.values()):
        return False
    shown = (heading.field for heading in answer.table.headings if heading.field not in exposure.masked)
    if any(viewer.masks(*fields[name]) for name in shown if name in fields):
        return False
    if all(viewer.rows[entity] is None for entity in exposure.entities):
        return True
    try:
        theirs = reader.table(answer.read.query.model_copy(update={"limit": None}))
    except Refused:
        return False
    return Counter(answer.table.rows) <= Counter(theirs.rows)
