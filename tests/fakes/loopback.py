"""What the fake platforms share."""

import asyncio
import time
from contextlib import asynccontextmanager

from aiohttp import web


@asynccontextmanager
async def serving(app):
    """Gives the app's address."""
    runner = web.AppRunner(app, shutdown_timeout=0.2, access_log=None)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    try:
        yield f"http://127.0.0.1:{runner.addresses[0][1]}"
    finally:
        await runner.cleanup()


async def until(look, seconds=60):
    """What `look` returns, once that is true."""
    deadline = time.monotonic() + seconds
    while not (found := look()):
        assert time.monotonic() < deadline, f"{look.__qualname__} did not come true in {seconds} s"
        await asyncio.sleep(0.01)
    return found
