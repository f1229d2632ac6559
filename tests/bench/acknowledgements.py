"""How soon Slack is acknowledged, beside bare Bolt with one INSERT, message by message in turn."""

import asyncio
from itertools import islice
from statistics import median

from tests.bench.floor import bare_bolt
from tests.bench.installation import installation
from tests.bench.results import Result
from tests.bench.slack import Slack, event_of

PEOPLE = 200
WARM_UP, TIMED = 100, 500
PAUSE_SECONDS = 0.01
LIMIT = 1.5


def measure():
    ours, bare = (median(times[WARM_UP:]) * 1000 for times in asyncio.run(_times()))
    yield Result("Acknowledgement, p50", ours / bare, LIMIT, "x bare Bolt", f"{ours:.2f} ms against {bare:.2f} ms.")


async def _times():
    """Fenfu answers every message too. Each request comes after the same pause, with no other work under way."""
    ours, theirs = [], []
    async with Slack().running() as slack, installation(slack) as fenfu:
        with bare_bolt() as bare:
            for message in islice(fenfu.messages(PEOPLE), WARM_UP + TIMED):
                await asyncio.sleep(PAUSE_SECONDS)
                ours.append((await slack.ask(fenfu.url, message)).acknowledged)
                await asyncio.sleep(PAUSE_SECONDS)
                sent, acknowledged = await slack.send(bare.url, event_of(message))
                theirs.append(acknowledged - sent)
    return ours, theirs
