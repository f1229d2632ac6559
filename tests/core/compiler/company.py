"""Talking to the demo company, and checking its answers against SQL."""

import sqlite3
from contextlib import closing, contextmanager
from datetime import datetime
from zoneinfo import ZoneInfo

import sqlalchemy as sa

from core.catalog.introspect import infer_catalog
from core.interpreter import Interpreter
from core.memory import Memory
from core.policy.directory import Directory
from core.sandbox.source import Source
from tests.corpus.judge import agrees

WEDNESDAY = datetime(2026, 6, 17, 10, tzinfo=ZoneInfo("Asia/Shanghai"))
GM, DIRECTOR, MANAGER, REP = "wangjianguo", "wanghaiyan", "zhanglei", "zhangwei"
ACCOUNTANT, HR, IT, ENGINEER = "zhengxiaoyu", "wujing", "fengtao", "zhuangyan"

# Pieces of gold SQL.
THIS_YEAR = "BETWEEN '2026-01-01' AND '2026-12-31 23:59:59'"
LAST_YEAR = "BETWEEN '2025-01-01' AND '2025-12-31 23:59:59'"
APRIL = "BETWEEN '2026-04-01' AND '2026-04-30 23:59:59'"
MAY = "BETWEEN '2026-05-01' AND '2026-05-31 23:59:59'"
ORDERS = "orders o JOIN customers c ON c.id = o.customer_id JOIN products p ON p.id = o.product_id"
SALES = (
    "contracts k JOIN customers c ON c.id = k.customer_id JOIN products p ON p.id = k.product_id "
    "JOIN employees e ON e.id = k.owner_id WHERE k.status = 'signed'"
)


class Company:
    def __init__(self, catalog, source):
        self.catalog, self.source, self.directory = catalog, source, Directory(catalog, source)
        self.interpreter = Interpreter(catalog, source, self.directory)

    def turn(self, *texts, who=GM, now=WEDNESDAY, memory=None, calendar=None):
        """The last turn of a conversation. Its memory goes through JSON, as it does between workers."""
        for text in texts:
            turn = self.interpreter.respond(text, self.directory.person(who), now, memory, calendar)
            memory = Memory.model_validate_json(turn.memory.model_dump_json())
        return turn

    def say(self, *texts, **circumstances):
        return self.turn(*texts, **circumstances).outcome

    def answer(self, *texts, **circumstances):
        outcome = self.say(*texts, **circumstances)
        assert outcome.kind == "answer", outcome
        return outcome

    def rows(self, sql):
        with self.source.engine.begin() as connection:
            result = connection.execute(sa.text(sql))
            return [tuple(row) for row in result] if result.returns_rows else []

    def column(self, sql):
        return [row[0] for row in self.rows(sql)]

    def check(self, answer, sql, ordered=False):
        gold = self.rows(sql)
        assert any(map(any, gold)), "An empty gold answer would prove little."
        assert agrees(answer.table.rows, gold, ordered), f"{answer.table.rows[:4]} for {gold[:4]} from {answer.sql}"


@contextmanager
def inferred(tmp_path_factory, script):
    """A company straight after `init`, on the SQLite database that the script makes."""
    file = tmp_path_factory.mktemp("inferred") / "data.sqlite"
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript(script)
    with closing(Source(f"sqlite:///{file}")) as source:
        yield Company(infer_catalog(source), source)
