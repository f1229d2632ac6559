"""Real processes sign and seal what they handle."""

import json
import subprocess
import sys
from contextlib import closing

from core.messages import Instruction, Room, Sender
from core.store.database import Database, utc_now
from tests.e2e.harness import PATIENCE_SECONDS, eventually
from workers.desk import put


def test_a_message_and_its_answer_are_sealed_under_one_trace(deploy):
    fenfu = deploy()
    sender, room = Sender(platform="web", user="zhangwei"), Room(platform="web", chat="group", private=False)
    with closing(Database(fenfu.settings["DATABASE_URL"])) as database, database.transaction() as connection:
        put(connection, Instruction(key="1", sender=sender, room=room, text="我有多少客户", sent_at=utc_now()))
    eventually(lambda: fenfu.state("SELECT 1 FROM audit_entry WHERE position = 2"))
    assert "The log is intact. Entries: 2" in fenfu.run("audit", "verify")
    message, reply = (json.loads(line)["entry"] for line in fenfu.run("audit", "export").splitlines()[1:])
    assert (message["trace_id"], reply["details"]["rows"]) == (reply["trace_id"], 1)


def test_nothing_is_served_without_a_signing_key(deploy_embedded):
    workspace = deploy_embedded(start=False).workspace
    (workspace / "settings.env").write_text(f"FENFU_SOURCE_URL=sqlite:///{workspace}/company.sqlite\n")
    command = [sys.executable, "-m", "fenfu", "serve", "--port", "0", "--workspace", workspace]
    done = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE_SECONDS)
    assert (done.returncode, "FENFU_SIGNING_KEY is not set" in done.stderr) == (1, True)
