"""Answers that an instruction sends on to colleagues."""

import pytest

from core.plan import query as q
from core.plan.steps import Deliver
from tests.workers.audit_rig import AuditRig
from tests.workers.rig import GROUP, listing, total

REP, COLLEAGUE, MANAGER, DIRECTOR, SUPPORT = "zhangwei", "lina", "zhanglei", "wanghaiyan", "youjia"
CUSTOMERS = listing("customers", "name")


def send(new_rig, asker, query, *to, by="chat", room=None, **options):
    return new_rig({"send": (query, Deliver(to=to, by=by))}, **options).say(asker, "send", room)


def of_one_rep():
    return listing("customers", "name", where=(q.OneOf(of=q.Ref(path=("owner_id", "login")), values=(REP,)),))


@pytest.mark.parametrize(
    ("asker", "query", "recipient", "arrives"),
    [
        (REP, total("contracts", "amount"), SUPPORT, True),
        (REP, listing("products", "name"), SUPPORT, True),
        (REP, CUSTOMERS, MANAGER, True),
        (REP, CUSTOMERS, DIRECTOR, True),
        (REP, CUSTOMERS, COLLEAGUE, False),
        (REP, CUSTOMERS, SUPPORT, False),
        (MANAGER, of_one_rep(), REP, True),
        (MANAGER, CUSTOMERS, REP, False),
        (DIRECTOR, CUSTOMERS, MANAGER, False),
        (MANAGER, total("customers", "credit_limit"), REP, False),
        (MANAGER, total("customers", "credit_limit"), DIRECTOR, True),
        (REP, CUSTOMERS, "qinfeng", False),
    ],
)
def test_who_may_be_sent_what(new_rig, asker, query, recipient, arrives):
    own, *sent = send(new_rig, asker, query, recipient)
    assert [card.to for card in sent] == ([recipient] if arrives else [])
    assert ("nothing was sent" in own.text) != arrives


def test_one_barred_recipient_stops_it_for_all(new_rig):
    [refusal] = send(new_rig, REP, CUSTOMERS, MANAGER, COLLEAGUE)
    assert "李娜 may not see all of this" in refusal.text


def test_a_recipient_gets_the_sender_s_name_and_every_row_but_no_buttons(new_rig):
    _, card = send(new_rig, REP, listing("products", "name"), MANAGER)
    assert (card.letter.card.status, card.letter.card.buttons) == ("From 张伟", ())
    assert card.block("file").name.endswith(".xlsx")


@pytest.mark.parametrize(("room", "to"), [(None, ["dm-zhangwei"]), (GROUP, ["sales", REP])])
def test_send_it_to_me_is_one_private_copy(new_rig, room, to):
    assert [card.to for card in send(new_rig, REP, CUSTOMERS, REP, room=room)] == to


@pytest.mark.parametrize(("can_mail", "platform"), [(True, "mail"), (False, "plain")])
def test_without_a_mail_server_it_goes_by_chat_and_says_so(new_rig, can_mail, platform):
    own, sent = send(new_rig, REP, CUSTOMERS, MANAGER, by="mail", can_mail=can_mail)
    assert (sent.platform, sent.to) == (platform, MANAGER)
    assert ("Mail is not set up" in own.text) != can_mail


@pytest.mark.parametrize(("by", "to"), [("chat", f"person:{MANAGER}"), ("mail", f"mail:{MANAGER}")])
def test_each_delivery_is_audited(new_rig, by, to):
    rig = new_rig({"send": (CUSTOMERS, Deliver(to=(MANAGER,), by=by))}, can_mail=True)
    rig.say(REP, "send")
    assert [(entry.actor, entry.details["to"]) for entry in AuditRig.entries(rig, "reply")] == [
        (REP, "room"),
        (REP, to),
    ]
