"""Slack from the settings."""

from bots.slack.config import SlackConfig
from core.errors import FenfuError
from fenfu.settings import Settings, revealed


def slack_config(settings: Settings) -> SlackConfig | None:
    """None when Slack is off."""
    token, secret, app_token = map(
        revealed, (settings.slack_bot_token, settings.slack_signing_secret, settings.slack_app_token)
    )
    if not (token or secret or app_token):
        return None
    if not token or not token.startswith("xoxb-"):
        raise FenfuError("FENFU_SLACK_BOT_TOKEN must be the app's Bot User OAuth Token, which starts with xoxb-.")
    if not (secret or app_token):
        raise FenfuError(
            "Slack also needs FENFU_SLACK_APP_TOKEN for Socket Mode, or FENFU_SLACK_SIGNING_SECRET for HTTP."
        )
    if app_token and not app_token.startswith("xapp-"):
        raise FenfuError("FENFU_SLACK_APP_TOKEN must be an app-level token, which starts with xapp-.")
    return SlackConfig(settings.slack_api_url.rstrip("/") + "/", token, secret, app_token)
