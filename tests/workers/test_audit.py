from datetime import timedelta

import pytest
from python_calamine import CalamineWorkbook

from core.audit.entry import read_checkpoint
from core.audit.verify import stored_log, verify
from core.catalog.model import Catalog
from core.store import jobs, schema
from tests.core.audit.conftest import Book
from tests.workers.audit_rig import AuditRig, last_to
from tests.workers.rig import GROUP
from workers.auditing import signer_of


@pytest.fixture
def rig(state, company, crm_catalog):
    rig = AuditRig(state, company, crm_catalog, can_mail=True)
    rig.set("audit", contact=("person:fengtao",))
    return rig


def change(rig, asker, text, approver, room=None):
    posted = rig.say(asker, text, room)
    if confirm := posted[0].buttons("confirm"):
        posted = rig.press(asker, *confirm, room)[1]
    [approve] = last_to(posted, approver, "approve").buttons("approve")
    rig.press("lina", approve)
    rig.press(approver, approve)
    rig.press(approver, approve)


def daily(rig, kind, days=1):
    rig.later += timedelta(days)
    with rig.database.statement() as connection:
        jobs.enqueue(connection, kind, {"day": (rig.context.now() + timedelta(1)).date().isoformat()})
    return rig.work()


def test_an_answer_is_logged_with_its_policy_and_without_its_rows(rig):
    rig.say("zhangwei", "my customers", GROUP.model_copy(update={"route": {"response_url": "a-secret-url"}}))
    message, reply = rig.entries()
    assert (message.actor, message.details["text"], message.trace_id) == ("zhangwei", "my customers", reply.trace_id)
    assert reply.details["row_rules"] == {"customers": {"rep": "owner_id = me"}}
    assert (reply.details["to"], reply.details["plan"]["author"]) == ("room", "compiler")
    assert "customers.name" in reply.details["fields"] and reply.details["rows"] > 3
    assert not any(secret in entry.as_text() for entry in (message, reply) for secret in ("星辰", "a-secret-url"))


def test_strangers_refusals_and_failures_are_logged(rig):
    rig.say("nobody", "salaries")
    rig.say("zhangwei", "salaries")
    rig.say("zhangwei", "a sentence that crashes")
    stranger, _, refusal, crashing, failure = rig.entries()
    assert (stranger.actor, stranger.details["sender"]["user"]) == (None, "nobody")
    assert refusal.details["missing"] == ["employees.salary"]
    assert (failure.kind, failure.trace_id) == ("failure", crashing.trace_id)


def test_one_trace_joins_a_change_from_message_to_receipt(rig):
    change(rig, "zhangwei", "upgrade", "zhanglei")
    assert len({entry.trace_id for entry in rig.entries()}) == 1
    assert rig.entries("request")[0].details["row_rules"] == {"customers": {"rep": "owner_id = me"}}
    approvals = [entry for entry in rig.entries("click") if entry.details["verb"] == "approve"]
    took_effect = [(entry.actor, entry.details["notice"] is None) for entry in approvals]
    assert took_effect == [("lina", False), ("zhanglei", True), ("zhanglei", False)]
    [receipt] = (entry.details for entry in rig.entries("receipt"))
    assert (receipt["keys"], receipt["before"], receipt["after"]) == ([4], [{"level": "C"}], [{"level": "A"}])
    assert (receipt["decisions"][-1]["move"], receipt["decisions"][-1]["by"]) == ("approve", "zhanglei")


def test_the_daily_report_lists_each_risk_once_without_values(rig):
    change(rig, "wujing", "raise", "wangjianguo")
    change(rig, "zhangwei", "upgrade", "zhanglei")
    rig.say("wujing", "salaries")
    rig.say("wanghaiyan", "all orders as a file")
    _, asked = rig.press("lina", *rig.say("lina", "limits")[0].buttons("ask_access"))
    rig.press("zhanglei", *last_to(asked, "zhanglei").buttons("grant_once"))
    for _ in range(5):
        rig.say("zhangsan", "salaries")
        rig.say("nobody", "salaries")
    posted = daily(rig, "audit_report")
    assert {card.to for card in posted} == {"fengtao"} and "mail" in {card.platform for card in posted}
    assert [row[1:3] for row in posted[0].block("grid").rows] == [
        ("wujing", "修改员工 1 条，风险 3 级，由 wangjianguo 批准"),
        ("wujing", "查询员工时使用了 L3 字段，39 行"),
        ("wanghaiyan", f"导出订单 {rig.entries('reply')[1].details['rows']} 行"),
        ("zhanglei", "授权 lina 查看客户的信用额度"),
        ("zhangsan", "被拒绝 5 次"),
        ("-", "5 条消息来自无法识别的人"),
    ]
    checkpoint = read_checkpoint(posted[0].letter.card.blocks[1].text)
    with stored_log(rig.database) as log:
        assert verify(log, [signer_of(rig.context).public_key], [checkpoint]).problems == []
    assert daily(rig, "audit_report")[0].block("grid") is None


def test_a_long_report_comes_with_a_file(rig, tmp_path):
    rig.publish(Catalog.model_validate(rig.context.catalog.model_dump() | {"language": "en"}))
    for _ in range(12):
        rig.say("wujing", "salaries")
    assert "The file has them all" in daily(rig, "audit_report")[0].text
    (tmp_path / "report.xlsx").write_bytes(rig.rows(schema.file.select())[0].content)
    rows = CalamineWorkbook.from_path(tmp_path / "report.xlsx").get_sheet_by_index(0).to_python()
    assert [row[2] for row in rows[1:]] == ["Used L3 fields of employee, rows: 39"] * 12


def test_reports_begin_after_the_first_day_and_tell_of_damage(rig):
    rig.say("zhangwei", "my customers")
    assert daily(rig, "audit_report", days=-2) == []
    Book(rig.database).tamper("UPDATE audit_entry SET text = '{' WHERE position = 1")
    card = daily(rig, "audit_report", days=3)[0]
    assert card.letter.card.tone == "failed" and "Entry 1 was edited" in card.text


def test_old_entries_go_by_themselves(rig):
    rig.say("zhangwei", "my customers")
    daily(rig, "audit_report")
    daily(rig, "audit_prune", days=178)
    assert len(rig.entries("message")) == 1
    daily(rig, "audit_prune", days=1.5)
    assert [entry.kind for entry in rig.entries()] == ["report", "pruning"]
