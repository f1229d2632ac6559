"""Who works here, and who they are on each platform.

Nobody can be linked to an identity or sent a sign-in link from here: either would let an admin read as that person.
"""

from collections import defaultdict
from datetime import datetime
from typing import Any

import sqlalchemy as sa

from bots.web.admin.pages import Declined, Redirect, View
from bots.web.sign_in import end_sessions_of
from core.console.seats import seats_of
from core.messages import Sender
from core.policy.person import Person
from core.store import accounts, trace_index
from core.store.schema import account
from workers.console.sitting import AUDITORS, PAGE_SIZE, Sitting, form, page

STRANGERS_READ = 200
STRANGERS_SHOWN = 10


@page("/people", AUDITORS)
def people(sitting: Sitting) -> View:
    sitting.catch_up()
    catalog, wanted = sitting.context.catalog, sitting.text("find").casefold()

    def roles_of(person: Person) -> list[str]:
        own = ((name, role) for name, role in catalog.roles.items() if name in person.own_roles)
        return [sitting.words.name(role.names, name) for name, role in own if not role.everyone]

    everyone = sorted(sitting.context.directory.everyone(), key=lambda person: person.login)
    found = [p for p in everyone if wanted in " ".join([p.login, p.name, *roles_of(p)]).casefold()]
    shown = found[sitting.skipped :][: PAGE_SIZE + 1]
    identities = defaultdict(list)
    with sitting.context.database.reading() as connection:
        theirs = account.select().where(account.c.login.in_([person.login for person in shown]))
        for identity in connection.execute(theirs.order_by(account.c.checked_at.desc())):
            identities[identity.login].append(identity)
        strangers = _strangers(connection)
    rows = [(person, roles_of(person), sorted(seats_of(catalog, person)), identities[person.login]) for person in shown]
    return View("people", {"paged": sitting.paged(rows), "total": len(found), "strangers": strangers})


@form("/people/sign-out")
def sign_out(sitting: Sitting) -> Redirect:
    """Of every browser, as when a laptop is lost."""
    if (person := sitting.context.directory.person(sitting.text("login"))) is None:
        raise Declined("missing", 404)
    with sitting.context.database.transaction() as connection:
        sessions = end_sessions_of(connection, person.login)
        sitting.audit(connection, "sign_out", login=person.login, sessions=sessions)
    return Redirect("/people", "signed_out", {"find": sitting.text("find"), "page": sitting.text("page")})


@form("/people/forget")
def forget(sitting: Sitting) -> Redirect:
    """The platform is asked afresh who this is when they next write."""
    sender = Sender(platform=sitting.text("platform"), tenant=sitting.text("tenant"), user=sitting.text("user"))
    with sitting.context.database.transaction() as connection:
        accounts.unlink(connection, sender)
        sitting.audit(connection, "forget_identity", sender=sender)
    return Redirect("/people", "forgotten", {"find": sitting.text("find"), "page": sitting.text("page")})


def _strangers(connection: sa.Connection) -> list[tuple[Sender, datetime]]:
    """Those who wrote lately, matched nobody, and have not been matched since."""
    events = trace_index.search(connection, trace_index.Search(action="stranger"), STRANGERS_READ)
    latest: dict[Sender, datetime] = {}
    for entry in reversed(trace_index.entries_at(connection, [event.position for event in events]).values()):
        details: dict[str, Any] = entry.details
        latest.setdefault(Sender(**details["sender"]), entry.at)
    unmatched = [(sender, at) for sender, at in latest.items() if not accounts.login_of(connection, sender, at)]
    return unmatched[:STRANGERS_SHOWN]
