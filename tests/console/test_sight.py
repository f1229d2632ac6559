"""Nobody sees data beyond their own permissions."""

import pytest

from core.catalog.access import ConsoleRules
from core.console.sight import Sight
from tests.console.conftest import ADMIN, AUDITOR, HR, REP, REVIEWER, UPGRADE

RAISE = "把李娜的工资改成98765"
GM = "wangjianguo"


@pytest.fixture
async def console(start_console, crm_catalog):
    admins = tuple(f"person:{login}" for login in (ADMIN, REVIEWER, REP, GM))
    rules = ConsoleRules(admins=admins, reviewers=("role:manager",), auditors=("role:it",))
    return await start_console(catalog=crm_catalog.model_copy(update={"console": rules}))


@pytest.mark.parametrize(
    ("asker", "text", "secret", "readers"),
    [
        (HR, RAISE, "98765", {GM}),
        (REP, UPGRADE, "B贸易", {GM, ADMIN, REP}),
        ("yangfan", "金额大于654321的合同", "654321", {GM, ADMIN}),
        ("yangfan", "咕噜咕噜654321", "654321", {GM, ADMIN}),
        (HR, "库存大于654321的产品", "654321", {GM, ADMIN, REP, AUDITOR}),
    ],
)
async def test_a_trace_opens_to_those_whose_rights_cover_it(console, asker, text, secret, readers):
    console.say(asker, text)
    for login in (GM, ADMIN, REP, AUDITOR):
        visitor = await console.visitor(login)
        listing, timeline = await visitor.get("/traces"), await visitor.get(f"/traces/{console.trace_of(text)}")
        assert "Received" in timeline.text
        assert (secret in listing.html, secret in timeline.html) == (login in readers,) * 2, login


async def test_a_request_opens_to_those_involved_and_those_who_see_its_rows(console):
    console.say(REP, UPGRADE)
    console.say(HR, RAISE)
    upgrade, pay = (entry["details"]["request"] for entry in console.audited("request"))
    expected = {GM: (True, True), ADMIN: (True, False), REVIEWER: (True, False), "liuyang": (False, False)}
    for login, sees in (expected | {AUDITOR: (False, False)}).items():
        visitor = await console.visitor(login)
        pages = "".join([(await visitor.get(f"/approvals{path}")).html for path in ("", f"/{upgrade}", f"/{pay}")])
        assert ("B贸易" in pages, "98,765" in pages or "98765" in pages) == sees, login


async def test_trying_as_someone_shows_only_what_both_see(console, company_sql):
    owned = "SELECT name FROM customers WHERE owner_id = (SELECT id FROM employees WHERE login = :login)"
    [(theirs,), *_] = company_sql(owned, login="yangfan")
    manager, admin = await console.visitor(REVIEWER), await console.visitor(ADMIN)

    async def tried(visitor, asker, text):
        return (await visitor.post("/catalog/try", asker=asker, text=text)).text.partition("was changed or sent.")[2]

    assert theirs in await tried(admin, "person:yangfan", "我的客户")
    assert theirs not in await tried(manager, "person:yangfan", "我的客户")
    count = "客户有多少个"
    as_themselves, as_the_gm = await tried(manager, "", count), await tried(manager, "role:gm", count)
    assert as_the_gm.endswith(as_themselves) and not (await tried(admin, "role:gm", count)).endswith(as_themselves)

    [(salary,)] = company_sql("SELECT salary FROM employees WHERE login = 'lina'")
    assert f"{int(salary):,}" in await tried(await console.visitor(GM), "role:hr", "李娜的工资")
    await admin.post("/catalog/entry", section="metrics", names="秘密数", entity="employees", value="sum(salary)")
    for text in ("李娜的工资", "工资大于1的员工有多少", "李娜的秘密数", RAISE):
        assert f"{int(salary):,}" not in await tried(admin, "role:hr", text)
        assert console.audited()[-1]["details"]["outcome"] == "denied", text


async def test_a_schedules_sentence_stays_hidden_from_the_admin_who_pauses_it(console, admin):
    console.say(HR, "每周一早上9点把工资大于87654的员工发给我")
    listing = await admin.get("/schedules")
    assert "87654" not in listing.html and "Beyond your data permissions" in listing.text
    assert "Resume" in (await admin.post("/schedules", id=listing.value("id"), move="pause")).text
    paused = console.audited("schedule")[-1]
    assert paused["actor"] == ADMIN
    for path in ("/traces", f"/traces/{paused['trace_id']}"):
        assert "87654" not in (await admin.get(path)).html
    assert "87654" in (await (await console.visitor(GM)).get("/schedules")).html


async def test_a_receipt_shows_only_the_fields_that_its_reader_may_use(console, crm_catalog):
    sight = Sight(crm_catalog, console.rig.context.directory.person(REP))
    assert sight.readable_part("customers", {"name": "A", "credit_limit": 5, "gone": 1}) == {"name": "A"}
