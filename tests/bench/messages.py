"""From a signed webhook to a delivered table card, beside the floor, in interleaved rounds."""

import asyncio
import time
from itertools import islice
from statistics import mean, median

from tests.bench.floor import floor
from tests.bench.installation import has_table, installation, is_an_answer, together
from tests.bench.results import Result
from tests.bench.slack import Slack

PEOPLE = 200
ROUNDS, WARM_UP, ONE_BY_ONE, IN_A_BURST, CLIENTS = 5, 500, 100, 500, 10
LIMIT = 3


def measure():
    ours, bare = asyncio.run(_rounds())
    for name, rounds in (("Fenfu", ours), ("Floor", bare)):
        print(name, ", ".join(f"{what} {median(one[what] for one in rounds):.1f}" for what in rounds[0]))
    for what, title in (("p50 ms", "Webhook to card, p50"), ("CPU ms", "CPU per message")):
        ratios = sorted(mine[what] / theirs[what] for mine, theirs in zip(ours, bare, strict=True))
        yield Result(title, median(ratios), LIMIT, "x the floor", f"Rounds: {ratios[0]:.2f} to {ratios[-1]:.2f}.")


async def _rounds():
    async with Slack().running() as slack, installation(slack) as fenfu:
        with floor(slack) as bare:
            messages, tables = fenfu.messages(PEOPLE), []

            async def ask_fenfu(message):
                trip = await slack.ask(fenfu.url, message)
                assert is_an_answer(trip.card), (message, trip.card["text"])
                tables.append(has_table(trip.card))
                return trip

            def ask_floor(message):
                return slack.ask(bare.url, message)

            for ask in (ask_fenfu, ask_floor):
                await together(CLIENTS, ask, islice(messages, WARM_UP))
            ours, theirs = [], []
            for _ in range(ROUNDS):
                await fenfu.finish()
                theirs.append(await _round(bare, ask_floor, messages))
                ours.append(await _round(fenfu, ask_fenfu, messages))
            print(f"{len(tables):,} answers, {mean(tables):.0%} of them tables.")
            return ours, theirs


async def _round(contender, ask, messages):
    trips = sorted([(await ask(message)).answered for message in islice(messages, ONE_BY_ONE)])
    await contender.finish()
    before, started = contender.cpu_seconds(), time.perf_counter()
    await together(CLIENTS, ask, islice(messages, IN_A_BURST))
    rate = IN_A_BURST / (time.perf_counter() - started)
    await contender.finish()
    cpu = {name: (seconds - before[name]) * 1000 / IN_A_BURST for name, seconds in contender.cpu_seconds().items()}
    times = {"p50 ms": median(trips) * 1000, "p95 ms": trips[int(0.95 * ONE_BY_ONE)] * 1000}
    return times | {"messages/s": rate, "CPU ms": sum(cpu.values())} | cpu
