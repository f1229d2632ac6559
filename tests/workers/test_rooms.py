"""What reaches a group."""

import pytest

from core.errors import note
from core.outcomes import Explanation, Exposure, Question, Remark
from core.plan.steps import Plan, Read
from tests.workers.rig import CHANNEL, GROUP, Rig, alone, listing, total

REP, MANAGER = "zhangwei", "zhanglei"
CUSTOMER = "上海星辰科技有限公司"
WIDER = Exposure(reach="wider")
CUSTOMERS = listing("customers", "name")
PLAN = Plan(goal=CUSTOMER, catalog_version="1", steps=(Read(query=CUSTOMERS),))
LINES = {
    "products": (listing("products", "name"),),
    "customers": (CUSTOMERS,),
    "limits": (listing("customers", "name", "credit_limit"),),
    "limit total": (total("customers", "credit_limit"),),
    "file": (Read(query=CUSTOMERS, export="csv"),),
    "which": Question(asks=note("desk.expired"), options=(CUSTOMER,), exposure=WIDER),
    "why": Explanation(plan=PLAN, sql="SELECT 1", exposure=WIDER),
    "hello": Remark(says=note("desk.expired")),
}


@pytest.fixture
def rig(new_rig):
    return new_rig(LINES)


def has_data(posted):
    return bool(posted.block("grid") or posted.block("facts") or posted.block("file") or posted.buttons("say"))


@pytest.mark.parametrize(
    ("login", "text", "clearance", "data_goes_to"),
    [
        (REP, "products", "normal", "sales"),
        (REP, "customers", "normal", "sales"),
        (MANAGER, "customers", "normal", None),
        (MANAGER, "file", "normal", None),
        (MANAGER, "which", "normal", None),
        (MANAGER, "why", "normal", None),
        (MANAGER, "customers", "cleared", "sales"),
        (MANAGER, "limits", "normal", MANAGER),
        (MANAGER, "limits", "cleared", MANAGER),
        (MANAGER, "limit total", "cleared", MANAGER),
        (REP, "products", "private-only", REP),
        (REP, "products", "outsiders", REP),
    ],
)
def test_where_data_goes(rig, login, text, clearance, data_goes_to):
    rig.declare(GROUP, clearance)
    posted = rig.say(login, text, GROUP)
    assert [card.to for card in posted if has_data(card)] == ([data_goes_to] if data_goes_to else [])
    assert [card.to for card in posted if card.letter.answers] == ["sales"]


def test_a_private_chat_gets_sensitive_fields(rig):
    [card] = rig.say(MANAGER, "limits")
    assert (card.to, has_data(card)) == (f"dm-{MANAGER}", True)


def test_outsiders_that_the_platform_knows_of_outweigh_a_clearance(rig):
    rig.declare(GROUP, "cleared")
    rig.lookup.outsiders.add(GROUP.chat)
    notice, card = rig.say(REP, "products", GROUP)
    assert "outside the company" in notice.text
    assert (has_data(notice), card.to) == (False, REP)
    assert [card.to for card in rig.say(REP, "hello", GROUP)] == ["sales"]


def test_show_here_works_once_and_for_the_asker_alone(state, company, crm_catalog):
    rig = Rig(state, company, crm_catalog, LINES)
    [held] = rig.say(MANAGER, "customers", GROUP)
    [show] = held.buttons("show")
    reaction, posted = rig.press(REP, show, GROUP)
    assert (reaction.notice, reaction.card, posted) == ("Only 张磊, who asked, can use this button.", None, [])

    rig.restart()
    reaction, [shown] = rig.press(MANAGER, show, GROUP)
    assert (reaction.changed, shown.to, has_data(shown)) == (True, "sales", True)
    assert rig.press(MANAGER, show, GROUP)[1] == []
    _, [next_page] = rig.press(MANAGER, shown.buttons("page")[0], GROUP)
    assert (next_page.to, has_data(next_page)) == ("sales", True)
    assert not has_data(*rig.say(MANAGER, "customers", GROUP))


def test_always_holds_for_that_person_in_that_group_until_withdrawn(rig):
    [held] = rig.say(MANAGER, "customers", GROUP)
    rig.press(MANAGER, *held.buttons("show_always"), GROUP)
    assert has_data(*rig.say(MANAGER, "customers", GROUP))
    assert not has_data(*rig.say("wanghaiyan", "customers", GROUP))
    assert not has_data(*rig.say(MANAGER, "customers", GROUP.model_copy(update={"chat": "other"})))
    assert [card.to for card in rig.say(MANAGER, "limits", GROUP) if has_data(card)] == [MANAGER]
    rig.say(MANAGER, "Stop showing here", GROUP)
    assert not has_data(*rig.say(MANAGER, "customers", GROUP))


def test_send_to_me_leaves_the_group_without_it(rig):
    [held] = rig.say(MANAGER, "customers", GROUP)
    _, [card] = rig.press(MANAGER, *held.buttons("show_me"), GROUP)
    assert (card.to, has_data(card)) == (MANAGER, True)
    _, [page] = rig.press(MANAGER, card.buttons("page")[0], alone(MANAGER))
    assert (page.to, has_data(page)) == (f"dm-{MANAGER}", True)


def test_a_group_made_private_only_since_cannot_be_shown_it(rig):
    [held] = rig.say(MANAGER, "customers", GROUP)
    rig.declare(GROUP, "private-only")
    reaction, posted = rig.press(MANAGER, *held.buttons("show"), GROUP)
    assert (reaction.notice, posted) == ("This can't be shown in this chat.", [])


def test_a_whisper_stays_one_until_shared(rig):
    [whisper] = rig.say(MANAGER, "customers", CHANNEL)
    assert (whisper.to, has_data(whisper)) == (f"{MANAGER} in sales", True)
    for verb in ("page", "export", "why"):
        reaction, [more] = rig.press(MANAGER, whisper.buttons(verb)[0], CHANNEL)
        assert (reaction.card, more.to) == (None, f"{MANAGER} in sales")
    _, [shared] = rig.press(MANAGER, *whisper.buttons("show"), CHANNEL.model_copy(update={"thread": None}))
    assert (shared.to, shared.letter.room.thread, shared.buttons("show")) == ("sales", "1.2", [])
    assert "Shown by 张磊, who asked: customers" in shared.text


def test_a_page_of_a_private_answer_does_not_follow_its_button_into_a_group(rig):
    _, card = rig.say(MANAGER, "limits", CHANNEL)
    reaction, posted = rig.press(MANAGER, card.buttons("page")[0], CHANNEL)
    assert (reaction.card, [card.to for card in posted if has_data(card)]) == (None, [MANAGER])
