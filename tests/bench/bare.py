"""The least that the same stack can do with a message. Each is a process: `python -m tests.bench.bare ROLE PORT`.

`web` and `worker` are the floor: POST, INSERT, acknowledge, one task, SELECT, UPDATE, POST.
`bolt` checks Slack's signature, makes one INSERT and acknowledges.
"""

import asyncio
import json
import os
import queue
import sys
import threading
import urllib.request
from functools import cache

import celery
import sqlalchemy as sa
from aiohttp import web

from tests.fakes.slack import BOT, BOT_TOKEN, SIGNING_SECRET, TEAM

job = sa.Table(
    "job",
    sa.MetaData(),
    sa.Column("id", sa.BigInteger, primary_key=True),
    sa.Column("payload", sa.JSON),
    sa.Column("state", sa.Text),
)
_INSERT = job.insert().returning(job.c.id)
_SELECT = sa.select(job.c.payload).where(job.c.id == sa.bindparam("job"))
_UPDATE = job.update().where(job.c.id == sa.bindparam("job")).values(state="done")
_DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))

tasks = celery.Celery("floor", broker=os.environ.get("BARE_REDIS_URL"), set_as_current=False)
tasks.conf.update(task_ignore_result=True, task_publish_retry=False, worker_enable_remote_control=False)


@cache
def engine():
    """Made on first use, which is after the fork."""
    return sa.create_engine(os.environ["BARE_DATABASE_URL"], isolation_level="AUTOCOMMIT")


def insert(payload):
    with engine().connect() as connection:
        return connection.scalar(_INSERT, {"payload": payload, "state": "open"})


@tasks.task(name="answer", shared=False)
def answer(job_id):
    with engine().connect() as connection:
        event = connection.scalar(_SELECT, {"job": job_id})["event"]
        connection.execute(_UPDATE, {"job": job_id})
    reply = json.dumps({"channel": event["channel"], "thread_ts": event["ts"], "text": event["text"]}).encode()
    request = urllib.request.Request(os.environ["BARE_POST_URL"], reply, {"Content-Type": "application/json"})
    with _DIRECT.open(request) as response:
        response.read()


def floor_app():
    inserted = queue.SimpleQueue()

    def publish():
        while True:
            answer.delay(inserted.get())

    async def receive(request):
        inserted.put(await asyncio.to_thread(insert, await request.json()))
        return web.Response()

    threading.Thread(target=publish, daemon=True).start()
    app = web.Application()
    app.router.add_post("/slack/events", receive)
    return app


def bolt_app():
    from slack_bolt.async_app import AsyncApp  # The floor does without it.
    from slack_bolt.authorization import AuthorizeResult

    async def authorize():
        return AuthorizeResult(enterprise_id=None, team_id=TEAM, bot_user_id=BOT, bot_token=BOT_TOKEN)

    async def receive(body):
        await asyncio.to_thread(insert, body)

    bolt = AsyncApp(signing_secret=SIGNING_SECRET, authorize=authorize, process_before_response=True)
    bolt.event("app_mention")(receive)
    bolt.event("message")(receive)
    return bolt.web_app()


def main(role, port):
    if role == "worker":
        alone = ["--without-gossip", "--without-mingle", "--without-heartbeat"]
        tasks.worker_main(["--quiet", "worker", "--pool=prefork", "--concurrency=2", *alone])
    else:
        job.create(engine())
        app = {"web": floor_app, "bolt": bolt_app}[role]()
        web.run_app(app, host="127.0.0.1", port=int(port), access_log=None, print=None)


if __name__ == "__main__":
    main(*sys.argv[1:])
