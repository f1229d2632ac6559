"""Fetching what people send in WeCom: a robot's encrypted addresses, and the app's media ids."""

import json
from base64 import b64decode

from wechatpy.crypto.base import WeChatCipher

from bots.channel import RetryLater
from bots.downloads import download, is_at
from bots.wecom.app_client import AppClient
from bots.wecom.config import CallbackKeys, SocketConfig, WeComConfig
from bots.wecom.errors import STALE_TOKEN
from core.media.uploads import unreadable
from core.messages import Attachment

_BLOCK = 32


class WeComMedia:
    def __init__(self, config: WeComConfig) -> None:
        self._robot = config.robot
        self._app = AppClient(config.app, config.api_url) if config.app else None
        self._own_hosts = (config.api_url, *([config.robot.url] if isinstance(config.robot, SocketConfig) else []))

    def __call__(self, attachment: Attachment) -> tuple[str, bytes]:
        return self._from_app(attachment) if "media_id" in attachment.fetch else self._from_robot(attachment)

    def _from_robot(self, attachment: Attachment) -> tuple[str, bytes]:
        """The address is in a message that WeCom vouches for, and nothing of ours is sent to it."""
        url = attachment.fetch.get("url", "")
        key = attachment.fetch.get("key") or (self._robot.aes_key if isinstance(self._robot, CallbackKeys) else "")
        if not url.startswith("https://") and not is_at(url, *self._own_hosts):
            raise unreadable("elsewhere", attachment.name)
        found = download(url, attachment.name)
        try:
            return found.name, decrypted(found.content, key)
        except ValueError:
            raise unreadable("damaged", found.name) from None

    def _from_app(self, attachment: Attachment) -> tuple[str, bytes]:
        if self._app is None:
            raise unreadable("gone", attachment.name)
        found = download(self._app.media_url(attachment.fetch["media_id"]), attachment.name)
        if not found.content.lstrip().startswith(b'{"errcode"'):  # An error comes with status 200.
            return found.name, found.content
        if json.loads(found.content)["errcode"] in STALE_TOKEN:
            self._app.forget_token()
            raise RetryLater("WeCom's access token had lapsed.")
        raise unreadable("gone", attachment.name)


def decrypted(content: bytes, key: str) -> bytes:
    """Raises ValueError for a wrong key or a file that was cut short."""
    padded: bytes = WeChatCipher(b64decode(key.rstrip("=") + "=")).decrypt(content)
    padding = padded[-1] if padded else 0
    if not 1 <= padding <= _BLOCK or not padded.endswith(bytes([padding]) * padding):
        raise ValueError("The padding is wrong.")
    return padded[:-padding]
