"""Slack on loopback: the Web API, response URLs, Socket Mode, and signed requests to Fenfu."""

import asyncio
import hashlib
import hmac
import itertools
import json
import time
from collections import defaultdict
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from urllib.parse import urlencode

import aiohttp
from aiohttp import web

from bots.slack.manifest import manifest
from tests.fakes import slack_rules as rules
from tests.fakes.loopback import serving, until

BOT_TOKEN, APP_TOKEN, SIGNING_SECRET = "xoxb-test", "xapp-test", "signing-secret"
TEAM, BOT, CHANNEL = "T01", "UBOT", "C01"
_SCOPES = {
    "chat.postMessage": "chat:write",
    "chat.postEphemeral": "chat:write",
    "chat.update": "chat:write",
    "conversations.open": "im:write",
    "conversations.info": "channels:read",
    "users.info": "users:read",
    "users.lookupByEmail": "users:read.email",
    "files.info": "files:read",
    "files.getUploadURLExternal": "files:write",
    "files.completeUploadExternal": "files:write",
}


class Refusal(Exception):
    """With Slack's `error`, and perhaps what was wrong."""


def require(condition, *error):
    if not condition:
        raise Refusal(*error)


@dataclass
class Message:
    channel: str
    ts: str
    text: str = ""
    blocks: list = field(default_factory=list)
    thread: str | None = None
    only_for: str | None = None  # Who sees it, if it is ephemeral.
    file: tuple | None = None  # Its name and bytes.

    @property
    def words(self):
        return "\n".join(rules.texts(self.blocks)) or self.text

    def of_type(self, kind):
        return [part for part in rules.parts(self.blocks) if part.get("type") == kind]


