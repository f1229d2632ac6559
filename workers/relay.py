"""Carries each `Wake` to whoever it concerns: jobs to Celery, the rest to every process."""

import queue
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import Any

import redis

from core.store.database import Wake
from workers.broker import REDIS_SECONDS, send
from workers.loop import repeating

NEWS = "fenfu:news"
BACKLOG = 10_000
WAIT_SECONDS = 0.25


class Relay:
    """Publishing can block while Redis is down, so it has a thread of its own. The sweeper repeats what is lost."""

    def __init__(self, celery_app: Any, redis_url: str | None) -> None:
        self.listeners: list[Callable[[Wake], None]] = []
        self._celery = celery_app
        self._pending: queue.Queue[Wake] = queue.Queue(BACKLOG)
        self._redis = None
        if redis_url:
            timeouts = {"socket_timeout": REDIS_SECONDS, "socket_connect_timeout": REDIS_SECONDS}
            self._redis = redis.Redis.from_url(redis_url, decode_responses=True, health_check_interval=15, **timeouts)

    def tell(self, news: Wake) -> None:
        if news.kind != "job":
            self._tell_here(news)
        if news.kind == "job" or self._redis:
            with suppress(queue.Full):
                self._pending.put_nowait(news)

    @contextmanager
    def running(self, *kinds: str) -> Iterator[None]:
        """`kinds` are the news that this process hears from the others."""
        with ExitStack() as stack:
            stack.enter_context(repeating("Waking workers", 0, self._publish))
            if self._redis:
                subscription = stack.enter_context(self._redis.pubsub(ignore_subscribe_messages=True))
                stack.enter_context(repeating("Listening to Redis", 0, lambda: self._listen(subscription, kinds)))
            yield

    def _publish(self) -> None:
        try:
            news = self._pending.get(timeout=WAIT_SECONDS)
        except queue.Empty:
            return
        if news.kind == "job":
            send(self._celery, int(news.about), news.queue)
        elif self._redis:
            self._redis.publish(f"{NEWS}:{news.kind}", f"{news.kind} {news.about}")

    def _listen(self, subscription: Any, kinds: tuple[str, ...]) -> None:
        if not subscription.subscribed:
            subscription.subscribe(*(f"{NEWS}:{kind}" for kind in kinds))
        if message := subscription.get_message(timeout=WAIT_SECONDS):
            self._tell_here(Wake(*message["data"].split(" ", 1)))

    def _tell_here(self, news: Wake) -> None:
        for listener in self.listeners:
            listener(news)
