"""The Celery app: one task, which carries nothing but a job's id and its queue."""

import logging
import threading
from collections.abc import Callable, Collection, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from queue import Empty
from typing import Any

import celery
import celery.worker.state
from kombu.transport import memory

from core.errors import FenfuError
from core.store.database import MAIN_QUEUE

log = logging.getLogger(__name__)

TASK = "fenfu.run_job"
SLOW_THREADS = {"download": 4, "media": 2}
QUEUES = (MAIN_QUEUE, *SLOW_THREADS)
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


class SlowPool:
    """The threads of one slow queue. Celery's own threads only hand its jobs over, so they stay free."""

    def __init__(self, queue: str, run_job: Callable[[int], None]) -> None:
        self._threads = ThreadPoolExecutor(SLOW_THREADS[queue], thread_name_prefix=queue)
        self._run_job = run_job
        self._waiting: set[int] = set()  # The sweeper wakes a job again and again while it waits.

    def take(self, job_id: int) -> None:
        if job_id not in self._waiting:
            self._waiting.add(job_id)
            self._threads.submit(self._run, job_id)

    def finish(self) -> None:
        """Jobs that have not begun stay open, for the sweeper to wake."""
        self._threads.shutdown(cancel_futures=True)

    def _run(self, job_id: int) -> None:
        self._waiting.discard(job_id)
        try:
            self._run_job(job_id)
        except Exception:
            log.exception("Job %d could not be run", job_id)


def celery_queue(queue: str) -> str:
    return "fenfu" if queue == MAIN_QUEUE else f"fenfu.{queue}"


def send(app: Any, job_id: int, queue: str) -> None:
    arguments = (job_id,) if queue == MAIN_QUEUE else (job_id, queue)
    app.tasks[TASK].apply_async(arguments, queue=celery_queue(queue))


def celery_app(redis_url: str | None, run_job: Callable[[int], None]) -> Any:
    """Celery may lose a message or repeat one: the job's row makes up for both, so its own safeguards are off."""
    app = celery.Celery("fenfu", set_as_current=False)
    app.conf.update(
        task_default_queue=celery_queue(MAIN_QUEUE),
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

    app.slow_pools = {queue: SlowPool(queue, run_job) for queue in SLOW_THREADS}

    def run(job_id: int, queue: str = MAIN_QUEUE) -> None:
        if queue == MAIN_QUEUE:
            run_job(job_id)
        else:
            app.slow_pools[queue].take(job_id)

    app.task(run, name=TASK, shared=False)
    app.set_default()
    app.finalize()
    return app


@contextmanager
def working(app: Any, threads: int, queues: Collection[str] = QUEUES) -> Iterator[threading.Thread]:
    """A Celery worker in a thread. On leaving, the jobs that it has begun are finished."""
    ready = threading.Event()
    names = [celery_queue(queue) for queue in queues]
    worker = app.WorkController(concurrency=threads, queues=names, ready_callback=lambda _: ready.set(), **_ALONE)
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
        for pool in app.slow_pools.values():
            pool.finish()
