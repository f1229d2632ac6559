"""Real `fenfu serve` and `fenfu worker` processes, on a workspace of the demo company.

def test_something(deploy):                     # Runs embedded, and on PostgreSQL + Redis with a worker process.
    fenfu = deploy(SLACK_BOT_TOKEN="xoxb-1")    # Settings, with or without FENFU_. It is ready on return.
    post(f"{fenfu.url}/slack/events", ...)
    fenfu.restart()
    assert fenfu.business("SELECT level FROM customers WHERE id = 1") == [("A",)]

`deploy_embedded` and `deploy_production` run one way only. Every call blocks: in an async test whose fakes share
its loop, use `await asyncio.to_thread(deploy, ...)`. A failed test shows the processes' logs.
"""

import json
import os
import shutil
import signal
import subprocess
import sys
import time
import urllib.request
from importlib.resources import files
from pathlib import Path

import sqlalchemy as sa

from tests.services import free_port

PATIENCE_SECONDS = 90
DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def eventually(look, seconds=PATIENCE_SECONDS):
    """What `look` returns, once that is true."""
    deadline = time.monotonic() + seconds
    while not (found := look()):
        assert time.monotonic() < deadline, f"{look.__qualname__} did not come true in {seconds} s"
        time.sleep(0.05)
    return found


class Deployment:
    """`program` is how Fenfu is started, for tests that add a platform of their own."""

    def __init__(self, workspace, company_file, settings, program=("-m", "fenfu")):
        self.workspace = Path(workspace)
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.server = None
        self.workers = []
        self.standbys = []  # More servers, each on a port of its own.
        self._program = [sys.executable, *program]
        shutil.copytree(str(files("fenfu") / "templates/crm"), self.workspace / "catalog")
        self.settings = {
            "SOURCE_URL": f"sqlite:///{shutil.copy(company_file, self.workspace / 'company.sqlite')}",
            "DATABASE_URL": f"sqlite:///{self.workspace / 'state.sqlite'}",
            "SIGNING_KEY": "only-for-tests-" * 3,
            "PUBLIC_URL": self.url,
            # Fenfu itself answers 404 there, so a test that forgets its fake still reaches no real platform.
            "SLACK_API_URL": f"{self.url}/no-slack/",
            "WECOM_API_URL": f"{self.url}/no-wecom/",
            "WECOM_BOT_WS_URL": f"ws://127.0.0.1:{self.port}/no-wecom",
        } | {name.upper().removeprefix("FENFU_"): str(value) for name, value in settings.items()}

    @property
    def is_production(self):
        return "REDIS_URL" in self.settings

    @property
    def log(self):
        return "".join(path.read_text() for path in sorted(self.workspace.glob("*.log")))

    def write_settings(self):
        lines = (f"FENFU_{name}='{value}'\n" for name, value in self.settings.items())
        (self.workspace / "settings.env").write_text("".join(lines))

    def start(self, *worker_options):
        self.write_settings()
        self._start_server()
        if self.is_production:
            self.start_worker(*worker_options)
        eventually(lambda: self._is_running(self.server) and self.readiness())
        return self

    def start_worker(self, *options):
        log = self.workspace / f"worker-{time.monotonic_ns()}.log"
        self.workers.append(worker := self._spawn(log.name, "worker", *options))
        eventually(lambda: self._is_running(worker) and self._is_running(self.server) and "Ready" in log.read_text())
        return worker

    def start_standby(self):
        log = self.workspace / f"standby-{time.monotonic_ns()}.log"
        self.standbys.append(standby := self._spawn(log.name, "serve", "--port", "0"))
        eventually(lambda: self._is_running(standby) and "Listening" in log.read_text())
        return standby

    def replace(self, process):
        """Kill one process, and start another in its place."""
        _end([process], kill=True)
        if process is self.server:
            self._start_server()
            eventually(lambda: self._is_running(self.server) and self.readiness())
        elif process in self.workers:
            self.workers.remove(process)
            self.start_worker()
        else:
            self.standbys.remove(process)
            self.start_standby()

    def stop_workers(self, kill=False):
        _end(self.workers, kill)
        self.workers = []

    def stop(self, kill=False):
        _end([process for process in (self.server, *self.standbys, *self.workers) if process], kill)
        self.server, self.standbys, self.workers = None, [], []

    def restart(self, kill=False):
        """On the same port and the same databases. `kill` is a crash: no process gets to tidy up."""
        self.stop(kill)
        self.start()

    def run(self, *arguments):
        """Another `fenfu` command on this workspace; returns what it printed."""
        done = subprocess.run([*self._program, *arguments], capture_output=True, text=True, **self._setting())
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    def readiness(self):
        try:
            with DIRECT.open(f"{self.url}/readyz", timeout=10) as response:
                return json.load(response)
        except OSError:
            return None

    def business(self, sql, **parameters):
        """Run SQL on the company's database; returns the rows, if any."""
        return _execute(self.settings["SOURCE_URL"], sql, parameters)

    def state(self, sql, **parameters):
        return _execute(self.settings["DATABASE_URL"], sql, parameters)

    def settle(self):
        """Wait until no job is due and no card is waiting to be sent: whatever was going to be said has been."""
        busy = (
            "SELECT 1 FROM job WHERE state = 'open' AND (attempt > 0 OR due_at <= woken_at) "
            "UNION ALL SELECT 1 FROM outbox WHERE state = 'open'"
        )
        eventually(lambda: not self.state(busy))

    def _start_server(self):
        self.server = self._spawn("serve.log", "serve", "--port", str(self.port))

    def _spawn(self, log, *arguments):
        with (self.workspace / log).open("a") as output:
            return subprocess.Popen([*self._program, *arguments], stdout=output, stderr=output, **self._setting())

    def _setting(self):
        inherited = {name: value for name, value in os.environ.items() if not name.startswith("FENFU_")}
        own = {"FENFU_WORKSPACE": str(self.workspace), "NO_PROXY": "127.0.0.1", "no_proxy": "127.0.0.1"}
        inherited.pop("PYTHONDONTWRITEBYTECODE", None)  # Else every process compiles all that it imports again.
        return {"env": inherited | own, "cwd": Path(__file__).parents[2]}

    def _is_running(self, process):
        assert process.poll() is None, f"{process.args} ended with {process.returncode}:\n{self.log}"
        return True


def _end(processes, kill):
    for process in processes:
        process.send_signal(signal.SIGKILL if kill else signal.SIGTERM)
    try:
        for process in processes:
            process.wait(PATIENCE_SECONDS)
    finally:
        for process in processes:
            process.kill()


def _execute(url, sql, parameters):
    with sa.create_engine(url, poolclass=sa.NullPool).begin() as connection:
        result = connection.execute(sa.text(sql), parameters)
        return [tuple(row) for row in result] if result.returns_rows else None
