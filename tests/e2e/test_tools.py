"""Fifty rows go to a CRM that has a bad day, under two real workers, over PostgreSQL and Redis."""

import json
import shutil
from collections import Counter
from datetime import datetime
from itertools import count
from zoneinfo import ZoneInfo

from cards.plain import plain_text
from tests.e2e.harness import eventually
from tests.e2e.test_running import BARE, say, sent
from tests.fakes import crm as fake_crm
from tests.tools.catalogs import write_catalog

BUSY = (429, {"Retry-After": "1"}, {})
# By the number of the request. A call that hangs has made its lead.
FATES = {5: BUSY, 9: "hang", 16: BUSY, 22: 503, 23: 503, 24: 503, 25: 503, 34: "drop", 41: BUSY, 47: "hang"}


def test_fifty_leads_are_created_and_none_twice(deploy_production):
    with fake_crm.running() as crm:
        numbers = count(1)
        crm.always = lambda heard: FATES.get(next(numbers))
        fenfu = deploy_production(start=False, TOOLS=json.dumps({"crm": crm.address}), **BARE)
        shutil.rmtree(fenfu.workspace / "catalog")
        catalog = write_catalog(fenfu.workspace / "catalog")
        quick = "rate: 20/second\n    timeout_seconds: 1\n    pause_seconds: 1"
        (catalog / "crm.yaml").write_text((catalog / "crm.yaml").read_text().replace("rate: 1000/second", quick))
        writes = (catalog / "writes.yaml").read_text()
        (catalog / "writes.yaml").write_text(writes.replace("\nchanges:\n", "\nchanges:\n  bulk_rows: 100\n"))
        now = f"{datetime.now(ZoneInfo('Asia/Shanghai')):%Y-%m-%d %H:%M:%S}"
        fenfu.business("UPDATE leads SET created_at = '2020-01-01 00:00:00'")
        fenfu.business(
            "UPDATE leads SET created_at = :now, owner_id = (SELECT id FROM employees WHERE login = 'zhangwei') "
            "WHERE id IN (SELECT id FROM leads ORDER BY id LIMIT 50)",
            now=now,
        )
        fenfu.start().start_worker()

        say(fenfu, "ask", "把最近7天的线索同步到CRM")
        [(request,)] = eventually(lambda: fenfu.state("SELECT id FROM change_request"))
        say(fenfu, "confirm", f"确认 {request}")
        eventually(lambda: fenfu.state("SELECT 1 FROM change_request WHERE state = 'awaiting_approval'"))
        assert crm.heard == []
        for number in range(3):
            say(fenfu, f"approve{number}", f"同意 {request}", user="zhanglei", chat=f"chat{number}")
        eventually(lambda: any("已发送 50 条" in plain_text(envelope.card) for envelope in sent(fenfu)))

        leads = fenfu.business("SELECT 'lead-' || id FROM leads WHERE created_at = :now", now=now)
        assert Counter(lead["ref"] for lead in crm.created) == {ref: 1 for (ref,) in leads}
        assert len(leads) == 50
        assert len(crm.heard) >= 50 + len(FATES)
        told = [
            envelope.card.title for envelope in sent(fenfu) if envelope.person and envelope.person.login == "fengtao"
        ]
        assert told == ["外部CRM不可用", "外部CRM已恢复"]
        assert fake_crm.TOKEN not in fenfu.log
        fenfu.run("audit", "verify")
