"""Slack's side of a benchmark: it signs messages, takes cards and notes the time. It does little, to cost little."""

import asyncio
import hashlib
import hmac
import itertools
import json
import time
from contextlib import asynccontextmanager
from dataclasses import dataclass

import aiohttp
from aiohttp import web

from tests.fakes.loopback import serving
from tests.fakes.slack import BOT, BOT_TOKEN, SIGNING_SECRET, TEAM

PATIENCE_SECONDS = 120
_numbers = itertools.count()


@dataclass(frozen=True)
class Message:
    login: str
    text: str
    group: str | None = None  # None is a direct message.


@dataclass(frozen=True)
class Trip:
    """In seconds from the request."""

    acknowledged: float
    answered: float
    card: dict


def event_of(message):
    event = {"user": f"U{message.login}", "ts": f"{int(time.time())}.{next(_numbers) % 10**6:06}"}
    if message.group:
        return event | {"type": "app_mention", "channel": message.group, "text": f"<@{BOT}> {message.text}"}
    return event | {"type": "message", "channel_type": "im", "channel": f"D{message.login}", "text": message.text}


def signed(event):
    """The body and the headers of its webhook."""
    body = json.dumps({"type": "event_callback", "team_id": TEAM, "event_id": f"Ev{event['ts']}", "event": event})
    now = str(int(time.time()))
    signature = hmac.new(SIGNING_SECRET.encode(), f"v0:{now}:{body}".encode(), hashlib.sha256).hexdigest()
    headers = {"X-Slack-Request-Timestamp": now, "X-Slack-Signature": f"v0={signature}"}
    return body.encode(), headers | {"Content-Type": "application/json"}


class Slack:
    """A direct chat has one awaited message at a time. In a group, a card is known by its thread."""

    def __init__(self):
        self.on_card = lambda card: None
        self._awaited = {}

    @asynccontextmanager
    async def running(self):
        app = web.Application()
        app.router.add_route("*", "/api/{method}", self._serve)
        async with serving(app) as url, aiohttp.ClientSession() as self._http:
            self.api = f"{url}/api/"
            yield self

    def settings(self):
        return {"SLACK_BOT_TOKEN": BOT_TOKEN, "SLACK_SIGNING_SECRET": SIGNING_SECRET, "SLACK_API_URL": self.api}

    async def send(self, url, event):
        """When it was sent, and when it was acknowledged."""
        body, headers = signed(event)
        sent = time.perf_counter()
        async with self._http.post(f"{url}/slack/events", data=body, headers=headers) as response:
            assert response.status == 200, response.status
            return sent, time.perf_counter()

    async def ask(self, url, message):
        event = event_of(message)
        arrival = self._awaited[_place(event["channel"], event["ts"])] = asyncio.Future()
        sent, acknowledged = await self.send(url, event)
        answered, card = await asyncio.wait_for(arrival, PATIENCE_SECONDS)
        return Trip(acknowledged - sent, answered - sent, card)

    async def _serve(self, request):
        given = await (request.json() if request.content_type == "application/json" else request.post())
        now = time.perf_counter()
        match request.match_info["method"]:
            case "auth.test":
                found = {"team_id": TEAM, "user_id": BOT}
            case "users.info":
                login = (request.query.get("user") or given["user"]).removeprefix("U")
                found = {"user": {"team_id": TEAM, "profile": {"email": f"{login}@example.com"}}}
            case "conversations.info":
                found = {"channel": {}}
            case "chat.postMessage":
                self.on_card(given)
                if arrival := self._awaited.pop(_place(given["channel"], given.get("thread_ts")), None):
                    arrival.set_result((now, given))
                found = {"channel": given["channel"], "ts": str(now)}
            case _:
                found = {"ok": False, "error": "unknown_method"}
        return web.json_response({"ok": True} | found)


def _place(channel, thread):
    return channel if channel.startswith("D") else thread
