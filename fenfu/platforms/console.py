"""The console, beside the chat page."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import ExitStack

from aiohttp import web

from bots.web.admin.site import AdminSite
from bots.web.config import Staff, WebConfig
from bots.web.sign_in import Sessions
from workers.console.pages import INDEX_SECONDS, follow_the_log, pages_of
from workers.context import Application
from workers.loop import repeating


def add_console(app: web.Application, config: WebConfig, application: Application, staff: Staff) -> None:
    async def indexing(_: web.Application) -> AsyncIterator[None]:
        stack = ExitStack()
        stack.enter_context(repeating("Indexing the audit log", INDEX_SECONDS, lambda: follow_the_log(application)))
        yield
        await asyncio.to_thread(stack.close)

    sessions = Sessions(application.database, config.signing_key)
    app.add_routes(AdminSite(config, sessions, staff, pages_of(application)).table())
    app.cleanup_ctx.append(indexing)
