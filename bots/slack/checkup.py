"""Whether Slack takes this installation's tokens, and has granted its scopes."""

from slack_sdk import WebClient

from bots.slack.config import SlackConfig
from bots.slack.errors import slack_errors
from bots.slack.manifest import manifest
from core.errors import FenfuError

_SECONDS = 10


def check_slack(config: SlackConfig) -> str:
    client = WebClient(config.bot_token, config.api_url, _SECONDS, retry_handlers=[])
    with slack_errors():
        answer = client.auth_test()
    headers = {name.lower(): value for name, value in answer.headers.items()}
    granted = {scope.strip() for scope in headers.get("x-oauth-scopes", "").split(",")}
    if missing := [scope for scope in manifest(None)["oauth_config"]["scopes"]["bot"] if scope not in granted]:
        raise FenfuError(
            f"The app lacks the scopes {', '.join(missing)}. Add them under OAuth & Permissions, and install it again."
        )
    if config.app_token:
        try:
            with slack_errors():
                client.apps_connections_open(app_token=config.app_token)  # Only an address: no socket is opened.
        except FenfuError as error:
            said = str(error).replace("FENFU_SLACK_BOT_TOKEN", "FENFU_SLACK_APP_TOKEN")
            raise FenfuError(f"{said} Socket Mode needs an app-level token with connections:write.") from None
    return f"Installed in {answer.get('team') or answer['team_id']}, with every scope."
