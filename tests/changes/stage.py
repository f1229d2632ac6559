"""Fenfu's own handlers on the shop, with a clock that tests move and an outbox that they read."""

import re
import unicodedata
import uuid
from dataclasses import dataclass
from datetime import timedelta

import sqlalchemy as sa

from bots.channel import Identity
from cards.card import Card
from cards.plain import plain_text
from core.errors import Refused
from core.messages import Click, Instruction, Room, Sender
from core.plan import query as q
from core.plan.steps import Change, Plan
from core.policy.viewer import viewer_for
from core.sandbox.preview import preview_change
from core.sandbox.reads import Reader
from core.sandbox.source import Source
from core.store import change_requests, jobs, schema
from core.store.database import Database, utc_now
from tests.changes.shop import shop_catalog
from workers import registry
from workers.context import Context
from workers.desk import react
from workers.requests import office_of

GROUP = Room(platform="chat", chat="sales", private=False)


def direct(login):
    return Room(platform="chat", chat=f"with-{login}", private=True)


def where(path, *values):
    return q.OneOf(of=q.ref(*path.split(".")), values=values)


def update(entity, *conditions, **values):
    return Change(entity=entity, op="update", where=conditions, values=values)


def insert(entity, **values):
    return Change(entity=entity, op="insert", values=values)


def delete(entity, *conditions):
    return Change(entity=entity, op="delete", where=conditions)


UPGRADE = update("clients", where("name", "Acme"), tier="A")
PROSPECT = insert("prospects", name="Pia", company="Pine", phone="13900000000")
TEST_LOGINS = delete("logins", where("username", "test1", "test2"))


@dataclass(frozen=True)
class Shown:
    card: Card
    pinged: tuple[str, ...] = ()

    @property
    def text(self):
        return plain_text(self.card)

    @property
    def verbs(self):
        return [button.verb for button in self.card.buttons]


class Platform:
    """Its user ids are logins."""

    can_whisper = False

    @property
    def lookup(self):
        return self

    def identify(self, sender):
        return Identity(login=sender.user)

    def has_outsiders(self, room):
        return False


class Stage:
    """A second stage on the same URLs is another process's view, or the same one after a restart."""

    def __init__(self, state_url, source_url, rules=None):
        registry.load_handlers()
        self.settings = (state_url, source_url, rules)
        self.ahead = timedelta()
        self.database, self.source = Database(state_url), Source(source_url)
        catalog = shop_catalog(**rules or {})
        self.context = Context(self.database, self.source, catalog, {"chat": Platform()}, now=self.now)
        self.office = office_of(self.context)

    def now(self):
        return utc_now() + self.ahead

    def close(self):
        self.database.close()
        self.source.close()

    def sql(self, statement):
        with self.source.engine.begin() as connection:
            result = connection.exec_driver_sql(statement)
            rows = [tuple(row) for row in result] if result.returns_rows else None
        self.context.directory.forget()
        return rows

    def writes(self):
        return self.sql("SELECT count(*) FROM trail")[0][0]

    def tier(self, name="Acme"):
        return self.sql(f"SELECT tier FROM clients WHERE name = '{name}'")[0][0]

    def preview(self, login, change, score=1.0):
        catalog = self.context.catalog
        viewer = viewer_for(catalog, self.context.directory.person(login))
        plan = Plan(goal="as it was said", catalog_version=catalog.version, steps=(change,), intent_score=score)
        return preview_change(Reader(catalog, self.source, viewer, self.now().date()), plan, change)

    def ask(self, login, change, room=GROUP, score=1.0, key=None, language="en"):
        """The id of the request that the change becomes."""
        asked = self._asked(login, "", room, key, language)
        registry.OUTCOME_HANDLERS["preview"](self.context, asked, self.preview(login, change, score))
        with self.database.reading() as connection:
            return change_requests.from_origin(connection, f"chat:{asked.instruction.key}").id

    def run(self, login, change, **options):
        """Ask for a change that needs no approval, and see it through."""
        request = self.ask(login, change, **options)
        assert self.press(login, "confirm", request).notice is None
        self.wait(seconds=31)
        assert self.state(request) == "done"
        return request

    def press(self, login, verb, request, copy="group", room=GROUP, **answers):
        target = request if verb == "open" else f"{request}.{copy}"
        click = {"key": uuid.uuid4().hex, "sender": Sender(platform="chat", user=login), "sent_at": self.now()}
        return react(self.context, Click(room=room, verb=verb, target=target, **click, **answers))

    def type(self, login, text, room=GROUP):
        """The refusal in words, True for a command that was carried out, False for text that is none."""
        asked, text = self._asked(login, text, room), " ".join(unicodedata.normalize("NFKC", text).split())
        try:
            return any(
                handler(self.context, asked, match)
                for pattern, handler in registry.TYPED_COMMANDS.items()
                if (match := re.fullmatch(pattern, text, re.IGNORECASE))
            )
        except Refused as refused:
            return self.context.words().say(refused.reason)

    def work(self):
        """Run the jobs that are due, until none is."""
        due = sa.select(schema.job.c.id).where(schema.job.c.state == "open").order_by(schema.job.c.id)
        while True:
            with self.database.statement() as connection:
                ids = connection.scalars(due.where(schema.job.c.due_at <= self.now())).all()
                job = next(filter(None, (jobs.claim(connection, job_id, self.now()) for job_id in ids)), None)
            if job is None:
                return
            registry.JOB_KINDS[job.kind](self.context, job)

    def wait(self, **length):
        self.work()
        self.ahead += timedelta(**length)
        self.work()

    def state(self, request):
        return self.office.get(request).state

    def newest(self):
        return max(self.office.still_open(), key=lambda request: request.since).id

    def in_chat(self, room=GROUP):
        return self._lane(f"chat:{room.chat}")

    def sent_to(self, login):
        return self._lane(f"person:{login}")

    def _lane(self, lane):
        """Its cards as they are now drawn, the oldest first."""
        with self.database.reading() as connection:
            rows = connection.execute(schema.outbox.select().filter_by(lane=lane).order_by(schema.outbox.c.id)).all()
        pinged = {row.id: tuple(person["login"] for person in row.letter["ping"]) for row in rows}
        drawn = {row.redraws or row.id: Card.model_validate(row.letter["card"]) for row in rows}
        return [Shown(card, pinged[first]) for first, card in drawn.items()]

    def _asked(self, login, text, room, key=None, language="en"):
        sender = Sender(platform="chat", user=login)
        instruction = Instruction(key=key or uuid.uuid4().hex, sender=sender, room=room, text=text, sent_at=self.now())
        job = jobs.Job(0, "instruction", {}, None, jobs.new_trace_id(), 1)
        return registry.Asked(instruction, self.context.directory.person(login), language, job)
