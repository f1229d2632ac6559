"""What a process counts for Prometheus, and the trace that its log lines belong to. No label names a person."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from prometheus_client import Counter, Histogram, disable_created_metrics

SECONDS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 3, 10, 30, 60)

disable_created_metrics()  # type: ignore[no-untyped-call]

TRACE: ContextVar[str | None] = ContextVar("trace", default=None)

REQUEST_SECONDS = Histogram(
    "fenfu_request_seconds", "Time to answer an HTTP request", ["route", "status"], buckets=SECONDS
)
JOB_SECONDS = Histogram("fenfu_job_seconds", "Time of one attempt at a job", ["kind"], buckets=SECONDS)
JOB_FAILURES = Counter("fenfu_job_failures", "Attempts at a job that raised an error", ["kind"])
REPLIES = Counter("fenfu_replies", "Instructions, by what came of them", ["kind"])
CARD_SECONDS = Histogram(
    "fenfu_card_seconds", "Time from posting a card to the platform taking it", ["platform"], buckets=SECONDS
)


@contextmanager
def tracing(trace_id: str) -> Iterator[None]:
    token = TRACE.set(trace_id)
    try:
        yield
    finally:
        TRACE.reset(token)
