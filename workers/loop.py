"""Work that goes on in the background, and database calls that must not block the event loop."""

import asyncio
import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import TypeVar

import redis
import sqlalchemy as sa

log = logging.getLogger(__name__)

_Result = TypeVar("_Result")


async def off_loop(
    connect: Callable[[], AbstractContextManager[sa.Connection]], work: Callable[[sa.Connection], _Result]
) -> _Result:
    def run() -> _Result:
        with connect() as connection:
            return work(connection)

    return await asyncio.to_thread(run)


@contextmanager
def repeating(name: str, seconds: float, step: Callable[[], object]) -> Iterator[None]:
    """Calls `step` in a thread for as long as the block lasts. An outage is logged once, not at every try."""
    stopped = threading.Event()

    def repeat() -> None:
        failing = False
        while not stopped.is_set():
            try:
                step()
                if failing:
                    log.info("%s works again.", name)
                failing = False
            except (redis.ConnectionError, redis.TimeoutError) as error:
                if not failing:
                    log.error("%s failed, and will keep trying: %s Check Redis and FENFU_REDIS_URL.", name, error)
                failing = True
            except Exception:
                if not failing:
                    log.exception("%s failed, and will keep trying", name)
                failing = True
            stopped.wait(max(seconds, 1) if failing else seconds)

    thread = threading.Thread(target=repeat, name=name, daemon=True)
    thread.start()
    try:
        yield
    finally:
        stopped.set()
        thread.join(timeout=5)
