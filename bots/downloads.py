"""Fetching a file that someone sent, within the limits on size and time."""

import time
from collections.abc import Mapping
from dataclasses import dataclass, field
from email.message import EmailMessage
from urllib.parse import unquote

import httpx

from bots.channel import RetryLater
from core.media import limits
from core.media.uploads import unreadable

TIMEOUT = httpx.Timeout(15, connect=5)
PADDING = 32  # What WeCom's encryption adds at most.


@dataclass(frozen=True)
class Downloaded:
    name: str
    content_type: str
    content: bytes = field(repr=False)


def is_at(url: str, *bases: str) -> bool:
    """Whether it has the scheme, host and port of one of them."""

    def origin(address: str) -> tuple[str, str, int | None]:
        parsed = httpx.URL(address)
        return {"ws": "http", "wss": "https"}.get(parsed.scheme, parsed.scheme), parsed.host, parsed.port

    try:
        return origin(url) in map(origin, bases)
    except httpx.InvalidURL:
        return False


def download(url: str, name: str, headers: Mapping[str, str] | None = None, denied: str = "gone") -> Downloaded:
    """No redirect is followed, so `headers` reach that host alone. `denied` words a refusal to hand it over."""
    ends_at, content = time.monotonic() + limits.DOWNLOAD_SECONDS, bytearray()
    try:
        with httpx.stream("GET", url, headers=headers, timeout=TIMEOUT) as response:
            if response.is_server_error or response.status_code == httpx.codes.TOO_MANY_REQUESTS:
                raise RetryLater(f"A download was answered with HTTP {response.status_code}.")
            if not response.is_success:
                raise unreadable("gone" if response.status_code in (404, 410) else denied, name)
            name = name or _file_name(response.headers.get("Content-Disposition", ""))
            limits.check_size(name, int(response.headers.get("Content-Length", 0)) - PADDING)
            for chunk in response.iter_bytes():
                content += chunk
                limits.check_size(name, len(content) - PADDING)
                if time.monotonic() > ends_at:
                    raise limits.too_much("time", name, limits.DOWNLOAD_SECONDS)
            return Downloaded(name, response.headers.get("Content-Type", ""), bytes(content))
    except httpx.HTTPError as error:  # Not chained: it may quote the address, which is a secret.
        raise RetryLater(f"A download failed ({type(error).__name__}).") from None


def _file_name(disposition: str) -> str:
    header = EmailMessage()
    header["Content-Disposition"] = disposition
    return unquote(header.get_filename(""))
