"""WeCom on loopback: the robot's socket and callbacks, the app's API and callbacks, and group webhooks."""

import asyncio
import hashlib
import itertools
import json
import os
import time
from base64 import b64decode, b64encode
from collections import defaultdict
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from urllib.parse import quote

import aiohttp
from aiohttp import web
from cryptography.hazmat.primitives.ciphers import Cipher, algorithms, modes

from tests.fakes import wecom_rules as rules
from tests.fakes.loopback import serving, until
from tests.fakes.wecom_rules import AES_KEY, CORP_ID, TOKEN, Refusal, require

BOT_NAME, BOT_ID, BOT_SECRET = "吩咐", "bot-1", "robot-secret"
AGENT_ID, APP_SECRET = 1000002, "app-secret"
GROUP, WEBHOOK_KEY = "wr-sales", "webhook-key"
_TYPES = {
    "robot": {"markdown": 20480, "template_card": None, "image": None, "file": None},
    "app": {"markdown": 2048, "text": 2048, "template_card": None, "image": None, "file": None},
    "webhook": {"markdown": 4096, "markdown_v2": 4096, "text": 2048, "image": None, "file": None},
    "response_url": {"markdown": 20480},
}
_MEDIA_MEGABYTES = {"image": 10, "file": 20}


@dataclass
class Shown:
    """One message in a chat. `chat` is the group's id, or a person's."""

    chat: str
    via: str  # reply, push, stream, response_url, app or webhook
    kind: str
    text: str = ""
    card: dict | None = None
    data: bytes = b""
    name: str = ""
    mentioned: list = field(default_factory=list)
    own_cards: dict = field(default_factory=dict)  # Updates for one person alone.

    def card_for(self, user):
        return self.own_cards.get(user, self.card)


