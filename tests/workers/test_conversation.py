"""Conversations with the real interpreter."""

from datetime import timedelta

import pytest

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
