"""Resident memory of the server and the worker over 50,000 messages, one in 200 of them a mailed chart."""

import asyncio
import random
from itertools import islice
from statistics import mean

import psutil

from tests.bench import workload
from tests.bench.installation import installation, is_an_answer, together
from tests.bench.reports import Mailbox
from tests.bench.results import Result
from tests.bench.slack import Message, Slack

STEPS, IN_A_STEP, REPORTS, CLIENTS = 50, 1000, 5, 10
SETTLED, SMOOTHED = 10, 5  # In steps. Bounded caches fill during the first.
MOST_MB, MOST_GROWTH = 400, 1.05


def measure():
    for name, sizes in asyncio.run(_sizes()).items():
        early, late = mean(sizes[SETTLED - SMOOTHED : SETTLED]), mean(sizes[-SMOOTHED:])
        detail = f"{early:.0f} MB by {SETTLED * IN_A_STEP:,} messages, {late:.0f} MB by {STEPS * IN_A_STEP:,}."
        yield Result(f"Largest size of the {name}", max(sizes), MOST_MB, "MB")
        yield Result(f"Growth of the {name}", late / early, MOST_GROWTH, "x", detail)


async def _sizes():
    chance, sizes = random.Random(0), {"server": [], "worker": []}
    async with (
        Slack().running() as slack,
        Mailbox().running() as mailbox,
        installation(slack, SMTP_URL=mailbox.url) as fenfu,
    ):
        messages, people = fenfu.messages(workload.HIRED), iter(workload.hired())

        async def ask(message):
            assert is_an_answer((await slack.ask(fenfu.url, message)).card), message

        for step in range(1, STEPS + 1):
            await together(CLIENTS, ask, islice(messages, IN_A_STEP - REPORTS))
            for login in islice(people, REPORTS):
                await ask(Message(login, workload.sentence(chance, workload.REPORTS)))
                await mailbox.next_report()
            for name, seen in sizes.items():
                seen.append(psutil.Process(fenfu.processes[name].pid).memory_info().rss / 1e6)
            print(f"{step * IN_A_STEP:,}:", ", ".join(f"{name} {seen[-1]:.0f} MB" for name, seen in sizes.items()))
    return sizes
