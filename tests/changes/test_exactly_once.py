import signal
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import timedelta

import pytest

from core.approvals.execution import advance
from core.errors import Refused
from core.sandbox.commit import OPENING, Transaction
from tests.changes import rivals
from tests.changes.shop import open_shop
from tests.changes.stage import PROSPECT, TEST_LOGINS, UPGRADE, update, where

RECEIPTS = {"receipt_table": "fenfu_receipts"}
PATIENCE = 120


def confirmed(stage, login, change):
    request = stage.ask(login, change)
    assert stage.press(login, "confirm", request).notice is None
    return request


def killed(stage, moment):
    worker = rivals.start(rivals.die_at, stage.settings, moment)
    worker.join(PATIENCE)
    assert worker.exitcode == -signal.SIGKILL


def recovered(stage, request):
    """The dead worker's lease runs out. A server may take a moment to notice that its client is gone."""
    stage.ahead += timedelta(seconds=31)
    for _ in range(50):
        if stage.state(request) in ("counting_down", "running", "committing"):
            stage.wait(seconds=10)
    return stage.state(request)


def race(stage, request, presses):
    line, results = rivals.PROCESSES.Barrier(len(presses), timeout=PATIENCE), rivals.PROCESSES.Queue()
    halves = (presses[::2], presses[1::2])
    workers = [rivals.start(rivals.click_and_work, stage.settings, request, half, line, results) for half in halves]
    notices = [pair for _ in workers for pair in results.get(timeout=PATIENCE)]
    for worker in workers:
        worker.join(PATIENCE)
    stage.wait(seconds=10)
    assert all(notice is None or notice.startswith("Nothing to do") for _, notice in notices)
    return [press for press, notice in notices if notice is None]


def test_twenty_clicks_across_two_workers_decide_once(any_stage):
    request = any_stage.ask("rex", UPGRADE)
    presses = [("mia", "approve")] * 16 + [("mia", "reject"), ("rex", "withdraw")] * 2
    [(_, verb)] = race(any_stage, request, presses)
    expected = {"approve": ("done", "A", 1), "reject": ("rejected", "C", 0), "withdraw": ("withdrawn", "C", 0)}
    assert (any_stage.state(request), any_stage.tier(), any_stage.writes()) == expected[verb]
    assert len(any_stage.in_chat()) == 2


@pytest.mark.parametrize("rules", [RECEIPTS, None], ids=["receipts", "no receipts"])
def test_twenty_clicks_across_two_workers_insert_once(make_stage, urls, rules):
    stage = make_stage(*urls, rules)
    request = stage.ask("rex", PROSPECT)
    assert len(race(stage, request, [("rex", "confirm")] * 20)) == 1
    assert (stage.state(request), stage.writes(), len(stage.sent_to("mia"))) == ("done", 1, 1)


def test_cancel_against_the_timer_either_stops_everything_or_says_that_it_came_late(any_stage):
    stage, names = any_stage, [f"pair {number}" for number in range(6)]
    for number, name in enumerate(names):
        keys = (10 + 2 * number, 11 + 2 * number)
        stage.sql(f"INSERT INTO clients (id, name, phone) VALUES {', '.join(f'({k}, {k}, {name!r})' for k in keys)}")
    requests = [confirmed(stage, "mia", update("clients", where("phone", name), tier="A")) for name in names]
    line = rivals.PROCESSES.Barrier(2, timeout=PATIENCE)
    worker = rivals.start(rivals.run_timers, stage.settings, requests, line)
    stopped = []
    for request in requests:
        line.wait()
        stopped.append(stage.press("mia", "cancel", request).notice is None)
    worker.join(PATIENCE)
    assert worker.exitcode == 0
    stage.wait(minutes=1)
    for name, request, was_stopped in zip(names, requests, stopped, strict=True):
        tiers = stage.sql(f"SELECT tier FROM clients WHERE phone = '{name}'")
        assert (stage.state(request), tiers) == (
            ("cancelled", [(None,)] * 2) if was_stopped else ("done", [("A",)] * 2)
        )


def test_a_cancel_that_lands_after_the_timer_has_read_the_request_still_wins(any_stage, monkeypatch):
    stage, store = any_stage, type(any_stage.office).store
    request = confirmed(stage, "ivo", TEST_LOGINS)

    def cancel_first(office, before, after, sequel=None):
        if after.last_move == "start":
            assert stage.press("ivo", "cancel", request).notice is None
        return store(office, before, after, sequel)

    monkeypatch.setattr(type(stage.office), "store", cancel_first)
    stage.wait(seconds=31)
    assert (stage.state(request), stage.writes()) == ("cancelled", 0)


