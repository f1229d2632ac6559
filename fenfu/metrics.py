"""/metrics: this process's counters, and the backlog as the state database has it."""

import asyncio
import time
from collections.abc import Iterator, Mapping, Sequence

import sqlalchemy as sa
from aiohttp import web
from aiohttp.typedefs import Handler
from prometheus_client import CONTENT_TYPE_LATEST, REGISTRY, CollectorRegistry, generate_latest, start_http_server
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.registry import Collector

from core.errors import FenfuError
from core.store import backlog
from core.store.database import Database, utc_now
from workers.courier import Carrier
from workers.telemetry import REQUEST_SECONDS


def add_metrics_route(app: web.Application, database: Database, carriers: Sequence[Carrier]) -> None:
    shared = CollectorRegistry()
    shared.register(_Backlog(database, carriers))

    async def metrics(_: web.Request) -> web.Response:
        body = await asyncio.to_thread(lambda: generate_latest(REGISTRY) + generate_latest(shared))
        return web.Response(body=body, headers={"Content-Type": CONTENT_TYPE_LATEST})

    app.middlewares.insert(0, _timed)
    app.router.add_get("/metrics", metrics)


def serve_worker_metrics(host: str, port: int) -> None:
    try:
        start_http_server(port, host)
    except OSError as error:
        raise FenfuError(f"Cannot serve metrics on {host}:{port}: {error.strerror}.") from None


@web.middleware
async def _timed(request: web.Request, handler: Handler) -> web.StreamResponse:
    started, status = time.perf_counter(), 500
    try:
        response = await handler(request)
        status = response.status
        return response
    except web.HTTPException as refusal:
        status = refusal.status
        raise
    finally:
        if resource := request.match_info.route.resource:  # Its pattern: a path would make labels without end.
            REQUEST_SECONDS.labels(resource.canonical, status).observe(time.perf_counter() - started)


class _Backlog(Collector):
    def __init__(self, database: Database, carriers: Sequence[Carrier]) -> None:
        self._database = database
        self._carriers = carriers

    def collect(self) -> Iterator[GaugeMetricFamily]:
        ready = {carrier.platform: float(carrier.is_ready()) for carrier in self._carriers}
        yield _by("platform", "fenfu_platform_can_send", "Whether this server can send there", ready)
        try:
            with self._database.reading() as connection:
                found = backlog.measure(connection, utc_now())
        except sa.exc.SQLAlchemyError:
            found = None
        yield GaugeMetricFamily("fenfu_state_database_up", "Whether it can be read", found is not None)
        if found:
            idle = dict.fromkeys(ready, 0)
            yield GaugeMetricFamily("fenfu_jobs_due", "Jobs that wait for a worker", found.jobs_due)
            yield GaugeMetricFamily("fenfu_job_wait_seconds", "The longest wait among them", found.job_wait_seconds)
            yield GaugeMetricFamily("fenfu_jobs_set_aside", "Jobs that kept failing", found.jobs_set_aside)
            yield _by("platform", "fenfu_cards_waiting", "Cards not yet sent", idle | found.cards_waiting)
            yield _by("platform", "fenfu_card_wait_seconds", "The longest wait of one", idle | found.card_wait_seconds)


def _by(label: str, name: str, meaning: str, values: Mapping[str, float]) -> GaugeMetricFamily:
    gauge = GaugeMetricFamily(name, meaning, labels=[label])
    for key, value in values.items():
        gauge.add_metric([key], value)
    return gauge
