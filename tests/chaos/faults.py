"""Each fault leaves the site on its way to recovery, as a supervisor or the platform would."""

import asyncio
import signal


async def kill_server(site, chance):
    await asyncio.to_thread(site.fenfu.replace, site.fenfu.server)


async def kill_standby(site, chance):
    await asyncio.to_thread(site.fenfu.replace, site.fenfu.standbys[0])


async def kill_worker(site, chance):
    await asyncio.to_thread(site.fenfu.replace, chance.choice(site.fenfu.workers))


async def crash_postgres(site, chance):
    await _restart(site.postgres, signal.SIGQUIT, chance)  # No checkpoint: it starts by replaying its log.


async def wipe_redis(site, chance):
    await _restart(site.redis, signal.SIGKILL, chance)


async def freeze_redis(site, chance):
    site.redis.process.send_signal(signal.SIGSTOP)
    try:
        await asyncio.sleep(chance.uniform(2, 6))
    finally:
        site.redis.process.send_signal(signal.SIGCONT)


async def drop_sockets(site, chance):
    for platform in (site.slack, site.wecom):
        if platform.socket is not None:
            await platform.socket.close()


async def refuse_cards(site, chance):
    for method in ("chat.postMessage", "chat.update"):
        site.slack.failures[method] += [chance.choice([429, 500, "drop"]) for _ in range(4)]
    for call in ("aibot_respond_msg", "aibot_send_msg", "message/send"):
        site.wecom.failures.setdefault(call, []).extend([-1] * 3)  # WeCom's "system busy".


EMBEDDED = (kill_server, drop_sockets, refuse_cards)
PRODUCTION = (*EMBEDDED, kill_standby, kill_worker, crash_postgres, wipe_redis, freeze_redis)


async def _restart(server, how, chance):
    await asyncio.to_thread(server.stop, how)
    await asyncio.sleep(chance.uniform(0, 3))
    await asyncio.to_thread(server.start)
