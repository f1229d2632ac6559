"""Signatures and encryption of WeCom's HTTP callbacks.

wechatpy supplies the cipher. The checks are made here, since it ignores timestamps and compares signatures with `!=`.
"""

import hashlib
import hmac
import logging
import struct
import time
from base64 import b64decode
from collections.abc import Callable, Mapping

from aiohttp import web
from wechatpy.enterprise.crypto import PrpCrypto
from wechatpy.enterprise.exceptions import InvalidCorpIdException

from bots.wecom.config import CallbackKeys
from bots.wecom.errors import Json

log = logging.getLogger(__name__)

_CLOCK_TOLERANCE_SECONDS = 300


class Seal:
    """`receiver` is the corp id for an app, and empty for a robot."""

    def __init__(self, keys: CallbackKeys, receiver: str, clock: Callable[[], float] = time.time) -> None:
        self._token = keys.token
        self._cipher = PrpCrypto(b64decode(keys.aes_key + "="))
        self._receiver = receiver
        self._clock = clock

    def open(self, query: Mapping[str, str], encrypted: str) -> str:
        """The plain text of a fresh, genuine callback. Anything else is answered with 403."""
        timestamp, nonce, signature = (query.get(name, "") for name in ("timestamp", "nonce", "msg_signature"))
        if not hmac.compare_digest(
            self._sign(timestamp, nonce, encrypted).encode(), signature.encode(errors="replace")
        ):
            raise _refusal("The signature does not match. Check the callback's Token.")
        if not timestamp.isdecimal() or abs(self._clock() - int(timestamp)) > _CLOCK_TOLERANCE_SECONDS:
            raise _refusal("The timestamp is more than 5 minutes off. Check this server's clock.")
        try:
            return str(self._cipher.decrypt(encrypted, self._receiver))
        except (InvalidCorpIdException, ValueError, IndexError, struct.error):
            raise _refusal("The message does not decrypt. Check the EncodingAESKey and the corp id.") from None

    def close(self, plain: str, nonce: str) -> Json:
        """A robot's reply. `nonce` is the request's."""
        encrypted = self._cipher.encrypt(plain, self._receiver).decode()
        timestamp = int(self._clock())
        signature = self._sign(str(timestamp), nonce, encrypted)
        return {"encrypt": encrypted, "msgsignature": signature, "timestamp": timestamp, "nonce": nonce}

    async def prove_url(self, request: web.Request) -> web.Response:
        """Answer the challenge that WeCom sends when an admin saves the callback URL."""
        return web.Response(text=self.open(request.query, request.query.get("echostr", "")))

    def _sign(self, *parts: str) -> str:
        return hashlib.sha1("".join(sorted([self._token, *parts])).encode(errors="replace")).hexdigest()


def _refusal(reason: str) -> web.HTTPForbidden:
    log.warning("Refused a WeCom callback. %s", reason)
    return web.HTTPForbidden(text=reason)
