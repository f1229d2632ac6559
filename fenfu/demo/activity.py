"""A week at the sample company. Each sentence and click runs as any other does, with the clock set back."""

import itertools
import threading
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from ruamel.yaml import YAML

from bots.channel import Channel
from bots.web.config import PLATFORM
from bots.web.history import room_for
from core.catalog.saved_questions import SavedQuestion
from core.frozen import Frozen
from core.messages import Click, Instruction, Sender
from core.plan import query as q
from core.policy.viewer import viewer_for
from core.sandbox.reads import Reader
from core.store import change_requests, jobs, schema
from core.store.database import Database, utc_now
from fenfu.platforms import Platform
from workers import desk
from workers.console import replaying
from workers.context import Application, Context
from workers.runner import Runner


class Scene(Frozen):
    days_ago: int
    who: str
    says: tuple[str, ...]
    presses: tuple[str, str] | None = None
    after_minutes: int = 0


class Script(Frozen):
    askers: tuple[str, ...]
    a_day: tuple[int, ...]
    everyday: tuple[str, ...]
    scenes: tuple[Scene, ...]
    saved_questions: tuple[SavedQuestion, ...]

    def in_order(self) -> Iterator[Scene]:
        askers, sentences = itertools.cycle(self.askers), itertools.cycle(self.everyday)
        for days_ago, count in zip(reversed(range(len(self.a_day))), self.a_day, strict=True):
            yield from (Scene(days_ago=days_ago, who=next(askers), says=(next(sentences),)) for _ in range(count))
            yield from (scene for scene in self.scenes if scene.days_ago == days_ago)


class Week:
    """Plays behind the running demo, so that starting it takes no longer."""

    def __init__(self) -> None:
        self._applications: list[Application] = []
        self._stopped = threading.Event()
        self._thread = threading.Thread(
            target=lambda: play(self._applications[0].context(), self._stopped), daemon=True
        )

    def watching(self, platform: Platform) -> Platform:
        def channel(front_desk: desk.FrontDesk) -> Channel:
            self._applications.append(front_desk.application)
            return platform.channel(front_desk)

        return replace(platform, channel=channel)

    def start(self) -> None:
        self._thread.start()

    def close(self) -> None:
        self._stopped.set()
        if self._thread.is_alive():
            self._thread.join()


def play(serving: Context, stopped: threading.Event) -> None:
    """Blocking. It has its own connection to the state database, which wakes no worker to take its jobs."""
    script = Script.model_validate(YAML(typ="safe").load(Path(__file__).with_suffix(".yaml")))
    with closing(Database(serving.database.engine.url.render_as_string(hide_password=False))) as database:
        stage = _Stage(replace(serving, database=database))
        with database.transaction() as connection:
            replaying.save(connection, list(script.saved_questions))
        stage.warm_up(script.askers[0], script.everyday[0])
        for scene in script.in_order():
            if stopped.is_set():
                return
            stage.back = timedelta(days=scene.days_ago, minutes=scene.after_minutes)
            stage.act(scene)
        with database.statement() as connection:
            jobs.enqueue(connection, "learn", {}, trace_id=(trace_id := jobs.new_trace_id()))
        stage.work(trace_id)


class _Stage:
    def __init__(self, context: Context) -> None:
        self.back = timedelta()
        self._context = replace(context, now=self.now)
        self._runner = Runner(Application(context.database, lambda _: self._context))
        self._keys = (f"demo:{number}" for number in itertools.count())

    def now(self) -> datetime:
        return utc_now() - self.back

    def warm_up(self, login: str, text: str) -> None:
        """Or loading the dictionaries would count as the first reply's time."""
        if person := self._context.directory.person(login):
            self._context.interpreter.respond(text, person, self.now())

    def act(self, scene: Scene) -> None:
        for text in scene.says:
            said = text.format(customer=self._customer_of(scene.who)) if "{" in text else text
            instruction = Instruction(text=said, **self._from(scene.who))
            with self._context.database.statement() as connection:
                desk.put(connection, instruction, trace_id := jobs.new_trace_id())
            self.work(trace_id)
        if scene.presses:
            self.back -= timedelta(minutes=scene.after_minutes)
            with self._context.database.reading() as connection:
                waiting = change_requests.latest_of(connection, scene.who, ("awaiting_approval",), 1)
            for request in waiting:
                login, verb = scene.presses
                desk.react(self._context, Click(verb=verb, target=f"{request.id}.own", **self._from(login)))
                self.work(request.origin.trace_id)

    def work(self, trace_id: str) -> None:
        """The jobs of that trace that are due by its clock, or that need no waiting."""
        job = schema.job.c
        is_timer = (job.due_at > self.now()) & (job.due_at != job.woken_at)
        due = sa.select(job.id).where(job.state == "open", job.trace_id == trace_id, job.attempt == 0, ~is_timer)
        with self._context.database.reading() as connection:
            job_ids = connection.scalars(due.order_by(job.id)).all()
        for job_id in job_ids:
            self._runner.run(job_id)

    def _from(self, login: str) -> dict[str, Any]:
        sender, room = Sender(platform=PLATFORM, user=login), room_for("private", login)
        return {"key": next(self._keys), "sender": sender, "room": room, "sent_at": self.now()}

    def _customer_of(self, login: str) -> str:
        context = self._context
        person = context.directory.person(login)
        assert person, "the script's people are in the sample company"
        reader = Reader(context.catalog, context.source, viewer_for(context.catalog, person), self.now().date())
        columns = (q.Column(value=q.ref("name")), q.Column(value=q.ref("level")))
        rows = reader.rows(q.Query(entity="customers", columns=columns, order=(q.Order(by=q.ref("id")),)))
        return next(str(name) for name, level in rows if level != "A")
