"""The real Celery worker, in this process: reading that never ends holds up no typed question and no download."""

import threading

import pytest
import sqlalchemy as sa

from core.errors import note
from core.media import readers
from core.messages import Attachment, Instruction, Sender
from core.outcomes import Remark
from core.store import catalogs
from core.store.schema import reply
from fenfu.platforms import Platform
from fenfu.process import WORKER_THREADS, Process
from fenfu.settings import Settings
from tests.e2e.harness import eventually
from tests.workers.rig import NOW, Lookup, alone
from workers import desk

SENDERS = ("zhangwei", "lina", "zhanglei", "sunyue", "zhoumin", "wanghaiyan")
released = threading.Event()


def blocked_reader(submission):
    released.wait()
    return submission.turn(Remark(says=note("talk.thanks")))


@pytest.mark.parametrize("way", ["embedded", "redis"])
def test_blocked_readers_hold_up_nothing_else(way, request, monkeypatch, sqlite_state_url, crm_url, crm_catalog):
    assert len(SENDERS) > WORKER_THREADS
    monkeypatch.setattr(readers, "READERS", [(f"{__name__}:blocked_reader", ("text",))])
    released.clear()
    fetched, redis_url = [], request.getfixturevalue("redis_url") if way == "redis" else None
    settings = Settings(source_url=crm_url, database_url=sqlite_state_url, redis_url=redis_url, signing_key="k" * 40)
    platform = Platform("plain", Lookup(), None, download=lambda sent: fetched.append(sent) or ("a.txt", b"words"))
    process = Process(settings, [platform])

    def put(user, text, *attachments):
        sent = {"sender": Sender(platform="plain", user=user), "room": alone(user), "sent_at": NOW}
        with process.database.statement() as connection:
            desk.put(connection, Instruction(key=user + text, text=text, attachments=attachments, **sent))

    def replies():
        with process.database.reading() as connection:
            return sorted(connection.scalars(sa.select(reply.c.kind)))

    with process.database.transaction() as connection:
        catalogs.publish(connection, crm_catalog)
    with process.running(), process.working():
        try:
            for user in SENDERS:
                put(user, "read it", Attachment(fetch={"url": user}))
            eventually(lambda: len(fetched) == len(SENDERS))
            put(SENDERS[0], "how many customers do I have")
            assert eventually(replies) == ["answer"]
        finally:
            released.set()
        eventually(lambda: replies() == ["answer", *["remark"] * len(SENDERS)])
