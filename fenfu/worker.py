"""The process that only runs jobs."""

import logging
import signal
import threading
from pathlib import Path

import migrations
from core.errors import FenfuError
from core.store import catalogs
from core.store.database import Database
from fenfu.logs import start_logging
from fenfu.platforms import platforms_for
from fenfu.process import Process
from fenfu.settings import load_settings

log = logging.getLogger(__name__)


def run_worker(workspace: Path, threads: int, queues: tuple[str, ...] = ()) -> None:
    """Until Ctrl-C or SIGTERM, and then until the jobs that it has begun are done."""
    settings = load_settings(workspace)
    if not settings.redis_url:
        raise FenfuError("`fenfu worker` needs FENFU_REDIS_URL. Without it, `fenfu serve` runs the workers itself.")
    start_logging(settings)
    process = Process(settings, platforms_for(settings))
    migrations.upgrade(settings.database_url.get_secret_value())
    stopping = threading.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: stopping.set())
    if not _has_catalog(process.database):
        log.info("Waiting for `fenfu serve` to publish the catalog.")
    while not _has_catalog(process.database):
        if stopping.wait(0.5):
            return
    with process.running(sends_cards=False), process.working(threads, queues) as celery:
        log.info("Ready for jobs.")
        while not stopping.wait(1):
            if not celery.is_alive():
                raise FenfuError("The Celery worker has stopped. The log above says why.")
        log.info("Stopping, once the jobs that have begun are done.")


def _has_catalog(database: Database) -> bool:
    with database.reading() as connection:
        return catalogs.latest_version(connection) is not None
