from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
import sqlalchemy as sa

from core.store import jobs, pruning, shelves
from core.store.database import Wake, utc_now
from core.store.schema import job as table
from core.store.schema import kept


def enqueue(state, **options):
    with state.transaction() as connection:
        return jobs.enqueue(connection, "kind", {"text": "原样\x00"}, **options)


def claim(state, job_id, later=timedelta()):
    with state.statement() as connection:
        return jobs.claim(connection, job_id, utc_now() + later)


def sweep(state, later):
    with state.statement() as connection:
        return jobs.sweep(connection, utc_now() + later)


def test_a_worker_is_woken_only_by_a_commit(state):
    state.listeners.append((heard := []).append)
    with pytest.raises(ZeroDivisionError), state.transaction() as connection:
        jobs.enqueue(connection, "kind", {})
        raise ZeroDivisionError
    assert (heard, sweep(state, timedelta(days=1))) == ([], [])
    job_id = enqueue(state)
    assert heard == [Wake("job", str(job_id))]


def test_of_many_workers_one_gets_the_job(state):
    job_id = enqueue(state)
    with ThreadPoolExecutor(8) as pool:
        [job] = filter(None, pool.map(lambda _: claim(state, job_id), range(16)))
    assert job.payload == {"text": "原样\x00"}


def test_a_worker_that_lost_its_lease_writes_nothing(state):
    job_id = enqueue(state)
    slow = claim(state, job_id)
    assert sweep(state, jobs.LEASE) == [job_id]
    quick = claim(state, job_id, jobs.LEASE)
    with pytest.raises(jobs.LeaseLost), jobs.finishing(state, slow):
        pytest.fail("It was let in.")
    with jobs.finishing(state, quick):
        pass
    assert claim(state, job_id, timedelta(days=1)) is None


def test_a_renewed_lease_keeps_others_off(state):
    job = claim(state, enqueue(state))
    with state.statement() as connection:
        jobs.renew(connection, [job], utc_now() + timedelta(minutes=1))
    assert claim(state, job.id, timedelta(minutes=1)) is None


def test_a_lane_runs_in_order_and_wakes_its_next(state):
    first, second, other = enqueue(state, lane="a"), enqueue(state, lane="a"), enqueue(state, lane="b")
    assert claim(state, second) is None
    assert claim(state, other)
    state.listeners.append((heard := []).append)
    with jobs.finishing(state, claim(state, first)):
        pass
    assert heard == [Wake("job", str(second))]
    assert claim(state, second)


def test_the_sweeper_wakes_timers_and_repeats_lost_wake_ups(state):
    lost, timer = enqueue(state), enqueue(state, due_at=utc_now() + timedelta(hours=1))
    assert sweep(state, timedelta(minutes=1)) == [lost]
    assert sweep(state, timedelta(minutes=1)) == []
    assert sweep(state, timedelta(hours=1)) == [lost, timer]


def test_a_lease_has_one_holder_until_it_runs_out(state):
    now = utc_now()
    tries = [("a", 0), ("b", 5), ("a", 5), ("b", 14), ("b", 15), ("a", 16)]
    with state.statement() as connection:
        held = [shelves.hold_lease(connection, "x", who, now + timedelta(seconds=at), 10) for who, at in tries]
    assert held == [True, False, True, False, True, False]


def test_pruning_keeps_unfinished_work(state):
    waiting = enqueue(state)
    with jobs.finishing(state, claim(state, enqueue(state))) as connection:
        shelves.keep(connection, "shelf", "old", 1, utc_now() + timedelta(days=1))
        shelves.keep(connection, "shelf", "young", 2, utc_now() + timedelta(days=9))
        pruning.prune(connection, utc_now() + timedelta(days=8))
        assert list(connection.scalars(sa.select(table.c.id))) == [waiting]
        assert list(connection.scalars(sa.select(kept.c.key))) == ["young"]
