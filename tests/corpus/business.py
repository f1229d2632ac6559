"""One business of the corpus: its database, the catalog that `fenfu init` would infer, and its sentences.

Each folder holds schema.sql, rows.py, views.sql (for the gold queries alone) and sentences.yaml.
"""

import sqlite3
from contextlib import closing
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import Literal
from zoneinfo import ZoneInfo

from ruamel.yaml import YAML

from core.catalog.introspect import infer_catalog
from core.frozen import Frozen
from core.interpreter import Interpreter
from core.policy.directory import Directory
from core.sandbox.source import Source
from tests.corpus.judge import agrees
from tests.corpus.making import NOW, Tables

HERE = Path(__file__).parent
NAMES = sorted(path.parent.name for path in HERE.glob("*/sentences.yaml"))
VERDICTS = ("right", "declined", "wrong")


class Case(Frozen):
    say: str
    sql: str | tuple[str, ...] = ()  # Any one of them is right. With none, the sentence must not be answered.
    follows: bool = False  # It continues the conversation of the sentence before.
    ordered: bool = False
    chart: str | None = None
    export: str | None = None
    known: Literal["declined", "wrong"] | None = None  # A miss that has not been mended yet.

    @property
    def queries(self):
        return (self.sql,) if isinstance(self.sql, str) else self.sql


@dataclass(frozen=True)
class Result:
    case: Case
    verdict: str

    @property
    def is_new_miss(self):
        return VERDICTS.index(self.verdict) > VERDICTS.index(self.case.known or "right")


class Business:
    def __init__(self, name, scratch):
        self.folder, self.file = HERE / name, scratch / f"{name}.sqlite"
        with closing(sqlite3.connect(self.file)) as connection, connection:
            connection.executescript(self._text("schema.sql"))
            import_module(f"tests.corpus.{name}.rows").fill(Tables(connection))
        self.cases = [Case(**case) for case in YAML(typ="safe").load(self._text("sentences.yaml"))]
        self.gold = sqlite3.connect(self.file)
        self.gold.executescript(self._text("views.sql"))
        self.source = Source(f"sqlite:///{self.file}")
        catalog = infer_catalog(self.source)
        directory = Directory(catalog, self.source)
        self.interpreter, self.admin = Interpreter(catalog, self.source, directory), directory.person("admin")
        self.now = NOW.replace(tzinfo=ZoneInfo(catalog.calendar.timezone))

    def ask(self, text, memory=None):
        return self.interpreter.respond(text, self.admin, self.now, memory)

    def results(self):
        turn = None
        for case in self.cases:
            turn = self.ask(case.say, turn.memory if case.follows else None)
            yield Result(case, self.verdict(case, turn.outcome))

    def verdict(self, case, outcome):
        if outcome.kind not in ("answer", "preview"):
            return "declined" if case.queries else "right"
        if (
            outcome.kind == "preview"
            or case.chart not in (None, outcome.read.chart)
            or case.export != outcome.read.export
        ):
            return "wrong"
        golds = (self.gold.execute(sql).fetchall() for sql in case.queries)
        return "right" if any(agrees(outcome.table.rows, gold, case.ordered) for gold in golds) else "wrong"

    def close(self):
        self.gold.close()
        self.source.close()

    def _text(self, name):
        return (self.folder / name).read_text(encoding="utf-8")
