"""Runs one job, and keeps the leases of those that are running."""

import logging
from datetime import timedelta

from core.back_off import back_off
from core.store import jobs
from core.store.database import utc_now
from core.store.jobs import Job, LeaseLost
from workers.context import Application
from workers.registry import JOB_KINDS
from workers.telemetry import JOB_FAILURES, JOB_SECONDS, tracing

log = logging.getLogger(__name__)

RENEW_SECONDS = 2
LONGEST_PAUSE_SECONDS = 900


class Runner:
    def __init__(self, application: Application) -> None:
        self._application = application
        self._database = application.database
        self._running: dict[int, Job] = {}

    def run(self, job_id: int) -> None:
        with self._database.statement() as connection:
            job = jobs.claim(connection, job_id, utc_now())
        if job is None:
            return
        try:
            with tracing(job.trace_id), JOB_SECONDS.labels(job.kind).time():
                self._attempt(job)
        except LeaseLost as error:
            log.warning("trace=%s %s", job.trace_id, error)
        except Exception:
            JOB_FAILURES.labels(job.kind).inc()
            log.exception("trace=%s Job %d (%s) failed on attempt %d", job.trace_id, job.id, job.kind, job.attempt)
            pause = timedelta(seconds=back_off(job.attempt - 1, longest=LONGEST_PAUSE_SECONDS))
            with self._database.statement() as connection:
                jobs.retry_at(connection, job, utc_now() + pause)

    def renew_leases(self) -> None:
        if running := list(self._running.values()):
            with self._database.statement() as connection:
                jobs.renew(connection, running, utc_now())

    def _attempt(self, job: Job) -> None:
        if job.attempt > jobs.MAX_ATTEMPTS:
            with jobs.finishing(self._database, job, set_aside=True):
                log.error("trace=%s Job %d (%s) kept failing and is set aside.", job.trace_id, job.id, job.kind)
            return
        self._running[job.id] = job
        try:
            JOB_KINDS[job.kind](self._application.context(), job)
            if not job.is_closed:
                with jobs.finishing(self._database, job):
                    pass
        finally:
            self._running.pop(job.id, None)
