"""The process that faces the platforms: routes, sockets and couriers, and the workers too when there is no Redis."""

import asyncio
import logging
import os
import signal
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, ExitStack, suppress
from pathlib import Path

import sqlalchemy as sa
from aiohttp import web

import migrations
from bots.intake import add_intake_route
from bots.mail import MailCarrier, mail_server
from bots.web.admin.pages import CAN_SEND
from core.errors import FenfuError
from core.store.database import Wake
from fenfu.health import add_health_routes
from fenfu.logs import start_logging
from fenfu.metrics import add_metrics_route
from fenfu.platforms import Platform, platforms_for
from fenfu.platforms.wecom_people import SYNC_SECONDS, PeopleSync
from fenfu.process import Process
from fenfu.publisher import WATCH_SECONDS, Publisher
from fenfu.settings import CATALOG_FOLDER, Settings, load_settings, revealed
from workers.courier import Carrier, Courier
from workers.desk import FrontDesk
from workers.intake import accept
from workers.limiter import Limiter
from workers.loop import repeating

log = logging.getLogger(__name__)

BLOCKING_THREADS = 32
WAITING_CONNECTIONS = 2048  # One that finds no room is tried again only after a second or more.
STOP_SECONDS = 3


def run_server(
    workspace: Path,
    host: str,
    port: int,
    platforms: Callable[[Settings], Sequence[Platform]] = platforms_for,
    on_ready: Callable[[str], None] = lambda url: None,
    attach: Callable[[web.Application], None] = lambda app: None,
) -> None:
    """Until Ctrl-C or SIGTERM. `on_ready` is given the URL once it is listening; port 0 takes any free one."""
    settings = load_settings(workspace)
    start_logging(settings)
    chosen = platforms(settings)
    process = Process(settings, chosen)
    migrations.upgrade(settings.database_url.get_secret_value())
    publisher = Publisher(workspace / CATALOG_FOLDER, process.database)
    publisher.start()
    with ExitStack() as stack:
        stack.enter_context(process.running())
        stack.enter_context(repeating("Watching the catalog", WATCH_SECONDS, publisher.look))
        if settings.wecom_sync_people:
            people = PeopleSync(settings, workspace)
            stack.enter_context(repeating("Reading the WeCom directory", SYNC_SECONDS, people.run))
        if not settings.redis_url:
            stack.enter_context(process.working())
        asyncio.run(_serve(settings, process, publisher, chosen, (host, port), on_ready, attach))


async def _serve(
    settings: Settings,
    process: Process,
    publisher: Publisher,
    platforms: Sequence[Platform],
    address: tuple[str, int],
    on_ready: Callable[[str], None],
    attach: Callable[[web.Application], None],
) -> None:
    loop, stopping = asyncio.get_running_loop(), asyncio.Event()
    loop.set_default_executor(ThreadPoolExecutor(BLOCKING_THREADS))
    for number in (signal.SIGINT, signal.SIGTERM):
        with suppress(NotImplementedError):  # Windows, where Ctrl-C cancels this task instead.
            loop.add_signal_handler(number, stopping.set)
    mail = mail_server(settings.smtp_url.get_secret_value()) if settings.smtp_url else None
    app = web.Application()
    attach(app)
    desk = FrontDesk(process.application, Limiter(revealed(settings.redis_url)))
    channels = [platform.channel(desk) for platform in platforms]
    for channel in channels:
        channel.attach(app)
    carriers: list[Carrier] = [*channels, *([MailCarrier(mail, desk)] if mail else [])]
    app[CAN_SEND] = {carrier.platform: carrier.is_ready for carrier in carriers}
    add_health_routes(app, process.database, publisher, carriers)
    add_metrics_route(app, process.database, carriers)
    secrets = {form: secret.get_secret_value() for form, secret in settings.intake_secrets.items()}
    add_intake_route(app, secrets, lambda submission: accept(process.application.context(), submission))
    # No access log: URLs hold signatures and sign-in links.
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=STOP_SECONDS)
    async with AsyncExitStack() as stack:
        stack.push_async_callback(_close, desk)
        await runner.setup()
        stack.push_async_callback(runner.cleanup)
        url = await _listen(runner, *address)
        for carrier in carriers:
            _start_courier(stack, process, carrier)
        log.info("Listening on %s, for %s.", url, ", ".join(carrier.platform for carrier in carriers) or "no platform")
        if settings.redis_url:
            log.info("FENFU_REDIS_URL is set, so instructions wait for `fenfu worker`.")
        on_ready(url)
        await stopping.wait()
        log.info("Stopping, once the work that has begun is done.")


async def _listen(runner: web.AppRunner, host: str, port: int) -> str:
    try:
        await web.TCPSite(runner, host, port, backlog=WAITING_CONNECTIONS).start()
    except OSError as error:
        why = os.strerror(error.errno) if error.errno and error.errno > 0 else error.strerror or error
        raise FenfuError(f"Cannot listen on {host}:{port}: {why}. Choose another with --host or --port.") from None
    return f"http://{f'[{host}]' if ':' in host else host}:{runner.addresses[0][1]}"


def _start_courier(stack: AsyncExitStack, process: Process, carrier: Carrier) -> None:
    courier = Courier(process.application, carrier)

    def hear(news: Wake) -> None:
        if news == Wake("outbox", carrier.platform):
            courier.ring()

    process.relay.listeners.append(hear)
    stack.push_async_callback(asyncio.wait, [asyncio.create_task(courier.run())])
    stack.callback(courier.stop)


async def _close(desk: FrontDesk) -> None:
    with suppress(sa.exc.SQLAlchemyError):  # Its leases will run out by themselves.
        await desk.close()
