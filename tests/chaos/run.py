"""Load and faults together, then the accounts."""

import asyncio
import random
import time
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field

from tests.chaos import faults
from tests.chaos.site import site
from tests.chaos.staff import Staff

RECOVERY_SECONDS = 180
BUSY = """SELECT id FROM job WHERE state = 'open' AND kind = 'instruction'
    UNION ALL SELECT id FROM outbox WHERE state = 'open'"""
ENDINGS = {"approve": {"done"}, "reject": {"rejected"}, "withdraw": {"withdrawn"}, "race": {"done", "withdrawn"}}


@dataclass
class Report:
    instructions: int = 0
    faults: Counter = field(default_factory=Counter)
    endings: Counter = field(default_factory=Counter)
    answered_twice: int = 0
    recovery_seconds: float = 0
    broken: list = field(default_factory=list)  # Every promise that did not hold.
    log: str = ""


async def chaos(production, errands, fault_count, seed, seconds_a_fault=5):
    report, chance = Report(), random.Random(seed)
    kinds = faults.PRODUCTION if production else faults.EMBEDDED
    plan = [fault for _ in range(fault_count) for fault in chance.sample(kinds, len(kinds))][:fault_count]
    async with site(production) as here:
        staff, running = Staff(here, random.Random(seed)), []

        async def load(count):
            for _ in range(count):
                running.append(asyncio.create_task(staff.errand()))
                await asyncio.sleep(seconds_a_fault / count)

        async def strike(fault):
            await asyncio.sleep(chance.uniform(0.2, 0.6) * seconds_a_fault)
            await fault(here, chance)
            report.faults[fault.__name__] += 1

        for fault in plan:
            await asyncio.gather(load(-(-errands // fault_count)), strike(fault))
        calm_since = time.monotonic()
        with suppress(TimeoutError):
            async with asyncio.timeout(RECOVERY_SECONDS):
                await asyncio.gather(*running)
                while await here.state(BUSY) or await staff.open_requests():
                    await asyncio.sleep(0.5)
        report.recovery_seconds = round(time.monotonic() - calm_since)
        report.broken += [f"An errand never ended: {task}" for task in running if task.cancelled()]
        await _account(here, staff, report)
        report.log = here.fenfu.log
    return report


async def _account(here, staff, report):
    report.instructions = len(staff.acknowledged)
    for key in staff.acknowledged:
        if (found := await here.state("SELECT state FROM job WHERE key LIKE :key", key=key)) != [("done",)]:
            report.broken.append(f"The instruction {key} has the jobs {found}")
    cards = [message.words for message in here.slack.messages] + [message.text for message in here.wecom.shown]
    for amount in staff.questions:
        answers = sum(f"{amount:,}" in card for card in cards)
        report.answered_twice += answers > 1
        if not answers:
            report.broken.append(f"The question about {amount} was never answered")
    states = dict(await here.state("SELECT id, state FROM change_request"))
    for change in staff.changes:
        [(applied,)], state = here.fenfu.business(change.times_applied), states.pop(change.request, None)
        report.endings[state] += 1
        if state not in ENDINGS[change.ending] or applied != (state == "done"):
            report.broken.append(f"{change} is {state}, and was applied {applied} times")
    report.broken += [f"Nobody asked for the request {request}" for request in states]
    if "intact" not in (verdict := await asyncio.to_thread(here.fenfu.run, "audit", "verify")):
        report.broken.append(verdict)
