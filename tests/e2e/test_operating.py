"""What the engineer who runs Fenfu sees and does: metrics, logs, and the move to PostgreSQL."""

import json

import pytest
from prometheus_client.parser import text_string_to_metric_families

from tests.e2e.harness import DIRECT, eventually
from tests.e2e.test_running import BARE, answered, say, sent
from tests.services import free_port


def metrics(url):
    with DIRECT.open(f"{url}/metrics") as response:
        families = text_string_to_metric_families(response.read().decode())
    return {(sample.name, *sample.labels.values()): sample.value for family in families for sample in family.samples}


def test_a_message_is_counted_and_logged_and_outlives_the_move_to_postgresql(deploy_embedded, postgres_url, redis_url):
    fenfu = deploy_embedded(LOG_FORMAT="json", **BARE)
    say(fenfu, "before", "我名下有几个客户")
    assert answered(fenfu) == ["before"]
    (fenfu.workspace / "offline").touch()
    say(fenfu, "unsent", "我名下有几份合同")
    seen = eventually(lambda: (found := metrics(fenfu.url))["fenfu_cards_waiting", "bare"] == 1 and found)
    assert seen["fenfu_replies_total", "answer"] == seen["fenfu_request_seconds_count", "/bare", "200"] == 2
    assert seen["fenfu_card_seconds_count", "bare"] == seen["fenfu_state_database_up",] == 1
    assert seen["fenfu_platform_can_send", "bare"] == 0

    fenfu.stop()
    lines = [json.loads(line) for line in fenfu.log.splitlines()]
    traces = {line["trace_id"] for line in lines if line["message"].startswith("Handled for zhangwei")}
    assert traces == {trace_id for (trace_id,) in fenfu.state("SELECT trace_id FROM reply")}
    assert set(lines[0]) == {"time", "level", "logger", "trace_id", "message"}

    backup = str(fenfu.workspace / "move.zip")
    fenfu.run("backup", backup)
    fenfu.settings |= {"DATABASE_URL": postgres_url, "REDIS_URL": redis_url}
    fenfu.write_settings()
    fenfu.run("restore", backup)
    (fenfu.workspace / "offline").unlink()
    fenfu.start()
    assert say(fenfu, "before", "我名下有几个客户") is False
    say(fenfu, "after", "只看去年签的")
    assert answered(fenfu) == ["before", "unsent", "after"]
    assert "合同" in sent(fenfu)[-1].card.title
    assert "intact" in fenfu.run("audit", "verify")


def test_a_worker_serves_the_counts_of_its_own_jobs(deploy_production):
    fenfu, port = deploy_production(start=False, **BARE), free_port()
    fenfu.start("--metrics-port", str(port))
    say(fenfu, "counted", "我名下有几个客户")
    assert answered(fenfu) == ["counted"]
    jobs = ("fenfu_job_seconds_count", "instruction")
    seen = eventually(lambda: jobs in (found := metrics(f"http://127.0.0.1:{port}")) and found)
    assert seen["fenfu_replies_total", "answer"] == seen[jobs] == 1
    assert jobs not in metrics(fenfu.url)
    with pytest.raises(AssertionError, match=f"Cannot serve metrics on 127.0.0.1:{port}"):
        fenfu.run("worker", "--metrics-port", str(port))
