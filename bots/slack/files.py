"""Files and voice clips in Slack messages."""

from slack_sdk import WebClient

from bots.downloads import download, is_at
from bots.slack.config import SlackConfig
from bots.slack.errors import Rejected, slack_errors
from cards.slack.text import Json
from core.media import limits
from core.media.uploads import unreadable
from core.messages import Attachment

FILE_HOST = "https://files.slack.com"
_TIMEOUT_SECONDS = 10


def attachments_of(event: Json) -> tuple[Attachment, ...]:
    return tuple(map(_attachment, event.get("files") or ()))


class SlackFiles:
    def __init__(self, config: SlackConfig) -> None:
        self._config = config
        self._client = WebClient(config.bot_token, config.api_url, _TIMEOUT_SECONDS, retry_handlers=[])

    def __call__(self, attachment: Attachment) -> tuple[str, bytes]:
        if not attachment.fetch["url"]:  # In Slack Connect, an event holds only a file's id.
            attachment = self._looked_up(attachment)
        name, url = attachment.name, attachment.fetch["url"]
        # A file that lives on another service has that service's address, which must not be given the token.
        if not is_at(url, FILE_HOST, self._config.api_url):
            raise unreadable("elsewhere", name)
        limits.check_size(name, int(attachment.fetch["size"]))
        found = download(url, name, {"Authorization": f"Bearer {self._config.bot_token}"}, denied="forbidden")
        if found.content_type.startswith("text/html") and attachment.fetch["type"] != "text/html":
            raise unreadable("forbidden", name)  # Without the scope, Slack serves its sign-in page with status 200.
        return found.name, found.content

    def _looked_up(self, attachment: Attachment) -> Attachment:
        try:
            with slack_errors():
                return _attachment(self._client.files_info(file=attachment.fetch["id"])["file"])
        except Rejected as refusal:
            raise unreadable("forbidden" if refusal.code == "missing_scope" else "gone", attachment.name) from None


def _attachment(file: Json) -> Attachment:
    fetch = {
        "id": file.get("id", ""),
        "url": file.get("url_private_download") or file.get("url_private") or "",
        "size": str(file.get("size") or 0),
        "type": file.get("mimetype") or "",
    }
    return Attachment(name=file.get("name") or "", is_voice=file.get("subtype") == "slack_audio", fetch=fetch)
