import asyncio

import pytest

from bots.channel import RetryLater
from bots.slack.people import SlackLookup
from core.messages import Room, Sender
from fenfu.platforms.slack import slack_config
from tests.bots.samples import settings_of

SENDER = Sender(platform="slack", user="U09")


@pytest.fixture
def lookup(slack):
    return SlackLookup(slack_config(settings_of(slack.settings("http"))))


@pytest.mark.parametrize(
    ("member", "is_known"),
    [
        ({}, True),
        ({"team_id": "T02", "enterprise_user": {"enterprise_id": "E01"}}, True),
        ({"team_id": "T99"}, False),
        ({"team_id": "T99", "enterprise_user": {"enterprise_id": "E99"}}, False),
        ({"is_stranger": True}, False),
        ({"deleted": True}, False),
        ({"is_bot": True}, False),
        ({"is_email_confirmed": False}, False),
    ],
)
async def test_only_our_own_members_are_matched_by_address(slack, lookup, member, is_known):
    slack.add_user("U09", "boss@example.com", **member)
    identity = await asyncio.to_thread(lookup.identify, SENDER)
    assert (identity.email, identity.login) == ("boss@example.com" if is_known else None, None)


async def test_a_missing_scope_is_named(slack, lookup, caplog):
    slack.add_user("U09", "boss@example.com")
    slack.scopes.remove("users:read.email")
    assert (await asyncio.to_thread(lookup.identify, SENDER)).email is None
    assert "users:read.email" in caplog.text


async def test_an_outage_does_not_make_anyone_a_stranger(slack, lookup):
    slack.add_user("U09", "boss@example.com")
    slack.failures["users.info"] = [429]
    with pytest.raises(RetryLater) as delay:
        await asyncio.to_thread(lookup.identify, SENDER)
    assert delay.value.seconds == 7
    assert (await asyncio.to_thread(lookup.identify, SENDER)).email == "boss@example.com"


@pytest.mark.parametrize(
    ("about", "has_outsiders"),
    [({}, False), ({"is_ext_shared": True}, True), ({"is_pending_ext_shared": True}, True), (None, True)],
)
async def test_a_shared_or_unseen_channel_may_hold_outsiders(slack, lookup, about, has_outsiders):
    slack.channels = {} if about is None else {"C09": about}
    room = Room(platform="slack", chat="C09", private=False)
    assert await asyncio.to_thread(lookup.has_outsiders, room) == has_outsiders
