import re
from dataclasses import replace
from datetime import date, datetime, timedelta
from decimal import Decimal

import pytest

from bots.web.admin.plots import Plot, Series
from core.audit import retention
from core.audit.log import seal
from core.audit.signing import signer_for
from core.catalog.tools import Tool
from core.console import indexing
from core.store import jobs, learned_versions, model_usage, rooms, tool_health, trace_index
from core.store.database import utc_now
from tests.console.conftest import ADMIN, KEY, REP, REVIEWER, UPGRADE
from tests.workers.rig import GROUP
from workers.auditing import record, signer_of


def waiting_request(console):
    console.say(REP, UPGRADE)
    return console.audited("request")[-1]["details"]["request"]


async def test_the_overview_counts_what_happened(start_console, state, monkeypatch):
    monkeypatch.setattr(indexing, "BATCH", 7)  # So that messages and their results fall into different batches.
    console = await start_console(state)
    for text in ("有多少客户", "哪些产品缺货", "石头城的客户", "李娜的工资", "谢谢"):
        console.say(REP, text)
    request = waiting_request(console)
    console.rig.later = timedelta(minutes=20)
    await (await console.visitor(REVIEWER)).post("/approvals/press", verb="approve", target=f"{request}.own")
    with state.transaction() as connection:
        model_usage.add(connection, model_usage.Usage(date.today(), "m", "plan", REP, 3, 1, 900, 100, Decimal("1.5")))
    admin = await console.visitor(ADMIN)
    await admin.get("")
    text = (await admin.get("")).text
    assert "Succeeded 60.0% 3 of 5 Asked back 20.0% 1 of 5 Declined 20.0% 1 of 5 Failed 0.0% 0 of 5" in text
    assert "Time to approve 20 min Median of 1" in text
    assert "Cost 1.50 · 1,000 tokens · calls 3, failed 1" in text


async def test_the_overview_shows_a_tool_that_is_down_and_drift(start_console, crm_catalog):
    tools = {"rooms": Tool.model_construct(openapi={})}
    console = await start_console()
    console.rig.application._current = replace(
        console.rig.context, catalog=crm_catalog.model_copy(update={"tools": tools})
    )
    with console.rig.database.transaction() as connection:
        tool_health.locked(connection, "rooms")
        tool_health.write(connection, tool_health.Health("rooms", 5, utc_now(), utc_now(), "timeout"))
        for days_ago, confidence in ((2, 0.9), (1, 0.6)):
            point = learned_versions.DriftPoint(date.today() - timedelta(days_ago), 1, "product", 30, confidence, 0.9)
            learned_versions.note_drift(connection, point)
    seen = await (await console.visitor(ADMIN)).get("")
    assert re.search(r"rooms Down since .* Down ", seen.text)
    assert re.findall(r"Products · (\d+%)", seen.text) == ["90%", "60%"]


async def test_only_the_approver_decides_and_the_timeline_has_it_all(console, admin, company_sql):
    request, level = waiting_request(console), "SELECT level FROM customers WHERE name LIKE 'B贸易%'"
    press = {"verb": "approve", "target": f"{request}.own"}
    refused = await admin.post("/approvals/press", **press)
    assert (refused.status, "张磊" in refused.text, company_sql(level)) == (409, True, [("C",)])
    reviewer = await console.visitor(REVIEWER)
    assert (await reviewer.get("/approvals")).value("target") == press["target"]
    await reviewer.post("/approvals/press", **press)
    console.rig.work()
    assert company_sql(level) == [("A",)]
    timeline = await admin.get("/traces", trace=console.trace_of(UPGRADE).upper())
    steps = re.findall(r"<b>([^<]+)</b> *(\w*)", timeline.html.partition("timeline")[2])
    people = [step for step in steps if step[1]]
    assert people == [
        ("Received", "张伟"),
        ("Previewed", "张伟"),
        ("Button pressed", "周敏"),
        ("Approved", "张磊"),
        ("Button pressed", "张磊"),
        ("Carried out", "张伟"),
    ]
    assert len(re.findall(r"\d\d:\d\d:\d\d\.\d{3}<small>", timeline.html)) == len(steps)


async def test_a_doubtful_change_waits_in_the_review_queue(console, monkeypatch):
    monkeypatch.setattr("core.approvals.opening.REVIEW_BELOW_SCORE", 2)
    monkeypatch.setattr("core.approvals.opening.REVIEW_ABOVE_RISK", 0)
    request, reviewer = waiting_request(console), await console.visitor(REVIEWER)
    assert request not in (await reviewer.get("/approvals")).text
    assert "Yours to decide" in (await reviewer.get("/approvals", tab="review")).text
    await reviewer.post("/approvals/press", verb="reject", target=f"{request}.own", typed="wrong one")
    assert request in (await reviewer.get("/approvals", tab="ended")).text
    assert console.audited("request")[-1]["details"]["reason"] == "wrong one"


