"""Calls that change something: preview, approval, outages, and what is said of them."""

import logging
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import timedelta

import pytest
import sqlalchemy as sa

from core.approvals.execution import advance
from core.store import outbox, schema, tool_health
from core.tools.caller import Caller
from tests.core.compiler.company import DIRECTOR, IT, MANAGER, REP
from tests.fakes.crm import TOKEN
from tests.tools.catalogs import with_tool
from tests.workers.rig import GROUP
from workers.requests import office_of

NOTE = 'add a note to B贸易 "call back"'
FIVE = "send last month's leads from the expo to the CRM"


def health(rig):
    with rig.database.reading() as connection:
        return tool_health.of_tool(connection, "crm")


def keys(crm):
    return [heard.headers["Idempotency-Key"] for heard in crm.heard]


def test_nothing_is_sent_before_it_is_confirmed_and_the_answer_is_shown(rig, crm):
    [preview] = rig.say(REP, NOTE)
    assert all(part in preview.text for part in ("Add a note", "B贸易", "call back", "the CRM"))
    assert crm.heard == []
    [confirm] = preview.buttons("confirm")
    rig.press(MANAGER, confirm)
    assert crm.heard == []
    _, posted = rig.press(REP, confirm)
    rig.press(REP, confirm)
    assert [(heard.path, heard.body) for heard in crm.heard] == [("/v2/accounts/4/notes", {"text": "call back"})]
    assert ("Done" in posted[-1].text, "N1" in posted[-1].text, posted[-1].buttons("undo")) == (True, True, [])
    [receipt] = rig.audited("calls")
    assert [(call["key"], call["sent"]["body"]) for call in receipt["calls"]] == [(keys(crm)[0], {"text": "call back"})]
    assert "Only a change that has run" in rig.say(REP, f"undo {rig.request.id}")[0].text


def test_rows_need_one_approval_and_each_has_its_own_key(rig, crm):
    asked = rig.confirm(REP, "send this year's leads to the CRM")
    [approve] = next(post for post in asked if post.to == MANAGER).buttons("approve")
    rig.press(REP, approve)
    assert (rig.request.state, crm.heard) == ("awaiting_approval", [])
    assert "Send to the CRM" in rig.say(MANAGER, "what is waiting for me")[0].text
    rig.press(MANAGER, approve)
    posted = rig.wait(31) + rig.run_out()
    count = len(rig.request.preview.keys)
    assert count > 1
    assert (len(crm.created), len(set(keys(crm)))) == (count, count)
    assert f"Sent: {count}" in posted[-1].text


def test_workers_that_run_one_request_at_once_make_each_call_once(rig, crm):
    rig.say(DIRECTOR, "send last month's leads to the CRM")
    rig.say(DIRECTOR, f"confirm {rig.request.id}")
    rig.later += timedelta(seconds=31)
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(advance, [office_of(rig.context)] * 4, [rig.request.id] * 4))
    rig.run_out()
    assert sorted(heard.body["ref"] for heard in crm.heard) == sorted(f"lead-{key}" for key in rig.request.preview.keys)
    assert (rig.request.state, len(rig.audited("calls"))) == ("done", 1)


def test_a_group_does_not_see_rows_that_it_is_not_cleared_for(rig):
    posted = rig.say(DIRECTOR, FIVE, GROUP)
    phone = rig.request.preview.requests[0].body["phone"]
    assert {post.to: phone in post.text for post in posted} == {"sales": False, f"{DIRECTOR} in sales": True}


def test_rows_that_changed_after_the_preview_are_previewed_again(rig, crm):
    rig.say(DIRECTOR, FIVE)
    first = rig.request
    rig.sql(f"UPDATE leads SET phone = '13900000000' WHERE id = {first.preview.keys[0]}")
    rig.say(DIRECTOR, f"confirm {first.id}")
    rig.wait(31)
    assert (crm.heard, rig.request.replaces, rig.request.state) == ([], first.id, "previewed")


def test_a_role_lost_while_it_waits_stops_it(rig, crm):
    crm.always = lambda heard: 503
    rig.confirm(REP, NOTE)
    rig.wait(10, times=3)
    rig.sql(f"UPDATE employees SET title = '实习生' WHERE login = '{REP}'")
    crm.always = lambda heard: None
    rig.run_out(60)
    assert (rig.request.state, crm.created) == ("lapsed", [])


