import re
import time
from dataclasses import replace
from types import SimpleNamespace

import pytest

from bots.web import sign_in
from bots.web.admin.rendering import FOLDER
from bots.web.admin.wording import phrases
from cards.slack import blocks as slack_blocks
from cards.wecom import markdown as wecom_markdown
from core.catalog.access import ConsoleRules
from core.catalog.references import broken_references
from fenfu.platforms.web import demo_tour
from tests.console.conftest import ADMIN, AUDITOR, KEY, REP, REVIEWER
from tests.workers.rig import GROUP
from workers.console.pages import pages_of

PAGES = [page for page in pages_of(None) if page.method == "GET"]
FORMS = [page.path for page in pages_of(None) if page.method == "POST"]
EVERYTHING = [
    "",
    "/not-understood",
    "/catalog",
    "/learning",
    "/traces",
    "/approvals",
    "/schedules",
    "/people",
    "/groups",
]


def menu(seen):
    return re.findall(r'href="/admin([^"]*)"', re.search(r'<nav id="menu".*?</nav>', seen.html, re.S)[0])


@pytest.mark.parametrize(
    ("login", "sections", "forms"),
    [
        (ADMIN, EVERYTHING, FORMS),
        (REVIEWER, ["/not-understood", "/learning", "/approvals"], ["/learning/suggestion", "/approvals/press"]),
        (AUDITOR, [path for path in EVERYTHING if path != "/not-understood"], []),
    ],
)
async def test_each_seat_has_its_own_pages_and_forms(console, login, sections, forms):
    visitor = await console.visitor(login)
    assert menu(await visitor.get("")) == sections
    statuses = {path: (await visitor.get(path)).status for path in EVERYTHING[1:]}
    assert statuses == {path: 200 if path in sections else 403 for path in statuses}
    answers = {path: (await visitor.post(path)).status for path in FORMS}
    assert [path for path, status in answers.items() if status != 403] == forms
    assert 503 not in answers.values()


async def test_nothing_opens_without_a_session_or_without_a_seat(console):
    for visitor, status in ((console.stranger(), 401), (await console.visitor(REP), 403)):
        seen = [await visitor.get(re.sub(r"\{\w+\}", "1", page.path).rstrip("/")) for page in PAGES]
        seen += [await visitor.post(path) for path in FORMS]
        assert {one.status for one in seen} == {status}
        assert all('id="door"' in one.html for one in seen)


async def test_every_form_needs_its_own_sessions_token_and_origin(console, admin):
    other = await console.visitor(ADMIN)
    for path in FORMS:
        for token in ("", "错", other.token):
            assert "out of date" in (await admin.post(path, token=token)).text
        elsewhere = {"Origin": "https://elsewhere.example"}
        assert (await admin.client.post(f"/admin{path}", data={"token": admin.token}, headers=elsewhere)).status == 403
    assert console.audited() == []
    assert (await admin.get("/groups")).value("token") == admin.token


async def test_a_seat_is_lost_with_its_role_and_a_session_can_be_ended(console, admin, crm_catalog):
    auditor = await console.visitor(AUDITOR)
    await admin.post("/people/sign-out", login=AUDITOR)
    assert (await auditor.get("")).status == 401
    assert (await admin.get("")).status == 200
    console.publish_files(crm_catalog.model_copy(update={"console": ConsoleRules(admins=("person:WangHaiyan",))}))
    assert (await admin.get("")).status == 403
    assert (await (await console.visitor("wanghaiyan")).get("")).status == 200


async def test_a_sign_in_is_audited_and_a_leavers_session_opens_nothing(console, admin, company_sql):
    assert [entry["actor"] for entry in console.audited("sign_in")] == [ADMIN]
    company_sql("UPDATE employees SET status = 'terminated' WHERE login = :login", login=ADMIN)
    console.forget_people()
    assert [(await admin.get("")).status, (await admin.post("/learning/train")).status] == [401, 401]
    assert "me" not in await (await admin.client.get("/chat/session")).json()


async def test_only_the_demo_on_loopback_needs_no_sign_in(start_console):
    real, demo = await start_console(), await start_console(tour=demo_tour())
    assert (await real.stranger().get("", **{"as": ADMIN})).status == 401
    visitor = demo.stranger()
    assert menu(await visitor.get("")) == EVERYTHING
    assert menu(await visitor.get("", **{"as": REVIEWER}))[0] == "/not-understood"
    assert (await visitor.client.get("/admin", headers={"X-Forwarded-For": "203.0.113.9"})).status == 401
    assert (await visitor.client.get("/admin", headers={"Host": "elsewhere.example"})).status == 421


async def test_links_keep_the_path_that_a_proxy_serves_it_under(start_console):
    console = await start_console(public_url="https://intranet.example/fenfu")
    response = await (await console.visitor(ADMIN)).client.get("/admin/groups", headers={"Host": "intranet.example"})
    assert {path[:7] for path in re.findall(r'(?:href|src|action)="([^"]*)', await response.text())} == {"/fenfu/"}


