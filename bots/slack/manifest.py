"""The manifest from which an admin creates the Slack app."""

from bots.slack.config import COMMAND, PATH
from cards.slack.text import Json

_SCOPES = (
    *("app_mentions:read", "commands", "im:history", "files:read"),  # To hear.
    *("chat:write", "im:write", "files:write"),  # To answer.
    *("users:read", "users:read.email"),  # To know who is asking.
    *("channels:read", "groups:read", "im:read", "mpim:read"),  # To know whether outsiders can read along.
)


def manifest(public_url: str | None) -> Json:
    """For HTTP with a public URL, and for Socket Mode without."""
    url = public_url.rstrip("/") + PATH if public_url else None
    request_url = {"request_url": url} if url else {}
    command = {
        "command": COMMAND,
        "description": "Ask about or change company data",
        "usage_hint": "your question, or help",
        "should_escape": True,  # Or mentions arrive as bare names.
    }
    return {
        "display_information": {"name": "Fenfu"},
        "features": {
            "bot_user": {"display_name": "fenfu", "always_online": False},
            "app_home": {
                "home_tab_enabled": False,
                "messages_tab_enabled": True,
                "messages_tab_read_only_enabled": False,
            },
            "slash_commands": [command | ({"url": url} if url else {})],
        },
        "oauth_config": {"scopes": {"bot": list(_SCOPES)}},
        "settings": {
            "event_subscriptions": {"bot_events": ["app_mention", "message.im"]} | request_url,
            "interactivity": {"is_enabled": True} | request_url,
            "socket_mode_enabled": not url,
            "org_deploy_enabled": False,
            "token_rotation_enabled": False,
        },
    }
