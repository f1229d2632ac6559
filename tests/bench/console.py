"""How the console's pages slow down as the audit log grows: python -m tests.bench.console [ENTRIES]

The log and its index are filled by SQL with copies of one real message and its reply, spread over 180 days.
Times are this thread's CPU, for the page's queries and its HTML.
"""

import statistics
import sys
import tempfile
import time
from datetime import date, timedelta
from importlib.resources import files
from pathlib import Path
from zoneinfo import ZoneInfo

import migrations
from bots.web.admin.pages import Visit
from bots.web.admin.rendering import Frame
from core.catalog.files import load_catalog
from core.console import indexing
from core.sandbox.source import Source
from core.store.database import Database
from fenfu.demo.company import fill
from tests.workers.rig import Rig
from workers.console.pages import pages_of

FEW, REINDEXED, ROUNDS = 10_000, 5000, 7
FROM_NUMBERS = "WITH RECURSIVE n(i) AS (SELECT {first} UNION ALL SELECT i + 1 FROM n WHERE i < {last}) "
LOG = """INSERT INTO audit_entry (id, text, signature, position, link, seal)
SELECT 'copy:' || i, replace(text, '{trace}', printf('%012x', (i + 1) / 2)), signature, i, '', ''
FROM n CROSS JOIN audit_entry ON position = 2 - i % 2"""
INDEX = """INSERT INTO trace_event SELECT i, datetime('now', -((i + 1) / 2 * 7919 % 15552000) || ' seconds'),
printf('%012x', (i + 1) / 2), 'person' || ((i + 1) / 2 % 200), iif(i % 2, 'message', 'answer') FROM n"""
# One sentence in ten has one of 500 unknown words.
WORDS = """INSERT INTO unknown_word SELECT 'word' || (position / 20 % 500), position, at, actor, '["rep", "staff"]'
FROM trace_event WHERE position BETWEEN {first} AND {last} AND position % 20 = 1"""
LONG_AGO = date.today() - timedelta(170)
VISITS = {
    "Overview": ("/", {"days": "90"}),
    "Not understood": ("/not-understood", {}),
    "Traces": ("/traces", {}),
    "Traces of a person": ("/traces", {"person": "person7", "action": "answer"}),
    "Traces of long ago": ("/traces", {"until": str(LONG_AGO)}),
    "A search that finds nothing": ("/traces", {"action": "receipt"}),
    "One timeline": ("/traces/{id}", {"id": f"{4321:012x}"}),
    "People": ("/people", {}),
}


def page_times(rig):
    pages = {page.path: page for page in pages_of(rig.application) if page.method == "GET"}
    person, seats = rig.context.directory.person("zhoumin"), frozenset({"admin"})
    around = {"me": person, "seats": seats, "menu": [], "here": "", "token": "", "done": None, "personas": []}
    times = {}
    for name, (path, given) in VISITS.items():
        rounds = []
        for _ in range(ROUNDS):
            started = time.thread_time()
            view = pages[path].respond(Visit(person, seats, "en", given, {}))
            Frame(rig.context.catalog, "en", "").render(view, around | {"given": given, "again": lambda **_: ""})
            rounds.append(time.thread_time() - started)
        times[name] = statistics.median(rounds) * 1000
    return times


def grow(rig, first, last):
    with rig.database.transaction() as connection:
        trace = connection.exec_driver_sql("SELECT trace_id FROM reply").scalar()
        for statement in (FROM_NUMBERS + LOG, FROM_NUMBERS + INDEX, WORDS):
            connection.exec_driver_sql(statement.format(first=first, last=last, trace=trace))


def indexing_rate(rig, last):
    with rig.database.transaction() as connection:
        connection.exec_driver_sql(f"DELETE FROM trace_event WHERE position > {last - REINDEXED}")
    started = time.thread_time()
    indexing.catch_up(rig.database, ZoneInfo("UTC"), REINDEXED // indexing.BATCH)
    return REINDEXED / (time.thread_time() - started)


def main(many):
    with tempfile.TemporaryDirectory() as folder:
        company, state = f"sqlite:///{folder}/company.sqlite", f"sqlite:///{folder}/state.sqlite"
        fill(company, date(2026, 6, 17))
        migrations.upgrade(state)
        rig = Rig(Database(state), Source(company), load_catalog(Path(str(files("fenfu") / "templates/crm"))))
        rig.say("zhangwei", "有多少客户")
        pages_of(rig.application)[0].respond(Visit(rig.context.directory.person("zhoumin"), frozenset(), "en", {}, {}))
        grow(rig, 3, FEW)
        few = page_times(rig)
        grow(rig, FEW + 1, many)
        print(f"| Page | {FEW:,} entries | {many:,} entries | Ratio |\n|---|--:|--:|--:|")
        for name, milliseconds in page_times(rig).items():
            print(f"| {name} | {few[name]:.0f} ms | {milliseconds:.0f} ms | {milliseconds / few[name]:.1f} |")
        print(f"Indexing: {indexing_rate(rig, many):,.0f} entries a second")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 1_000_000)
