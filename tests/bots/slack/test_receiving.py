import asyncio
import json
import logging

import pytest

from bots.slack.incoming import as_typed
from tests.bots.slack.conftest import both_modes
from tests.fakes.loopback import until
from tests.fakes.slack import BOT_TOKEN, CHANNEL


@pytest.mark.parametrize(
    ("sent", "typed"),
    [
        ("<@UBOT> 金额 &gt; 5万", "金额 > 5万"),
        ("合同 <@UBOT|fenfu>", "合同"),
        ("<mailto:a@example.com|a@example.com> <mailto:b@example.com>", "a@example.com b@example.com"),
        ("<tel:13800000000|138-0000-0000>", "138-0000-0000"),
        (
            "<http://example.com|example.com> <https://example.com/?a=1&amp;b=2>",
            "example.com https://example.com/?a=1&b=2",
        ),
        ("<#C01|sales> <#C02|> <!here> <!subteam^S01|@east>", "#sales #C02 @here @east"),
        ("A&amp;B &amp;lt; &lt;@UBOT&gt; &quot;", "A&B &lt; <@UBOT> &quot;"),
    ],
)
def test_markup_is_undone(sent, typed):
    assert as_typed(sent, {"UBOT": ""}) == typed


@both_modes
async def test_mentions_direct_messages_and_commands_become_instructions(start, slack, desk, mode):
    await start(mode)
    await slack.send_event(first := slack.mention("U01", "one"))
    await slack.send_event(slack.mention("U01", "two", thread_ts="1.000100", shared=True))
    await slack.send_event(slack.direct_message("U01", "three", subtype="file_share"))
    assert await slack.command("U01", "四") == (200, "")
    assert [(one.text, one.room.chat, one.room.thread, one.room.private) for one in desk.instructions] == [
        ("one", CHANNEL, first["event"]["ts"], False),
        ("two", CHANNEL, "1.000100", False),
        ("three", "DU01", None, True),
        ("四", CHANNEL, None, False),
    ]
    assert [one.room.has_outsiders for one in desk.instructions] == [False, True, False, False]


async def test_a_mentioned_colleague_is_named_by_login_and_an_outsider_is_not(start, slack, desk):
    await start()
    slack.add_user("U09", "wangfang@example.com", team_id="T99")
    await slack.send_event(slack.mention("U01", "转给<@U02>和<@U09>"))
    assert desk.instructions[0].text == "转给@wangfang 和@U09"


async def test_today_is_when_it_was_written_however_late_it_arrives(start, slack, desk):
    await start()
    await slack.send_event(slack.mention("U01", "today", ts="1781661600.000200"))
    assert desk.instructions[0].sent_at.isoformat(timespec="seconds") == "2026-06-17T02:00:00+00:00"


@pytest.mark.parametrize(
    "change",
    [
        {"edited": {"ts": "2.0"}},
        {"bot_id": "B99"},
        {"type": "message", "channel_type": "im", "subtype": "message_changed"},
        {"type": "message", "channel_type": "im", "subtype": "message_deleted"},
        {"type": "message", "channel_type": "channel"},
    ],
)
async def test_edits_bots_and_chatter_are_acknowledged_and_dropped(start, slack, desk, change):
    await start()
    assert (await slack.send_event(slack.mention("U01", "hi", **change)))[0] == 200
    assert desk.instructions == []


async def test_a_retry_and_a_twin_are_the_same_instruction(start, slack, desk):
    await start()
    body = slack.direct_message("U01", "hi")
    twin = body | {"event_id": "Ev99", "event": body["event"] | {"type": "app_mention"}}
    for again in (body, body, twin):
        assert (await slack.send_event(again, headers={"X-Slack-Retry-Num": "1"}))[0] == 200
    assert len(desk.instructions) == 1


