"""An installation to break: Fenfu's processes, its servers, and both platforms."""

import asyncio
import tempfile
from contextlib import ExitStack, asynccontextmanager
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from zoneinfo import ZoneInfo

import sqlalchemy as sa

from fenfu.demo.company import fill
from tests import services
from tests.e2e.harness import Deployment
from tests.e2e.test_slack import user_of
from tests.fakes.loopback import until
from tests.fakes.slack import FakeSlack
from tests.fakes.wecom import FakeWeCom

RATE_LIMITED, SENT_BEFORE = "45009", "42014"
# The business database keeps its own count of updates, which Fenfu knows nothing of.
COUNTING = {
    "sqlite": ["CREATE TRIGGER counting AFTER UPDATE ON customers BEGIN INSERT INTO updated VALUES (NEW.id); END"],
    "postgresql": [
        "CREATE FUNCTION counting() RETURNS trigger LANGUAGE plpgsql"
        " AS 'BEGIN INSERT INTO updated VALUES (NEW.id); RETURN NEW; END'",
        "CREATE TRIGGER counting AFTER UPDATE ON customers FOR EACH ROW EXECUTE FUNCTION counting()",
    ],
}


@dataclass
class Site:
    fenfu: Deployment
    slack: FakeSlack
    wecom: FakeWeCom
    postgres: services.Server | None
    redis: services.Server | None

    async def state(self, sql, **parameters):
        """Waits for PostgreSQL, if that is down."""
        while True:
            try:
                return await asyncio.to_thread(self.fenfu.state, sql, **parameters)
            except sa.exc.OperationalError:
                await asyncio.sleep(0.5)


@asynccontextmanager
async def site(production):
    """Production is two servers and two workers, on both sockets. Embedded takes Slack over HTTP."""
    async with FakeSlack().running() as slack, FakeWeCom().running() as wecom:
        with ExitStack() as stack:
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="fenfu-chaos-")))
            today = datetime.now(ZoneInfo("Asia/Shanghai")).date()
            fill(f"sqlite:///{folder / 'company.sqlite'}", today)
            settings = slack.settings("socket" if production else "http") | wecom.settings("socket")
            postgres = redis = None
            if production:
                postgres, redis = stack.enter_context(services.postgres()), stack.enter_context(services.redis_server())
                settings |= {name: services.new_database(postgres.url) for name in ("SOURCE_URL", "DATABASE_URL")}
                settings["REDIS_URL"] = redis.url
                fill(settings["SOURCE_URL"], today)
            (folder / "workspace").mkdir()
            fenfu = Deployment(folder / "workspace", folder / "company.sqlite", settings)
            stack.callback(fenfu.stop, kill=True)
            _prepare(fenfu, slack, wecom)
            await asyncio.to_thread(fenfu.start)
            if production:
                await asyncio.gather(asyncio.to_thread(fenfu.start_worker), asyncio.to_thread(fenfu.start_standby))
            await until(lambda: wecom.socket is not None)
            yield Site(fenfu, slack, wecom, postgres, redis)
            # Counts are lost with Redis, and a card that was being sent at a crash is sent again.
            wecom.breaches[:] = [
                one for one in wecom.breaches if RATE_LIMITED not in one[1] and SENT_BEFORE not in one[1]
            ]


def _prepare(fenfu, slack, wecom):
    slack.fenfu_url = wecom.fenfu_url = fenfu.url
    for login, email in fenfu.business("SELECT login, email FROM employees"):
        slack.add_user(user_of(login), email)
        wecom.members[login] = {}
    dialect = sa.make_url(fenfu.settings["SOURCE_URL"]).get_backend_name()
    for statement in ("CREATE TABLE updated (id INTEGER)", *COUNTING[dialect]):
        fenfu.business(statement)
    if dialect == "sqlite":
        writes = fenfu.workspace / "catalog/writes.yaml"
        writes.write_text(writes.read_text().replace("\nchanges:\n", "\nchanges:\n  receipt_table: fenfu_receipts\n"))
