import asyncio

import pytest

from bots.channel import RetryLater
from bots.slack.files import SlackFiles, attachments_of
from core.errors import Refused
from core.media import limits
from fenfu.platforms.slack import slack_config
from tests.bots.samples import settings_of
from tests.bots.slack.conftest import both_modes
from tests.fakes.slack import FakeSlack


async def fetch(slack, attachment):
    attachment = attachments_of({"files": [attachment]})[0] if isinstance(attachment, dict) else attachment
    try:
        return await asyncio.to_thread(SlackFiles(slack_config(settings_of(slack.settings("http")))), attachment)
    except Refused as refused:
        return refused.reason.key


@both_modes
async def test_files_and_clips_are_fetched_after_the_acknowledgement(start, slack, desk, mode):
    await start(mode)
    clip = slack.file("audio_message.m4a", b"sound", subtype="slack_audio")
    await slack.send_event(slack.mention("U01", "import", files=[slack.file("a.csv", b"a,b")]))
    await slack.send_event(slack.direct_message("U01", "", subtype="file_share", files=[clip]))
    assert "download" not in slack.calls
    sent = [(asked.text, file) for asked in desk.instructions for file in asked.attachments]
    assert [(text, file.is_voice, await fetch(slack, file)) for text, file in sent] == [
        ("import", False, ("a.csv", b"a,b")),
        ("", True, ("audio_message.m4a", b"sound")),
    ]


async def test_a_file_from_slack_connect_is_looked_up_first(slack):
    hint = {"id": slack.file("a.csv", b"a,b")["id"], "file_access": "check_file_info"}
    assert await fetch(slack, hint) == ("a.csv", b"a,b")
    assert await fetch(slack, {"id": "F0"}) == "file.unreadable.gone"


async def test_the_token_goes_to_no_other_server(slack):
    async with FakeSlack().running() as other:
        assert await fetch(slack, other.file("a.csv", b"a,b")) == "file.unreadable.elsewhere"
        assert other.calls == []


async def test_a_sign_in_page_or_a_redirect_is_not_taken_for_the_file(slack):
    slack.failures["download"].append(302)
    assert await fetch(slack, file := slack.file("a.csv", b"a,b")) == "file.unreadable.forbidden"
    slack.scopes.remove("files:read")
    assert await fetch(slack, file) == "file.unreadable.forbidden"


async def test_a_large_file_is_refused_unfetched_and_a_busy_server_is_tried_again(slack):
    assert await fetch(slack, slack.file("a.csv", b"a", size=limits.MOST_BYTES + 1)) == "file.limit.bytes"
    assert "download" not in slack.calls
    slack.failures["download"].append(503)
    with pytest.raises(RetryLater):
        await fetch(slack, slack.file("a.csv", b"a"))
