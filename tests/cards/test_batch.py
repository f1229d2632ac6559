import subprocess
import sys
from datetime import date

import pytest

from cards.batch import batch_reply
from core.errors import note
from core.language.calendar import Period
from core.outcomes import Exposure, Preview, Question, Refusal, Remark, TimeReading
from core.plan import query as q
from core.plan.steps import Change, Plan
from tests.cards.plans import AMOUNT, LINE, answer, query

SAID = note("denied.entity", entity="contracts")


def test_an_answer_has_every_raw_row_and_its_first_period(crm_catalog, zh):
    asked = query("contracts", q.Column(value=q.ref("id"), hidden=True), LINE, AMOUNT)
    periods = (Period(start=date(2026, 5, 1), end=None), Period(start=date(2025, 5, 1), end=date(2025, 6, 1)))
    times = tuple(TimeReading(phrase="x", period=period) for period in periods)
    rows = tuple((n, "pc", "1280000.00") for n in range(25))
    reply = batch_reply(answer(crm_catalog, asked, rows, chart="bar", times=times, recipients=()), zh)
    assert "1,280,000.00" in reply.pop("text")
    assert reply == {
        "kind": "answer",
        "columns": ["合同ID", "产品线", "合同金额合计"],
        "rows": [[n, "pc", "1280000.00"] for n in range(25)],
        "period": {"start": "2026-05-01", "end": None},
        "chart": "bar",
        "recipients": [],
    }


@pytest.mark.parametrize(("op", "approvers", "affected"), [("update", ("superior",), [4]), ("insert", (), [])])
def test_a_preview_names_its_rows_and_columns(zh, op, approvers, affected):
    change = Change(entity="customers", op=op, values={"level": "A"})
    preview = Preview(
        plan=Plan(goal="x", catalog_version="v1", steps=(change,)),
        change=change,
        write="change_customer_level",
        keys=(4,),
        row_labels=("B",),
        before=({"level": "C"},),
        after=({"level": "A"},),
        approvers=approvers,
        exposure=Exposure(),
    )
    reply = batch_reply(preview, zh)
    assert "A级" in reply.pop("text")
    written = {"table": "customers", "op": op, "affected": affected, "set": {"level": "A"}}
    assert reply == {"kind": "preview", **written, "approval": bool(approvers)}


@pytest.mark.parametrize(
    ("outcome", "kind"),
    [
        (Question(asks=SAID), "question"),
        (Remark(says=SAID), "question"),
        (Refusal(kind="denied", reason=SAID), "denied"),
        (Refusal(kind="unsupported", reason=SAID), "unsupported"),
    ],
)
def test_the_other_kinds(zh, outcome, kind):
    reply = batch_reply(outcome, zh)
    assert reply["kind"] == kind
    assert "「合同」" in reply["text"]


def test_the_drawing_libraries_load_only_when_used():
    modules = "import sys, cards.batch, cards.charts, cards.exports; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", modules], capture_output=True, text=True, check=True).stdout.split()
    assert {"cards.charts", "matplotlib", "xlsxwriter"} & set(loaded) == {"cards.charts"}
