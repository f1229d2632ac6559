import pytest

from bots.channel import Addressee, NoRoute, RetryLater, Undeliverable
from cards.card import Card
from core.messages import Room
from tests.bots.samples import ANSWER, APPROVED, DAILY, EXPORT, PIE, PNG, REQUEST, TABLE, envelope
from tests.fakes.slack import CHANNEL

ROOM = Room(platform="slack", chat=CHANNEL, private=False, thread="1.000100")
ZHANGWEI = Addressee(login="zhangwei", user="U01")
WANGFANG = Addressee(login="wangfang", email="wangfang@example.com")


@pytest.fixture
async def channel(start):
    return await start()


def places(slack):
    return [(message.channel, message.only_for) for message in slack.messages]


async def test_a_card_is_posted_in_its_thread_mentions_people_and_is_redrawn(channel, slack):
    handle = await channel.deliver(envelope(REQUEST, room=ROOM, ping=(WANGFANG, Addressee(login="nobody"))))
    [message] = slack.messages
    assert (message.thread, message.text) == ("1.000100", "<@U02> 修改等级")
    await channel.deliver(envelope(APPROVED, room=ROOM, replaces=handle))
    assert (slack.messages, message.of_type("button")) == ([message], [])


async def test_someone_who_has_never_written_is_found_by_address(channel, slack):
    await channel.deliver(envelope(REQUEST, person=WANGFANG))
    assert places(slack) == [("DU02", None)]
    with pytest.raises(NoRoute):
        await channel.deliver(envelope(REQUEST, person=Addressee(login="lina", email="lina@example.com")))


@pytest.mark.parametrize("thread", [{}, {"thread_ts": "1.000100"}])
async def test_a_whisper_is_put_where_it_will_show(channel, slack, desk, thread):
    await slack.send_event(slack.mention("U01", "hi", **thread))
    await channel.deliver(envelope(ANSWER, room=desk.instructions[0].room, person=ZHANGWEI))
    assert [message.thread for message in slack.seen_by("U01")] == [thread.get("thread_ts")]
    assert slack.seen_by("U02") == []


@pytest.mark.parametrize(
    ("card", "route"),
    [(APPROVED, {}), (EXPORT, {}), (ANSWER, {"at": "0"}), (ANSWER, {"user": "U02"})],
    ids=["a receipt", "a file", "long after", "to someone else"],
)
async def test_what_a_whisper_would_lose_is_sent_directly(channel, slack, desk, card, route):
    desk.files["f1"] = b"spreadsheet"
    await slack.send_event(slack.mention("U01", "hi"))
    room = desk.instructions[0].room
    await channel.deliver(envelope(card, room=room.model_copy(update={"route": room.route | route}), person=ZHANGWEI))
    assert set(places(slack)) == {("DU01", None)}


@pytest.mark.parametrize(("where", "only_for"), [("C02", None), ("D0BETWEEN2", "U01")])
async def test_a_command_where_the_bot_is_absent_is_answered_five_times_then_directly(
    channel, slack, desk, where, only_for
):
    slack.channels["C02"] = {"is_member": False}
    await slack.command("U01", "hi", where)
    for _ in range(6):
        await channel.deliver(envelope(ANSWER, room=desk.instructions[0].room))
    assert places(slack) == [(where, only_for)] * 5 + [("DU01", None)]


async def test_a_small_chart_is_slacks_own(channel, slack):
    await channel.deliver(envelope(Card(title="占比", blocks=(PIE, TABLE)), room=ROOM))
    assert [block["type"] for block in slack.messages[0].blocks] == ["header", "data_visualization", "table"]
    assert slack.files == {}


async def test_a_picture_is_uploaded_once_and_waited_for(channel, slack):
    slack.unripe_pictures = 2
    await channel.deliver(envelope(Card(title="每天", blocks=(DAILY,)), room=ROOM))
    [(file_id, (_, content))] = slack.files.items()
    assert slack.messages[0].of_type("image")[0]["slack_file"] == {"id": file_id}
    assert content.startswith(PNG)


@pytest.mark.parametrize(
    ("refused", "has_picture"), [({"data_visualization"}, True), ({"table"}, True), ({"table", "image"}, False)]
)
async def test_refused_blocks_step_down_and_keep_the_figures_and_buttons(channel, slack, refused, has_picture):
    slack.refused_blocks = refused
    await channel.deliver(envelope(REQUEST.model_copy(update={"blocks": (PIE, TABLE)}), room=ROOM))
    [message] = slack.messages
    assert "华东   128" in message.words
    assert (bool(message.of_type("image")), "未能接收图表" in message.words) == (has_picture, not has_picture)
    assert len(message.of_type("button")) == 2


async def test_a_delayed_file_does_not_post_its_card_again(channel, slack, desk):
    desk.files["f1"], letter = b"spreadsheet", envelope(EXPORT, room=ROOM)
    slack.failures["files.getUploadURLExternal"] = [429]
    with pytest.raises(RetryLater):
        await channel.deliver(letter)
    await channel.deliver(letter)
    assert [(one.file, one.thread) for one in slack.messages] == [
        (None, ROOM.thread),
        (("合同.xlsx", b"spreadsheet"), ROOM.thread),
    ]


async def test_where_uploads_are_forbidden_people_are_told(channel, slack, desk, caplog):
    desk.files["f1"] = b"spreadsheet"
    slack.scopes.remove("files:write")
    await channel.deliver(envelope(EXPORT, room=ROOM))
    await channel.deliver(envelope(Card(title="每天", blocks=(DAILY, TABLE)), room=ROOM))
    assert ("未能接收文件" in slack.messages[1].words, "未能接收图表" in slack.messages[2].words) == (True, True)
    assert "files:write" in caplog.text


@pytest.mark.parametrize(
    ("failure", "seconds"), [(429, 7), (503, None), ("internal_error", None), ("token_revoked", 60)]
)
async def test_what_may_pass_is_left_to_the_outbox(channel, slack, failure, seconds):
    slack.failures["chat.postMessage"] = [failure]
    with pytest.raises(RetryLater) as delay:
        await channel.deliver(envelope(ANSWER, room=ROOM))
    assert (delay.value.seconds, slack.calls.count("chat.postMessage")) == (seconds, 1)


async def test_a_dropped_connection_is_not_retried_behind_the_outboxs_back(channel, slack):
    slack.failures["chat.postMessage"] = ["drop"]
    with pytest.raises(RetryLater):
        await channel.deliver(envelope(ANSWER, room=ROOM))
    assert len(slack.messages) == 1


async def test_a_deleted_card_is_not_redrawn(channel):
    with pytest.raises(Undeliverable, match="message_not_found"):
        await channel.deliver(envelope(APPROVED, room=ROOM, replaces=f"{CHANNEL} 1.0"))


async def test_a_channels_rate_is_counted_before_posting(channel, slack, desk):
    async def no_turn(*_):
        return 0.5

    desk.wait_for = no_turn
    with pytest.raises(RetryLater) as delay:
        await channel.deliver(envelope(ANSWER, room=ROOM))
    assert (delay.value.seconds, slack.messages) == (0.5, [])
