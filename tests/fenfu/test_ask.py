import json
import shutil
import subprocess
import sys
from importlib.resources import files

import pytest
from click.testing import CliRunner

from fenfu.cli import main

NOW = "2026-06-17T10:00:00+08:00"
LAST_MONTH = {"text": "上个月的合同金额", "user": "zhangwei", "now": NOW, "conversation": "c"}
MAY = {"start": "2026-05-01", "end": "2026-06-01"}


@pytest.fixture
def workspace(tmp_path, crm_url):
    shutil.copytree(str(files("fenfu") / "templates/crm"), tmp_path / "workspace/catalog")
    (tmp_path / "workspace/settings.env").write_text(f"FENFU_SOURCE_URL={crm_url}\n")
    return tmp_path / "workspace"


def ask(workspace, *arguments, input=None):
    return CliRunner().invoke(main, ["ask", "--workspace", str(workspace), *arguments], input=input)


def batch(workspace, *lines):
    raw = (line if isinstance(line, bytes) else json.dumps(line, ensure_ascii=False).encode() for line in lines)
    result = ask(workspace, "--batch", input=b"\r\n".join(raw))
    assert result.exit_code == 0, result.output
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_a_bad_line_gets_its_reply_and_the_run_goes_on(workspace):
    first = b"\xef\xbb\xbf" + json.dumps(LAST_MONTH | {"extra": 1}).encode()
    bad = [b"", b"{", b"[]", b"\xff", {"user": "zhangwei"}, LAST_MONTH | {"now": "soon"}, {"text": "你好"}]
    replies = batch(workspace, first, *bad, LAST_MONTH | {"user": "nobody\u2028"}, LAST_MONTH | {"now": NOW[:19]})
    assert [reply["kind"] for reply in replies] == ["answer", *["error"] * len(bad), "denied", "answer"]
    assert all(reply["text"] for reply in replies)
    assert replies[0]["period"] == replies[-1]["period"] == MAY


def test_a_follow_up_belongs_to_one_person_s_conversation(workspace):
    follow_up = LAST_MONTH | {"text": "那今年呢"}
    _, other_chat, other_person, same = batch(
        workspace, LAST_MONTH, follow_up | {"conversation": "d"}, follow_up | {"user": "lina"}, follow_up
    )
    assert "answer" not in (other_chat["kind"], other_person["kind"])
    assert same["period"]["start"] == "2026-01-01"


def test_a_change_is_only_previewed_and_no_state_is_made(workspace, crm_url):
    company = workspace.parent / "crm.sqlite"
    before = company.read_bytes()
    [reply] = batch(workspace, LAST_MONTH | {"text": "把B贸易有限公司的等级改成A级"})
    assert (reply["kind"], reply["set"]) == ("preview", {"level": "A"})
    assert company.read_bytes() == before
    assert sorted(path.name for path in workspace.iterdir()) == ["catalog", "settings.env"]


def test_one_instruction_as_text_or_as_json(workspace):
    assert "上海星辰科技有限公司" in ask(workspace, "--as", "zhangwei", "list", "my", "customers").stdout
    assert json.loads(ask(workspace, "--as", "zhangwei", "--json", "我的客户").stdout)["kind"] == "answer"


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        ((), 2, "either the TEXT"),
        (("--batch", "你好"), 2, "either the TEXT"),
        (("你好",), 1, "Say who is asking"),
        (("--as", "qinfeng", "你好"), 1, "or they have left"),
    ],
)
def test_wrong_usage_is_explained(workspace, arguments, status, message):
    result = ask(workspace, *arguments)
    assert (result.exit_code, message in result.stderr) == (status, True)


def test_a_folder_that_is_no_workspace_is_explained(tmp_path):
    assert "is not a workspace" in ask(tmp_path, "你好").stderr


def test_it_loads_nothing_that_only_a_server_needs(workspace):
    command = [sys.executable, "-X", "importtime", "-m", "fenfu", "ask", "--workspace", workspace, "--as", "lina"]
    done = subprocess.run([*command, "各等级的客户数量，画成饼图"], capture_output=True, text=True, check=True)
    loaded = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert loaded & {"sqlalchemy", "celery", "aiohttp", "matplotlib", "alembic", "redis"} == {"sqlalchemy"}


def test_a_recipient_is_shown_by_name(workspace):
    sentence = "各区域销售额发给高远"
    [reply] = batch(workspace, {"user": "wanghaiyan", "text": sentence})
    assert (reply["recipients"], "发送给：高远" in reply["text"]) == (["gaoyuan"], True)
    assert "发送给：高远" in ask(workspace, "--as", "wanghaiyan", sentence).stdout


def test_a_field_whose_every_use_needs_approval_is_refused(workspace):
    line, people = {"user": "wujing", "text": "各部门的平均工资"}, workspace / "catalog/people.yaml"
    assert batch(workspace, line)[0]["kind"] == "answer"
    people.write_text(people.read_text("utf-8").replace("access:", "access:\n  l3_needs_approval: true"), "utf-8")
    assert batch(workspace, line)[0]["kind"] == "denied"
