"""Private PostgreSQL, MariaDB and Redis servers for one test run, on free loopback ports."""

import ctypes.util
import getpass
import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
import uuid
from contextlib import contextmanager
from pathlib import Path

import redis
import sqlalchemy as sa

ROOT = Path(__file__).parent.parent
PACKAGES = {
    "postgresql": ("postgres", "initdb"),
    "mariadb-server": ("mariadbd", "mariadb-install-db"),
    "redis-server": ("redis-server",),
    "chromium": ("chromium",),
}
OTHER_NAMES = {"chromium": ("chromium-browser", "google-chrome")}
START_SECONDS = 90
# PostgreSQL and MariaDB refuse to run as root.
SERVER_USER = "nobody" if os.geteuid() == 0 else None


def find(name):
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
    places = [os.environ.get("PATH", ""), *debian, "/usr/sbin", ROOT / ".services/bin"]
    path = os.pathsep.join(map(str, places))
    return next(filter(None, (shutil.which(each, path=path) for each in (name, *OTHER_NAMES.get(name, ())))), None)


def program(name):
    path = find(name)
    if path is None:
        raise RuntimeError(f"The tests need {name}, which is not installed. `make services` installs it.")
    return path


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class Server:
    """`url` is that of the server's own database. It can be stopped and started again on the same port and data."""

    def __init__(self, url, command, home, answers, stop=signal.SIGKILL):
        self.url, self._command, self._home, self._answers, self._stop = url, command, home, answers, stop

    def __enter__(self):
        try:
            self.start()
        except RuntimeError:
            self.stop()
            raise
        return self

    def __exit__(self, *_):
        self.stop()

    def start(self):
        log = self._home / "log"
        with log.open("w") as output:
            self.process = subprocess.Popen(
                self._command, cwd=self._home, user=SERVER_USER, stdout=output, stderr=output
            )
        _wait_until(self._answers, self.process, log)

    def stop(self, how=None):
        self.process.send_signal(how or self._stop)
        self.process.wait()


@contextmanager
def postgres(durable=False):
    port = free_port()
    url = f"postgresql+psycopg://fenfu@127.0.0.1:{port}/postgres"
    with _home() as home:
        _prepare(
            [program("initdb"), "-D", "data", "-U", "fenfu", "-A", "trust", "-E", "UTF8", "--no-locale", "-N"], home
        )
        settings = ["listen_addresses=127.0.0.1", "unix_socket_directories=", "max_connections=200"]
        settings.append(f"fsync={durable}")
        command = [program("postgres"), "-D", "data", "-p", str(port), *(f"--{setting}" for setting in settings)]
        # SIGINT is the shutdown that does not wait for clients.
        with Server(url, command, home, lambda: _execute(url, "SELECT 1"), signal.SIGINT) as server:
            yield server


@contextmanager
def mariadb():
    port = free_port()
    url = f"mysql+pymysql://root@127.0.0.1:{port}/mysql?charset=utf8mb4"
    with _home() as home:
        options = ["--no-defaults", f"--datadir={home}/data", "--innodb-log-file-size=16M", f"--tmpdir={home}"]
        _prepare([program("mariadb-install-db"), *options, "--auth-root-authentication-method=normal"], home)
        command = [program("mariadbd"), *options, "--bind-address=127.0.0.1", f"--port={port}"]
        command += [f"--socket={home}/socket", "--character-set-server=utf8mb4", "--innodb-flush-log-at-trx-commit=0"]
        with Server(url, command, home, lambda: _execute(url, "SELECT 1")) as server:
            yield server


@contextmanager
def redis_server():
    port = free_port()
    url = f"redis://127.0.0.1:{port}/0"
    with _home() as home, redis.Redis.from_url(url) as client:
        command = [program("redis-server"), "--bind", "127.0.0.1", "--port", str(port), "--save", ""]
        with Server(url, command, home, client.ping) as server:
            yield server


def new_database(server_url):
    """The URL of an empty database on that server. It goes when the server does."""
    name = f"test_{uuid.uuid4().hex[:12]}"
    _execute(server_url, f"CREATE DATABASE {name}")
    return sa.make_url(server_url).set(database=name).render_as_string()


def _execute(url, statement):
    with sa.create_engine(url, isolation_level="AUTOCOMMIT", poolclass=sa.NullPool).connect() as connection:
        connection.exec_driver_sql(statement)


@contextmanager
def _home():
    with tempfile.TemporaryDirectory(prefix="fenfu-server-") as folder:
        if SERVER_USER:
            shutil.chown(folder, SERVER_USER)
        yield Path(folder)


def _prepare(command, home):
    done = subprocess.run(command, cwd=home, user=SERVER_USER, capture_output=True, text=True)
    if done.returncode:
        raise RuntimeError(f"{command[0]} failed as {SERVER_USER or getpass.getuser()}:\n{done.stdout}{done.stderr}")


def _wait_until(answers, server, log):
    deadline = time.monotonic() + START_SECONDS
    while server.poll() is None and time.monotonic() < deadline:
        try:
            answers()
        except (sa.exc.OperationalError, redis.ConnectionError):
            time.sleep(0.1)
        else:
            return
    raise RuntimeError(f"{server.args[0]} did not start:\n{log.read_text()}")


def amr_encoder():
    """The library, or None."""
    unpacked = (ROOT / ".services/root").glob("usr/lib/*/libopencore-amrnb.so.0")
    return ctypes.util.find_library("opencore-amrnb") or next(map(str, unpacked), None)


if __name__ == "__main__":  # For the Makefile: the packages that are missing.
    if "--speech" in sys.argv:
        print(
            *(
                name
                for name, found in (("espeak-ng", find("espeak-ng")), ("libopencore-amrnb0", amr_encoder()))
                if not found
            )
        )
    else:
        print(*(package for package, programs in PACKAGES.items() if not all(map(find, programs))))
