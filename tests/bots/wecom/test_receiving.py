import asyncio
import json

import pytest

from bots.channel import Reaction
from bots.wecom.robot_messages import without_mention
from tests.bots.samples import APPROVED, OFFER, REQUEST, envelope
from tests.fakes.loopback import until
from tests.fakes.wecom import GROUP

both_modes = pytest.mark.parametrize("mode", ["socket", "url"])


async def card_in_the_group(channel, wecom, desk, card):
    await wecom.say("zhangwei", "hi")
    [asked] = await until(lambda: desk.instructions)
    await channel.deliver(envelope(card, room=asked.room, answers=asked.key))
    return await until(lambda: next((message for message in wecom.shown if message.card), None))


@pytest.mark.parametrize(
    ("text", "name", "left"),
    [
        ("@吩咐 上个月的合同", "吩咐", "上个月的合同"),
        ("@吩咐\u2005上个月的合同", "吩咐", "上个月的合同"),
        ("上个月的合同@吩咐", "吩咐", "上个月的合同"),
        ("@Sales Bot 转给@李娜", "Sales Bot", "转给@李娜"),
        ("@bot mail a@bots.example", "bot", "mail a@bots.example"),
        ("@bot mail a@bot.example", "bot", "mail a@bot.example"),
        ("@吩咐 转给@李娜", "", "转给@李娜"),
    ],
)
def test_only_the_robots_own_mention_is_removed(text, name, left):
    assert without_mention(text, name) == left


@both_modes
async def test_a_group_message_becomes_an_instruction(start, wecom, desk, mode):
    await start(mode)
    await wecom.say("zhangwei", "转给李娜", quote={"msgtype": "text", "text": {"content": "远航科技"}})
    [asked] = await until(lambda: desk.instructions)
    assert (asked.text, asked.quoted, asked.sender.user) == ("转给李娜", "远航科技", "zhangwei")
    assert (asked.room.chat, asked.room.private) == (GROUP, False)


@both_modes
async def test_voice_and_mixed_messages_give_their_words(start, wecom, desk, mode):
    await start(mode)
    items = [{"msgtype": "image", "image": {"url": "x"}}, {"msgtype": "text", "text": {"content": "@吩咐 看这个"}}]
    await wecom.say("zhangwei", msgtype="mixed", mixed={"msg_item": items})
    await wecom.say("zhangwei", chat=None, msgtype="voice", voice={"content": "本月合同"})
    await until(lambda: len(desk.instructions) == 2)
    assert [(asked.text, asked.room.private) for asked in desk.instructions] == [("看这个", False), ("本月合同", True)]


@both_modes
async def test_a_video_is_answered_with_what_can_be_read(start, wecom, desk, mode):
    await start(mode)
    await wecom.say("zhangwei", chat=None, msgtype="video", video={"url": "x"})
    [answer] = await until(lambda: wecom.shown)
    assert "请发文字、语音、图片或文件" in answer.text
    assert desk.instructions == []


@pytest.mark.parametrize("path", ["/wecom/bot", "/wecom/app"])
async def test_a_callback_is_stored_before_it_is_acknowledged_and_only_once(start, wecom, desk, path):
    await start("url", app=True)
    plain = wecom.app_message("zhangwei", "hi") if "app" in path else json.dumps(wecom.message("zhangwei", "hi"))
    desk.gate.clear()
    desk.is_down = True
    posting = asyncio.create_task(wecom.post(path, plain))
    await desk.entered.wait()
    assert not posting.done()
    desk.gate.set()
    assert (await posting)[0] == 500  # So WeCom sends it again.

    desk.is_down = False
    assert [(await wecom.post(path, plain))[0] for _ in range(2)] == [200, 200]
    assert [asked.text for asked in desk.instructions] == ["hi"]


async def test_a_redelivery_gets_the_same_stream(start, wecom):
    await start("url")
    message = wecom.message("zhangwei", "hi")
    assert await wecom.post_to_robot(message) == await wecom.post_to_robot(message)


async def test_a_stream_that_was_never_filled_is_finished(start, wecom, desk):
    await start("url")
    await wecom.say("zhangwei", "hi")
    desk.kept.clear()  # As after five minutes.
    [last] = await until(lambda: wecom.shown)
    assert "稍后发出" in last.text


async def test_a_socket_message_that_cannot_be_stored_is_not_lost_in_silence(start, wecom, desk):
    await start("socket")
    desk.is_down = True
    await wecom.say("zhangwei", "hi")
    [answer] = await until(lambda: wecom.shown)
    assert "再发一次" in answer.text


@both_modes
async def test_a_decision_redraws_the_card_for_everyone(start, wecom, desk, mode):
    message = await card_in_the_group(await start(mode), wecom, desk, REQUEST)
    desk.reaction = Reaction(APPROVED, changed=True)
    await wecom.press("wangfang", message, message.card["button_list"][0]["key"])
    await until(lambda: message.card["main_title"].get("desc") == "王芳已同意")
    [click] = desk.clicks
    assert (click.sender.user, click.verb, click.target, click.room.chat) == (
        "wangfang",
        "approve",
        "K1234.group",
        GROUP,
    )

    await wecom.press("wangfang", message, message.card["button_list"][0]["key"])
    await wecom.say("zhangwei", "after")
    await until(lambda: len(desk.instructions) == 2)
    assert len(desk.clicks) == 1  # The finished card's button does nothing.


@both_modes
async def test_a_refusal_is_shown_to_the_clicker_alone_and_keeps_the_buttons(start, wecom, desk, mode):
    message = await card_in_the_group(await start(mode), wecom, desk, REQUEST)
    desk.reaction = Reaction(notice="不由你决定")
    await wecom.press("lina", message, message.card["button_list"][0]["key"])
    await until(lambda: message.own_cards)
    assert message.card_for("lina") == message.card | {"sub_title_text": "不由你决定"}
    assert "sub_title_text" not in message.card_for("wangfang")


@both_modes
@pytest.mark.parametrize(("option", "choice"), [("=chenchen", "chenchen"), (None, None)])
async def test_an_untouched_dropdown_chooses_nobody(start, wecom, desk, mode, option, choice):
    message = await card_in_the_group(await start(mode), wecom, desk, OFFER)
    await wecom.press("wangfang", message, message.card["button_list"][0]["key"], option)
    [click] = await until(lambda: desk.clicks)
    assert click.choice == choice
