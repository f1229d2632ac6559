from itertools import pairwise

import pytest

from core.errors import Refused
from tests.changes.shop import open_shop
from tests.changes.stage import TEST_LOGINS, UPGRADE, delete, direct, update, where
from workers import registry

CREDIT = update("clients", where("name", "Acme"), credit=5000)


def test_a_change_runs_once_when_the_right_person_approves(any_stage, make_stage):
    stage = any_stage
    request = stage.ask("rex", UPGRADE)
    [card] = stage.in_chat()
    assert card.card.blocks[0].rows == (("Tier", "bronze", "gold"),)
    assert (card.verbs, card.pinged) == (["approve", "reject", "withdraw"], ("mia",))
    assert stage.sent_to("mia")[0].verbs == ["approve", "reject", "reassign"]

    for bystander in ("rita", "max", "hana"):
        reaction = stage.press(bystander, "approve", request)
        assert (reaction.notice, reaction.changed) == ("You cannot decide this one. It is waiting for Mia.", False)
    assert stage.press("rex", "approve", request).notice.startswith("Nobody decides their own request.")
    stage.work()
    assert stage.tier() == "C"

    restarted = make_stage(*stage.settings)
    reaction = restarted.press("mia", "approve", request)
    assert (reaction.card.status, reaction.card.buttons, reaction.changed) == ("Approved by Mia; under way", (), True)
    assert restarted.press("mia", "approve", request).notice == "Nothing to do: it is already under way."
    restarted.work()
    late = restarted.press("mia", "approve", request, "own", direct("mia"))
    restarted.work()

    assert (late.notice, late.card.status) == ("Nothing to do: it is already done.", "Done: approved by Mia")
    assert (stage.tier(), stage.writes()) == ("A", 1)
    card, news = stage.in_chat()
    assert {shown.card.status for shown in (card, news, *stage.sent_to("mia"))} == {"Done: approved by Mia"}
    assert (news.verbs, news.pinged) == (["undo"], ("rex",))


def test_a_redelivered_instruction_makes_one_request(any_stage):
    assert any_stage.ask("rex", UPGRADE, key="m1") == any_stage.ask("rex", UPGRADE, key="m1")
    assert len(any_stage.in_chat()) == 1


def test_only_the_asker_confirms_a_change_that_needs_no_approval(stage):
    request = stage.ask("rex", update("clients", where("id", 1), phone="13911112222"))
    assert stage.in_chat()[0].verbs == ["confirm", "cancel"]
    assert stage.press("mia", "confirm", request).notice == "Only Rex, who asked for it, can do that."
    assert stage.press("mia", "approve", request).notice == "Nothing to do: the asker has not confirmed it yet."
    stage.press("rex", "confirm", request)
    stage.work()
    assert stage.sql("SELECT phone FROM clients WHERE id = 1") == [("13911112222",)]


@pytest.mark.parametrize(
    ("change", "score"),
    [
        (UPGRADE, 0.7),
        (update("clients", where("id", 1, 2), tier="A"), 1),
        (update("clients", where("id", 1), tier="C"), 1),
    ],
    ids=["unsure", "several rows", "with a warning"],
)
def test_the_asker_sees_a_doubtful_preview_before_an_approver_is_troubled(stage, change, score):
    request = stage.ask("rex", change, score=score)
    assert (stage.in_chat()[0].card.buttons[0].label, stage.sent_to("mia")) == ("Send for approval", [])
    stage.press("rex", "confirm", request)
    assert stage.sent_to("mia")[0].card.status == "Waiting for Mia to approve"


def test_a_rejection_carries_its_reason(stage):
    request = stage.ask("rex", UPGRADE)
    assert "at most 300 characters" in stage.press("mia", "reject", request, typed="no " * 200).notice
    stage.press("mia", "reject", request, typed="Not until they pay")
    assert stage.press("mia", "approve", request).notice == "Nothing to do: it was rejected."
    stage.work()
    assert "Mia: “Not until they pay”" in stage.in_chat()[-1].text
    assert stage.writes() == 0


def test_the_asker_alone_may_withdraw(stage):
    request = stage.ask("rex", UPGRADE)
    assert stage.press("mia", "withdraw", request).notice
    stage.press("rex", "withdraw", request)
    assert (stage.sent_to("mia")[0].card.status, stage.sent_to("mia")[0].verbs) == (
        "Withdrawn by Rex; nothing changed",
        [],
    )
    assert stage.press("mia", "approve", request).notice == "Nothing to do: it was withdrawn."


def test_several_approvers_decide_in_order(stage):
    request = stage.ask("mia", CREDIT)
    assert "It is waiting for Fay" in stage.press("hana", "approve", request).notice
    stage.press("fay", "approve", request)
    assert stage.press("fay", "approve", request).notice.startswith("You have already approved it.")
    stage.work()
    assert (stage.writes(), stage.sent_to("fay")[0].verbs) == (0, [])
    stage.press("hana", "approve", request)
    stage.work()
    assert stage.sent_to("mia")[-1].card.status == "Done: approved by Fay and Hana"
    assert stage.sql("SELECT credit FROM clients WHERE id = 1") == [(5000,)]


