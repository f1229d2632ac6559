"""Real processes: redelivery, restarts, crashes, lost brokers and catalog edits."""

import json
import re
import signal
import urllib.error
import urllib.request
from datetime import UTC, datetime

import pytest
import redis

from bots.channel import Envelope
from cards.plain import plain_text
from core.messages import Instruction, Room, Sender
from tests import services
from tests.e2e.harness import DIRECT, eventually

BARE = {"program": ("-m", "tests.e2e.bare_platform")}


def say(fenfu, key, text, user="zhangwei", private=True, chat="chat"):
    room, sender = Room(platform="bare", chat=chat, private=private), Sender(platform="bare", user=user)
    said = Instruction(key=key, sender=sender, room=room, text=text, sent_at=datetime.now(UTC))
    with DIRECT.open(urllib.request.Request(f"{fenfu.url}/bare", said.model_dump_json().encode())) as response:
        return json.load(response)


def sent(fenfu):
    path = fenfu.workspace / "sent.jsonl"
    return [Envelope.model_validate_json(line) for line in path.read_text().split("\n")[:-1]] if path.exists() else []


def answered(fenfu):
    fenfu.settle()
    return [envelope.answers for envelope in sent(fenfu)]


def ask(fenfu, text, **options):
    key = f"key{len(sent(fenfu))}"
    say(fenfu, key, text, **options)
    return plain_text(eventually(lambda: [envelope for envelope in sent(fenfu) if envelope.answers == key])[0].card)


def test_each_message_is_answered_once_and_in_order_across_a_restart(deploy):
    fenfu = deploy(**BARE)
    if fenfu.is_production:
        fenfu.start_worker()
    keys = [f"m{number}" for number in range(20)]
    assert [say(fenfu, key, "organisation") for key in keys for _ in range(2)] == [True, False] * 20
    assert answered(fenfu) == keys

    processes = [fenfu.server, *fenfu.workers]
    fenfu.restart()
    assert {process.returncode for process in processes} == {0}
    assert not say(fenfu, "m0", "organisation")
    assert answered(fenfu) == keys
    assert not re.search("ERROR|WARNING|Traceback", fenfu.log)


def test_a_crash_loses_neither_a_running_job_nor_an_unsent_card(deploy):
    fenfu = deploy(**BARE)
    (fenfu.workspace / "offline").touch()
    say(fenfu, "unsent", "organisation")
    say(fenfu, "running", "organisation, when let go")
    say(fenfu, "waiting", "organisation")
    eventually((fenfu.workspace / "begun").exists)
    fenfu.stop(kill=True)
    assert sent(fenfu) == []
    (fenfu.workspace / "offline").rename(fenfu.workspace / "go")
    fenfu.start()
    assert answered(fenfu) == ["unsent", "running", "waiting"]


def test_a_worker_that_is_told_to_stop_finishes_its_job(deploy_production):
    fenfu = deploy_production(**BARE)
    say(fenfu, "running", "organisation, when let go")
    eventually((fenfu.workspace / "begun").exists)
    fenfu.workers[0].send_signal(signal.SIGTERM)
    eventually(lambda: "Stopping" in fenfu.log)
    (fenfu.workspace / "go").touch()
    assert fenfu.workers[0].wait(60) == 0
    assert answered(fenfu) == ["running"]


def test_messages_are_kept_while_redis_is_frozen_and_run_after_it_has_lost_everything(postgres_url, deploy_embedded):
    with services.redis_server() as server, redis.Redis.from_url(server.url) as client:
        fenfu = deploy_embedded(DATABASE_URL=postgres_url, REDIS_URL=server.url, **BARE)
        client.client_pause(6000)
        assert say(fenfu, "frozen", "organisation")
        eventually(lambda: "Waking workers failed" in fenfu.log)
        with redis.Redis.from_url(server.url, socket_timeout=60) as patient:
            patient.flushall()
            patient.client_kill_filter(_type="normal")
            patient.client_kill_filter(_type="pubsub")
        say(fenfu, "after", "organisation")
        assert answered(fenfu) == ["frozen", "after"]


