import json
from contextlib import closing
from dataclasses import replace
from datetime import timedelta

import pytest
import sqlalchemy as sa

from core.catalog.files import load_catalog
from core.sandbox.source import Source
from core.store import audit_log, change_requests
from core.tools.address import Address
from tests.fakes import crm as fake_crm
from tests.tools.catalogs import write_catalog
from tests.workers.rig import Rig


class ToolRig(Rig):
    def __init__(self, database, source, catalog, crm):
        self.crm, self.tools = crm, {"crm": Address.model_validate(crm.address)}
        super().__init__(database, source, catalog)

    @property
    def request(self):
        """The latest."""
        table = change_requests.table
        [(request_id,), *_] = self.rows(sa.select(table.c.id).order_by(sa.text("rowid DESC")))
        with self.database.reading() as connection:
            return change_requests.find(connection, request_id)

    def work(self):
        """Also the jobs that those jobs make."""
        return super().work() + super().work()

    def confirm(self, user, text):
        """What is posted once the asker has confirmed it and any countdown has run."""
        self.say(user, text)
        posted = self.say(user, f"confirm {self.request.id}")
        return posted + self.wait(31 if self.request.state == "counting_down" else 0)

    def wait(self, seconds, times=1):
        posted = []
        for _ in range(times):
            self.later += timedelta(seconds=seconds)
            self.hurry()
            posted += self.work()
        return posted

    def run_out(self, seconds=10):
        """Lets time pass until the request has ended."""
        posted = []
        for _ in range(60):
            if self.request.state not in ("running", "waiting"):
                return posted
            posted += self.wait(seconds)
        raise AssertionError(f"It is still {self.request.state}.")

    def audited(self, kind):
        texts = self.rows(sa.select(audit_log.entries.c.text).order_by(audit_log.entries.c.arrival))
        return [entry["details"] for entry in (json.loads(text) for (text,) in texts) if entry["kind"] == kind]

    def _build(self, catalog):
        return replace(super()._build(catalog), tools=self.tools)


@pytest.fixture(scope="session")
def tool_catalog(tmp_path_factory):
    return load_catalog(write_catalog(tmp_path_factory.mktemp("catalog")))


@pytest.fixture
def crm():
    with fake_crm.running() as service:
        yield service


@pytest.fixture
def rig(sqlite_state, crm_url, tool_catalog, crm):
    with closing(Source(crm_url)) as source:
        yield ToolRig(sqlite_state, source, tool_catalog, crm)
