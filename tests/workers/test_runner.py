from datetime import UTC, datetime, timedelta

import sqlalchemy as sa

from core.store import jobs
from core.store.schema import job as table
from workers.registry import JOB_KINDS
from workers.sweeper import Sweeper


def test_a_job_that_keeps_failing_is_set_aside_and_its_lane_goes_on(new_rig, monkeypatch):
    rig, ran = new_rig({}), []

    def run(context, job):
        ran.append(job.payload["name"])
        if job.payload["name"] == "bad":
            raise ValueError

    monkeypatch.setitem(JOB_KINDS, "test", run)
    with rig.database.transaction() as connection:
        for name in ("bad", "good"):
            jobs.enqueue(connection, "test", {"name": name}, lane="one")
    rig.work()
    assert ran == ["bad"]
    for _ in range(jobs.MAX_ATTEMPTS):
        rig.hurry()
        rig.work()
    assert ran == ["bad"] * jobs.MAX_ATTEMPTS + ["good"]
    assert rig.rows(sa.select(table.c.state).order_by(table.c.id)) == [("set_aside",), ("done",)]


def test_a_daily_job_comes_once_for_each_of_the_organisation_s_days(new_rig):
    rig, before_midnight = new_rig({}), datetime(2026, 6, 17, 15, 59, tzinfo=UTC)
    for sweeper in (Sweeper(rig.application), Sweeper(rig.application)):
        for minutes in (0, 2, 4):
            sweeper.sweep(before_midnight + timedelta(minutes=minutes))
    days = rig.rows(sa.select(table.c.payload).filter_by(kind="prune").order_by(table.c.id))
    assert days == [({"day": "2026-06-17"},), ({"day": "2026-06-18"},)]