def test_it_carries_on_after_postgresql_drops_every_connection(deploy_production):
    fenfu = deploy_production(**BARE)
    ask(fenfu, "organisation")
    others = "FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()"
    assert fenfu.state(f"SELECT pg_terminate_backend(pid) {others}")
    eventually(fenfu.readiness)
    assert "who asked" in ask(fenfu, "organisation")


def test_nothing_is_acknowledged_while_the_state_database_is_down(deploy_embedded):
    with services.postgres() as server:
        fenfu = deploy_embedded(DATABASE_URL=server.url, **BARE)
    with pytest.raises(urllib.error.HTTPError, match="500"):
        say(fenfu, "lost", "organisation")
    with pytest.raises(urllib.error.HTTPError, match="503"):
        DIRECT.open(f"{fenfu.url}/readyz")
    assert DIRECT.open(f"{fenfu.url}/healthz").status == 200


def test_an_edit_reaches_the_workers_and_a_broken_one_does_not(deploy):
    fenfu = deploy(**BARE)
    [file] = [path for path in (fenfu.workspace / "catalog").iterdir() if "\norganisation:" in path.read_text()]
    edited = re.sub(r"(?m)^organisation:.*", "organisation: Renamed Ltd", file.read_text())
    file.write_text(edited)
    eventually(lambda: "Renamed Ltd" in ask(fenfu, "organisation"))

    file.write_text(edited.replace("organisation: Renamed Ltd", "organization: Broken Ltd"))
    line = edited.split("\n").index("organisation: Renamed Ltd") + 1
    eventually(lambda: re.search(rf"{file.name}\W+(line )?{line}\b", fenfu.log))
    assert fenfu.readiness()["catalog_edit_refused"]
    assert "Renamed Ltd" in ask(fenfu, "organisation")
    fenfu.restart()
    assert "Renamed Ltd" in ask(fenfu, "organisation")

    file.write_text(edited)
    eventually(lambda: not fenfu.readiness()["catalog_edit_refused"])


def test_an_admin_lists_a_group_and_makes_it_private_only(deploy_embedded):
    fenfu = deploy_embedded(**BARE)
    assert "Nobody has asked" in fenfu.run("room", "list")
    assert "who asked" in ask(fenfu, "organisation", private=False)
    assert re.search(r"bare +chat +normal +zhangwei", fenfu.run("room", "list"))
    with pytest.raises(AssertionError, match="Nobody has asked in bare chat chta"):
        fenfu.run("room", "set", "bare", "chta", "private-only")
    fenfu.run("room", "set", "bare", "chat", "private-only")
    assert "This group gets no data" in ask(fenfu, "organisation", private=False)
    with DIRECT.open(f"{fenfu.url}/healthz") as response:
        assert json.load(response) == {"alive": True}
    with pytest.raises(AssertionError, match=f"Cannot listen on 127.0.0.1:{fenfu.port}"):
        fenfu.run("serve", "--port", str(fenfu.port))
    with pytest.raises(AssertionError, match="needs FENFU_REDIS_URL"):
        fenfu.run("worker")


def test_a_first_start_with_a_broken_catalog_is_refused(deploy_embedded):
    fenfu = deploy_embedded(start=False)
    (fenfu.workspace / "catalog" / "extra.yaml").write_text("terms: 5\n")
    with pytest.raises(AssertionError, match=r"extra\.yaml"):
        fenfu.start()
    assert "Traceback" not in fenfu.log


def test_the_chat_page_can_be_turned_off(deploy_embedded):
    fenfu = deploy_embedded(CHAT_PAGE="false")
    for path in ("/", "/chat/session"):
        with pytest.raises(urllib.error.HTTPError, match="404"):
            DIRECT.open(fenfu.url + path)
    with pytest.raises(AssertionError, match="FENFU_CHAT_PAGE"):
        fenfu.run("link", "zhangwei")
