"""Slack inside `fenfu serve`: the HTTP route, Socket Mode, and the delivery of the outbox."""

import asyncio
import logging
from collections.abc import AsyncIterator, Sequence

import aiohttp
from aiohttp import web
from slack_bolt.adapter.aiohttp import to_aiohttp_response, to_bolt_request
from slack_bolt.adapter.socket_mode.aiohttp import AsyncSocketModeHandler
from slack_bolt.async_app import AsyncApp
from slack_sdk.web.async_client import AsyncWebClient

from bots.channel import Desk, Envelope, RetryLater
from bots.slack.clicks import Clicks
from bots.slack.config import PATH, PLATFORM, SlackConfig
from bots.slack.delivery import Delivery
from bots.slack.errors import Rejected
from bots.slack.listeners import MALFORMED, Listeners, LoginOf
from bots.slack.painter import PICTURE_WAITS, Painter
from bots.slack.people import SlackLookup
from bots.slack.targets import Update
from core.back_off import back_off

log = logging.getLogger(__name__)

_LONGEST_PAUSE_SECONDS = 60
_TIMEOUT_SECONDS = 20


class SlackChannel:
    platform = PLATFORM

    def __init__(
        self,
        config: SlackConfig,
        lookup: SlackLookup,
        desk: Desk,
        login_of: LoginOf,
        picture_waits: Sequence[float] = PICTURE_WAITS,
    ) -> None:
        self._config = config
        self._lookup = lookup
        # The outbox owns the retries: the library's own would post twice after a dropped connection.
        self._client = AsyncWebClient(config.bot_token, config.api_url, _TIMEOUT_SECONDS, retry_handlers=[])
        self._painter = Painter(self._client, picture_waits)
        self._delivery = Delivery(self._client, desk, self._painter)
        self._clicks = Clicks(self._client, desk, self._painter)
        self._listeners = Listeners(config, desk, lookup, self._clicks, login_of)
        self._bolt: AsyncApp | None = None
        self._socket: AsyncSocketModeHandler | None = None

    def attach(self, app: web.Application) -> None:
        if self._config.signing_secret:
            app.router.add_post(PATH, self._receive)
        app.cleanup_ctx.append(self._running)

    def is_ready(self) -> bool:
        if not self._config.app_token:
            return self._bolt is not None
        session = self._socket.client.current_session if self._socket else None
        return session is not None and not session.closed

    async def deliver(self, envelope: Envelope) -> str | None:
        if not envelope.replaces:
            return await self._delivery.send(envelope)
        async with self._clicks.turn(envelope.replaces):
            return await self._painter.paint(envelope.card, Update(self._client, envelope.replaces))

    async def _receive(self, request: web.Request) -> web.Response:
        if self._bolt is None:
            raise web.HTTPServiceUnavailable(text="Fenfu has not reached Slack yet. Its log says why.")
        try:
            incoming = await to_bolt_request(request)
        except MALFORMED:  # Bolt parses before it checks the signature.
            raise web.HTTPBadRequest(text="This is not a request from Slack.") from None
        return await to_aiohttp_response(await self._bolt.async_dispatch(incoming))

    async def _running(self, _: web.Application) -> AsyncIterator[None]:
        # Slack's client reads HTTPS_PROXY by itself, once. `trust_env` would look for it in a thread at every call.
        async with aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(_TIMEOUT_SECONDS)) as session:
            self._client.session = session
            # Once before the port opens, so that the first request is not turned away.
            starting = asyncio.create_task(self._start(await self._authenticate()))
            yield
            starting.cancel()
            await asyncio.gather(starting, return_exceptions=True)
            if self._socket:
                await self._socket.close_async()  # type: ignore[no-untyped-call]
            await self._clicks.finish()

    async def _start(self, is_authenticated: bool) -> None:
        """Slack being away must not keep the other platforms from starting."""
        failures = 0
        while not is_authenticated:
            await asyncio.sleep(back_off(failures, longest=_LONGEST_PAUSE_SECONDS))
            failures += 1
            is_authenticated = await self._authenticate()
        if self._bolt and self._config.app_token:
            self._socket = AsyncSocketModeHandler(self._bolt, self._config.app_token)
            await self._socket.connect_async()  # type: ignore[no-untyped-call]

    async def _authenticate(self) -> bool:
        try:
            await asyncio.to_thread(lambda: self._lookup.installation)
        except (Rejected, RetryLater) as error:
            log.error("Could not sign in to Slack. %s", error)
            return False
        self._bolt = self._listeners.bolt_app()
        return True
