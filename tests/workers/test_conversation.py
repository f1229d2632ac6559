"""Conversations with the real interpreter."""

from datetime import timedelta

import pytest
import sqlalchemy as sa

from core.catalog.model import Catalog
from tests.workers.audit_rig import last_to
from tests.workers.rig import GROUP, Rig

REP, DIRECTOR = "zhangwei", "wanghaiyan"
FIRST, FOLLOW_UP = "上个月的合同金额", "那今年呢"


def is_this_year_s(cards):
    [card] = cards
    return bool(card.buttons("why")) and "2026-01-01" in card.text


def test_memory_survives_a_restart(state, company, crm_catalog):
    rig = Rig(state, company, crm_catalog)
    rig.say(REP, FIRST, GROUP)
    rig.restart()
    assert is_this_year_s(rig.say(REP, FOLLOW_UP, GROUP))


@pytest.mark.parametrize(("login", "room", "minutes"), [("lina", GROUP, 0), (REP, None, 0), (REP, GROUP, 31)])
def test_memory_is_one_person_s_in_one_chat_for_a_while(new_rig, login, room, minutes):
    rig = new_rig()
    rig.say(REP, FIRST, GROUP)
    rig.later = timedelta(minutes=minutes)
    assert not is_this_year_s(rig.say(login, FOLLOW_UP, room))


def test_a_follow_up_sent_before_the_first_answer_still_follows_it(new_rig):
    rig = new_rig()
    rig.put(REP, FIRST)
    assert is_this_year_s(rig.say(REP, FOLLOW_UP)[1:])


def test_an_option_answers_its_own_question_whatever_was_said_since(new_rig):
    rig = new_rig()
    [question] = rig.say(DIRECTOR, "刘经理今年的合同金额")
    rig.say(DIRECTOR, "有多少客户")
    [option] = [button for button in question.buttons("say") if "刘芳" in button.label]
    _, cards = rig.press(DIRECTOR, option)
    assert is_this_year_s(cards)
    assert "刘芳" in cards[0].text


def test_a_week_start_once_chosen_decides_later_periods(new_rig):
    rig = new_rig()
    [card] = rig.say(REP, "上周的合同金额")
    assert "06-08" in card.text
    _, [again] = rig.press(REP, *card.buttons("calendar"))
    assert "06-07" in again.text
    assert "06-07" in rig.say(REP, "上周的回款金额")[0].text
    assert "06-08" in rig.say("lina", "上周的回款金额")[0].text


def test_a_refusal_that_counts_rows_by_a_sensitive_field_stays_out_of_the_group(new_rig):
    in_group, in_private = new_rig().say("fengtao", "删除离职员工的账号", GROUP)
    assert (in_group.to, "不能删除" in in_group.text) == ("sales", False)
    assert (in_private.to, "不能删除" in in_private.text) == ("fengtao", True)


def test_an_assignee_is_not_sent_a_field_that_their_roles_lack(sqlite_state, company, crm_catalog):
    catalog = crm_catalog.model_dump()
    catalog["entities"]["leads"]["fields"]["phone"]["level"] = 2
    for role in ("manager", "assistant"):
        catalog["roles"][role]["fields"] += ("leads.phone",)
    rig = Rig(sqlite_state, company, Catalog.model_validate(catalog))
    assistant = next(p for p in rig.context.directory.with_role("assistant") if p.manager == "zhanglei").login
    [preview] = rig.say(assistant, "孟晓 13700001234 青岛远帆数据 想了解存储扩容")
    offer = last_to(rig.press(assistant, *preview.buttons("confirm"))[1], "zhanglei", "assign")
    assert "13700001234" in offer.text
    posted = rig.press("zhanglei", *offer.buttons("assign"))[1]
    [told] = [card for card in posted if "分配给你" in card.text]
    assert ("孟晓" in told.text, "13700001234" in told.text) == (True, False)


def test_a_preview_does_not_confirm_a_guess_at_a_masked_value(new_rig, company, crm_catalog):
    rig, catalog = new_rig(), crm_catalog.model_dump()
    catalog["entities"]["customers"]["fields"]["contact_phone"]["personal"] = True
    [(phone,)] = company.read(sa.text("SELECT contact_phone FROM customers WHERE name = 'B贸易有限公司'"))
    for masks in (False, True):
        catalog["roles"]["rep"]["masks_personal"] = masks
        rig.publish(Catalog.model_validate(catalog))
        [card] = rig.say(REP, f"把B贸易的电话改成{phone}")
        assert (bool(card.buttons("confirm")), "已经是这个值" in card.text) == (True, not masks)
