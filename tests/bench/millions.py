"""What Fenfu adds to the bare SQL as the tables grow, and the memory that a long export takes."""

import multiprocessing
import random
import re
import statistics
import time
import uuid
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

import sqlalchemy as sa

import migrations
from core.audit.log import seal
from core.catalog.files import load_catalog
from core.sandbox.reads import Reader
from core.sandbox.source import Source
from core.store import shelves
from core.store.database import Database
from core.store.schema import job
from fenfu.demo.company import fill
from tests import services
from tests.bench import big_catalog, workload
from tests.bench.results import Result
from tests.workers.rig import NOW, Rig
from workers.auditing import signer_of
from workers.runner import Runner

FEW, MANY = 20_000, 1_000_000
ORDERS_EACH = 20  # For each customer, so that a question has as many rows in its answer at either size.
WARM_UP, TIMED = 40, 240
QUESTIONS = (
    "近{days}天每个渠道有多少订单",
    "列出金额最大的{few}笔订单",
    "金额大于{amount}的订单按渠道汇总金额",
    "number of orders with amount over {small} by status",
    "{name}的订单",
    "{name}最近{days}天的订单金额",
    "list the orders of {name}",
    "order amount by channel for {name}",
)
QUANTITIES = {MANY // 5000: 50_000, MANY // 100: 40_000, MANY // 10: 30_000}  # So many orders have at least so much.
ORDERS = """INSERT INTO orders
  (id, order_no, customer_id, product_id, owner_id, quantity, amount, status, channel, created_at)
SELECT 10000 + n, 'BN' || n, customer.id, model.product_id, customer.owner_id,
  CASE WHEN n % 5000 = 0 THEN 50000 WHEN n % 100 = 0 THEN 40000 WHEN n % 10 = 0 THEN 30000 ELSE 1 + n % 9 END,
  100 + n * 7919::bigint % 9000000 / 100.0, model.status, model.channel,
  CAST(:today AS timestamp) - n * 104729::bigint % 30000000 * interval '1 second'
FROM generate_series(0, :count - 1) n
JOIN orders model ON model.id = 1 + n % 1000 JOIN customers customer ON customer.id = 10000 + n / :each"""
AUDIT = """INSERT INTO audit_entry (id, text, signature, position, link, seal)
SELECT 'copy:' || md5(n::text), text, signature, n, link, seal
FROM generate_series(3, :count) n JOIN audit_entry ON position = 2 - n % 2"""


def _run(url, *statements, **values):
    with sa.create_engine(url, poolclass=sa.NullPool, isolation_level="AUTOCOMMIT").connect() as connection:
        for statement in statements:
            connection.execute(sa.text(statement), values)


def _rig(source_url, state_url):
    return Rig(Database(state_url), Source(source_url), load_catalog(services.ROOT / "fenfu/templates/crm"))


class Company:
    """So many orders, and as many entries in the audit log: copies of one real message and its reply."""

    def __init__(self, postgres_url, count):
        self.count = count
        self.urls = source_url, state_url = services.new_database(postgres_url), services.new_database(postgres_url)
        fill(source_url, NOW.date())
        workload.hire(source_url)
        big_catalog.add_customers(source_url, range(count // ORDERS_EACH), [12])
        # Replicas do not check foreign keys, which is several times faster.
        filling = ("SET session_replication_role = replica", ORDERS, "VACUUM ANALYZE")
        _run(source_url, *filling, count=count, each=ORDERS_EACH, today=NOW.date())
        migrations.upgrade(state_url)
        self.rig = _rig(*self.urls)
        found = self.rig.source.read(sa.text("SELECT login FROM employees WHERE title = '销售运营主管'"))
        self.askers, self.chance = [login for (login,) in found], random.Random(0)
        self.runner = Runner(self.rig.application)
        self.rig.say(self.askers[0], "有多少客户")
        self._seal()
        _run(state_url, AUDIT, "VACUUM ANALYZE", count=count)

    def ask(self, pattern):
        """The seconds in the answer's own statement, and all the rest: from the job to its sealed audit entries."""
        name = big_catalog.company(self.chance.randrange(self.count // ORDERS_EACH))[0]
        text = workload.sentence(self.chance, [pattern.replace("{name}", name)])
        self.rig.put(self.chance.choice(self.askers), text)
        [(job_id,)] = self.rig.rows(sa.select(job.c.id).filter_by(state="open", kind="instruction"))
        with _timing_the_table(self.rig.source) as statements:
            started = time.perf_counter()
            self.runner.run(job_id)
            self._seal()
            took = time.perf_counter() - started
        [posted] = self.rig.work()
        assert posted.buttons("why"), f"{text}: {posted.text}"
        return statements[-1], took - statements[-1]

    def close(self):
        self.rig.source.close()
        self.rig.database.close()

    def _seal(self):
        seal(self.rig.database, signer_of(self.rig.context))


@contextmanager
def _timing_the_table(source):
    """Only the driver's time for a table's own statement. Any other query is Fenfu's addition."""
    dialect, table, seconds = source._replica.dialect, Reader.table, []
    execute = dialect.do_execute

    def timed_execute(*arguments):
        started = time.perf_counter()
        execute(*arguments)
        seconds.append(time.perf_counter() - started)

    def timed_table(*arguments):
        dialect.do_execute = timed_execute
        try:
            return table(*arguments)
        finally:
            del dialect.do_execute

    Reader.table = timed_table
    try:
        yield seconds
    finally:
        Reader.table = table


def _added(small, large):
    trips = {small: [], large: []}
    for number in range(WARM_UP + TIMED):
        for company, own in trips.items():  # In turn, to share any other load.
            own.append(company.ask(QUESTIONS[number % len(QUESTIONS)]))
    sums = []
    for company, own in trips.items():
        each = [own[WARM_UP + place :: len(QUESTIONS)] for place in range(len(QUESTIONS))]
        medians = [[statistics.median(column) * 1000 for column in zip(*some, strict=True)] for some in each]
        print(f"{company.count:,} rows, p50 in ms of the SQL and of what is added:")
        for pattern, (sql, added) in zip(QUESTIONS, medians, strict=True):
            print(f"{sql:8.1f} {added:6.1f}  {pattern}")
        sums.append(statistics.mean(added for _, added in medians))
    detail = f"{sums[1]:.1f} ms against {sums[0]:.1f} ms with {FEW:,} rows"
    return Result("Time added to the bare SQL, a million rows", sums[1] / sums[0], 1.2, "x", detail)


def _megabytes(name):
    return int(re.search(rf"{name}:\s*(\d+)", Path("/proc/self/status").read_text())[1]) / 1024


def _export(urls, login, kind, rows):
    """In a process of its own: the seconds, the file's size, and how far the peak of memory rose, both in MB."""
    rig = _rig(*urls)

    def export(count):
        text = f"export the orders with quantity over {QUANTITIES[count] - 1} as {kind}"
        rig.put(login, text, key=uuid.uuid4().hex)
        return rig.work()[-1]

    export(min(QUANTITIES))
    Path("/proc/self/clear_refs").write_text("5")  # Starts the peak afresh.
    before, started = _megabytes("VmRSS"), time.perf_counter()
    posted = export(rows)
    took, rise = time.perf_counter() - started, _megabytes("VmHWM") - before
    assert posted.block("file") and posted.block("file").rows == rows, posted.text
    with rig.database.reading() as connection:
        return took, len(shelves.read_file(connection, posted.block("file").id)) / 2**20, rise


def _exports(company):
    for kind in ("xlsx", "csv"):
        rises = []
        for rows in sorted(QUANTITIES)[1:]:
            with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
                took, size, rise = process.submit(_export, company.urls, company.askers[0], kind, rows).result()
            print(f"{rows:,} rows as {kind}: {took:.1f} s, a file of {size:.1f} MB, peak memory up by {rise:.0f} MB")
            rises.append(rise - 2 * size)  # The finished file is stored in one piece, of which the driver makes a copy.
        name = f"Memory for a 100,000-row {kind} export, less two copies of the file"
        yield Result(name, rises[1] / rises[0], 2, "x that for 10,000 rows")


def measure():
    with ExitStack() as stack:
        postgres = stack.enter_context(services.postgres())
        small, large = (stack.enter_context(closing(Company(postgres.url, count))) for count in (FEW, MANY))
        yield _added(small, large)
        yield from _exports(large)
