from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest

from core.messages import Click, Sender
from tests.workers.audit_rig import AuditRig, last_to
from tests.workers.rig import GROUP, NOW, alone
from workers import desk


@pytest.fixture
def rig(sqlite_state, company, crm_catalog):
    return AuditRig(sqlite_state, company, crm_catalog)


def request(rig, asker="zhangwei", text="limits", granter="zhanglei", room=None):
    """The granter's card."""
    [refusal] = rig.say(asker, text, room)
    _, posted = rig.press(asker, *refusal.buttons("ask_access"), room)
    return last_to(posted, granter)


def is_answered(rig, login="zhangwei", text="limits"):
    return rig.say(login, text)[0].letter.card.tone not in ("refused", "failed")


@pytest.mark.parametrize(
    ("asker", "text", "granter"),
    [("zhangwei", "limits", "张磊"), ("zhangwei", "salaries", "王建国"), ("zhuangyan", "my customers", "王建国")],
)
def test_a_refusal_names_the_nearest_superior_who_has_the_right(rig, asker, text, granter):
    assert f"{granter} can grant it" in rig.say(asker, text)[0].text


def test_someone_who_is_away_is_passed_over(rig):
    rig.alter("UPDATE employees SET status = 'on_leave' WHERE login = 'zhanglei'")
    assert "王海燕 can grant it" in rig.say("zhangwei", "limits")[0].text


@pytest.mark.parametrize("granted_by", [(), ("role:it",), ("person:zhangwei",)])
def test_nothing_is_offered_when_nobody_named_has_the_right(rig, granted_by):
    rig.set("access", granted_by=granted_by)
    assert rig.say("zhangwei", "limits")[0].letter.card.buttons == ()


def test_a_grant_for_one_query_answers_it_within_ones_rows_and_is_spent(state, company, crm_catalog):
    rig = AuditRig(state, company, crm_catalog)
    card = request(rig, room=GROUP)
    assert "张伟 asks for access" in card.text and "credit limit (customer)" in card.text
    reaction, posted = rig.press("zhanglei", *card.buttons("grant_once"))
    assert (reaction.card.status, reaction.card.buttons) == ("Granted by 张磊, for this query", ())
    assert [card.to for card in posted if card.block("grid")] == ["zhangwei"]  # An L2 field never reaches the group.
    assert len({entry.trace_id for entry in rig.entries()}) == 1
    assert [entry.details["move"] for entry in rig.entries("access")] == ["ask", "decide", "use"]
    rig.say("zhangwei", "my customers")
    granted, own = rig.entries("reply")[-2:]
    assert granted.details["rows"] == own.details["rows"]
    assert not is_answered(rig)


def test_one_request_covers_everything_that_the_sentence_lacks(rig):
    card = request(rig, "zhuangyan", granter="wangjianguo")
    assert "every customer, credit limit (customer)" in card.text
    assert last_to(rig.press("wangjianguo", *card.buttons("grant_once"))[1], "zhuangyan").block("grid")


@pytest.mark.parametrize("ending", ["time", "revoked", "granter left", "granter demoted"])
def test_a_timed_grant_covers_other_questions_until_it_ends(rig, ending):
    reaction, _ = rig.press("zhanglei", *request(rig).buttons("grant_timed"))
    assert is_answered(rig, text="total limit")
    assert not is_answered(rig, text="salaries") and not is_answered(rig, "lina")
    if ending == "time":
        rig.later = timedelta(hours=8, seconds=1)
    elif ending == "revoked":
        assert "Revoked" in last_to(rig.press("zhanglei", *reaction.card.buttons)[1], "zhangwei").text
    else:
        change = "status = 'terminated'" if ending == "granter left" else "title = '销售代表'"
        rig.alter(f"UPDATE employees SET {change} WHERE login = 'zhanglei'")
    assert not is_answered(rig)


def test_a_grant_allows_no_change(rig):
    rig.alter("UPDATE employees SET title = '研发工程师' WHERE login = 'lina'")
    rig.press("wanghaiyan", *request(rig, "lina", "my customers", "wanghaiyan").buttons("grant_timed"))
    rig.alter("UPDATE employees SET title = '销售代表' WHERE login = 'lina'")
    assert "B贸易" in rig.say("lina", "my customers")[0].text
    assert not is_answered(rig, "lina", "upgrade") and is_answered(rig, "zhangwei", "upgrade")


def test_nobody_is_asked_for_a_grant_that_would_not_help(rig):
    [button] = rig.say("zhangwei", "upgrade by limit")[0].buttons("ask_access")
    [said] = rig.press("zhangwei", button)[1]
    assert (said.to, said.letter.card.tone) == ("dm-zhangwei", "refused")


@pytest.mark.parametrize("login", ["zhangwei", "lina", "liuyang"])
def test_neither_the_asker_nor_a_bystander_can_grant(rig, login):
    reaction, posted = rig.press(login, *request(rig).buttons("grant_timed"))
    assert (reaction.card, posted, reaction.notice) == (None, [], "这个申请不由你处理。")
    assert not is_answered(rig)