class FakeSlack:
    def __init__(self):
        self.fenfu_url = None
        self.messages, self.calls, self.breaches = [], [], []
        self.users = {}
        self.channels = {CHANNEL: {"is_member": True}}  # One that is not here is private, and the bot is not in it.
        self.failures = defaultdict(list)  # By method: the errors, HTTP statuses or "drop" to answer with first.
        self.refused_blocks = set()
        self.scopes = set(manifest(None)["oauth_config"]["scopes"]["bot"])  # So the manifest must be enough.
        self.unripe_pictures = 0  # How often an uploaded picture is not yet ready.
        self.files, self.views, self.acks = {}, [], {}
        self.shared_files = {}  # By id: what people have uploaded, as its description and its bytes.
        self.socket = None
        self._numbers = itertools.count(1)
        self._triggers, self._response_urls = set(), {}

    @asynccontextmanager
    async def running(self):
        app = web.Application(client_max_size=2**25)
        app.router.add_route("*", "/api/{method}", self._serve_api)
        app.router.add_post("/respond/{id}", self._serve_response_url)
        app.router.add_post("/upload/{id}", self._serve_upload)
        app.router.add_get("/files-pri/{id}", self._serve_download)
        app.router.add_get("/socket", self._serve_socket)
        async with serving(app) as self.url, aiohttp.ClientSession() as self._http:
            yield self
        assert not self.breaches, self.breaches

    def settings(self, mode):
        self.mode = mode
        way = {"APP_TOKEN": APP_TOKEN} if mode == "socket" else {"SIGNING_SECRET": SIGNING_SECRET}
        return {
            f"FENFU_SLACK_{k}": v for k, v in (way | {"BOT_TOKEN": BOT_TOKEN, "API_URL": f"{self.url}/api/"}).items()
        }

    def add_user(self, user, email, **more):
        self.users[user] = {"id": user, "team_id": TEAM, "profile": {"email": email}} | more

    def seen_by(self, user):
        """An ephemeral message in a thread that has no reply is never shown."""
        threads = {message.thread for message in self.messages if not message.only_for} | self._threads_of_people
        return [
            message
            for message in self.messages
            if message.only_for in (None, user)
            and (message.thread is None or message.thread in threads)
            and (not message.channel.startswith("DU") or message.channel == f"D{user}")
        ]

    _threads_of_people = frozenset()

    # What people do. Each returns the status and the body of the acknowledgement.

    def mention(self, user, text, channel=CHANNEL, shared=False, **more):
        if "thread_ts" in more:
            self._threads_of_people |= {more["thread_ts"]}
        event = {"type": "app_mention", "user": user, "channel": channel, "ts": self._ts(), "text": f"<@{BOT}> {text}"}
        about = {
            "type": "event_callback",
            "team_id": TEAM,
            "event_id": self._new("Ev"),
            "is_ext_shared_channel": shared,
        }
        return about | {"event": event | more}

    def direct_message(self, user, text, **more):
        body = self.mention(user, "", f"D{user}")
        body["event"] |= {"type": "message", "channel_type": "im", "text": text} | more
        return body

    def file(self, name, data, **more):
        """An entry of a message's `files`. A voice clip has subtype="slack_audio"."""
        file_id = self._new("F")
        about = {"id": file_id, "name": name, "size": len(data), "mimetype": "application/octet-stream"}
        self.shared_files[file_id] = about | {"url_private_download": f"{self.url}/files-pri/{file_id}"} | more, data
        return self.shared_files[file_id][0]

    async def send_event(self, body, **signing):
        return await self._send("events_api", body, json.dumps(body), **signing)

    async def command(self, user, text, channel=CHANNEL):
        form = {"command": "/fenfu", "text": text, "user_id": user, "team_id": TEAM, "channel_id": channel}
        form |= {"channel_name": "directmessage" if channel.startswith("D") else "sales"} | self._interaction(
            user, channel
        )
        return await self._send("slash_commands", form, urlencode(form))

    async def press(self, user, message, label, choice=None, blocks=None):
        """`blocks` are the message's as they were when it was seen."""
        controls = list(rules.parts(blocks or message.blocks))
        [button] = [part for part in controls if part.get("type") == "button" and part["text"]["text"] == label]
        state = {}
        for menu in (part for part in controls if part.get("type") == "static_select"):
            option = choice and next(option for option in menu["options"] if option["value"] == choice)
            state["b1"] = {menu["action_id"]: {"type": "static_select", "selected_option": option}}
            if option:
                assert (
                    await self._act(
                        user, message, {"action_id": menu["action_id"]} | state["b1"][menu["action_id"]], state
                    )
                )[0] == 200
        return await self._act(user, message, button, state)

    async def submit(self, user, view, text):
        [line] = view["blocks"]
        state = {"values": {line["block_id"]: {line["element"]["action_id"]: {"value": text}}}}
        return await self._interact({"type": "view_submission", "user": {"id": user}, "view": view | {"state": state}})

    async def _act(self, user, message, action, state):
        container = {"type": "message", "channel_id": message.channel, "message_ts": message.ts}
        container |= {"is_ephemeral": bool(message.only_for)} | (
            {"thread_ts": message.thread} if message.thread else {}
        )
        channel = {"id": message.channel, "name": "directmessage" if message.channel.startswith("D") else "sales"}
        payload = {"type": "block_actions", "user": {"id": user}, "team": None, "container": container}
        payload |= {"channel": channel, "actions": [action | {"block_id": "b1"}], "state": {"values": state}}
        return await self._interact(payload | self._interaction(user, message.channel, message))

    def _interaction(self, user, channel, message=None):
        self._triggers.add(trigger := self._new("trigger"))
        self._response_urls[url := self._new("url")] = {"user": user, "channel": channel, "message": message, "uses": 5}
        return {"trigger_id": trigger, "response_url": f"{self.url}/respond/{url}"}

    async def _interact(self, payload):
        return await self._send("interactive", payload, urlencode({"payload": json.dumps(payload)}))

    async def _send(self, kind, payload, raw, **signing):
        if self.mode != "socket":
            return await self.post(raw, "application/json" if kind == "events_api" else None, **signing)
        envelope = await self.send_envelope(kind, payload)
        return 200, (await until(lambda: self.acks.get(envelope))).get("payload", "")

    async def send_envelope(self, kind, payload):
        [socket] = await until(lambda: self.socket is not None and [self.socket])
        await socket.send_json({"envelope_id": (envelope := self._new("envelope")), "type": kind, "payload": payload})
        return envelope

    async def post(self, raw, content_type=None, secret=SIGNING_SECRET, age=0, headers=None):
        timestamp = str(int(time.time() - age))
        signature = hmac.new(secret.encode(), f"v0:{timestamp}:{raw}".encode(), hashlib.sha256).hexdigest()
        signed = {"X-Slack-Request-Timestamp": timestamp, "X-Slack-Signature": f"v0={signature}", "Connection": "close"}
        signed |= {"Content-Type": content_type or "application/x-www-form-urlencoded"} | (headers or {})
        async with self._http.post(f"{self.fenfu_url}/slack/events", data=raw.encode(), headers=signed) as reply:
            return reply.status, await (reply.json() if reply.content_type == "application/json" else reply.text())

    # What Fenfu calls.

    async def _serve_socket(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"type": "hello"})
        self.socket = socket
        async for received in socket:
            ack = json.loads(received.data)
            self.acks[ack["envelope_id"]] = ack
        if self.socket is socket:
            self.socket = None
        return socket

    async def _serve_download(self, request):
        self.calls.append("download")
        if self.failures["download"]:
            return web.Response(status=self.failures["download"].pop(0), headers={"Location": f"{self.url}/moved"})
        if request.headers.get("Authorization") != f"Bearer {BOT_TOKEN}" or "files:read" not in self.scopes:
            return web.Response(text="<html>Sign in to Slack</html>", content_type="text/html")
        about, data = self.shared_files[request.match_info["id"]]
        return web.Response(body=data, content_type=about["mimetype"])

    async def _serve_upload(self, request):
        self.files[request.match_info["id"]] += (await request.read(),)
        return web.Response(text="OK")

    async def _serve_response_url(self, request):
        body, url = await request.json(), self._response_urls[request.match_info["id"]]
        self.calls.append("response_url")
        url["uses"] -= 1
        if url["uses"] < 0 or (self.failures["response_url"] and self.failures["response_url"].pop()):
            return web.Response(status=404, text="used_url")
        try:
            content = self._content(body)
        except Refusal as refusal:
            return web.Response(status=400, text=refusal.args[0])
        if url["message"] and body.get("replace_original", True):
            url["message"].text, url["message"].blocks = content
        else:
            only_for = None if body.get("response_type") == "in_channel" else url["user"]
            self.messages.append(Message(url["channel"], self._ts(), *content, body.get("thread_ts"), only_for))
        return web.Response(text="ok")

    async def _serve_api(self, request):
        method = request.match_info["method"]
        is_json = request.content_type == "application/json"
        given = dict(request.query) | (
            json.loads(await request.read() or "{}") if is_json else dict(await request.post())
        )
        self.calls.append(method)
        staged = self.failures[method].pop(0) if self.failures[method] else None
        if isinstance(staged, int):
            return web.json_response({"ok": False, "error": "ratelimited"}, status=staged, headers={"Retry-After": "7"})
        try:
            require(staged in (None, "drop"), staged)
            token = APP_TOKEN if method == "apps.connections.open" else BOT_TOKEN
            require(request.headers.get("Authorization") == f"Bearer {token}", "invalid_auth")
            require(_SCOPES.get(method) in {None, *self.scopes}, "missing_scope")
            answer = {"ok": True} | (self._call(method, given) or {})
        except Refusal as refusal:
            code, *messages = refusal.args
            answer = {
                "ok": False,
                "error": code,
                "needed": _SCOPES.get(method),
                "response_metadata": {"messages": messages},
            }
        if staged == "drop":
            request.transport.close()
            await asyncio.sleep(0)
        return web.json_response(answer, headers={"X-OAuth-Scopes": ",".join(sorted(self.scopes))})

    def _call(self, method, given):
        match method:
            case "auth.test":
                return {"team_id": TEAM, "enterprise_id": "E01", "user_id": BOT, "bot_id": "B01"}
            case "apps.connections.open":
                return {"url": f"ws{self.url[4:]}/socket"}
            case "users.info":
                require(given["user"] in self.users, "user_not_found")
                return {
                    "user": self.users[given["user"]] | ({} if "users:read.email" in self.scopes else {"profile": {}})
                }
            case "users.lookupByEmail":
                found = [user for user in self.users.values() if user["profile"]["email"] == given["email"]]
                require(found and found[0]["team_id"] == TEAM, "users_not_found")
                return {"user": found[0]}
            case "conversations.info":
                require(given["channel"] in self.channels, "channel_not_found")
                return {"channel": self.channels[given["channel"]]}
            case "conversations.open":
                require(given["users"] in self.users, "user_not_found")
                return {"channel": {"id": f"D{given['users']}"}}
            case "chat.postMessage" | "chat.postEphemeral":
                channel, only_for = self._joined(given["channel"]), given.get("user")
                self.messages.append(
                    Message(channel, self._ts(), *self._content(given), given.get("thread_ts"), only_for)
                )
                return (
                    {"message_ts": self.messages[-1].ts}
                    if only_for
                    else {"channel": channel, "ts": self.messages[-1].ts}
                )
            case "chat.update":
                place = self._joined(given["channel"]), given["ts"], None
                found = [one for one in self.messages if (one.channel, one.ts, one.only_for) == place]
                require(found, "message_not_found")
                found[0].text, found[0].blocks = self._content(given)
            case "views.open":
                require(given["trigger_id"] in self._triggers, "exchanged_trigger_id")
                self._triggers.remove(given["trigger_id"])
                self._judge(rules.check_view, given["view"])
                self.views.append(given["view"] | {"id": self._new("V")})
            case "files.info":
                require(given["file"] in self.shared_files, "file_not_found")
                return {"file": self.shared_files[given["file"]][0]}
            case "files.getUploadURLExternal":
                self.files[file_id := f"F{next(self._numbers):010}"] = (given["filename"],)
                return {"file_id": file_id, "upload_url": f"{self.url}/upload/{file_id}"}
            case "files.completeUploadExternal":
                [file] = json.loads(given["files"])
                if channel := given.get("channel_id"):
                    shared = {"thread": given.get("thread_ts"), "file": self.files[file["id"]]}
                    self.messages.append(Message(self._joined(channel), self._ts(), **shared))
                return {"files": [file]}
            case _:
                self.breaches.append(method)
        return None

    def _joined(self, channel):
        """The bot's own direct messages are D and the member's id."""
        if channel.removeprefix("D") not in self.users:
            require(channel in self.channels, "channel_not_found")
            require(self.channels[channel].get("is_member"), "not_in_channel")
        return channel

    def _content(self, given):
        text, blocks = given.get("text"), given.get("blocks", [])
        self._judge(rules.check_message, text, blocks)
        require(not self.refused_blocks & {block["type"] for block in blocks}, "invalid_blocks", "unsupported type")
        for picture in (block["slack_file"]["id"] for block in blocks if block["type"] == "image"):
            self.unripe_pictures -= 1
            require(self.unripe_pictures < 0 and len(self.files[picture]) == 2, "invalid_blocks", "invalid slack file")
        return text, blocks

    def _judge(self, check, *drawn):
        try:
            check(*drawn)
        except Exception as error:
            self.breaches.append(repr(error))
            raise Refusal("invalid_blocks", repr(error)) from error

    def _ts(self):
        return f"{int(time.time())}.{next(self._numbers):06}"

    def _new(self, kind):
        return f"{kind}{next(self._numbers)}"
