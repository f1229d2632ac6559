"""The browser as a chat platform. Delivering a card is writing it into the history."""

from collections.abc import Callable

from aiohttp import web

from bots.channel import Desk, Envelope
from bots.web.config import PLATFORM, Staff, WebConfig
from bots.web.history import PRIVATE_PREFIX, Content, History, RoomName
from bots.web.routes import ChatRoutes, said_key
from bots.web.sign_in import Sessions
from core.store.database import Database
from core.store.web_chat import EVERYONE

Beside = Callable[[web.Application], None]  # Adds the pages that share the chat page's sessions.


class WebChannel:
    platform = PLATFORM

    def __init__(
        self, config: WebConfig, desk: Desk, database: Database, staff: Staff, beside: Beside | None = None
    ) -> None:
        self._beside = beside
        self._history = History(database)
        self._routes = ChatRoutes(config, desk, self._history, Sessions(database, config.signing_key), staff)

    def attach(self, app: web.Application) -> None:
        app.add_routes(self._routes.table())
        if self._beside:
            self._beside(app)
        app.on_shutdown.append(self._release_waiters)

    def is_ready(self) -> bool:
        return True

    async def deliver(self, envelope: Envelope) -> str:
        if envelope.replaces:
            await self._history.redraw(envelope.replaces, envelope.card)
            return envelope.replaces
        asked = await self._history.content_of(said_key(envelope.answers)) if envelope.answers else None
        pinged = tuple(person.login for person in envelope.ping)
        room, reader = _place(envelope)
        content = (asked or Content()).model_copy(update={"card": envelope.card, "pinged": pinged})
        key = f"card:{envelope.id}"
        await self._history.add(key, room, reader, content)
        return key

    async def _release_waiters(self, _: web.Application) -> None:
        self._history.close()


def _place(envelope: Envelope) -> tuple[RoomName, str]:
    room, person = envelope.room, envelope.person
    if person:
        return "group" if room and not room.private else "private", person.login
    assert room is not None
    return ("private", room.chat.removeprefix(PRIVATE_PREFIX)) if room.private else ("group", EVERYONE)
