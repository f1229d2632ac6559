"""The Celery app: one task, which carries nothing but a job's id."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from queue import Empty
from typing import Any

import celery
import celery.worker.state
from kombu.transport import memory

from core.errors import FenfuError

TASK = "fenfu.run_job"
REDIS_SECONDS = 2
START_SECONDS = 60
IDLE_SECONDS = 0.25
_ALONE = {"pool_cls": "threads", "without_heartbeat": True, "without_mingle": True, "without_gossip": True}

_bell = threading.Event()


class _RingingChannel(memory.Channel):
    def _put(self, queue: str, message: Any, **options: Any) -> None:
        super()._put(queue, message, **options)  # type: ignore[no-untyped-call]
        _bell.set()


class WakingTransport(memory.Transport):
    """kombu's own in-memory transport polls once a second. This one is woken by each message."""

    Channel = _RingingChannel
    cycle: Any

    def drain_events(self, connection: Any, timeout: float | None = None, **options: Any) -> None:
        _bell.clear()
        try:
            self.cycle.get(self._deliver)
        except Empty:
            if not _bell.wait(min(timeout or IDLE_SECONDS, IDLE_SECONDS)):
                raise TimeoutError from None


def celery_app(redis_url: str | None, run_job: Callable[[int], None]) -> Any:
    """Celery may lose a message or repeat one: the job's row makes up for both, so its own safeguards are off."""
    app = celery.Celery("fenfu", set_as_current=False)
    app.conf.update(
        task_default_queue="fenfu",
        task_acks_late=False,
        task_ignore_result=True,
        task_publish_retry=False,
        worker_enable_remote_control=False,
        worker_hijack_root_logger=False,
        broker_connection_max_retries=None,
        broker_connection_retry_on_startup=True,
    )
    if redis_url:
        options = {"socket_timeout": REDIS_SECONDS, "socket_connect_timeout": REDIS_SECONDS, "max_retries": 0}
        app.conf.update(broker_url=redis_url, broker_transport_options=options, worker_prefetch_multiplier=1)
    else:
        transport = f"{__name__}:{WakingTransport.__name__}"
        app.conf.update(broker_url="memory://fenfu/", broker_transport=transport, worker_prefetch_multiplier=0)

    def run(job_id: int) -> None:
        run_job(job_id)

    app.task(run, name=TASK, shared=False)
    app.set_default()
    app.finalize()
    return app


@contextmanager
def working(app: Any, threads: int) -> Iterator[threading.Thread]:
    """A Celery worker in a thread. On leaving, the jobs that it has begun are finished."""
    ready = threading.Event()
    worker = app.WorkController(concurrency=threads, ready_callback=lambda _: ready.set(), **_ALONE)
    thread = threading.Thread(target=worker.start, name="celery", daemon=True)
    thread.start()
    try:
        if not ready.wait(START_SECONDS):
            raise FenfuError("The worker could not start. Check that the Redis of FENFU_REDIS_URL is running.")
        yield thread
    finally:
        celery.worker.state.should_stop = 0
        thread.join(timeout=START_SECONDS if ready.is_set() else 0)
        celery.worker.state.should_stop = None
