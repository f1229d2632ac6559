"""Fenfu as in production: one server and one worker, on PostgreSQL with fsync and on Redis."""

import asyncio
import tempfile
from contextlib import ExitStack, asynccontextmanager
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from fenfu.demo.company import fill
from tests import services
from tests.bench import workload
from tests.bench.floor import Contender
from tests.e2e.harness import Deployment, eventually


@dataclass
class Installation(Contender):
    deployment: Deployment

    def messages(self, people):
        return workload.messages([login for (login,) in self.deployment.business(workload.REPS)], people)

    async def finish(self):
        """Sealing the audit log is part of what a message costs."""
        unsealed = "SELECT 1 FROM audit_entry WHERE position IS NULL LIMIT 1"
        await asyncio.sleep(2)
        await asyncio.to_thread(eventually, lambda: not self.deployment.state(unsealed))


@asynccontextmanager
async def installation(slack, **settings):
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="fenfu-bench-")))
        postgres = stack.enter_context(services.postgres(durable=True))
        redis = stack.enter_context(services.redis_server())
        settings |= {name: services.new_database(postgres.url) for name in ("SOURCE_URL", "DATABASE_URL")}
        fill(settings["SOURCE_URL"], date.today())
        workload.hire(settings["SOURCE_URL"])
        (unused := folder / "empty.sqlite").touch()
        fenfu = Deployment(folder, unused, settings | slack.settings() | {"REDIS_URL": redis.url})
        stack.callback(fenfu.stop, kill=True)
        await asyncio.to_thread(fenfu.start)
        ours = {"server": fenfu.server, "worker": fenfu.workers[0]}
        yield Installation(fenfu.url, ours | {"PostgreSQL": postgres.process, "Redis": redis.process}, fenfu)


def is_an_answer(card):
    """A question, a refusal or an apology has no Why button."""
    buttons = (button for block in card["blocks"] if block["type"] == "actions" for button in block["elements"])
    return any("why" in button["value"] for button in buttons)


def has_table(card):
    """An answer of one row has none."""
    return any(block["type"] == "table" for block in card["blocks"])


async def together(clients, ask, messages):
    """Each client sends its next message once the last has been answered."""
    messages = iter(messages)

    async def client():
        for message in messages:
            await ask(message)

    await asyncio.gather(*(client() for _ in range(clients)))
