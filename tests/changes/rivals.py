"""What other processes do to a stage. They are forked from a server that has imported this module once."""

import multiprocessing
import os
import signal
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from unittest.mock import patch

from core.approvals.execution import advance
from core.sandbox.commit import Transaction
from tests.changes.stage import Stage
from workers.registry import load_handlers

PROCESSES = multiprocessing.get_context("forkserver")
PROCESSES.set_forkserver_preload([__name__, "pytest", "psycopg", "pymysql", "sqlalchemy.dialects.mysql"])
load_handlers()


def start(target, *arguments):
    process = PROCESSES.Process(target=target, args=arguments)
    process.start()
    return process


def click_and_work(settings, request, presses, starting_line, results):
    """Each press on a thread of its own, which then acts as a worker that was woken once too often."""
    stage = Stage(*settings)

    def press(login_and_verb):
        starting_line.wait()
        reaction = stage.press(*login_and_verb, request)
        advance(stage.office, request)
        return login_and_verb, reaction.notice

    with ThreadPoolExecutor(len(presses)) as pool:
        results.put(list(pool.map(press, presses)))


def run_timers(settings, requests, starting_line):
    stage = Stage(*settings)
    stage.ahead = timedelta(seconds=31)
    for request in requests:
        starting_line.wait()
        advance(stage.office, request)


def die_at(settings, moment):
    """A worker that is killed in the middle of the due job."""
    stage, commit, apply = Stage(*settings), Transaction.commit, Transaction.apply
    stage.ahead = timedelta(seconds=31)

    def die(*_):
        os.kill(os.getpid(), signal.SIGKILL)

    method, ending = {
        "writing": ("apply", lambda *arguments: die(apply(*arguments))),
        "before commit": ("commit", die),
        "after commit": ("commit", lambda business: die(commit(business))),
    }[moment]
    with patch.object(Transaction, method, ending):
        stage.work()