@pytest.mark.parametrize(
    "fault",
    [
        {"secret": "another"},
        {"age": 400},
        {"age": -400},
        {"headers": {"X-Slack-Request-Timestamp": "soon"}},
        {"headers": {"X-Slack-Signature": ""}},
        {"headers": {"X-Slack-Signature": "v0=é"}},
    ],
)
async def test_a_request_that_is_not_genuine_is_refused(start, slack, desk, fault):
    await start()
    assert (await slack.send_event(slack.mention("U01", "hi"), **fault))[0] == 401
    assert desk.instructions == []


@pytest.mark.parametrize("raw", ["{", "payload=%5B", '{"authorizations": 1}'])
async def test_a_body_of_another_kind_is_a_bad_request(start, slack, raw):
    await start()
    assert (await slack.post(raw))[0] == 400


async def test_the_challenge_is_answered(start, slack):
    await start()
    assert await slack.send_event({"type": "url_verification", "challenge": "abc"}) == (200, {"challenge": "abc"})


async def test_socket_mode_has_no_route_to_sign_with_an_empty_secret(start, slack):
    await start("socket")
    assert (await slack.post(json.dumps(slack.mention("U01", "hi")), "application/json", secret=""))[0] == 404


async def test_an_event_is_stored_before_it_is_acknowledged(start, slack, desk):
    await start()
    desk.gate.clear()
    desk.is_down = True
    posting = asyncio.create_task(slack.send_event(slack.mention("U01", "hi")))
    await desk.entered.wait()
    assert not posting.done()
    desk.gate.set()
    assert (await posting)[0] == 500  # So Slack sends it again.


async def test_an_envelope_that_was_not_stored_is_not_acknowledged(start, slack, desk, caplog):
    await start("socket")
    desk.is_down = True
    lost = await slack.send_envelope("events_api", slack.mention("U01", "one"))
    await until(lambda: "Unsuccessful" in caplog.text)
    desk.is_down = False
    await slack.send_event(slack.mention("U01", "two"))
    assert lost not in slack.acks


async def test_a_command_that_was_not_stored_says_so(start, slack, desk):
    await start()
    desk.is_down = True
    status, text = await slack.command("U01", "hi")
    assert status == 200
    assert "try again" in text


async def test_while_slack_refuses_the_token_nothing_is_acknowledged(start, slack, desk, caplog):
    slack.failures["auth.test"] = ["invalid_auth"] * 100
    channel = await start(wait=False)
    body = slack.mention("U01", "hi")
    assert (await slack.send_event(body))[0] == 503
    assert "FENFU_SLACK_BOT_TOKEN" in caplog.text
    slack.failures.clear()
    await until(channel.is_ready)
    await slack.send_event(body)
    assert len(desk.instructions) == 1


async def test_bolts_own_variables_change_nothing(start, slack, desk, monkeypatch, tmp_path):
    monkeypatch.setenv("HOME", str(tmp_path))
    for name in ("SLACK_CLIENT_ID", "SLACK_CLIENT_SECRET", "SLACK_BOT_TOKEN", "SLACK_SIGNING_SECRET"):
        monkeypatch.setenv(name, "of-another-program")
    await start()
    await slack.send_event(slack.mention("U01", "hi"))
    assert len(desk.instructions) == 1


@pytest.mark.parametrize("ending", ["closed", "asked to move"])
async def test_socket_mode_reconnects(start, slack, desk, ending):
    await start("socket")
    first = await until(lambda: slack.socket is not None and [slack.socket])
    await (slack.socket.close() if ending == "closed" else slack.socket.send_json({"type": "disconnect"}))
    await until(lambda: slack.socket is not None and slack.socket is not first[0])
    await slack.send_event(slack.mention("U01", "hi"))
    assert len(desk.instructions) == 1


@both_modes
async def test_the_debug_log_holds_no_message_or_secret(start, slack, caplog, mode):
    caplog.set_level(logging.DEBUG)
    await start(mode)
    await slack.command("U01", "salaries of <@U02>")
    assert not any(secret in caplog.text for secret in ("salaries", "/respond/", BOT_TOKEN))
