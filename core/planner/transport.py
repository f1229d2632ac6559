"""One HTTP exchange that is over by a deadline, however slowly the other side sends."""

import json
import threading
import time
from concurrent.futures import Future
from dataclasses import dataclass
from functools import cache
from typing import Any

import httpx

MOST_BYTES = 2_000_000


@dataclass(frozen=True)
class Reply:
    status: int
    headers: httpx.Headers
    body: bytes

    @property
    def json(self) -> Any:
        """None if it is something else, such as a proxy's error page."""
        try:
            return json.loads(self.body)
        except (ValueError, RecursionError):
            return None


def send(method: str, url: str, deadline: float, key: str | None = None, **request: Any) -> Reply:
    """Raises `TimeoutError` or `ConnectionError`. `deadline` is on the monotonic clock."""
    if (seconds := deadline - time.monotonic()) <= 0:
        raise TimeoutError
    done: Future[Reply] = Future()
    headers = {"Authorization": f"Bearer {key}"} if key else {}

    def exchange() -> None:
        try:
            with _client().stream(method, url, headers=headers, timeout=seconds, **request) as response:
                done.set_result(Reply(response.status_code, response.headers, _body(response, deadline)))
        except httpx.TimeoutException:
            done.set_exception(TimeoutError())
        except httpx.HTTPError as error:
            done.set_exception(ConnectionError(type(error).__name__))
        except Exception as error:
            done.set_exception(error)

    # httpx times each read by itself, so only another thread can hold the whole exchange to one deadline.
    threading.Thread(target=exchange, name="model-http", daemon=True).start()
    return done.result(seconds)


def _body(response: httpx.Response, deadline: float) -> bytes:
    body = bytearray()
    for chunk in response.iter_bytes():
        body += chunk
        if time.monotonic() > deadline:
            raise TimeoutError
        if len(body) > MOST_BYTES:
            raise ConnectionError(f"a reply of more than {MOST_BYTES:,} bytes")
    return bytes(body)


@cache
def _client() -> httpx.Client:
    return httpx.Client(follow_redirects=False)
