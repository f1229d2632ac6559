"""From a platform's sender to a member of staff."""

from datetime import timedelta

from core.messages import Room, Sender
from core.policy.person import Person
from core.store import accounts
from core.store.database import utc_now
from workers.context import Context

ASK_PLATFORM_AGAIN = timedelta(minutes=5)


def identify(context: Context, sender: Sender) -> Person | None:
    """The directory has the last word every time, so a leaver is a stranger at once."""
    now = utc_now()
    with context.database.reading() as connection:
        login = accounts.login_of(connection, sender, checked_since=now - ASK_PLATFORM_AGAIN)
    if login:
        return context.directory.person(login)
    identity = context.platforms[sender.platform].lookup.identify(sender)
    if identity.login:
        person = context.directory.person(identity.login)
    else:
        person = context.directory.by_email(identity.email) if identity.email else None
    with context.database.statement() as connection:
        if person:
            accounts.link(connection, sender, person.login, now)
        else:
            accounts.unlink(connection, sender)
    return person


def looked_over(context: Context, room: Room) -> Room:
    """The room, with what its platform knows about outsiders in it."""
    if room.has_outsiders or room.private or not context.platforms[room.platform].lookup.has_outsiders(room):
        return room
    return room.model_copy(update={"has_outsiders": True})