@pytest.mark.parametrize(
    ("rules", "moment"),
    [
        (RECEIPTS, "writing"),
        *((rules, side) for rules in (RECEIPTS, None) for side in ("before commit", "after commit")),
    ],
    ids=lambda value: value if isinstance(value, str) else "receipts" if value else "no receipts",
)
def test_a_killed_worker_never_applies_a_change_twice(make_stage, urls, rules, moment):
    stage = make_stage(*urls, rules)
    # Only a receipt, or PostgreSQL's own record, tells a change that never ran from one that was reversed since.
    is_lost = moment == "before commit" and not rules and stage.source.dialect != "postgresql"
    for login, change, writes in (("mia", UPGRADE, 1), ("ivo", TEST_LOGINS, 2), ("rex", PROSPECT, 1)):
        stage.sql("DELETE FROM trail")
        stage.ahead = timedelta()
        request = confirmed(stage, login, change)
        killed(stage, moment)
        assert stage.state(request) == ("running" if moment == "writing" else "committing")
        assert stage.writes() == (writes if moment == "after commit" else 0)
        expected = ("unknown", 0) if is_lost else ("done", writes)
        assert (recovered(stage, request), stage.writes()) == expected
    assert (stage.tier(), stage.sql("SELECT count(*) FROM logins")) == (("C", [(6,)]) if is_lost else ("A", [(4,)]))
    assert len(stage.sent_to("mia")) == (2 if is_lost else 3)  # Her own card and its result; then one Assign card.


@pytest.mark.parametrize("rules", [RECEIPTS, None], ids=["receipts", "no receipts"])
def test_a_row_put_back_after_the_crash_is_left_alone(make_stage, urls, rules):
    stage = make_stage(*urls, rules)
    request = confirmed(stage, "mia", UPGRADE)
    killed(stage, "after commit")
    stage.sql("UPDATE clients SET tier = 'C' WHERE id = 1")
    can_tell = rules or stage.source.dialect == "postgresql"
    assert (recovered(stage, request), stage.tier()) == ("done" if can_tell else "unknown", "C")
    assert ("Please check the records" in stage.sent_to("mia")[-1].text) != bool(can_tell)


@pytest.mark.parametrize("rules", [RECEIPTS, None], ids=["receipts", "no receipts"])
def test_a_slow_worker_is_not_mistaken_for_a_dead_one(make_stage, urls, rules, monkeypatch):
    stage, commit = make_stage(*urls, rules), Transaction.commit
    request, stalled, go_on = confirmed(stage, "rex", PROSPECT), threading.Event(), threading.Event()

    def stall(business):
        stalled.set()
        assert go_on.wait(PATIENCE)
        commit(business)

    monkeypatch.setattr(Transaction, "commit", stall)
    with ThreadPoolExecutor() as pool:
        slow = pool.submit(advance, stage.office, request)
        assert stalled.wait(PATIENCE)
        rival = pool.submit(advance, make_stage(*stage.settings).office, request)
        go_on.wait(0.3)  # A head start for the rival. The result must be the same without it.
        go_on.set()
        slow.result(), rival.result()
    assert (recovered(stage, request), stage.writes()) == ("done", 1)


def test_a_table_without_transactions_is_never_changed(make_stage, sqlite_state_url, mariadb_url):
    stage = make_stage(sqlite_state_url, open_shop(mariadb_url))
    stage.sql("ALTER TABLE prospects ENGINE = MyISAM")
    with pytest.raises(Refused, match="no_rollback"):
        stage.ask("rex", PROSPECT)


def test_a_commit_that_a_reader_of_sqlite_holds_up_is_tried_again(stage, monkeypatch):
    monkeypatch.setitem(OPENING, "sqlite", ("PRAGMA busy_timeout = 0", "BEGIN IMMEDIATE"))
    request = confirmed(stage, "mia", UPGRADE)
    with closing(sqlite3.connect(stage.source.engine.url.database)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM clients").fetchall()
        assert advance(stage.office, request).last_move == "retry"
    assert (recovered(stage, request), stage.writes()) == ("done", 1)
