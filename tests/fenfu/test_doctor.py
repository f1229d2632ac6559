import asyncio
import json
import re

import pytest
from click.testing import CliRunner

from core.store import jobs, shelves
from core.store.database import utc_now
from fenfu.cli import main
from fenfu.new_workspace import copy_template
from tests.fakes.slack import FakeSlack
from tests.fakes.smtp import smtp_server
from tests.fakes.wecom import BOT_ID, FakeWeCom
from tests.services import free_port

SECRET = "hush-hush"
UNUSED = {"Model", "Tools", "Web forms", "Photos", "Speech"}


@pytest.fixture
def fenfu(tmp_path, crm_url):
    copy_template(tmp_path, "crm")
    (tmp_path / "settings.env").write_text(f"FENFU_SOURCE_URL={crm_url}\nFENFU_SIGNING_KEY={'k' * 32}\n")

    def run(*arguments, **settings):
        environment = {"FENFU_WORKSPACE": str(tmp_path), "NO_PROXY": "127.0.0.1", "no_proxy": "127.0.0.1"}
        environment |= {f"FENFU_{name.removeprefix('FENFU_')}": value for name, value in settings.items()}
        return CliRunner().invoke(main, arguments, env=environment, catch_exceptions=False)

    return run


@pytest.fixture
def doctor(fenfu):
    def examine(**settings):
        result = fenfu("doctor", **settings)
        found = re.findall(r"(?m)^(\w+) +(\w.*?)  +(.*(?:\n .*)*)", result.stdout)
        assert result.exit_code == any(verdict == "failed" for verdict, _, _ in found)
        assert SECRET not in result.output
        return {part: f"{verdict}: {' '.join(says.split())}" for verdict, part, says in found}

    return examine


@pytest.fixture
async def chats():
    async with FakeSlack().running() as slack, FakeWeCom().running() as wecom:
        yield slack, wecom


async def test_a_whole_installation_passes_and_nothing_is_sent(doctor, chats, postgres_state_url, redis_url, crm_url):
    slack, wecom = chats
    with smtp_server() as smtp:
        settings = slack.settings("socket") | wecom.settings("socket") | {"REPLICA_URL": crm_url}
        settings |= {"DATABASE_URL": postgres_state_url, "REDIS_URL": redis_url}
        found = await asyncio.to_thread(doctor, SMTP_URL=f"smtp://127.0.0.1:{smtp.port}?from=a@example.com", **settings)
    assert {part for part, says in found.items() if not says.startswith("ok")} <= UNUSED
    assert "aibot_subscribe" in wecom.calls
    assert (slack.messages, wecom.shown, smtp.received) == ([], [], [])


def test_whatever_is_down_is_named_with_its_setting(doctor):
    nowhere = f"fenfu:{SECRET}@127.0.0.1:{free_port()}"
    urls = dict.fromkeys(("SOURCE_URL", "REPLICA_URL", "DATABASE_URL"), f"postgresql://{nowhere}/x")
    urls |= {"LLM_URL": f"http://127.0.0.1:{free_port()}/v1", "LLM_MODEL": "any", "LLM_KEY": SECRET}
    urls["INTAKE_SECRETS"] = json.dumps({"mistyped": SECRET * 2})
    found = doctor(REDIS_URL=f"redis://{nowhere}/0", SMTP_URL=f"smtps://{nowhere}?from=a@example.com", **urls)
    failed = {part: re.search(r"FENFU_(\w+)", says)[1] for part, says in found.items() if says.startswith("failed")}
    assert failed == {
        "Business database": "SOURCE_URL",
        "Replica": "REPLICA_URL",
        "State database": "DATABASE_URL",
        "Redis": "REDIS_URL",
        "Mail": "SMTP_URL",
        "Model": "LLM_URL",
        "Web forms": "INTAKE_SECRETS",
    }
    assert found["Migrations"].startswith("warning: Not checked")


@pytest.mark.parametrize(
    ("setting", "value", "part"),
    [
        ("FENFU_SLACK_BOT_TOKEN", f"xoxb-{SECRET}", "Slack"),
        ("FENFU_SLACK_APP_TOKEN", f"xapp-{SECRET}", "Slack"),
        ("FENFU_WECOM_BOT_SECRET", SECRET, "WeCom robot"),
        ("FENFU_WECOM_APP_SECRET", SECRET, "WeCom app"),
    ],
)
async def test_a_wrong_credential_is_named(doctor, chats, setting, value, part):
    settings = chats[0].settings("socket") | chats[1].settings("socket") | {setting: value}
    found = await asyncio.to_thread(doctor, **settings)
    assert [name for name, says in found.items() if says.startswith("failed")] == [part]
    assert setting in found[part]


async def test_a_missing_scope_is_named_and_a_running_robot_is_left_connected(doctor, chats, sqlite_state):
    slack, wecom = chats
    slack.scopes.remove("files:write")
    with sqlite_state.statement() as connection:
        shelves.hold_lease(connection, f"wecom-robot:{BOT_ID}", "a server", utc_now(), 600)
    found = await asyncio.to_thread(doctor, **slack.settings("http"), **wecom.settings("socket"))
    assert found["Slack"].startswith("failed: The app lacks the scopes files:write.")
    assert found["WeCom robot"].startswith("warning")
    assert "aibot_subscribe" not in wecom.calls


def test_a_job_that_was_set_aside_is_reported_until_it_is_retried_or_dropped(doctor, fenfu, sqlite_state):
    for trace_id in ("aaa", "bbb"):
        with sqlite_state.transaction() as connection:
            job = jobs.claim(connection, jobs.enqueue(connection, "doomed", {}, trace_id=trace_id), utc_now())
        with jobs.finishing(sqlite_state, job, set_aside=True):
            pass
    assert doctor()["Jobs and cards"] == "warning: Jobs set aside after failing: 2. See `fenfu jobs list`."
    assert re.findall(r"(?m)^(\d).*trace=(\w+)", fenfu("jobs", "list").output) == [("1", "aaa"), ("2", "bbb")]
    assert [fenfu("jobs", *said.split()).exit_code for said in ("retry 1", "drop 2", "retry 2")] == [0, 0, 1]
    with sqlite_state.statement() as connection:
        assert [bool(jobs.claim(connection, job_id, utc_now())) for job_id in (1, 2)] == [True, False]
    assert doctor()["Jobs and cards"].startswith("ok")