async def test_access_is_granted_by_whoever_may_grant_it(console):
    [refusal] = console.say(REP, "B贸易的信用额度")
    console.rig.press(REP, refusal.letter.card.buttons[0])
    other, reviewer = await console.visitor("liuyang"), await console.visitor(REVIEWER)
    assert "B贸易" not in (await other.get("/approvals", tab="access")).html
    press = {"verb": "grant_timed", "target": (await reviewer.get("/approvals", tab="access")).value("target")}
    assert (await other.post("/approvals/press", **press)).status == 409
    assert "Granted for a time" in (await reviewer.post("/approvals/press", **press)).text


def log_clicks(console, count):
    """One a minute up to now, by two people in turn."""
    with console.rig.database.transaction() as connection:
        for number in range(count):
            console.rig.later = timedelta(minutes=number - count)
            details = {"room": {"platform": "slack"}}
            record(console.rig.context, connection, f"t{number}", "click", (REP, "lina")[number % 2], details)
    console.rig.later = timedelta()


async def test_traces_are_searched_and_paged(start_console, state):
    console = await start_console(state)
    admin = await console.visitor(ADMIN)
    log_clicks(console, 60)

    async def found(**query):
        seen = await admin.get("/traces", **query)
        numbers = [int(link.removeprefix("/traces/t")) for link in seen.links("/traces/t")]
        while older := re.search(r'href="/admin([^"]*)">Older', seen.html):
            seen = await admin.get(older[1].replace("&amp;", "&"))
            numbers += [int(link.removeprefix("/traces/t")) for link in seen.links("/traces/t")]
        return numbers

    assert await found() == list(range(59, -1, -1))
    assert await found(person="李娜", action="click") == list(range(59, 0, -2))
    assert await found(action="receipt") == []
    moments = [datetime.fromisoformat(console.audited("click")[n]["at"]) + timedelta(hours=8) for n in (10, 13)]
    since, until = (moment.replace(tzinfo=None).isoformat() for moment in moments)
    assert await found(since=since, until=until) == [12, 11, 10]


async def test_the_index_is_pruned_with_the_log(console, admin):
    console.say(REP, "鱼苗有多少")
    assert "鱼苗" in (await admin.get("/not-understood")).text
    database, signer = console.rig.database, signer_of(console.rig.context)
    seal(database, signer)
    assert retention.prune(
        database, signer, [signer.public_key, signer_for(KEY).public_key], utc_now() + timedelta(31), 30
    )
    with database.statement() as connection:
        jobs.enqueue(connection, "prune_trace_index", {})
    console.rig.work()
    assert console.rig.rows(trace_index.unknown_words.select()) == []
    assert "鱼苗" not in (await admin.get("/traces")).text


async def test_a_groups_clearance_is_set_and_audited(console, admin):
    console.say(REP, "哪些产品缺货", GROUP)
    place = {"platform": GROUP.platform, "chat": GROUP.chat}
    assert (await admin.post("/groups", **place | {"chat": "typo"}, clearance="cleared")).status == 404
    await admin.post("/groups", **place, clearance="private-only")
    with console.rig.database.reading() as connection:
        assert rooms.clearance_of(connection, GROUP) == "private-only"
    assert console.audited()[-1]["details"] == {
        "action": "clear_group",
        **place,
        "before": "normal",
        "after": "private-only",
    }


async def test_people_are_listed_with_their_identities_and_strangers_apart(console, admin):
    console.say(REP, "谢谢")
    console.say("newcomer", "hello")
    seen = await admin.get("/people", find="张伟")
    assert "People: 1" in seen.text and f"plain {REP}" in seen.text and "plain newcomer" in seen.text
    assert "Has not written" in (await admin.post("/people/forget", platform="plain", user=REP, find="张伟")).text
    pages = [(await admin.get("/people", page=number)).links("/traces?person") for number in (1, 2)]
    assert len({*pages[0], *pages[1]}) == len(console.rig.context.directory.everyone()) > len(pages[0])


def test_stacked_bars_stand_on_each_other_under_a_round_top():
    low, high = Series("low", "blue", [10, None]), Series("high", "red", [20, 5])
    plot = Plot("stacked", [date(2026, 6, 1), date(2026, 6, 2)], [low, high], "{:g}".format)
    assert plot.ticks() == [(0, "40"), (50, "20"), (100, "0")]
    assert [(m.x, m.y, m.height) for series in (low, high) for m in plot.marks(series)] == [
        (25, 75, 25),
        (25, 25, 50),
        (75, 87.5, 12.5),
    ]


def test_a_percentile_is_within_a_bucket_of_the_truth():
    assert indexing.percentile({"142": 95, "189": 5}, 0.95) == pytest.approx(1, rel=0.025)
    assert indexing.percentile({"142": 94, "189": 6}, 0.95) == pytest.approx(10, rel=0.025)
    assert indexing.percentile({}, 0.5) is None
