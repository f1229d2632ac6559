"""The real console on the demo company. Messages go through the real jobs, on the test's own thread."""

import html
import json
import re
from contextlib import closing
from dataclasses import dataclass, replace
from datetime import timedelta

import pytest
import sqlalchemy as sa
from aiohttp import CookieJar, web
from aiohttp.test_utils import TestClient, TestServer

from bots.web.admin.site import form_token
from bots.web.config import WebConfig
from bots.web.sign_in import sign_in_link
from core.compiler.compile import Compiler
from core.console import editions
from core.sandbox.source import Source
from core.store import audit_log
from fenfu.platforms.web import web_channel
from tests.workers.rig import Rig
from workers.desk import FrontDesk
from workers.learning import school_of
from workers.limiter import Limiter

KEY = "only-for-tests"
ADMIN, REVIEWER, AUDITOR, REP, HR = "zhoumin", "zhanglei", "fengtao", "zhangwei", "wujing"
UPGRADE = "把B贸易的等级改成A级"


@dataclass
class Seen:
    status: int
    html: str

    @property
    def text(self):
        main = re.sub(r"<datalist.*?</datalist>", "", self.html.partition("<main>")[2] or self.html, flags=re.S)
        return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", main)).split())

    def value(self, name):
        return html.unescape(re.search(rf'name="{name}" value="([^"]*)"', self.html)[1])

    def links(self, prefix):
        return [html.unescape(found) for found in re.findall(rf'href="/admin({re.escape(prefix)}[^"]*)"', self.html)]


class Visitor:
    def __init__(self, client):
        self.client, self.token = client, None

    async def get(self, path, **query):
        return await self._seen(await self.client.get(f"/admin{path}", params=query or None))

    async def post(self, path, **fields):
        return await self._seen(await self.client.post(f"/admin{path}", data={"token": self.token} | fields))

    async def publish(self, **more):
        return await self.post("/catalog/publish", digest=(await self.get("/catalog")).value("digest"), **more)

    async def _seen(self, response):
        return Seen(response.status, await response.text())


class Console:
    def __init__(self, rig, config):
        self.rig, self.clients = rig, []
        app = web.Application()
        web_channel(config, FrontDesk(rig.application, Limiter())).attach(app)
        self.server = TestServer(app, host="127.0.0.1")

    @property
    def url(self):
        return str(self.server.make_url("")).rstrip("/")

    def link(self, login):
        return sign_in_link(KEY, self.url, login, to_console=True)

    def stranger(self):
        self.clients.append(TestClient(self.server, cookie_jar=CookieJar(unsafe=True), headers={"Origin": self.url}))
        return Visitor(self.clients[-1])

    async def visitor(self, login):
        visitor = self.stranger()
        await visitor.client.post("/chat/sign-in", json={"token": self.link(login).partition("=")[2]})
        visitor.token = self.token_for(visitor)
        return visitor

    def token_for(self, visitor):
        [session] = (cookie.value for cookie in visitor.client.session.cookie_jar)
        return form_token(KEY, session)

    def say(self, *message):
        return self.rig.say(*message)

    def learn(self, promote=False):
        school = school_of(self.rig.context)
        version = school.train(ADMIN)
        if promote:
            school.promote(version.number, ADMIN)
            self.rig.later += timedelta(days=8)  # Past the trial.
        return version

    def forget_people(self):
        """In place of the minute for which the directory is kept."""
        self.rig.application._current = replace(self.rig.context)

    def publish_files(self, catalog):
        with self.rig.database.transaction() as connection:
            editions.publish_files(connection, catalog)
        self.rig.application.catalog_changed()

    def audited(self, kind="console"):
        texts = self.rig.rows(sa.select(audit_log.entries.c.text).order_by(audit_log.entries.c.arrival))
        return [entry for (text,) in texts if (entry := json.loads(text))["kind"] == kind]

    def trace_of(self, text):
        return next(entry["trace_id"] for entry in self.audited("message") if entry["details"]["text"] == text)


@pytest.fixture(scope="package")
def compilers(crm_file):
    """One for each catalog, since building it is most of what a test costs. It knows the names in `crm_file`."""
    built = {}

    def compiler(catalog, _):
        if catalog.version not in built:
            built[catalog.version] = Compiler(catalog, source)
        return built[catalog.version]

    with closing(Source(f"sqlite:///{crm_file}")) as source:
        yield compiler


@pytest.fixture
async def start_console(sqlite_state, crm_url, crm_catalog, compilers, monkeypatch):
    monkeypatch.setattr("core.interpreter.Compiler", compilers)
    source, started = Source(crm_url), []

    async def start(database=sqlite_state, catalog=crm_catalog, **config):
        started.append(console := Console(Rig(database, source, catalog), WebConfig(KEY, **config)))
        await console.server.start_server()
        return console

    yield start
    for console in started:
        for closable in (*console.clients, console.server):
            await closable.close()
    source.close()


@pytest.fixture
async def console(start_console):
    return await start_console()


@pytest.fixture
async def admin(console):
    return await console.visitor(ADMIN)


@pytest.fixture
def company_sql(crm_url):
    engine = sa.create_engine(crm_url)

    def run(statement, **values):
        with engine.begin() as connection:
            result = connection.execute(sa.text(statement), values)
            return result.all() if result.returns_rows else None

    yield run
    engine.dispose()