class FakeWeCom:
    def __init__(self):
        self.fenfu_url = None
        self.shown = []
        self.calls = []  # Commands and API paths.
        self.breaches = []  # Refusals that only a faulty client earns.
        self.failures = {}  # By command or path: the error codes to answer with first.
        self.unacknowledged = set()  # Commands that are carried out, but get no ack.
        self.socket = None
        self.members = {}  # By userid: who the app can see, as its directory gives them.
        self.departments = [{"id": 1, "name": "公司"}]
        self.open_ids = {}
        self.tokens = set()
        self.written = set()  # The chats that have written to the robot.
        self._numbers = itertools.count(1)
        self._requests, self._clicks, self._response_urls, self._response_codes = {}, {}, {}, {}
        self._uploads, self._media, self._task_ids = {}, {}, set()
        self._sent_at = defaultdict(list)
        self._addresses = {}
        self._polls = {}  # By stream id: a redelivered message gets the same stream.

    @asynccontextmanager
    async def running(self):
        app = web.Application(client_max_size=2**25)
        app.router.add_get("/socket", self._serve_socket)
        app.router.add_get("/media/{id}", self._serve_media)
        app.router.add_get("/cgi-bin/media/get", self._serve_app_media)
        app.router.add_route("*", "/cgi-bin/{path:.+}", self._serve_api)
        async with serving(app) as self.url, aiohttp.ClientSession() as self._http:
            yield self
            for poll in self._polls.values():
                poll.cancel()
        assert not self.breaches, self.breaches

    def settings(self, robot, app=True, webhook=False):
        modes = {
            "socket": {"BOT_ID": BOT_ID, "BOT_SECRET": BOT_SECRET},
            "url": {"BOT_TOKEN": TOKEN, "BOT_AES_KEY": AES_KEY},
        }
        found = {"API_URL": f"{self.url}/cgi-bin/", "BOT_WS_URL": f"ws{self.url[4:]}/socket", "BOT_NAME": BOT_NAME}
        found |= modes.get(robot, {})
        if app:
            found |= {"CORP_ID": CORP_ID, "APP_ID": AGENT_ID, "APP_SECRET": APP_SECRET}
            found |= {} if app == "sends only" else {"APP_TOKEN": TOKEN, "APP_AES_KEY": AES_KEY}
        if webhook:
            found["WEBHOOKS"] = json.dumps({GROUP: WEBHOOK_KEY})
        self.mode = robot
        return {f"FENFU_WECOM_{name}": str(value) for name, value in found.items()}

    def let_a_minute_pass(self):
        self._sent_at.clear()

    def let_addresses_lapse(self):
        """As they do after 5 minutes."""
        self._addresses.clear()

    def in_chat(self, chat):
        return [message for message in self.shown if message.chat == chat]

    # What people do.

    def message(self, user, text="", chat=GROUP, **content):
        """With `chat=None` it is written one-to-one."""
        written = {"msgtype": "text", "text": {"content": f"@{BOT_NAME} {text}" if chat else text}}
        return self._callback(user, chat) | (content if "msgtype" in content else written | content)

    def media(self, kind, data, name=""):
        """An "image" or a "file", encrypted: a message's content, an item of a mixed one, or a quote."""
        assert len(data) <= 100 * 2**20
        key = os.urandom(32) if self.mode == "socket" else b64decode(AES_KEY + "=")
        padding, cipher = 32 - len(data) % 32, Cipher(algorithms.AES(key), modes.CBC(key[:16])).encryptor()
        self._addresses[address := self._new("address")] = name, cipher.update(data + bytes([padding]) * padding)
        own_key = {"aeskey": b64encode(key).decode().rstrip("=")} if self.mode == "socket" else {}
        return {"msgtype": kind, kind: {"url": f"{self.url}/media/{address}"} | own_key}

    def mixed(self, text, *pictures):
        """The content of a group message with pictures."""
        items = [{"msgtype": "text", "text": {"content": f"@{BOT_NAME} {text}"}}]
        return {"msgtype": "mixed", "mixed": {"msg_item": items + [self.media("image", data) for data in pictures]}}

    def app_media(self, user, kind, data):
        """An "image" or a "voice" message to the app."""
        media_id = self._keep_media("file", "", data)["media_id"]
        return self.app_xml(user, kind, f"<MediaId>{media_id}</MediaId><MsgId>{next(self._numbers)}</MsgId>")

    async def say(self, user, text="", chat=GROUP, **content):
        await self.deliver(body := self.message(user, text, chat, **content))
        return body

    async def deliver(self, body):
        assert "chatid" not in body or body["msgtype"] in ("text", "mixed"), "A group's files must be quoted."
        chat = body.get("chatid") or body["from"]["userid"]
        self.written.add(chat)
        if self.mode == "socket":
            self._requests[request_id := self._new("req")] = chat
            await self.send_frame("aibot_msg_callback", request_id, body)
        elif (reply := await self.post_to_robot(body)) and reply["stream"]["id"] not in self._polls:
            self._polls[reply["stream"]["id"]] = asyncio.create_task(self._poll(body, chat, reply))

    async def press(self, user, message, key, option=None, card=None):
        card = card or message.card_for(user)
        options = card.get("button_selection", {}).get("option_list")
        assert option is None or option in [offered["id"] for offered in options]
        option = option or (options and options[0]["id"])
        if message.via == "app":
            self._response_codes[code := self._new("code")] = message
            chosen = f"<SelectedItems><SelectedItem><OptionIds><OptionId>{option}</OptionId></OptionIds></SelectedItem></SelectedItems>"  # noqa: E501
            click = f"<Event>template_card_event</Event><EventKey>{key}</EventKey><TaskId>{card['task_id']}</TaskId>"
            xml = self.app_xml(user, "event", f"{click}<ResponseCode>{code}</ResponseCode>{chosen if option else ''}")
            assert await self.post("/wecom/app", xml) == (200, "")
            return
        event = {"card_type": "button_interaction", "event_key": key, "task_id": card["task_id"]}
        if option:
            event["selected_items"] = {
                "selected_item": [{"question_key": "choice", "option_ids": {"option_id": [option]}}]
            }
        body = self._callback(user, None if message.chat == user else message.chat)
        body |= {"msgtype": "event", "event": {"eventtype": "template_card_event", "template_card_event": event}}
        if self.mode == "socket":
            self._clicks[request_id := self._new("req")] = message
            await self.send_frame("aibot_event_callback", request_id, body)
        elif update := await self.post_to_robot(body):
            self._update(message, update)

    def app_xml(self, user, kind, rest):
        about = (
            f"<FromUserName>{user}</FromUserName><CreateTime>{int(time.time())}</CreateTime><MsgType>{kind}</MsgType>"
        )
        return f"<xml><ToUserName>{CORP_ID}</ToUserName>{about}{rest}<AgentID>{AGENT_ID}</AgentID></xml>"

    def app_message(self, user, text):
        return self.app_xml(user, "text", f"<Content><![CDATA[{text}]]></Content><MsgId>{next(self._numbers)}</MsgId>")

    # The wire, towards Fenfu.

    async def post(self, path, plain, *, token=TOKEN, aes_key=AES_KEY, age=0, receiver=None):
        is_app = path == "/wecom/app"
        encrypted = rules.encrypt(plain, (CORP_ID if is_app else "") if receiver is None else receiver, aes_key)
        timestamp = str(int(time.time() - age))
        query = {
            "timestamp": timestamp,
            "nonce": "90210",
            "msg_signature": rules.sign(timestamp, "90210", encrypted, token),
        }
        body = (
            f"<xml><Encrypt><![CDATA[{encrypted}]]></Encrypt></xml>" if is_app else json.dumps({"encrypt": encrypted})
        )
        async with self._http.post(
            self.fenfu_url + path, params=query, data=body, headers={"Connection": "close"}
        ) as reply:
            return reply.status, await reply.text()

    async def post_to_robot(self, body):
        status, text = await self.post("/wecom/bot", json.dumps(body, ensure_ascii=False))
        assert status == 200, text
        if not text:
            return None
        reply = json.loads(text)
        assert reply["nonce"] == "90210"
        assert reply["msgsignature"] == rules.sign(reply["timestamp"], reply["nonce"], reply["encrypt"])
        return json.loads(rules.decrypt(reply["encrypt"], ""))

    async def send_frame(self, command, request_id, body):
        socket = await until(lambda: self.socket is not None and [self.socket])
        await socket[0].send_json({"cmd": command, "headers": {"req_id": request_id}, "body": body})

    async def evict(self):
        """As when another program subscribes. WeCom leaves the old socket open."""
        event = {"msgid": self._new("msg"), "msgtype": "event", "event": {"eventtype": "disconnected_event"}}
        await self.send_frame("aibot_event_callback", self._new("req"), event)

    def _callback(self, user, chat):
        body = {"msgid": self._new("msg"), "aibotid": BOT_ID, "chattype": "group" if chat else "single"}
        if self.mode == "url":
            self._response_urls[code := self._new("response")] = chat or user
            body["response_url"] = f"{self.url}/cgi-bin/aibot/response?response_code={code}"
        return body | {"from": {"userid": user}} | ({"chatid": chat} if chat else {})

    async def _poll(self, body, chat, reply):
        refresh = {name: body[name] for name in ("chatid", "chattype", "from") if name in body}
        refresh |= {"msgtype": "stream", "stream": {"id": reply["stream"]["id"]}}
        while not reply["stream"]["finish"]:
            await asyncio.sleep(0.1)
            with suppress(aiohttp.ClientError):  # It may be restarting.
                reply = await self.post_to_robot(refresh | {"msgid": self._new("msg")})
        with self._judging("stream"):
            stream = reply["stream"]
            require(len(stream["content"].encode()) <= 20480 and len(stream.get("msg_item", [])) <= 10, 45002)
            self.shown.append(Shown(chat, "stream", "markdown", stream["content"]))
            for item in stream.get("msg_item", []):
                self.shown.append(Shown(chat, "stream", "image", data=rules.inline_image(item["image"], 10)))
            if reply["msgtype"] == "stream_with_template_card":
                self._show(chat, "stream", "robot", reply | {"msgtype": "template_card"})

    # The wire, from Fenfu.

    async def _serve_socket(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        async for received in socket:
            frame = json.loads(received.data)
            command, request_id = frame["cmd"], frame["headers"]["req_id"]
            with self._judging(command) as answer:
                self._begin(command)
                answer["body"] = self._command(socket, command, request_id, frame.get("body")) or {}
            if command not in self.unacknowledged:
                await socket.send_json({"headers": {"req_id": request_id}} | answer)
        if self.socket is socket:
            self.socket = None
        return socket

    def _command(self, socket, command, request_id, body):
        if command == "aibot_subscribe":
            require(body == {"bot_id": BOT_ID, "secret": BOT_SECRET}, 853000)
            self.socket = socket
            return None
        require(socket is self.socket, 846609)
        match command:
            case "aibot_respond_msg":
                require(request_id in self._requests, 846605)
                self._show(self._requests[request_id], "reply", "robot", body)
            case "aibot_send_msg":
                require(body["chat_type"] == (2 if body["chatid"].startswith("wr") else 1), 93006)
                require(body["chatid"] in self.written, 846607)
                self._show(body["chatid"], "push", "robot", body)
            case "aibot_respond_update_msg":
                require(request_id in self._clicks, 846605)
                self._update(self._clicks.pop(request_id), body)
            case "aibot_upload_media_init":
                require(body["total_chunks"] <= 100, 40009)
                self._uploads[upload_id := self._new("upload")] = body, {}
                return {"upload_id": upload_id}
            case "aibot_upload_media_chunk":
                require(len(chunk := b64decode(body["base64_data"])) <= 512 * 1024, 40009)
                self._uploads[body["upload_id"]][1][body["chunk_index"]] = chunk
            case "aibot_upload_media_finish":
                about, chunks = self._uploads[body["upload_id"]]
                data = b"".join(chunks[index] for index in range(about["total_chunks"]))
                require((hashlib.md5(data).hexdigest(), len(data)) == (about["md5"], about["total_size"]), 40009)
                return self._keep_media(about["type"], about["filename"], data)
            case _:
                require(command == "ping", 40008)
        return None

    async def _serve_media(self, request):
        self.calls.append("download")
        if request.match_info["id"] not in self._addresses:
            raise web.HTTPForbidden
        name, data = self._addresses[request.match_info["id"]]
        return web.Response(body=data, headers={"Content-Disposition": f"attachment; filename*=UTF-8''{quote(name)}"})

    async def _serve_app_media(self, request):
        self.calls.append("media/get")
        if request.query["access_token"] not in self.tokens:
            return web.json_response({"errcode": 42001, "errmsg": "access_token expired"})
        if request.query["media_id"] not in self._media:
            return web.json_response({"errcode": 40007, "errmsg": "invalid media_id"})
        return web.Response(body=self._media[request.query["media_id"]][1])

    async def _serve_api(self, request):
        path, query = request.match_info["path"], request.query
        if "upload" in path:
            part = (await request.post())["media"]
            body = part.filename, part.file.read()
        else:
            body = json.loads(await request.read() or "{}")
        with self._judging(path) as answer:
            self._begin(path)
            answer |= self._api(path, query, body) or {}
        return web.json_response(answer)

    def _api(self, path, query, body):
        if path == "gettoken":
            require((query["corpid"], query["corpsecret"]) == (CORP_ID, APP_SECRET), 40001)
            self.tokens.add(token := self._new("token"))
            return {"access_token": token, "expires_in": 7200}
        if path.startswith("webhook/"):
            require(query["key"] == WEBHOOK_KEY, 93000)
        elif path != "aibot/response":
            require(query.get("access_token") in self.tokens, 42001)
        match path:
            case "aibot/response":
                require(query["response_code"] in self._response_urls, 60140)
                self._show(self._response_urls.pop(query["response_code"]), "response_url", "response_url", body)
            case "webhook/send":
                self._show(GROUP, "webhook", "webhook", body)
            case "webhook/upload_media" | "media/upload":
                return self._keep_media(query["type"], *body)
            case "message/send":
                require(body["agentid"] == AGENT_ID, 40056)
                if body["touser"] not in self.members:
                    return {"invaliduser": body["touser"]}
                if (message := self._show(body["touser"], "app", "app", body)).card:
                    self._response_codes[code := self._new("code")] = message
                    return {"response_code": code}
            case "message/update_template_card":
                require(body["response_code"] in self._response_codes, 60140)
                self._update(self._response_codes.pop(body["response_code"]), body)
            case "batch/openuserid_to_userid":
                known = [open_id for open_id in body["open_userid_list"] if open_id in self.open_ids]
                return {"userid_list": [{"open_userid": key, "userid": self.open_ids[key]} for key in known]}
            case "department/list":
                return {"department": self.departments}
            case "user/list":
                listed = [{"userid": userid} | member for userid, member in self.members.items()]
                return {"userlist": [one for one in listed if int(query["department_id"]) in one["department"]]}
            case _:
                require(path == "agent/get", 40008)
        return None

    def _begin(self, call):
        self.calls.append(call)
        if self.failures.get(call) and (code := self.failures[call].pop(0)):
            raise Refusal(code, "staged")

    def _judging(self, call):
        return _Judgement(call, self.breaches)

    def _show(self, chat, via, surface, body):
        kind = body["msgtype"]
        require(kind in _TYPES[surface], 40008)
        recent = self._sent_at["robot" if surface == "response_url" else surface, chat]
        require(sum(time.time() - at < 60 for at in recent) < (20 if surface == "webhook" else 30), 45009)
        message, content = Shown(chat, via, kind), body[kind]
        if most := _TYPES[surface][kind]:
            require(0 < len(content["content"].encode()) <= most, 45002)
            message.text, message.mentioned = content["content"], content.get("mentioned_list", [])
        elif kind == "template_card":
            rules.check_template(content)
            require(content["task_id"] not in self._task_ids, 42014)
            self._task_ids.add(content["task_id"])
            message.card = content
        elif (surface, kind) == ("webhook", "image"):
            message.data = rules.inline_image(content, 2)
        else:
            require(content["media_id"] in self._media, 40007)
            message.name, message.data = self._media[content["media_id"]]
        recent.append(time.time())
        self.shown.append(message)
        return message

    def _update(self, message, update):
        rules.check_template(card := update["template_card"])
        require(card["task_id"] == message.card["task_id"], 42014)
        if "userids" in update:
            message.own_cards |= dict.fromkeys(update["userids"], card)
        else:
            message.card, message.own_cards = card, {}

    def _keep_media(self, kind, name, data):
        require(5 < len(data) <= _MEDIA_MEGABYTES[kind] * 2**20, 40009)
        self._media[media_id := self._new("media")] = name, data
        return {"media_id": media_id}

    def _new(self, kind):
        return f"{kind}-{next(self._numbers)}"


class _Judgement:
    """Turns a refusal into WeCom's answer, and notes those that a correct client never gets."""

    EXCUSABLE = (846607, 846609, 853000, 42001, 40001, 60140)

    def __init__(self, call, breaches):
        self._call, self._breaches = call, breaches
        self._answer = {"errcode": 0, "errmsg": "ok"}

    def __enter__(self):
        return self._answer

    def __exit__(self, kind, error, traceback):
        if not isinstance(error, Exception):
            return False
        code = error.args[0] if isinstance(error, Refusal) else 40058
        if code not in self.EXCUSABLE and "staged" not in error.args:
            self._breaches.append((self._call, repr(error)))
        self._answer |= {"errcode": code, "errmsg": "from ip: 203.0.113.7" if code == 60020 else "refused"}
        return True
