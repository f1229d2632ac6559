import asyncio

import pytest

from bots.channel import RetryLater
from bots.wecom.media import WeComMedia
from core.errors import Refused
from core.media import limits
from fenfu.platforms.wecom import wecom_config
from tests.bots.samples import settings_of
from tests.fakes.loopback import until

both_modes = pytest.mark.parametrize("mode", ["socket", "url"])
PICTURE = bytes(range(64))  # A whole number of blocks, so its padding is a block of its own.


@pytest.fixture
def fetch(wecom):
    async def fetch(attachment, media=None):
        media = media or WeComMedia(wecom_config(settings_of(wecom.settings(wecom.mode))))
        try:
            return await asyncio.to_thread(media, attachment)
        except Refused as refused:
            return refused.reason.key

    return fetch


@both_modes
async def test_pictures_and_files_are_fetched_later_and_decrypted(start, wecom, desk, fetch, mode):
    await start(mode)
    await wecom.say("zhangwei", **wecom.mixed("记一下", PICTURE, b"second"))
    await wecom.say("zhangwei", chat=None, **wecom.media("file", b"a,b", "展会 名单.csv"))
    await wecom.say("zhangwei", "导入", quote=wecom.media("file", b"c,d", "b.csv"))
    await until(lambda: len(desk.instructions) == 3)
    assert "download" not in wecom.calls
    assert [(asked.text, [await fetch(sent) for sent in asked.attachments]) for asked in desk.instructions] == [
        ("记一下", [("", PICTURE), ("", b"second")]),
        ("", [("展会 名单.csv", b"a,b")]),
        ("导入", [("b.csv", b"c,d")]),
    ]


@both_modes
async def test_a_voice_note_is_its_transcript_also_when_quoted(start, wecom, desk, mode):
    await start(mode)
    voice = {"msgtype": "voice", "voice": {"content": "本月合同"}}
    await wecom.say("zhangwei", chat=None, **voice)
    await wecom.say("zhangwei", "", quote=voice)
    await wecom.say("zhangwei", "上月合同", quote=voice)
    await until(lambda: len(desk.instructions) == 3)
    heard = [(asked.text, asked.heard) for asked in desk.instructions]
    assert heard == [("本月合同", True), ("本月合同", True), ("上月合同", False)]


async def test_media_that_cannot_be_had_is_refused_with_the_cause(start, wecom, desk, fetch):
    await start("socket")
    await wecom.say("zhangwei", **wecom.mixed("看", PICTURE, bytes(limits.MOST_BYTES + 100)))
    [asked] = await until(lambda: desk.instructions)
    small, large = asked.attachments
    assert await fetch(large) == "file.limit.bytes"
    assert await fetch(small.model_copy(update={"fetch": small.fetch | {"key": "short"}})) == "file.unreadable.damaged"
    assert await fetch(small.model_copy(update={"fetch": {"url": "not an address"}})) == "file.unreadable.elsewhere"
    wecom.let_addresses_lapse()
    assert await fetch(small) == "file.unreadable.gone"


async def test_the_apps_voice_is_fetched_by_id_with_a_fresh_token(start, wecom, desk, fetch):
    await start("url", app=True)
    assert await wecom.post("/wecom/app", wecom.app_media("zhangwei", "voice", b"#!AMR\nsound")) == (200, "")
    [[voice]] = [asked.attachments for asked in desk.instructions]
    media = WeComMedia(wecom_config(settings_of(wecom.settings("url"))))
    assert (voice.is_voice, await fetch(voice, media)) == (True, ("", b"#!AMR\nsound"))
    wecom.tokens.clear()
    with pytest.raises(RetryLater):
        await fetch(voice, media)
    assert await fetch(voice, media) == ("", b"#!AMR\nsound")
    assert await fetch(voice.model_copy(update={"fetch": {"media_id": "old"}})) == "file.unreadable.gone"
