"""The real web channel on a real state database, with a scripted desk behind it."""

import itertools

import pytest
from aiohttp import CookieJar, web
from aiohttp.test_utils import TestClient, TestServer

from bots.channel import Addressee, Envelope, Reaction, Undeliverable
from bots.web.channel import WebChannel
from bots.web.config import Persona, Stop, Tour, WebConfig
from bots.web.history import room_for
from bots.web.sign_in import sign_in_link
from core.catalog.model import Catalog
from core.policy.person import Person

KEY = "only-for-tests"
PUBLIC_URL = "https://fenfu.example.com"
STOPS = (Stop(title="Ask", login="ann", says="how many?", then="and then"),)
TOUR = Tour(
    personas=tuple(Persona(login=login, role={"zh": "销售", "en": "Rep"}) for login in ("ann", "bob")),
    stops={"zh": STOPS, "en": STOPS},
)


class ScriptedDesk:
    def __init__(self):
        self.instructions, self.clicks = {}, []
        self.reaction = Reaction()
        self.is_down = False
        self.during_click = None

    async def put(self, instruction):
        if self.is_down:
            raise ConnectionError("password=hunter2")
        return self.instructions.setdefault(instruction.key, instruction) is instruction

    async def click(self, click):
        self.clicks.append(click)
        if self.during_click:
            await self.during_click()
        return self.reaction

    async def file(self, file_id):
        if file_id != "f1":
            raise Undeliverable("That file has expired.")
        return b"a,b"


class Staff:
    def __init__(self):
        self.people = {login: Person(login=login, name=login.title()) for login in ("ann", "bob", "boss")}

    def catalog(self):
        return Catalog(entities={}, organisation="Acme")

    def person(self, login):
        return self.people.get(login)

    def examples(self, person, language):
        return (f"{language} example for {person.login}",)


class Chat:
    def __init__(self, database, tour):
        self.desk, self.staff = ScriptedDesk(), Staff()
        self.channel = WebChannel(WebConfig(KEY, PUBLIC_URL, tour), self.desk, database, self.staff)
        app = web.Application()
        self.channel.attach(app)
        self.server = TestServer(app, host="127.0.0.1")
        self.clients = []
        self._ids = itertools.count(1)

    @property
    def url(self):
        return str(self.server.make_url("")).rstrip("/")

    def link(self, login):
        return sign_in_link(KEY, self.url, login)

    def visitor(self):
        self.clients.append(TestClient(self.server, cookie_jar=CookieJar(unsafe=True), headers={"Origin": self.url}))
        return self.clients[-1]

    async def signed_in(self, login):
        client = self.visitor()
        response = await client.post("/chat/sign-in", json={"token": self.link(login).partition("=")[2]})
        assert response.status == 200
        return client

    async def post(self, card, room="group", login="ann", only=None, **rest):
        place = {"room": room and room_for(room, login), "person": only and Addressee(login=only)}
        return await self.channel.deliver(Envelope(**{"id": next(self._ids), "card": card, **place} | rest))


@pytest.fixture
async def start_chat(sqlite_state):
    chats = []

    async def start(tour=None, database=sqlite_state):
        chats.append(chat := Chat(database, tour))
        await chat.server.start_server()
        return chat

    yield start
    for chat in chats:
        for closable in (*chat.clients, chat.server):
            await closable.close()


@pytest.fixture
async def chat(start_chat):
    return await start_chat()
