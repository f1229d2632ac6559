"""Whether WeCom takes the robot's secret."""

import asyncio

import aiohttp

from bots.wecom.config import SocketConfig
from bots.wecom.connection import Connection
from core.errors import FenfuError

_SECONDS = 10


async def try_subscribing(config: SocketConfig) -> None:
    """WeCom drops the robot's other connection for this one, so hold its lease first."""
    try:
        async with (
            aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(_SECONDS)) as http,
            http.ws_connect(config.url) as socket,
        ):
            connection = Connection(socket, _SECONDS)
            reading = asyncio.create_task(connection.read(lambda request_id, body: None))
            try:
                await connection.request("aibot_subscribe", {"bot_id": config.bot_id, "secret": config.secret})
            finally:
                reading.cancel()
    except (aiohttp.ClientError, OSError) as error:
        raise FenfuError(
            f"Could not reach WeCom's socket ({type(error).__name__}). Check the firewall and FENFU_WECOM_BOT_WS_URL."
        ) from None
