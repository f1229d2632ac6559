"""Which routes lead to a chat or a person, best first."""

from collections.abc import Callable
from dataclasses import dataclass

from bots.channel import Addressee, Desk, RetryLater
from bots.wecom.app_client import AppClient
from bots.wecom.config import SocketConfig, WeComConfig
from bots.wecom.connection import Connection
from bots.wecom.memory import Memory
from bots.wecom.parcel import Cargo
from bots.wecom.routes import AppRoute, Route, SocketRoute, WebhookRoute
from bots.wecom.url_routes import BacklogRoute, ResponseUrlRoute, StreamRoute
from core.messages import Room


@dataclass(frozen=True)
class RoutePlanner:
    config: WeComConfig
    desk: Desk
    memory: Memory
    app: AppClient | None
    connection: Callable[[], Connection | None]

    async def to_room(self, room: Room, *, is_reply: bool) -> list[Route]:
        if room.route.get("surface") == "app":
            return self.through_app(room.chat)
        routes = await self._through_robot(room.chat, room.private, room.route, is_reply=is_reply)
        if room.private:
            return routes + self.through_app(room.chat)
        if webhook := self.webhook(room.chat):
            routes.append(webhook)
        return routes

    async def to_person(self, person: Addressee, *, is_waiting: bool) -> list[Route]:
        """The robot draws tables. The app can redraw a waiting card, and is all that URL mode has for buttons."""
        user = person.user or person.login
        robot, app = await self._through_robot(user, True, {}, is_reply=False), self.through_app(user)
        can_redraw = is_waiting and any(Cargo.BUTTONS in route.carries for route in app)
        return robot + app if isinstance(self.config.robot, SocketConfig) and not can_redraw else app + robot

    def through_app(self, user: str) -> list[Route]:
        if not (self.app and self.config.app):
            return []
        # Without a callback URL no click would arrive.
        carries = Cargo.EVERYTHING if self.config.app.callback else Cargo.ALL_BUT_BUTTONS
        return [AppRoute(self.desk, self.memory, carries, self.app, user)]

    def webhook(self, chat: str) -> WebhookRoute | None:
        key = self.config.webhooks.get(chat)
        if key is None:
            return None
        return WebhookRoute(self.desk, self.memory, Cargo.ALL_BUT_BUTTONS, self.config.api_url, chat, key)

    async def _through_robot(self, chat: str, private: bool, own: dict[str, str], *, is_reply: bool) -> list[Route]:
        """`own` is the route of the message or click that led to this delivery."""
        if self.config.robot is None:
            return []
        latest = await self.memory.get("chat", chat) or {}
        if isinstance(self.config.robot, SocketConfig):
            answered = own.get("request_id") if is_reply else None
            return self._through_socket(chat, private, answered, latest.get("request_id"))
        routes: list[Route] = [StreamRoute(self.memory, own["stream"])] if "stream" in own else []
        if not own and "stream" in latest:
            routes.append(BacklogRoute(self.memory, latest["stream"]))
        urls = dict.fromkeys(route["response_url"] for route in (own, latest) if "response_url" in route)
        return routes + [ResponseUrlRoute(self.desk, self.memory, chat, url) for url in urls]

    def _through_socket(self, chat: str, private: bool, answered: str | None, latest: str | None) -> list[Route]:
        connection = self.connection()
        if connection is None:
            raise RetryLater("The WeCom robot is not connected.")

        def route(carries: Cargo, request_id: str | None = None) -> Route:
            return SocketRoute(self.desk, self.memory, carries, connection, chat, private, request_id)

        reply = [route(Cargo.ALL_BUT_BUTTONS, answered)] if answered else []
        # Pushes to groups are reported to stop now and then, while a reply to the latest message still arrives.
        late_reply = [route(Cargo.EVERYTHING, latest)] if latest else []
        return [*reply, route(Cargo.EVERYTHING), *late_reply]
