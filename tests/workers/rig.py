"""The desk, the jobs and the outbox in one thread, on the demo company, with no platform behind them."""

import itertools
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

import sqlalchemy as sa

from bots.channel import Identity
from cards.plain import plain_text
from core.memory import Memory, Turn
from core.messages import Click, Instruction, Room, Sender
from core.outcomes import Answer
from core.plan import query as q
from core.plan.steps import Deliver, Plan, Read
from core.policy.viewer import viewer_for
from core.sandbox.reads import Reader
from core.store import catalogs, rooms
from core.store.database import utc_now
from core.store.schema import job, outbox
from tests.conftest import CRM_TODAY
from workers import desk
from workers.context import Application, Context
from workers.post import Letter
from workers.registry import load_handlers
from workers.runner import Runner

GROUP = Room(platform="plain", chat="sales", private=False)
CHANNEL = Room(platform="whispering", chat="sales", private=False, thread="1.2")
NOW = datetime(2026, 6, 17, 2, tzinfo=UTC)


def alone(login, platform="plain"):
    return Room(platform=platform, chat=f"dm-{login}", private=True)


@dataclass
class Lookup:
    outsiders: set = field(default_factory=set)
    failures: int = 0
    download: object = None

    def identify(self, sender):
        if self.failures:
            self.failures -= 1
            raise ConnectionError("The platform is away.")
        return Identity(email=sender.user) if "@" in sender.user else Identity(login=sender.user)

    def has_outsiders(self, room):
        return room.chat in self.outsiders


class Script:
    """Stands in for the interpreter where a test needs an exact outcome. Queries still run under the real policy."""

    def __init__(self, context, lines):
        self._context, self._lines = context, lines

    def respond(self, text, person, now, memory, calendar, viewer, rules_only=False):
        line = self._lines[text]
        if isinstance(line, Exception):
            raise line
        outcome = answer(self._context, person, *line) if isinstance(line, tuple) else line
        return Turn(outcome, Memory(), "en", 0.75)


def answer(context, person, read, *steps):
    read = read if isinstance(read, Read) else Read(query=read)
    reader = Reader(context.catalog, context.source, viewer_for(context.catalog, person), CRM_TODAY)
    return Answer(
        plan=Plan(goal="a goal", catalog_version=context.catalog.version, steps=(read, *steps)),
        read=read,
        table=reader.table(read.query),
        exposure=reader.exposure(read.query),
        sql=reader.sql(read.query),
        recipients=next((step.to for step in steps if isinstance(step, Deliver)), None),
    )


def listing(entity, *fields, where=()):
    columns = tuple(q.Column(value=q.ref(name)) for name in fields)
    return q.Query(entity=entity, columns=columns, where=where, order=(q.Order(by=q.ref("id")),))


def total(entity, name):
    return q.Query(entity=entity, columns=(q.Column(value=q.Aggregate(function="sum", of=q.ref(name))),))


@dataclass(frozen=True)
class Posted:
    platform: str
    letter: Letter

    @property
    def to(self):
        """A chat, a login, or "login in chat" for a whisper."""
        person, room = self.letter.person, self.letter.room
        return " in ".join(filter(None, (person and person.login, room and room.chat)))

    @property
    def text(self):
        return plain_text(self.letter.card)

    def block(self, kind):
        return next((block for block in self.letter.card.blocks if block.kind == kind), None)

    def buttons(self, verb):
        return [button for button in self.letter.card.buttons if button.verb == verb]


class Rig:
    """Without `lines`, the real interpreter answers."""

    def __init__(self, database, source, catalog, lines=None, can_mail=False):
        load_handlers()
        self.database, self.source, self.lookup, self.later = database, source, Lookup(), timedelta()
        self._lines, self._can_mail = lines, can_mail
        self._keys, self._read_to = itertools.count(), 0
        self.restart()
        self.publish(catalog)

    @property
    def context(self):
        return self.application.context()

    def restart(self):
        self.application = Application(self.database, self._build)

    def publish(self, catalog):
        with self.database.transaction() as connection:
            catalogs.publish(connection, catalog)
        self.application.catalog_changed()

    def declare(self, room, clearance):
        with self.database.transaction() as connection:
            rooms.declare(connection, room.platform, room.chat, clearance)

    def put(self, user, text, room=None, key=None):
        room = room or alone(user)
        sender, key = Sender(platform=room.platform, user=user), key or f"k{next(self._keys)}"
        with self.database.statement() as connection:
            return desk.put(connection, Instruction(key=key, sender=sender, room=room, text=text, sent_at=NOW))

    def say(self, user, text, room=None):
        self.put(user, text, room)
        return self.work()

    def press(self, user, button, room=None, key=None):
        """The reaction, and what was posted because of it."""
        room = room or alone(user)
        sender, key = Sender(platform=room.platform, user=user), key or f"k{next(self._keys)}"
        click = Click(key=key, sender=sender, room=room, verb=button.verb, target=button.target, sent_at=NOW)
        return desk.react(self.context, click), self.work()

    def work(self):
        """Run every job that is due, newest first so that only the lanes keep order. Returns the new cards."""
        runner = Runner(self.application)
        due = sa.select(job.c.id).where(job.c.state == "open").order_by(job.c.id.desc())
        for _ in self.rows(due):
            for (job_id,) in self.rows(due.where(job.c.due_at <= utc_now())):
                runner.run(job_id)
        rows = self.rows(sa.select(outbox).where(outbox.c.id > self._read_to).order_by(outbox.c.id))
        self._read_to = rows[-1].id if rows else self._read_to
        return [Posted(row.platform, Letter.model_validate(row.letter)) for row in rows]

    def hurry(self):
        with self.database.statement() as connection:
            connection.execute(job.update().values(due_at=utc_now()))

    def sql(self, statement):
        """On the business database."""
        with self.source.engine.begin() as connection:
            result = connection.execute(sa.text(statement))
            return result.all() if result.returns_rows else None

    def rows(self, statement):
        with self.database.reading() as connection:
            return connection.execute(statement).all()

    def _build(self, catalog):
        platforms = {
            name: SimpleNamespace(lookup=self.lookup, can_whisper=rich, can_redraw=rich, download=self.lookup.download)
            for name, rich in (("plain", False), ("whispering", True))
        }
        context = Context(
            self.database, self.source, catalog, platforms, self._can_mail, now=lambda: utc_now() + self.later
        )
        if self._lines is not None:
            vars(context)["interpreter"] = Script(context, self._lines)
        return context