@pytest.fixture
def bot(console):
    """With the chat page on, as a worker would know it."""
    rig, context = console.rig, console.rig.context
    platforms = {**context.platforms, "web": context.platforms["plain"]}
    rig.application._current = replace(context, platforms=platforms, public_url=console.url, signing_key=KEY)
    return rig


async def test_the_bot_sends_a_link_that_opens_both_pages_once(console, bot):
    [card] = bot.say(ADMIN, "登录")
    link, visitor = card.block("text").text, console.stranger()
    assert link.startswith(f"{console.url}/admin#sign-in=")
    token = {"token": link.partition("=")[2]}
    assert (await visitor.client.post("/chat/sign-in", json=token)).status == 200
    assert (await visitor.get("")).status == 200
    assert (await (await visitor.client.get("/chat/session")).json())["me"]["login"] == ADMIN
    assert (await console.stranger().client.post("/chat/sign-in", json=token)).status == 401
    assert token["token"] not in str([console.audited(kind) for kind in ("console", "message", "reply")])
    assert f"]({link})" in wecom_markdown.pages(card.letter.card, wecom_markdown.APP)[0].content
    assert link in str(slack_blocks._text(card.block("text"), 3000)[0]["elements"][0]["elements"][0]["url"])


async def test_the_bots_link_is_short_lived_and_never_goes_to_a_group(console, bot, monkeypatch):
    assert all("sign-in=" not in card.text and "private chat" in card.text for card in bot.say(REP, "sign in", GROUP))
    monkeypatch.setattr(sign_in, "time", SimpleNamespace(time=lambda: time.time() - 11 * 60))
    link = bot.say(REP, "Sign in")[0].block("text").text
    assert link.startswith(f"{console.url}/#sign-in=")
    assert (await console.stranger().client.post("/chat/sign-in", json={"token": link.partition("=")[2]})).status == 401


async def test_without_an_address_the_bot_says_what_is_missing(console):
    assert "FENFU_PUBLIC_URL" in console.rig.say(ADMIN, "console")[0].text


async def test_a_bad_address_is_explained(start_console, state):
    admin = await (await start_console(state)).visitor(ADMIN)
    for path, status, says in [
        ("/traces?since=yesterday", 400, "is not a time"),
        ("/traces?since=0001-01-01T00:00", 400, "is not a time"),
        ("/traces?before=x", 400, "whole number"),
        ("/traces?trace=nothing", 404, "No trace has the id nothing"),
        ("/traces?path=x&self=y&person=x%00", 200, "Nothing found"),
        ("/people?page=" + "9" * 30, 400, "whole number"),
        ("/people?find=" + "x" * 4001, 400, "4000 characters"),
        ("?days=1000", 400, "not a choice"),
        ("/catalog/compare?to=9", 404, "no such thing"),
        ("/catalog/entry?section=roles", 400, "not a choice"),
        ("/approvals/%00", 404, "no such thing"),
        ("/nowhere", 404, "no such thing"),
        ("/learning/" + "9" * 12, 404, "no such thing"),
        ("/learning?before=" + "9" * 12, 200, "Nothing learned yet"),
        ("/catalog/compare?to=" + "9" * 12, 404, "no such thing"),
        ("/catalog/versions?before=" + "9" * 12, 200, "Version 1"),
        ("/traces?before=" + "9" * 12, 200, "Signed in"),
        ("/not-understood?page=" + "9" * 12, 200, "Nothing to teach"),
        ("/approvals?page=" + "9" * 12, 200, "Nothing is waiting"),
    ]:
        seen = await admin.get(path)
        assert (seen.status, says in seen.text) == (status, True), path


@pytest.mark.parametrize("holder", ["superior", "role:nobody", "zhoumin"])
def test_a_seat_must_name_a_role_or_a_person(crm_catalog, holder):
    [(place, _)] = broken_references(crm_catalog.model_copy(update={"console": ConsoleRules(auditors=(holder,))}))
    assert place[:2] == ("console", "auditors")


def test_both_languages_word_everything_alike():
    def blanks(language):
        return {key: set(re.findall(r"\{(\w+)", text)) for key, text in phrases(language).items()}

    assert blanks("zh") == blanks("en")
    pages = "".join(file.read_text(encoding="utf-8") for file in (FOLDER / "templates").iterdir())
    code = "".join(file.read_text(encoding="utf-8") for file in (FOLDER.parents[2] / "workers/console").glob("*.py"))
    used = set(re.findall(r'\b(?:t|phrases)\("([\w.-]+)"[,)]', pages + code))
    used |= {f"problem.{key}" for key in re.findall(r'Declined\("(\w+)"', code)}
    used |= {f"act.{key}" for key in re.findall(r'audit\(connection, "(\w+)"', code)}
    assert len(used) > 150
    assert used - set(phrases("en")) == set()
