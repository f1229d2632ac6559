"""One HTTP exchange with a tool, and what can be concluded from it."""

import json
import ssl
import time
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, Literal
from urllib.parse import urlencode

from pydantic import JsonValue

from core.catalog.tools import Tool
from core.outcomes import HttpRequest
from core.retry_after import retry_after
from core.tools.address import Address
from core.tools.answers import value_at
from core.tools.building import as_text
from core.tools.description import FORM

if TYPE_CHECKING:
    import httpx

LARGEST_ANSWER = 2_000_000
SHORTEST_SECRET = 6  # Anything shorter is some other header's value, such as a version.

# "refused", "busy" and "away" did not take effect. "unsure" may have.
Verdict = Literal["done", "refused", "busy", "away", "unsure"]


@dataclass(frozen=True)
class Response:
    verdict: Verdict
    cause: str  # "unreachable", "timeout", "broken", or the HTTP status.
    answer: JsonValue = None  # Text, if it is not JSON.
    retry_after: float | None = None
    is_too_large: bool = False


def exchange(tool: Tool, address: Address, request: HttpRequest, more_headers: dict[str, str]) -> Response:
    """Follows no redirect and keeps no cookie. No error's text gets out: it may quote the credentials."""
    import httpx  # Slow to load.

    headers = httpx.Headers({"Accept": "application/json", "Accept-Encoding": "identity", "User-Agent": "Fenfu"})
    headers.update(
        request.headers | more_headers | ({"Content-Type": request.media_type} if request.media_type else {})
    )
    headers.update({name: secret.get_secret_value() for name, secret in address.headers.items()})
    query = [pair for pair in request.query if pair[0] not in address.query]
    query += [(name, secret.get_secret_value()) for name, secret in address.query.items()]
    proxy = address.proxy.get_secret_value() if address.proxy else None
    deadline = time.monotonic() + tool.timeout_seconds
    try:
        with (
            httpx.Client(timeout=tool.timeout_seconds, verify=_trust(), trust_env=False, proxy=proxy) as client,
            client.stream(
                request.method, address.url + request.path, params=tuple(query), headers=headers, content=_body(request)
            ) as reply,
        ):
            content = bytearray()
            for chunk in reply.iter_bytes():
                content += chunk
                if time.monotonic() > deadline:
                    return Response("unsure", "timeout")
                if len(content) > LARGEST_ANSWER:
                    return _judged(tool, reply, None, is_too_large=True)
            return _judged(tool, reply, _answer(content.decode(reply.encoding or "utf-8", "replace"), address))
    except (httpx.ConnectError, httpx.ConnectTimeout, httpx.ProxyError):
        return Response("away", "unreachable")
    except httpx.HTTPError as error:
        return Response("unsure", "timeout" if isinstance(error, httpx.TimeoutException) else "broken")


def _judged(tool: Tool, reply: "httpx.Response", answer: JsonValue, is_too_large: bool = False) -> Response:
    status = reply.status_code
    verdict: Verdict
    if reply.is_success:
        verdict = "done" if all(value_at(answer, path) == value for path, value in tool.expects.items()) else "refused"
        # Without its usual answer, a service that reports in the body has not said what happened.
        verdict = "unsure" if verdict == "refused" and not isinstance(answer, dict | list) else verdict
    elif status == 429:
        verdict = "busy"
    elif status in (401, 408, 503):  # Credentials that have expired are an outage: work waits until they are renewed.
        verdict = "away"
    else:  # Some services redirect to what they have just made.
        verdict = "unsure" if status >= 500 or status in (302, 303) else "refused"
    return Response(verdict, str(status), answer, retry_after(reply.headers), is_too_large)


def _body(request: HttpRequest) -> bytes | None:
    if request.media_type == FORM and isinstance(request.body, dict):
        lists = ((name, value if isinstance(value, list) else [value]) for name, value in request.body.items())
        return urlencode([(name, as_text(item)) for name, items in lists for item in items]).encode()
    return json.dumps(request.body).encode() if request.media_type else None


def _answer(text: str, address: Address) -> JsonValue:
    """Some services quote the request, credentials and all, in their errors."""
    answer: JsonValue = text
    with suppress(ValueError, RecursionError):
        answer = json.loads(text.removeprefix("\ufeff"), parse_constant=str)
    # Written out again, so that a secret has one spelling however the service escaped it.
    written = json.dumps(answer, ensure_ascii=False).encode(errors="replace").decode().replace("\\u0000", "")
    for secret in (secret for secret in address.secrets if len(secret) >= SHORTEST_SECRET):
        written = written.replace(json.dumps(secret, ensure_ascii=False)[1:-1], "***")
    try:
        answer = json.loads(written)
    except ValueError:  # The secret stood there as a number.
        answer = written
    return answer


@cache
def _trust() -> ssl.SSLContext:
    """The system's certificates, among which a company's own authority is."""
    return ssl.create_default_context()
