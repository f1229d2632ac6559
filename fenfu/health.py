"""/healthz and /readyz."""

from collections.abc import Sequence
from typing import Any

import sqlalchemy as sa
from aiohttp import web

from core.store import backlog, catalogs
from core.store.database import Database, utc_now
from fenfu.publisher import Publisher
from workers.courier import Carrier
from workers.loop import off_loop


def add_health_routes(
    app: web.Application, database: Database, publisher: Publisher, carriers: Sequence[Carrier]
) -> None:
    """Ready means that a message can be stored. Late workers are reported, but turning messages away would not help."""

    async def alive(_: web.Request) -> web.Response:
        return web.json_response({"alive": True})

    async def ready(_: web.Request) -> web.Response:
        try:
            report = await off_loop(database.reading, state)
        except sa.exc.SQLAlchemyError:
            return web.json_response({"ready": False, "problem": "The state database cannot be read."}, status=503)
        return web.json_response(report)

    def state(connection: sa.Connection) -> dict[str, Any]:
        waiting = backlog.measure(connection, utc_now())
        return {
            "ready": True,
            "catalog": catalogs.latest_version(connection),
            "catalog_edit_refused": publisher.refusal is not None,
            "job_wait_seconds": waiting.job_wait_seconds,
            "platforms": {
                carrier.platform: {
                    "can_send": carrier.is_ready(),
                    "card_wait_seconds": waiting.card_wait_seconds.get(carrier.platform, 0),
                }
                for carrier in carriers
            },
        }

    app.router.add_get("/healthz", alive)
    app.router.add_get("/readyz", ready)
