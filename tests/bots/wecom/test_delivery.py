import pytest

from bots.channel import Addressee, NoRoute, RetryLater
from cards.card import Button, Card, Grid
from tests.bots.samples import ANSWER, APPROVED, EXPORT, PIE, PNG, REQUEST, envelope
from tests.fakes.loopback import until
from tests.fakes.wecom import GROUP

WANGFANG = Addressee(login="wangfang")
LONG = Card(title="客户", blocks=(Grid(headings=("名称",), rows=tuple((f"{n:04}{'客户' * 10}",) for n in range(700))),))


@pytest.fixture
def asked(wecom, desk):
    async def asked(user="zhangwei", chat=GROUP):
        before = len(desk.instructions)
        await wecom.say(user, "hi", chat)
        [instruction] = await until(lambda: desk.instructions[before:])
        return {"room": instruction.room, "answers": instruction.key}

    return asked


def ways(wecom):
    return [(message.via, message.kind) for message in wecom.shown]


async def test_a_reply_is_markdown_and_its_buttons_are_pushed(start, wecom, asked):
    channel = await start("socket")
    assert await channel.deliver(envelope(REQUEST, **await asked())) is None
    assert ways(wecom) == [("reply", "markdown"), ("push", "template_card")]


@pytest.mark.parametrize("mode", ["socket", "url"])
async def test_a_chart_is_a_picture(start, wecom, asked, mode):
    channel = await start(mode)
    await channel.deliver(envelope(Card(title="占比", blocks=(PIE,)), **await asked()))
    [_, picture] = await until(lambda: wecom.shown)
    assert picture.data.startswith(PNG)


@pytest.mark.parametrize(("mode", "via"), [("socket", "reply"), ("url", "webhook")])
async def test_a_file_of_several_chunks_arrives_whole(start, wecom, desk, asked, mode, via):
    channel = await start(mode, webhook=True)
    desk.files["f1"] = bytes(range(251)) * 5000
    await channel.deliver(envelope(EXPORT, **await asked()))
    [file] = [message for message in wecom.shown if message.kind == "file"]
    assert (file.via, file.name, file.data) == (via, "合同.xlsx", desk.files["f1"])


@pytest.mark.parametrize(("mode", "size"), [("socket", 20 * 2**20 + 1), ("url", 100)], ids=["too big", "no route"])
async def test_a_file_that_cannot_go_is_not_dropped_in_silence(start, wecom, desk, asked, mode, size):
    channel = await start(mode)
    desk.files["f1"] = bytes(size)
    await channel.deliver(envelope(EXPORT, **await asked()))
    assert "未能把文件发到这里" in (await until(lambda: wecom.shown))[-1].text


async def test_a_long_answer_resumes_where_the_rate_limit_stopped_it(start, wecom, desk, asked):
    channel = await start("socket")
    letter = envelope(LONG, **await asked())
    for _ in range(29):
        await channel.deliver(envelope(APPROVED, room=letter.room))
    with pytest.raises(RetryLater) as delay:
        await channel.deliver(letter)
    assert 0 < delay.value.seconds <= 60
    assert len(wecom.shown) == 30

    desk.limiter = type(desk.limiter)()
    wecom.let_a_minute_pass()
    await channel.deliver(letter)
    text = "".join(message.text for message in wecom.shown)
    assert [text.count(f"| {n:04}客") for n in range(700)] == [1] * 700


async def test_when_a_push_is_refused_the_latest_message_is_replied_to(start, wecom, asked):
    channel = await start("socket")
    room = (await asked())["room"]
    wecom.failures["aibot_send_msg"] = [846607]
    await channel.deliver(envelope(REQUEST, room=room))
    assert ways(wecom) == [("reply", "markdown"), ("reply", "template_card")]


async def test_a_reply_to_an_expired_message_is_pushed(start, wecom, asked):
    channel = await start("socket")
    wecom.failures["aibot_respond_msg"] = [846605]
    await channel.deliver(envelope(ANSWER, **await asked()))
    assert ways(wecom) == [("push", "markdown")]


async def test_url_mode_uses_the_stream_then_the_response_url_then_waits(start, wecom, asked):
    channel = await start("url")
    reply = await asked()
    await channel.deliver(envelope(REQUEST, **reply))
    await until(lambda: wecom.shown)
    await channel.deliver(envelope(APPROVED, room=reply["room"]))
    with pytest.raises(NoRoute):
        await channel.deliver(late := envelope(ANSWER, room=reply["room"]))
    await wecom.press("wangfang", wecom.shown[1], "approve|K1234.group")  # A click brings a new response URL.
    await channel.deliver(late)
    assert ways(wecom) == [("stream", "markdown"), ("stream", "template_card"), *[("response_url", "markdown")] * 2]


async def test_another_process_answers_the_poll(start, wecom, asked):
    first = await start("url")
    reply = await asked()
    await start("url")
    await first.deliver(envelope(ANSWER, **reply))
    assert "华东" in (await until(lambda: wecom.shown))[0].text


@pytest.mark.parametrize("mode", ["socket", "url"])
async def test_a_private_answer_waits_until_the_person_writes_one_to_one(start, wecom, asked, mode):
    channel = await start(mode)
    letter = envelope(ANSWER, person=WANGFANG, **await asked("wangfang"))
    with pytest.raises(NoRoute):
        await channel.deliver(letter)
    reply = await asked("wangfang", chat=None)
    for title in ("第二条", "第三条"):
        await channel.deliver(envelope(Card(title=title), person=WANGFANG))
    await channel.deliver(letter)
    await channel.deliver(envelope(Card(title="你好"), **reply))
    text = "".join(message.text for message in await until(lambda: wecom.in_chat("wangfang")))
    assert [text.count(part) for part in ("第二条", "第三条", "华东", "你好")] == [1] * 4
    assert wecom.in_chat(GROUP) == []


@pytest.mark.parametrize("mode", ["socket", "url"])
async def test_with_the_app_a_private_answer_goes_at_once(start, wecom, asked, mode):
    channel = await start(mode, app=True)
    await channel.deliver(envelope(ANSWER, person=WANGFANG, **await asked("wangfang")))
    [message] = wecom.shown
    assert (message.chat, message.via) == ("wangfang", "app")
    assert "区域：华东 · 金额：128" in message.text


async def test_the_webhook_mentions_whoever_should_notice(start, wecom, asked):
    channel = await start("socket", webhook=True)
    await channel.deliver(envelope(REQUEST, ping=(WANGFANG,), **await asked()))
    assert [(message.via, message.mentioned) for message in wecom.shown[2:]] == [("webhook", ["wangfang"])]


async def test_news_that_cannot_reach_the_group_reaches_the_person_once(start, wecom, asked):
    channel = await start("url", app=True)
    room = (await asked())["room"]
    for _ in range(2):
        await channel.deliver(envelope(ANSWER, room=room))
    letter = envelope(APPROVED, room=room, ping=(WANGFANG,))
    for _ in range(2):
        with pytest.raises(NoRoute):
            await channel.deliver(letter)
    assert ["王芳已同意" in message.text for message in wecom.in_chat("wangfang")] == [True]


async def test_when_buttons_are_refused_the_text_says_what_to_type(start, wecom, asked):
    channel = await start("socket")
    preview = Card(title="修改", buttons=(Button(label="确认", verb="confirm", target="K1234.group"),))
    letter = envelope(preview, **await asked())
    wecom.failures = {"aibot_send_msg": [42038], "aibot_respond_msg": [0, 42038]}
    await channel.deliver(letter)
    [message] = wecom.shown
    assert "确认 K1234”" in message.text
