"""A callback that is signed but malformed is taken or refused, never a server error, and the next one works."""

import html
import json
import logging
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bots.slack.incoming import as_typed, mentioned
from tests.bots.slack import conftest as for_slack
from tests.bots.wecom import conftest as for_wecom
from tests.fakes.loopback import until
from tests.fuzz.strategies import ODDITIES, fuzzing, mutations, soup

slack, wecom, desk, start_slack, start_wecom = (
    for_slack.slack,
    for_wecom.wecom,
    for_wecom.desk,
    for_slack.start,
    for_wecom.start,
)

DEEP_JSON = '{"a":' * 50_000 + "1" + "}" * 50_000
TOO_BIG = json.dumps({"text": "x" * 2**21})
MARKUP = ["<", ">", "|", "@", "#", "!", "U01", "<@U01>", "&lt;", "&amp;", "mailto:", "https://a.example", "*"]


@pytest.fixture(autouse=True)
def no_captured_logs():
    """They quote the odd input, and pytest-xdist cannot pass half a surrogate pair between its processes."""
    logging.disable(logging.CRITICAL)
    yield
    logging.disable(logging.NOTSET)


@fuzzing(200)
@given(st.text(), soup(MARKUP))
def test_slack_markup(typed, markup):
    assert as_typed(html.escape(typed, quote=False), {}) == typed.strip()
    assert all(f"<@{user}" in markup for user in mentioned(markup))
    assert len(as_typed(markup, {})) <= len(markup)


async def test_slack_events(start_slack, slack, desk):
    await start_slack()
    file = {"id": "F1", "name": "a.csv", "size": 3, "url_private_download": f"{slack.url}/files/a"}
    for body in mutations(slack.mention("U01", "hello <@U02>", thread_ts="1.2", files=[file]), 150):
        assert (await slack.send_event(body))[0] < 500, body
    assert [(await slack.post(raw, "application/json"))[0] for raw in (DEEP_JSON, TOO_BIG)] == [400, 413]
    await slack.send_event(slack.mention("U01", "the last"))
    assert desk.instructions[-1].text == "the last"


@pytest.mark.parametrize("mode", ["url", "socket"])
async def test_wecom_robot_messages(start_wecom, wecom, desk, mode):
    await start_wecom(mode)
    items = [{"msgtype": "text", "text": {"content": "hi"}}, {"msgtype": "image", "image": {"url": f"{wecom.url}/a"}}]
    message = wecom.message("zhangwei", msgtype="mixed", mixed={"msg_item": items}, quote=items[0])
    wecom.failures["aibot_respond_msg"] = [-1] * 100_000  # Its notices would answer a request that the fake never made.
    for raw in (*map(json.dumps, mutations(message, 100)), DEEP_JSON):
        if mode == "url":
            assert (await wecom.post("/wecom/bot", raw))[0] < 500, raw[:500]
        else:
            await wecom.socket.send_str(f'{{"cmd": "aibot_msg_callback", "headers": {{"req_id": "r"}}, "body": {raw}}}')
    await wecom.say("zhangwei", "the last")
    await until(lambda: desk.instructions[-1:] and desk.instructions[-1].text == "the last", seconds=10)
    assert wecom.calls.count("aibot_subscribe") == (mode == "socket")


async def test_wecom_app_messages(start_wecom, wecom, desk):
    await start_wecom(None, app=True)
    xml = wecom.app_message("zhangwei", "hi")
    odd = [
        f"{xml[: value.start()]}{oddity}{xml[value.end() :]}"
        for value in re.finditer(r"(?<=>)\w+(?=</)", xml)
        for oddity in ODDITIES
        if oddity != "\ud83d"
    ]
    entities = "".join(f'<!ENTITY e{n + 1} "' + f"&e{n};" * 10 + '">' for n in range(9))
    for raw in (*odd, "<a>" * 50_000 + "</a>" * 50_000, f'<!DOCTYPE xml [<!ENTITY e0 "ha">{entities}]><xml>&e9;</xml>'):
        assert (await wecom.post("/wecom/app", raw))[0] < 500, raw[:500]
    assert (await wecom.post("/wecom/app", TOO_BIG))[0] == 413
    await wecom.post("/wecom/app", wecom.app_message("zhangwei", "the last"))
    assert desk.instructions[-1].text == "the last"
