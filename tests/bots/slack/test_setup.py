import json

import pytest
from click.testing import CliRunner

from core.errors import FenfuError
from fenfu.cli import main
from fenfu.platforms.slack import slack_config
from tests.bots.samples import settings_of


def test_the_manifest_is_for_socket_mode_and_lets_people_write_directly():
    printed = CliRunner().invoke(main, ["slack-manifest"]).output
    manifest = json.loads(printed)
    assert manifest["settings"]["socket_mode_enabled"]
    assert manifest["features"]["app_home"]["messages_tab_read_only_enabled"] is False
    assert "url" not in printed


def test_with_an_address_the_manifest_sends_everything_there():
    printed = CliRunner().invoke(main, ["slack-manifest", "--url", "https://fenfu.example.com/"]).output
    assert not json.loads(printed)["settings"]["socket_mode_enabled"]
    assert printed.count('"https://fenfu.example.com/slack/events"') == 3


def test_an_address_that_slack_would_refuse_is_refused():
    result = CliRunner().invoke(main, ["slack-manifest", "--url", "fenfu.example.com"])
    assert (result.exit_code, "https://" in result.output) == (2, True)


@pytest.mark.parametrize(
    ("settings", "complaint"),
    [
        ({"SLACK_SIGNING_SECRET": "s"}, "FENFU_SLACK_BOT_TOKEN"),
        ({"SLACK_BOT_TOKEN": "xoxb-1"}, "also needs"),
        ({"SLACK_BOT_TOKEN": "xapp-1", "SLACK_APP_TOKEN": "xoxb-1"}, "starts with xoxb-"),
        ({"SLACK_BOT_TOKEN": "xoxb-1", "SLACK_APP_TOKEN": "xoxb-1"}, "starts with xapp-"),
    ],
)
def test_incomplete_settings_say_what_is_missing(settings, complaint):
    with pytest.raises(FenfuError, match=complaint):
        slack_config(settings_of(settings))
