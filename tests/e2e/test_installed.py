"""Fenfu as its users install it: in an environment of its own, with only the libraries that it declares."""

import json
import os
import shutil
import subprocess
import sys
import urllib.request

import pytest

from tests.e2e.harness import PATIENCE_SECONDS, eventually
from tests.services import ROOT, free_port

DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))
ENVIRONMENT = {name: value for name, value in os.environ.items() if not name.startswith(("PYTHON", "GIT_"))}


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, env=ENVIRONMENT, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.fixture(scope="module")
def elsewhere(tmp_path_factory):
    """A repository of the checkout as it stands, and an empty environment."""
    folder = tmp_path_factory.mktemp("elsewhere")
    shutil.copytree(ROOT, folder / "source", ignore=shutil.ignore_patterns(".*", "__pycache__"))
    shutil.copy(ROOT / ".gitignore", folder / "source")
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"]
    for command in (["init"], ["add", "."], ["commit", "--no-verify", "-m", "All"]):
        run(*git, *command, cwd=folder / "source")
    run(sys.executable, "-m", "venv", "venv", cwd=folder)
    yield folder
    shutil.rmtree(folder / "venv")


@pytest.fixture(params=["wheel", "git"])
def fenfu(request, elsewhere):
    package = f"git+{(elsewhere / 'source').as_uri()}"
    if request.param == "wheel":
        run(sys.executable, "-m", "build", "--outdir", "dist", "source", cwd=elsewhere)
        [package] = (elsewhere / "dist").glob("*.whl")
    pip = elsewhere / "venv/bin/pip"
    run(pip, "install", "--no-compile", "--constraint", ROOT / "constraints.txt", package, cwd=elsewhere)
    yield elsewhere / "venv/bin/fenfu"
    run(pip, "uninstall", "--yes", "fenfu", cwd=elsewhere)


def test_the_installed_demo_answers_with_a_chart(fenfu, tmp_path):
    port, log = free_port(), tmp_path / "demo.log"
    url = f"http://127.0.0.1:{port}"

    def fetch(path, body=None):
        headers = {"Origin": url, "Content-Type": "application/json"}
        with DIRECT.open(urllib.request.Request(url + path, body and json.dumps(body).encode(), headers)) as response:
            return response.read()

    def replies():
        ids = [str(message_id) for message_id, _ in json.loads(fetch("/chat/index"))["rooms"]["private"]]
        return [m for m in json.loads(fetch(f"/chat/messages?ids={','.join(ids)}")) if m["content"]["card"]]

    with log.open("w") as output:
        command = [fenfu, "demo", "--port", str(port), "--no-open"]
        demo = subprocess.Popen(command, cwd=tmp_path, env=ENVIRONMENT, stdout=output, stderr=output)
    try:
        eventually(lambda: demo.poll() is not None or "The demo is at" in log.read_text())
        assert b"<html" in fetch("/")
        question = json.loads(fetch("/chat/session"))["tour"][0]["says"]
        fetch("/chat/messages", {"nonce": "installed", "room": "private", "text": question})
        [reply] = eventually(replies)
        kinds = [block["kind"] for block in reply["content"]["card"]["blocks"]]
        assert {"grid", "chart"} <= set(kinds), reply
        assert fetch(f"/chat/messages/{reply['id']}/{kinds.index('chart')}").startswith(b"\x89PNG")
    finally:
        demo.terminate()
        demo.wait(PATIENCE_SECONDS)
        print(log.read_text())
