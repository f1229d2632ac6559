import asyncio
from dataclasses import replace

import pytest

from bots.channel import RetryLater
from core.messages import Room
from tests.bots.samples import ANSWER, envelope
from tests.bots.wecom.conftest import QUICK
from tests.fakes.loopback import until
from tests.fakes.wecom import GROUP

ROOM = Room(platform="wecom", chat=GROUP, private=False)


async def resubscribed(wecom, channel):
    await until(lambda: wecom.calls.count("aibot_subscribe") >= 2 and channel.is_ready())


async def test_it_reconnects_after_a_clean_close(start, wecom, desk):
    channel = await start("socket")
    await wecom.socket.close()
    await resubscribed(wecom, channel)
    await wecom.say("zhangwei", "hi")
    assert await until(lambda: desk.instructions)


async def test_it_reconnects_when_pings_go_unanswered(start, wecom):
    wecom.unacknowledged = {"ping"}
    await start("socket", pace=replace(QUICK, ping=0.01, ack=0.3), wait=False)
    await until(lambda: wecom.calls.count("aibot_subscribe") >= 2)
    assert "ping" in wecom.calls


async def test_once_evicted_it_closes_and_does_not_race_back(start, wecom, caplog):
    channel = await start("socket")
    await wecom.evict()
    await until(lambda: wecom.socket is None and "Another program" in caplog.text)
    await asyncio.sleep(4 * QUICK.last_retry)
    assert (channel.is_ready(), wecom.calls.count("aibot_subscribe")) == (False, 1)


@pytest.mark.parametrize(("code", "advice"), [(853000, "FENFU_WECOM_BOT_SECRET"), (45009, "rate limit")])
async def test_a_refused_subscription_is_explained_and_not_hammered(start, wecom, caplog, code, advice):
    wecom.failures["aibot_subscribe"] = [code]
    await start("socket", wait=False)
    await until(lambda: advice in caplog.text)
    await asyncio.sleep(4 * QUICK.last_retry)
    assert wecom.calls == ["aibot_subscribe"]
    assert "robot-secret" not in caplog.text


async def test_only_the_holder_of_the_lease_connects(start, wecom, desk):
    desk.has_lease = False
    channel = await start("socket", wait=False)
    await asyncio.sleep(QUICK.lease)
    assert wecom.calls == []
    desk.has_lease = True
    await until(channel.is_ready)
    desk.has_lease = False
    await until(lambda: wecom.socket is None)
    assert not channel.is_ready()


async def test_a_dead_subscription_is_renewed_and_the_card_still_arrives(start, wecom):
    channel, letter = await start("socket"), envelope(ANSWER, room=ROOM)
    wecom.written.add(GROUP)
    wecom.failures["aibot_send_msg"] = [846609]
    with pytest.raises(RetryLater):
        await channel.deliver(letter)
    await resubscribed(wecom, channel)
    await channel.deliver(letter)
    assert len(wecom.shown) == 1


async def test_a_late_ack_does_not_send_twice(start, wecom):
    channel = await start("socket", pace=replace(QUICK, ack=1))
    wecom.written.add(GROUP)
    wecom.unacknowledged = {"aibot_send_msg"}
    await channel.deliver(envelope(ANSWER, room=ROOM))
    assert len(wecom.shown) == 1


async def test_frames_of_another_shape_are_skipped(start, wecom, desk):
    await start("socket")
    for frame in ("not json", "[1]", '{"cmd": "aibot_msg_callback", "body": {}}'):
        await wecom.socket.send_str(frame)
    await wecom.say("zhangwei", "hi")
    await until(lambda: desk.instructions)
    assert wecom.calls.count("aibot_subscribe") == 1
