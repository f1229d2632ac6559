import asyncio
import logging

import pytest

from bots.channel import Addressee, NoRoute, Reaction, RetryLater
from bots.wecom.people import WeComLookup
from core.errors import FenfuError
from core.messages import Sender
from fenfu.platforms.wecom import wecom_config
from tests.bots.samples import ANSWER, APPROVED, EXPORT, OFFER, REQUEST, envelope, settings_of
from tests.fakes.loopback import until
from tests.fakes.wecom import APP_SECRET
from tests.fakes.wecom_rules import AES_KEY

WANGFANG = Addressee(login="wangfang")


@pytest.fixture
async def channel(start, wecom):
    channel = await start(None, app=True)
    await until(lambda: "agent/get" in wecom.calls)
    return channel


async def test_a_message_to_the_app_is_answered_through_it(channel, wecom, desk):
    await wecom.post("/wecom/app", wecom.app_message("zhangwei", "导出"))
    desk.files["f1"] = b"spreadsheet"
    await channel.deliver(envelope(EXPORT, room=desk.instructions[0].room))
    assert [(message.kind, message.name) for message in wecom.in_chat("zhangwei")] == [
        ("markdown", ""),
        ("file", "合同.xlsx"),
    ]


async def test_a_card_is_redrawn_without_a_click_once_and_then_at_its_next(channel, wecom, desk):
    handle = await channel.deliver(envelope(REQUEST, person=WANGFANG))
    for status in ("等待李娜", "李娜已同意"):
        await channel.deliver(envelope(REQUEST.model_copy(update={"status": status}), person=WANGFANG, replaces=handle))
    [_, message] = wecom.shown
    assert message.card["main_title"]["desc"] == "等待李娜"

    desk.reaction = Reaction(notice="无需操作")
    await wecom.press("wangfang", message, "approve|K1234.group")
    await until(lambda: message.card["main_title"]["desc"] == "李娜已同意")


async def test_a_click_in_the_app_carries_its_choice(channel, wecom, desk):
    await channel.deliver(envelope(OFFER, person=WANGFANG))
    desk.reaction = Reaction(APPROVED, changed=True)
    await wecom.press("wangfang", wecom.shown[1], "assign|K1235.group", "=lina")
    await until(lambda: wecom.shown[1].card["main_title"].get("desc") == "王芳已同意")
    assert [(click.verb, click.choice, click.room.private) for click in desk.clicks] == [("assign", "lina", True)]


async def test_without_a_callback_url_no_dead_buttons_are_sent(start, wecom):
    channel = await start(None, app="sends only")
    await channel.deliver(envelope(REQUEST, person=WANGFANG))
    assert [message.kind for message in wecom.shown] == ["markdown"]


async def test_the_token_is_kept_and_renewed_once_when_it_dies(channel, wecom):
    await channel.deliver(envelope(ANSWER, person=WANGFANG))
    assert wecom.calls.count("gettoken") == 1
    wecom.tokens.clear()
    await channel.deliver(envelope(ANSWER, person=WANGFANG))
    assert (len(wecom.shown), wecom.calls.count("gettoken")) == (2, 2)

    wecom.failures["message/send"] = [42001] * 50
    with pytest.raises(NoRoute):
        await channel.deliver(envelope(ANSWER, person=WANGFANG))
    assert wecom.calls.count("gettoken") == 3


@pytest.mark.parametrize("login", ["@all", "wangfang|zhangwei", "outside-the-visible-range"])
async def test_an_id_that_is_not_one_member_gets_nothing(channel, wecom, login):
    wecom.members |= {"@all": {}, "wangfang|zhangwei": {}}
    with pytest.raises(NoRoute):
        await channel.deliver(envelope(ANSWER, person=Addressee(login=login)))
    assert wecom.shown == []


@pytest.mark.parametrize(("code", "seconds"), [(45009, 60), (-1, None)])
async def test_a_busy_api_is_tried_later(channel, wecom, code, seconds):
    wecom.failures["message/send"] = [code]
    with pytest.raises(RetryLater) as delay:
        await channel.deliver(envelope(ANSWER, person=WANGFANG))
    assert delay.value.seconds == seconds


async def test_an_untrusted_ip_is_reported_at_the_start_without_secrets(start, wecom, caplog):
    caplog.set_level(logging.DEBUG)
    wecom.failures["agent/get"] = [60020]
    await start(None, app=True)
    await until(lambda: "企业可信IP" in caplog.text)
    assert "203.0.113.7" in caplog.text
    assert not any(secret in caplog.text for secret in (APP_SECRET, *wecom.tokens))


async def test_an_encrypted_user_id_is_converted_once_and_never_guessed(wecom):
    wecom.open_ids = {"woAbC": "zhangwei"}
    lookup = WeComLookup(wecom_config(settings_of(wecom.settings("socket"))))
    senders = [Sender(platform="wecom", user=user) for user in ("woAbC", "woAbC", "wong", "lina")]
    logins = await asyncio.to_thread(lambda: [lookup.identify(sender).login for sender in senders])
    assert logins == ["zhangwei", "zhangwei", "wong", "lina"]
    assert wecom.calls.count("batch/openuserid_to_userid") == 2


@pytest.mark.parametrize(
    ("settings", "complaint"),
    [
        ({"WECOM_BOT_ID": "b"}, "also needs FENFU_WECOM_BOT_SECRET"),
        ({"WECOM_BOT_TOKEN": "t", "WECOM_BOT_AES_KEY": "short"}, "43 letters"),
        ({"WECOM_BOT_TOKEN": "t", "WECOM_BOT_AES_KEY": AES_KEY, "WECOM_BOT_SECRET": "s"}, "one mode at a time"),
        ({"WECOM_APP_TOKEN": "t", "WECOM_APP_AES_KEY": AES_KEY}, "also needs FENFU_WECOM_CORP_ID"),
    ],
)
def test_incomplete_settings_say_what_is_missing(settings, complaint):
    with pytest.raises(FenfuError, match=complaint):
        wecom_config(settings_of(settings))
