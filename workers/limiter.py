"""Rate limits: shared through Redis where there is one, else counted in this process."""

import logging
import time
from functools import lru_cache

import limits
from limits.errors import StorageError
from limits.storage import MemoryStorage, RedisStorage
from limits.strategies import MovingWindowRateLimiter

log = logging.getLogger(__name__)

REDIS_SECONDS = 2
SHORTEST_WAIT = 0.05

_parsed = lru_cache(limits.parse)


class Limiter:
    def __init__(self, redis_url: str | None = None) -> None:
        self._local = self._shared = MovingWindowRateLimiter(MemoryStorage())
        if redis_url:
            timeouts = {"socket_timeout": REDIS_SECONDS, "socket_connect_timeout": REDIS_SECONDS}
            storage = RedisStorage(redis_url, key_prefix="fenfu:limit", wrap_exceptions=True, **timeouts)  # type: ignore[arg-type]
            self._shared = MovingWindowRateLimiter(storage)

    def wait_for(self, limit: str, *scope: str) -> float:
        """Count one use. 0 if it may go now, else the seconds to wait. Blocking."""
        try:
            return _wait(self._shared, limit, scope)
        except StorageError:
            log.warning("Redis cannot be reached, so this process counts rate limits by itself.")
            return _wait(self._local, limit, scope)


def _wait(window: MovingWindowRateLimiter, limit: str, scope: tuple[str, ...]) -> float:
    rate = _parsed(limit)
    if window.hit(rate, *scope):
        return 0
    return max(window.get_window_stats(rate, *scope).reset_time - time.time(), SHORTEST_WAIT)