def test_an_outage_is_waited_out_and_told_once(rig, crm, caplog):
    crm.always = lambda heard: 503
    posted = rig.confirm(DIRECTOR, FIVE) + rig.wait(5, times=4)
    assert (len(crm.heard), rig.request.state, health(rig).state) == (3, "waiting", "down")
    first = rig.request
    rig.confirm(REP, NOTE)
    assert (len(crm.heard), rig.request.state) == (3, "waiting")
    posted += rig.wait(300, times=3)
    assert len(crm.heard) == 6  # One try each time, for both requests together.
    crm.always = lambda heard: None
    posted += rig.wait(300, times=3)
    assert (len(crm.created), health(rig).state) == (6, "up")
    assert [post.letter.card.title for post in posted if (post.to, post.platform) == (IT, "plain")] == [
        "外部CRM不可用",
        "外部CRM已恢复",
    ]
    news = [
        post.letter.card.status
        for post in posted
        if post.letter.card.footer == f"Request {first.id}"
        and not any(b.kind == "grid" for b in post.letter.card.blocks)
        and post.to == f"dm-{DIRECTOR}"
    ]
    assert [status for status in news if "waits" in (status or "")] == [
        "The CRM is not taking requests; this waits and goes on by itself"
    ]
    assert [entry["state"] for entry in rig.audited("breaker")] == ["down", "up"]
    assert sum("is down" in record.message for record in caplog.records) == 1


def test_retry_after_holds_every_request_back_and_is_no_outage(rig, crm):
    crm.script.extend([(429, {"Retry-After": "40"}, {})] * 4)
    rig.confirm(REP, NOTE)
    rig.confirm(DIRECTOR, NOTE)
    rig.wait(39)
    assert len(crm.heard) == 1
    rig.wait(50, times=5)
    assert (len(crm.created), rig.audited("breaker")) == (2, [])


def test_the_rate_limit_holds_calls_back(rig, crm, tool_catalog):
    rig.publish(with_tool(tool_catalog, rate="2/hour"))
    rig.confirm(DIRECTOR, FIVE)
    rig.wait(1, times=2)
    assert (len(crm.heard), rig.request.state) == (2, "waiting")


@pytest.mark.parametrize("fate", ["hang", "drop"])
def test_a_lost_answer_is_asked_for_again_with_the_same_key(rig, crm, tool_catalog, fate):
    rig.publish(with_tool(tool_catalog, timeout_seconds=0.5))
    crm.script.extend([None, fate])
    rig.confirm(DIRECTOR, FIVE)
    rig.run_out()
    assert (rig.request.state, len(crm.created), len(set(keys(crm)))) == ("done", 5, 5)
    assert keys(crm).count(keys(crm)[1]) > 1


@pytest.mark.parametrize("fate", ["drop", 500, (303, {"Location": "/v2/elsewhere"}, {})])
def test_without_idempotency_a_call_that_may_have_arrived_is_not_repeated(rig, crm, fate):
    crm.script.append(fate)
    posted = rig.confirm(REP, NOTE) + rig.run_out()
    assert (rig.request.state, len(crm.heard)) == ("unknown", 1)
    assert "Please look in the CRM" in posted[-1].text


@pytest.mark.parametrize(("text", "state", "created"), [(FIVE, "done", 5), (NOTE, "unknown", 1)])
def test_a_worker_that_dies_after_sending_causes_no_duplicate(rig, crm, monkeypatch, text, state, created):
    send = Caller.send

    def send_and_die(*arguments):
        send(*arguments)
        monkeypatch.undo()
        raise RuntimeError("The worker died.")

    monkeypatch.setattr(Caller, "send", send_and_die)
    rig.confirm(DIRECTOR, text)
    rig.run_out(30)
    assert (rig.request.state, len(crm.created)) == (state, created)


def test_bad_rows_hold_up_no_others_and_are_named(rig, crm):
    rig.say(DIRECTOR, FIVE)
    refused, broken = (request.body["ref"] for request in rig.request.preview.requests[:2])
    crm.always = lambda heard: {refused: (422, {}, {"message": "Phone is taken"}), broken: 500}.get(heard.body["ref"])
    rig.say(DIRECTOR, f"confirm {rig.request.id}")
    posted = rig.wait(31) + rig.run_out()
    assert (rig.request.state, len(crm.created), health(rig).state) == ("partial", 3, "up")
    assert [heard.body["ref"] for heard in crm.heard].count(broken) == 3
    assert all(part in posted[-1].text for part in ("Sent: 3 · Refused: 1 · Unknown: 1", "Phone is taken", "HTTP 500"))


