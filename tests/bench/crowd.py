"""1,000 people at once, played by Locust against a server on loopback."""

import asyncio
import json
import os
import resource
import sys
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path
from statistics import median

from tests.bench import workload
from tests.bench.installation import installation, is_an_answer
from tests.bench.results import Result
from tests.bench.slack import Slack
from tests.services import ROOT

EACH = 3
LOCUST_SECONDS, DRAIN_SECONDS = 120, 600
ACK_SECONDS = 3
OPEN_FILES = 8192


def measure():
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(OPEN_FILES, hard)), hard))
    requests, answers, seconds = asyncio.run(_rush())
    expected = Counter({f"D{login}": EACH for login in workload.hired()})
    first = sorted(request["at"] for request in requests)[: workload.HIRED]
    print(f"{len(requests):,} requests, the first {len(first):,} within {first[-1] - first[0]:.1f} s.")
    detail = f"{answers.total():,} answers within {seconds:.0f} s."
    yield Result("Messages lost", (expected - answers).total(), 0, detail=detail)
    yield Result("Messages answered twice", (answers - expected).total(), 0)
    yield Result("Requests refused", sum(request["failed"] for request in requests), 0)
    waits = [request["seconds"] for request in requests]
    yield Result("Slowest acknowledgement", max(waits), ACK_SECONDS, "s", f"p50 {median(waits) * 1000:.0f} ms.")


async def _rush():
    answers = Counter()
    async with Slack().running() as slack, installation(slack) as fenfu:
        await slack.ask(fenfu.url, next(fenfu.messages(1)))
        slack.on_card = lambda card: answers.update([card["channel"]] * is_an_answer(card))
        requests = await _locust(fenfu.url, fenfu.deployment.workspace / "requests.json")
        with suppress(TimeoutError):
            async with asyncio.timeout(DRAIN_SECONDS):
                while answers.total() < len(requests):
                    await asyncio.sleep(0.1)
        seconds = time.time() - min(request["at"] for request in requests)
        await fenfu.finish()
    return requests, answers, seconds


async def _locust(url, results):
    people = workload.HIRED
    options = f"--headless --only-summary --loglevel ERROR -u {people} -r {people} -t {LOCUST_SECONDS} -H {url}"
    command = [sys.executable, "-m", "locust", "-f", str(Path(__file__).with_name("locustfile.py")), *options.split()]
    environment = os.environ | {"CROWD_EACH": str(EACH), "CROWD_REQUESTS": str(results)}
    locust = await asyncio.create_subprocess_exec(*command, cwd=ROOT, env=environment)
    await locust.wait()
    return json.loads(results.read_text())