def test_a_refused_or_expired_request_cannot_be_granted(rig):
    card = request(rig)
    assert "Refused by 张磊" in last_to(rig.press("zhanglei", *card.buttons("refuse_access"))[1], "zhangwei").text
    assert rig.press("zhanglei", *card.buttons("grant_timed"))[0].notice == "Refused by 张磊"
    card = request(rig)
    rig.later = timedelta(hours=25)
    assert rig.press("zhanglei", *card.buttons("grant_timed"))[0].notice == "This has run out."
    assert not is_answered(rig)


def test_asking_twice_bothers_the_granter_once(rig):
    request(rig)
    [button] = rig.say("zhangwei", "limits")[0].buttons("ask_access")
    assert [(card.to, "already" in card.text) for card in rig.press("zhangwei", button)[1]] == [("dm-zhangwei", True)]
    assert "already" in rig.press("zhangwei", button)[0].notice


def test_racing_clicks_decide_once(state, company, crm_catalog):
    rig = AuditRig(state, company, crm_catalog)
    [button] = request(rig).buttons("grant_once")
    sender, room = Sender(platform="plain", user="zhanglei"), alone("zhanglei")
    click = Click(key="k", sender=sender, room=room, verb=button.verb, target=button.target, sent_at=NOW)
    with ThreadPoolExecutor(8) as pool:
        assert sum(reaction.changed for reaction in pool.map(desk.react, [rig.context] * 8, [click] * 8)) == 1
    assert len([card for card in rig.work() if card.block("grid")]) == 1


@pytest.mark.parametrize(
    ("typed", "answered", "lasts"),
    [
        ("同意 {}", True, False),
        ("Approve {} timed", True, True),
        ("授权{}，限时。", True, True),
        ("授權 {} 限時", True, True),
        ("拒绝 {} 不需要", False, False),
        ("同意 {} 但只看华东", False, False),
    ],
)
def test_a_decision_can_be_typed(rig, typed, answered, lasts):
    [button] = request(rig).buttons("grant_once")
    posted = rig.say("zhanglei", typed.format(button.target.lower())) + rig.work()
    assert (any(card.block("grid") for card in posted), is_answered(rig)) == (answered, lasts)
    assert last_to(posted, "dm-zhanglei").letter.card.tone != "failed"


@pytest.mark.parametrize(("asker", "granter"), [("ruanling", "wujing"), ("wangjianguo", "wanghaiyan")])
def test_a_catalog_can_want_every_use_of_l3_approved(rig, asker, granter):
    assert is_answered(rig, asker, "salaries")
    rig.set("access", l3_needs_approval=True)
    assert "needs the approval of" in rig.say(asker, "salaries")[0].text
    _, posted = rig.press(granter, *request(rig, asker, "salaries", granter).buttons("grant_once"))
    assert last_to(posted, asker).block("grid") and not is_answered(rig, asker, "salaries")


@pytest.mark.parametrize(
    ("asker", "sentence", "granter"),
    [
        ("zhangwei", "蓝海半导体的信用额度是多少", "zhanglei"),
        ("lina", "蓝海半导体的联系人是谁", "wanghaiyan"),
        ("gaoyuan", "上个月各区域的销售额", "wangjianguo"),
        ("zhangwei", "average salary by department", "wangjianguo"),
    ],
)
def test_a_real_sentence_is_refused_granted_and_refused_again(new_rig, asker, sentence, granter):
    rig = new_rig()
    rig.press(granter, *request(rig, asker, sentence, granter).buttons("grant_once"))
    rig.say(asker, sentence)
    outcomes = [
        (entry.details["outcome"], entry.details.get("rows", 0) > 0) for entry in AuditRig.entries(rig, "reply")
    ]
    assert outcomes == [("denied", False), ("answer", True), ("denied", False)]


def test_a_granter_sees_the_sentences_that_a_follow_up_builds_on_and_no_others(new_rig):
    rig = new_rig()
    rig.say("zhangwei", "我的A级客户")
    assert "我的A级客户 → 按信用额度排序" in request(rig, text="按信用额度排序").text
    rig.say("zhangwei", "我的A级客户")
    assert "我的A级客户" not in request(rig, text="哪些合同的折扣大于10%").text


def test_a_grant_for_one_query_outlasts_a_question_and_covers_one_answer_to_it(new_rig):
    rig = new_rig()
    AuditRig.alter(rig, "UPDATE customers SET name = '北京星辰电子有限公司' WHERE name = 'A科技有限公司'")
    card = request(rig, "gaoyuan", "星辰的合同", "wangjianguo")
    question = last_to(rig.press("wangjianguo", *card.buttons("grant_once"))[1], "gaoyuan", "say")
    first, second, *_ = question.buttons("say")
    assert rig.press("gaoyuan", first)[1][0].buttons("why")
    assert rig.press("gaoyuan", second)[1] == []
    assert not is_answered(rig, "gaoyuan", "星辰的合同")
