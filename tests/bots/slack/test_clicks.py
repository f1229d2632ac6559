import asyncio

import pytest

from bots.channel import Addressee, Reaction
from core.messages import Room
from tests.bots.samples import APPROVED, OFFER, REQUEST, envelope
from tests.bots.slack.conftest import both_modes
from tests.fakes.loopback import until
from tests.fakes.slack import CHANNEL

ROOM = Room(platform="slack", chat=CHANNEL, private=False)


async def posted(channel, slack, card):
    await channel.deliver(envelope(card, room=ROOM))
    return slack.messages[-1]


@both_modes
async def test_a_decision_redraws_the_card(start, slack, desk, mode):
    message = await posted(await start(mode), slack, REQUEST)
    desk.reaction = Reaction(APPROVED, changed=True)
    assert await slack.press("U02", message, "同意") == (200, "")
    await until(lambda: "王芳已同意" in message.words)
    assert message.of_type("button") == []
    assert [(click.sender.user, click.verb, click.target) for click in desk.clicks] == [
        ("U02", "approve", "K1234.group")
    ]


async def test_a_refusal_is_whispered_and_leaves_the_shared_card_alone(start, slack, desk):
    message = await posted(await start(), slack, REQUEST)
    desk.reaction = Reaction(APPROVED, notice="不由你决定 <!channel>")
    await slack.press("U01", message, "同意")
    [whisper] = await until(lambda: slack.messages[1:])
    assert (whisper.only_for, whisper.text) == ("U01", "不由你决定 &lt;!channel&gt;")
    assert len(message.of_type("button")) == 2


@pytest.mark.parametrize("choice", ["chenchen", None])
async def test_the_selection_travels_with_the_button(start, slack, desk, choice):
    await slack.press("U02", await posted(await start(), slack, OFFER), "分配", choice)
    assert [click.choice for click in desk.clicks] == [choice]


@both_modes
async def test_reject_asks_for_its_reason_and_a_refused_one_can_be_mended(start, slack, desk, mode):
    message = await posted(await start(mode), slack, REQUEST)
    await slack.press("U02", message, "拒绝")
    [view] = slack.views
    assert desk.clicks == []

    desk.reaction = Reaction(notice="太长")
    assert await slack.submit("U02", view, "长" * 400) == (
        200,
        {"response_action": "errors", "errors": {"prompt": "太长"}},
    )
    desk.reaction = Reaction(APPROVED, changed=True)
    assert await slack.submit("U02", view, " 金额不对 ") == (200, "")
    await until(lambda: not message.of_type("button"))
    first, second = desk.clicks
    assert (second.verb, second.target, second.typed, second.room.chat) == (
        "reject",
        "K1234.group",
        "金额不对",
        CHANNEL,
    )
    assert first.key != second.key


async def test_a_modal_that_cannot_open_decides_nothing_and_says_so(start, slack, desk):
    message = await posted(await start(), slack, REQUEST)
    slack.failures["views.open"] = ["expired_trigger_id"]
    await slack.press("U02", message, "拒绝")
    assert "再按一次" in (await until(lambda: slack.messages[1:]))[0].text
    assert desk.clicks == []


async def test_an_ephemeral_card_is_redrawn_through_its_response_url(start, slack, desk):
    channel = await start()
    await slack.command("U01", "hi")
    await channel.deliver(envelope(REQUEST, room=desk.instructions[0].room, person=Addressee(login="z", user="U01")))
    [message] = slack.messages
    desk.reaction = Reaction(APPROVED)
    await slack.press("U01", message, "同意")
    await until(lambda: "王芳已同意" in message.words)
    assert (message.only_for, "chat.update" in slack.calls) == ("U01", False)


async def test_a_rate_limited_redraw_goes_through_the_response_url(start, slack, desk):
    message = await posted(await start(), slack, REQUEST)
    slack.failures["chat.update"] = [429]
    desk.reaction = Reaction(APPROVED, changed=True)
    await slack.press("U02", message, "同意")
    assert await until(lambda: "王芳已同意" in message.words)


async def test_a_workers_news_is_not_drawn_over_by_the_click_that_caused_it(start, slack, desk):
    channel = await start()
    handle = await channel.deliver(envelope(REQUEST, room=ROOM))
    desk.reaction = Reaction(REQUEST.model_copy(update={"status": "执行中"}), changed=True)
    desk.gate.clear()
    pressing = asyncio.create_task(slack.press("U02", slack.messages[0], "同意"))
    await desk.entered.wait()
    news = asyncio.create_task(channel.deliver(envelope(APPROVED, room=ROOM, replaces=handle)))
    await asyncio.wait([news], timeout=0.2)
    desk.gate.set()
    await asyncio.gather(pressing, news)
    await until(lambda: slack.calls.count("chat.update") == 2)
    assert "王芳已同意" in slack.messages[0].words
