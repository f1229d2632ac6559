"""Where a tool is, and what proves who is calling."""

import re
from urllib.parse import urlsplit

import pydantic
from pydantic import SecretStr

from core.frozen import Frozen

HEADER_NAME = re.compile(r"[A-Za-z0-9_-]+")
HEADER_VALUE = re.compile(r"[!-~](?:[ -~]*[!-~])?")


class Address(Frozen):
    model_config = pydantic.ConfigDict(hide_input_in_errors=True)

    url: str
    headers: dict[str, SecretStr] = {}
    query: dict[str, SecretStr] = {}
    proxy: SecretStr | None = None  # The environment's is not used: it would be handed the credentials unasked.

    @property
    def secrets(self) -> list[str]:
        """The longest first, and also without a scheme such as "Bearer"."""
        whole = [secret.get_secret_value() for secret in (*self.headers.values(), *self.query.values())]
        return sorted({*whole, *(text.rpartition(" ")[2] for text in whole)}, key=len, reverse=True)

    @pydantic.field_validator("proxy")
    @classmethod
    def _is_a_proxy(cls, proxy: SecretStr | None) -> SecretStr | None:
        if proxy and not proxy.get_secret_value().startswith(("http://", "https://")):
            raise ValueError("a tool's proxy should be like http://host:port")
        return proxy

    @pydantic.field_validator("url")
    @classmethod
    def _is_a_base(cls, url: str) -> str:
        parts = urlsplit(url)
        if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0 or re.search(r"\s", url):
            raise ValueError("a tool's url should be like https://host/path")
        if "@" in parts.netloc or "?" in url or "#" in url:
            raise ValueError('a tool\'s url holds no password or query; put those under "headers" or "query"')
        return url.rstrip("/")

    @pydantic.field_validator("headers")
    @classmethod
    def _can_be_sent(cls, headers: dict[str, SecretStr]) -> dict[str, SecretStr]:
        if not all(
            HEADER_NAME.fullmatch(k) and HEADER_VALUE.fullmatch(v.get_secret_value()) for k, v in headers.items()
        ):
            raise ValueError("a tool's headers should be ASCII text on one line, with no space at either end")
        return headers
