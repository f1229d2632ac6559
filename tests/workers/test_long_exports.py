"""An export of more rows than its answer holds."""

import csv
import io
import json

import pytest
import sqlalchemy as sa
from python_calamine import CalamineWorkbook

from core.plan import query as q
from core.plan.steps import Deliver, Read
from core.sandbox.reads import Reader
from core.store import audit_log, shelves
from tests.workers.rig import NOW, listing
from workers import exporting
from workers.replies import find_reply

REP, DIRECTOR = "zhangwei", "wanghaiyan"
HELD = 5
ORDERS = listing("orders", "order_no", "amount")
ALL = "SELECT order_no FROM orders ORDER BY id"
LARGE = q.Compare(left=q.ref("amount"), op=">", right=q.Constant(value=100_000))
LINES = {
    "list": (ORDERS,),
    "csv": (Read(query=ORDERS, export="csv"),),
    "large first": (Read(query=ORDERS, export="csv", emphasis=({"style": "top", "where": LARGE},)),),
    "mailed": (Read(query=ORDERS, export="csv"), Deliver(to=(DIRECTOR,), by="mail")),
}


@pytest.fixture
def rig(new_rig, monkeypatch):
    monkeypatch.setattr(Reader.table, "__defaults__", (HELD,))
    return new_rig(LINES, can_mail=True)


def content(rig, posted):
    with rig.database.reading() as connection:
        return shelves.read_file(connection, posted.block("file").id)


def numbers(rig, posted):
    return [row[0] for row in csv.reader(io.StringIO(content(rig, posted).decode("utf-8-sig")))][1:]


def stored(rig, sql):
    return [row[0] for row in rig.source.read(sa.text(sql))]


def audited_rows(rig):
    entries = sa.select(audit_log.entries.c.text).order_by(audit_log.entries.c.arrival)
    return [entry["details"]["rows"] for (text,) in rig.rows(entries) if (entry := json.loads(text))["kind"] == "reply"]


def test_the_button_exports_every_row_and_the_log_has_their_number(rig):
    [answer] = rig.say(DIRECTOR, "list")
    _, [posted] = rig.press(DIRECTOR, answer.buttons("export")[0])
    rows = CalamineWorkbook.from_filelike(io.BytesIO(content(rig, posted))).get_sheet_by_index(0).to_python()[1:]
    assert [row[0] for row in rows] == stored(rig, ALL)
    assert posted.text.startswith(f"Export: {len(rows):,} rows")
    assert audited_rows(rig) == [HELD, len(rows)]


def test_it_runs_under_the_askers_rights(rig):
    [posted] = rig.say(REP, "csv")
    own = rig.context.directory.person(REP).key
    assert numbers(rig, posted) == stored(rig, f"SELECT order_no FROM orders WHERE owner_id = {own} ORDER BY id")


def test_marked_rows_still_come_first(rig):
    [posted] = rig.say(DIRECTOR, "large first")
    assert numbers(rig, posted) == stored(rig, "SELECT order_no FROM orders ORDER BY amount <= 100000, id")


@pytest.mark.parametrize(("limit", "value"), [("EXPORT_CAP", 50), ("MOST_BYTES", 2000)])
def test_past_a_limit_the_first_rows_are_exported_and_the_card_says_so(rig, monkeypatch, limit, value):
    monkeypatch.setattr(exporting, limit, value)
    [posted] = rig.say(DIRECTOR, "csv")
    found = numbers(rig, posted)
    assert HELD < len(found) <= exporting.EXPORT_CAP
    assert len(content(rig, posted)) <= exporting.MOST_BYTES
    assert found == stored(rig, ALL)[: len(found)]
    assert f"more rows than the first {len(found)} in this file" in posted.text
    assert audited_rows(rig) == [len(found)]


@pytest.mark.parametrize(
    ("asker", "blocked", "count"), [(DIRECTOR, (), None), (DIRECTOR, ("secret",), HELD), (REP, (), HELD)]
)
def test_mail_holds_no_row_that_escaped_the_checks_on_it(rig, crm_catalog, asker, blocked, count):
    rig.publish(crm_catalog.model_copy(update={"blocked_words": blocked}))
    own, sent = rig.say(asker, "mailed")
    assert len(numbers(rig, own)) > HELD
    assert numbers(rig, sent) == numbers(rig, own)[:count]


def test_rights_that_give_another_statement_do_not_run_it(rig):
    [answer] = rig.say(DIRECTOR, "list")
    reply = find_reply(rig.context, answer.buttons("export")[0].target.partition(":")[0])
    made = exporting.export_all(rig.context, reply.outcome, "csv", rig.context.words(), reply.calendar, REP, NOW)
    assert (made.rows, made.is_cut) == (HELD, True)
