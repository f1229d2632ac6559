"""One person cannot hold up the others."""

import pytest

from core.sandbox.source import Source
from core.store import jobs, outbox
from core.store.crowding import MOST_UNSENT
from core.store.database import utc_now
from core.store.schema import job
from core.store.schema import outbox as cards
from tests.workers.rig import GROUP, Rig, alone


@pytest.fixture
def rig(state, crm_url, crm_catalog):
    return Rig(state, Source(crm_url), crm_catalog)


def test_a_person_who_writes_in_many_chats_takes_one_thread(rig):
    for chat in "abcde":
        rig.put("zhangwei", "谢谢", GROUP.model_copy(update={"chat": chat}))
    rig.put("lina", "谢谢", alone("lina"))
    with rig.database.statement() as connection:
        claimed = [jobs.claim(connection, job_id, utc_now()) for job_id in range(1, 7)]
    assert [one.payload["instruction"]["sender"]["user"] for one in claimed if one] == ["zhangwei", "lina"]


def test_in_a_throttled_group_a_flood_waits_and_a_colleague_goes_ahead(rig):
    rig.put("zhangwei", "谢谢", GROUP, key="flood0")
    rig.work()
    with rig.database.statement() as connection:
        outbox.claim(connection, GROUP.platform, utc_now(), 1)  # The platform has not taken it yet.
    for number in range(1, MOST_UNSENT + 3):
        rig.put("zhangwei", "谢谢", GROUP, key=f"flood{number}")
    assert len(rig.work()) == MOST_UNSENT - 1
    rig.put("lina", "谢谢", GROUP, key="colleague")
    for _ in range(5):  # More often than a failing message would be tried.
        rig.hurry()
        assert {posted.letter.answers for posted in rig.work()} <= {"colleague"}

    with rig.database.statement() as connection:
        connection.execute(cards.update().values(state="sent"))
    rig.hurry()
    assert [posted.letter.answers for posted in rig.work()] == [f"flood{MOST_UNSENT + n}" for n in range(3)]
    assert {row.state for row in rig.rows(job.select().where(job.c.kind == "instruction"))} == {"done"}
