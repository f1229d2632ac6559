"""Starting the programs of `bare.py`, each on servers of its own, and counting what a set of processes uses."""

import asyncio
import os
import socket
import statistics
import subprocess
import sys
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass

import psutil

from tests import services
from tests.bench.slack import Message, Slack
from tests.e2e.harness import eventually

WARM_UP, TIMED = 100, 300


@dataclass
class Contender:
    url: str
    processes: dict  # By name.

    async def finish(self):
        """Waits for whatever work follows a reply."""

    def cpu_seconds(self):
        """By name, each with its children, living or not."""
        return {name: _cpu_seconds(psutil.Process(process.pid)) for name, process in self.processes.items()}


@contextmanager
def floor(slack):
    port = services.free_port()
    with ExitStack() as stack:
        postgres = stack.enter_context(services.postgres(durable=True))
        redis = stack.enter_context(services.redis_server())
        settings = {"DATABASE_URL": postgres.url, "REDIS_URL": redis.url, "POST_URL": f"{slack.api}chat.postMessage"}
        ours = {role: stack.enter_context(_bare(role, port, settings)) for role in ("web", "worker")}
        eventually(lambda: _listens(port))
        yield Contender(f"http://127.0.0.1:{port}", ours | {"PostgreSQL": postgres.process, "Redis": redis.process})


@contextmanager
def bare_bolt():
    port = services.free_port()
    with services.postgres(durable=True) as postgres, _bare("bolt", port, {"DATABASE_URL": postgres.url}) as bolt:
        eventually(lambda: _listens(port))
        yield Contender(f"http://127.0.0.1:{port}", {"web": bolt, "PostgreSQL": postgres.process})


def floor_p50():
    """In seconds, for a section that has no installation to run beside it."""

    async def timed():
        async with Slack().running() as slack:
            with floor(slack) as bare:
                return [await slack.ask(bare.url, Message("anyone", "anything")) for _ in range(WARM_UP + TIMED)]

    return statistics.median(trip.answered for trip in asyncio.run(timed())[WARM_UP:])


@contextmanager
def _bare(role, port, settings):
    environment = os.environ | {f"BARE_{name}": value for name, value in settings.items()}
    environment |= {"PYTHONWARNINGS": "ignore"}  # Celery's, about running as root.
    command = [sys.executable, "-m", "tests.bench.bare", role, str(port)]
    with subprocess.Popen(command, cwd=services.ROOT, env=environment, stdout=subprocess.DEVNULL) as process:
        try:
            yield process
        finally:
            process.terminate()


def _listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def _cpu_seconds(process):
    total = 0
    for each in (process, *process.children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            total += sum(each.cpu_times()[:4])
    return total