def test_an_approver_who_is_also_the_asker_is_replaced_by_the_fallback(stage):
    request = stage.ask("hana", update("staff", where("id", 4), salary=999))
    assert stage.press("hana", "approve", request).notice.endswith("It is waiting for Fay.")
    stage.press("fay", "approve", request)
    stage.work()
    assert stage.state(request) == "done"


def test_a_change_that_nobody_could_approve_is_refused_at_once(make_stage, sqlite_state_url, sqlite_url):
    stage = make_stage(sqlite_state_url, open_shop(sqlite_url), {"fallback_approvers": ()})
    with pytest.raises(Refused, match="no_approver"):
        stage.ask("hana", update("staff", where("id", 4), salary=999))


def test_a_change_to_ones_own_rights_needs_someone_else(stage):
    assert stage.preview("hugo", update("staff", where("id", 4), title="manager")).approvers == ()
    request = stage.ask("hugo", update("staff", where("id", 8), title="head"))
    stage.press("hugo", "confirm", request)
    assert stage.sent_to("hana")[0].card.status == "Waiting for Hana to approve"


@pytest.mark.parametrize(
    ("change", "score", "state"),
    [
        (delete("logins", where("id", 4)), 0.59, "in_review"),
        (delete("logins", where("id", 4)), 0.6, "running"),
        (update("logins", where("id", 3), status="disabled"), 0.1, "running"),
    ],
)
def test_a_risky_change_that_may_be_misread_is_reviewed(stage, change, score, state):
    request = stage.ask("ivo", change, direct("ivo"), score)
    stage.press("ivo", "confirm", request)
    assert stage.state(request) == state


def test_the_review_comes_before_the_approval(stage):
    request = stage.ask("rex", update("clients", where("id", 1, 2), tier="A"), score=0.5)
    stage.press("rex", "confirm", request)
    assert "a reviewer checks it first" in stage.sent_to("hana")[0].text
    assert stage.press("mia", "approve", request).notice
    stage.press("hana", "approve", request)
    stage.press("mia", "approve", request)
    stage.wait(seconds=31)
    assert stage.writes() == 2


@pytest.mark.parametrize(
    ("name", "notice"),
    [
        (None, "Say who should decide instead"),
        ("Rex", "Rex has asked for or approved this request"),
        ("rita li", "Rita Li cannot see these records"),
        ("Gil", "I know nobody called “Gil”"),
        ("chief", "could be mia or max"),
    ],
)
def test_a_request_is_not_reassigned_to_just_anyone(stage, name, notice):
    request = stage.ask("rex", UPGRADE)
    assert notice in stage.press("mia", "reassign", request, typed=name).notice


def test_a_reassigned_request_is_the_deputys_alone(stage):
    request = stage.ask("rex", UPGRADE)
    stage.press("mia", "reassign", request, typed="Max")
    assert (stage.sent_to("mia")[0].verbs, stage.sent_to("max")[0].verbs[0]) == ([], "approve")
    assert stage.press("mia", "approve", request).notice.endswith("It is waiting for Max.")
    stage.press("max", "approve", request)
    stage.work()
    assert stage.sent_to("mia")[0].card.status == "Done: approved by Max"


@pytest.mark.parametrize("who", ["rex", "mia"])
def test_a_bulk_change_can_be_stopped_by_its_asker_or_its_approver(stage, who):
    request = stage.ask("rex", update("clients", where("id", 1, 2), tier="A"))
    stage.press("rex", "confirm", request)
    assert stage.press("mia", "approve", request).card.status == "Approved by Mia. Runs in 30 s unless cancelled"
    stage.wait(seconds=15)
    assert stage.press("rita", "cancel", request).notice
    stage.press(who, "cancel", request)
    stage.wait(minutes=1)
    assert (stage.state(request), stage.writes()) == ("cancelled", 0)


def test_listeners_hear_every_move_in_its_transaction(stage, monkeypatch):
    heard = []

    def listen(context, connection, before, after):
        heard.append((before and before.state, after.state))
        if len(heard) == 2:
            raise RuntimeError("The move must be lost with this transaction.")

    monkeypatch.setattr("workers.requests.REQUEST_LISTENERS", [*registry.REQUEST_LISTENERS, listen])
    request = stage.ask("ivo", TEST_LOGINS)
    assert stage.press("ivo", "confirm", request).notice
    assert stage.state(request) == "previewed"
    stage.press("ivo", "confirm", request)
    stage.wait(seconds=31)
    states = ["previewed", "counting_down", "running", "committing", "done"]
    assert heard[2:] == list(pairwise(states))
