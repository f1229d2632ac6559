"""From a signed webhook to a mail with a pie chart in it, beside the floor, in interleaved rounds."""

import asyncio
import email
import random
import time
from contextlib import asynccontextmanager
from statistics import median

from aiosmtpd.smtp import SMTP

from tests.bench import workload
from tests.bench.floor import floor
from tests.bench.installation import installation
from tests.bench.results import Result
from tests.bench.slack import PATIENCE_SECONDS, Message, Slack

ROUNDS, REPORTS, FLOOR_MESSAGES = 5, 20, 100
LIMIT = 20


class Mailbox:
    def __init__(self):
        self.received = asyncio.Queue()

    @asynccontextmanager
    async def running(self):
        listening = asyncio.get_running_loop().create_server(lambda: SMTP(self, hostname="bench"), "127.0.0.1", 0)
        async with await listening as server:
            self.url = f"smtp://127.0.0.1:{server.sockets[0].getsockname()[1]}?from=fenfu@example.com"
            yield self

    async def handle_DATA(self, server, session, envelope):
        self.received.put_nowait((time.perf_counter(), envelope.content))
        return "250 OK"

    async def next_report(self):
        """When it came."""
        arrived, content = await asyncio.wait_for(self.received.get(), PATIENCE_SECONDS)
        assert "image/png" in [part.get_content_type() for part in email.message_from_bytes(content).walk()]
        return arrived


def measure():
    rounds = asyncio.run(_rounds())[1:]  # The first warms up.
    ours, bare = (median(times) * 1000 for times in zip(*rounds, strict=True))
    ratio = median(mine / theirs for mine, theirs in rounds)
    yield Result("Mailed pie chart, p50", ratio, LIMIT, "x the floor", f"{ours:.0f} ms against {bare:.1f} ms.")


async def _rounds():
    chance, people, rounds = random.Random(0), iter(workload.hired()), []
    async with (
        Slack().running() as slack,
        Mailbox().running() as mailbox,
        installation(slack, SMTP_URL=mailbox.url) as fenfu,
    ):

        async def report():
            started = time.perf_counter()
            await slack.ask(fenfu.url, Message(next(people), workload.sentence(chance, workload.REPORTS)))
            return await mailbox.next_report() - started

        with floor(slack) as bare:
            for _ in range(1 + ROUNDS):
                ours = [await report() for _ in range(REPORTS)]
                await fenfu.finish()
                trips = [await slack.ask(bare.url, Message("anyone", "anything")) for _ in range(FLOOR_MESSAGES)]
                rounds.append((median(ours), median(trip.answered for trip in trips)))
    return rounds