def test_a_failure_reported_with_status_200_is_a_failure(rig, crm, tool_catalog):
    rig.publish(with_tool(tool_catalog, expects={"errcode": 0}))
    crm.script.append((200, {}, {"errcode": 60011, "errmsg": "no privilege"}))
    assert "no privilege" in rig.confirm(REP, NOTE)[-1].text
    assert rig.request.state == "failed"


@pytest.mark.parametrize(("script", "state"), [([], "cancelled"), ([None, None], "partial")])
def test_what_waits_can_be_cancelled(rig, crm, script, state):
    crm.script.extend(script)
    crm.always = lambda heard: 503
    rig.confirm(DIRECTOR, FIVE)
    [cancel] = [post for post in rig.wait(5, times=4) if post.buttons("cancel")][-1].buttons("cancel")
    crm.always = lambda heard: None
    rig.press(DIRECTOR, cancel)
    rig.wait(300, times=2)
    assert (rig.request.state, len(crm.created), rig.request.tally.unsent) == (state, len(script), 5 - len(script))


def test_it_does_not_wait_for_ever(rig, crm):
    crm.always = lambda heard: 503
    rig.confirm(REP, NOTE)
    assert "stayed unavailable" in rig.run_out(7 * 3600)[-1].text
    assert rig.request.state == "failed"


def test_a_row_that_is_sent_once_is_left_out_of_later_requests(rig, crm, tool_catalog):
    rig.publish(with_tool(tool_catalog, "add_lead", once_per_row=True))
    crm.script.append(422)
    rig.confirm(DIRECTOR, FIVE)
    posted = rig.confirm(DIRECTOR, FIVE)
    assert (len(crm.heard), len({lead["ref"] for lead in crm.created})) == (6, 5)
    assert "Sent: 1 · Sent before: 4" in posted[-1].text


def test_a_new_row_is_sent_when_the_catalog_says_so(rig, crm, tool_catalog):
    rig.publish(with_tool(tool_catalog, "add_lead", on_insert=True, who={"director": []}))
    rig.confirm(DIRECTOR, "Add a lead: Meng Xiao, 13700001234, Yuanfan Data Ltd, wants a trial")
    rig.wait(1, times=2)
    assert [(lead["name"], lead["phone"]) for lead in crm.created] == [("Meng Xiao", "13700001234")]
    posted = rig.confirm(REP, "Add a lead: Lin Yu, 13700005678, Haixing Tech Ltd, wants a trial") + rig.wait(1)
    assert len(crm.created) == 1
    assert any("was not sent to the CRM" in post.text and post.to == REP for post in posted)


def test_credentials_reach_only_the_tool(rig, crm, caplog):
    caplog.set_level(logging.DEBUG, "core")
    crm.script.append((400, {}, {"error": {"message": f"Bad request with Bearer {TOKEN}"}}))
    posted = rig.confirm(REP, NOTE)
    assert "Bad request with ***" in posted[-1].text
    with rig.database.reading() as connection:
        stored = "".join(connection.connection.driver_connection.iterdump())
    assert "Bad request with" in stored
    assert TOKEN not in stored + caplog.text + repr(replace(rig.context, catalog=None))


def test_a_tool_without_an_address_opens_no_request(rig):
    [refusal] = rig.say(REP, "book a meeting tomorrow 3pm")
    assert "FENFU_TOOLS" in refusal.text


def test_the_news_of_a_wait_loses_its_button_when_the_wait_is_over(rig, crm):
    crm.always = lambda heard: 503
    rig.confirm(REP, NOTE)
    rig.wait(5, times=4)
    with rig.database.reading() as connection:
        [notice] = outbox.copies(connection, f"request:{rig.request.id}:waiting")
    assert [button["verb"] for button in notice.letter["card"]["buttons"]] == ["cancel"]
    crm.always = lambda heard: None
    rig.run_out(300)
    *_, (letter,) = rig.rows(sa.select(schema.outbox.c.letter).where(schema.outbox.c.redraws == notice.id))
    assert (rig.request.state, letter["card"]["buttons"], "Done" in letter["card"]["status"]) == ("done", [], True)
