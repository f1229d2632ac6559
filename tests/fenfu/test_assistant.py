import json
import shutil
from datetime import timedelta
from importlib.resources import files

import pytest
from click.testing import CliRunner

from core.errors import FenfuError
from core.store import model_usage, sentences, suggestions
from core.store.database import utc_now
from fenfu.assistant import probe_model
from fenfu.cli import main
from fenfu.settings import load_settings
from fenfu.state import open_state
from tests.core.planner.test_planning import RIGHT, SOURED
from tests.fakes.llm import KEY, NO_SCHEMA_MODE, Fails


@pytest.fixture
def workspace(tmp_path, crm_url, llm):
    shutil.copytree(str(files("fenfu") / "templates/crm"), tmp_path / "workspace/catalog")
    settings = {"SOURCE_URL": crm_url, "SIGNING_KEY": "k" * 32, "LLM_URL": llm.url, "LLM_KEY": KEY, "LLM_MODEL": "m"}
    settings["LLM_EXTRA_BODY"] = """'{"temperature": 0}'"""
    (tmp_path / "workspace/settings.env").write_text("".join(f"FENFU_{k}={v}\n" for k, v in settings.items()))
    return tmp_path / "workspace"


def run(workspace, command, *arguments, **options):
    return CliRunner().invoke(main, [command, "--workspace", str(workspace), *arguments], **options)


def test_ask_uses_the_model_without_a_state_database(workspace, llm):
    llm.will(RIGHT, "Dear team")
    lines = "".join(json.dumps({"text": text}) + "\n" for text in (SOURED, SOURED, "write an email to the team"))
    result = run(workspace, "ask", "--as", "wangjianguo", "--batch", input=lines)
    planned, cached, written = map(json.loads, result.stdout.splitlines())
    assert (planned["kind"], planned["intent_score"], cached) == ("answer", 0.5, planned)
    assert [written[key] for key in ("kind", "skill", "by", "written")] == [
        "answer",
        "draft_mail",
        "model",
        "Dear team",
    ]
    assert llm.requests[0]["temperature"] == 0
    assert not (workspace / "state.sqlite").exists()


@pytest.mark.parametrize(
    ("name", "value", "said"),
    [
        ("LLM_URL", "localhost:8080/v1", "starts with http://"),
        ("LLM_KEY", "sk-秘密", "outside ASCII"),
        ("LLM_EXTRA_BODY", "[1]", "dictionary"),
        ("LLM_MODE", "xml", "json_schema"),
        ("EMBEDDING_MODEL", "nowhere", "FENFU_EMBEDDING_MODEL"),
    ],
)
def test_a_bad_setting_is_named(workspace, name, value, said):
    result = run(workspace, "ask", "hello", env={f"FENFU_{name}": value})
    assert (result.exit_code, f"FENFU_{name}" in result.output, said in result.output) == (1, True, True)
    assert "秘密" not in result.output


def test_the_probe_says_what_works_and_what_does_not(workspace, llm):
    llm.will(NO_SCHEMA_MODE, {"ok": True}, Fails(402), "Sure!")
    settings = load_settings(workspace)
    assert probe_model(settings).endswith("in json_object mode.")
    for said in ("no balance", "not with the JSON"):
        with pytest.raises(FenfuError, match=said):
            probe_model(settings)
    assert probe_model(settings.model_copy(update={"llm_url": None})) is None


def test_proposals_are_checked_and_wait_for_an_admin(workspace, llm):
    proposed = [
        ("synonym", "金主", "客户"),
        ("verb", "scrapped", "cancelled"),
        ("metric", "basket size", "average order amount"),
        ("synonym", "client", "customer"),
        ("synonym", "vibes", "customer happiness quotient"),
        ("metric", "roster size", "employees in 上海"),
        ("metric", "haul", "select sum(amount) from orders"),
    ]
    llm.will({"proposals": [dict(zip(("kind", "said", "means"), each, strict=True)) for each in proposed]})
    with open_state(workspace) as database, database.transaction() as connection:
        detail = sentences.Detail(sent_at=utc_now(), unknown_words=("金主",))
        said = {"id": "1", "trace_id": "1", "login": "wujing", "chat": "", "text": "金主有多少", "kind": "question"}
        sentences.add(connection, sentences.Sentence(**said, at=utc_now(), detail=detail))
    result = run(workspace, "propose")
    assert "Kept 3 of 7" in result.output, result.output
    with open_state(workspace) as database, database.reading() as connection:
        stored = {(each.said, each.state, each.source, *each.logins) for each in suggestions.listed(connection)}
        [usage] = model_usage.by_day(connection, utc_now().date() - timedelta(1))
    assert stored == {(said, "pending", "model") for said in ("scrapped", "basket size")} | {
        ("金主", "pending", "model", "wujing")
    }
    assert usage.purpose == "propose"
