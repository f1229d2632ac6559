"""Every page in Chromium, empty and full, at the width of a desktop and of a phone."""

import pytest
from playwright.async_api import expect

from core.compiler.compile import Compiler
from core.store.database import Database
from tests.console.conftest import ADMIN, REP, REVIEWER
from tests.workers.rig import GROUP
from workers.console.pages import pages_of

expect.set_options(timeout=30_000)
DESKTOP, PHONE = {"width": 1280, "height": 900}, {"width": 360, "height": 740}
MARKUP = "<img src=x onerror=alert(1)>"
IS_SOUND = 'document.documentElement.scrollWidth <= innerWidth && !document.querySelector("main img")'
TABS = [
    "/catalog?section=defaults",
    "/catalog?section=rules",
    *(f"/approvals?tab={t}" for t in ("review", "access", "ended")),
]
QUERIES = {"/catalog/entry": "?section=terms", "/catalog/compare": "?to=1"}
PATHS = [page.path.rstrip("/") for page in pages_of(None) if page.method == "GET"]
FIXED = [path + QUERIES.get(path, "") for path in PATHS if "{" not in path] + TABS


async def signed_in(new_page, console, login, **options):
    page = await new_page(console.link(login), **options)
    await expect(page.locator("#menu")).to_be_visible()
    return page


async def is_sound(page):
    """Nothing sticks out sideways at either width, and no markup came alive."""
    is_sound_here = await page.evaluate(IS_SOUND)
    await page.set_viewport_size(PHONE if page.viewport_size == DESKTOP else DESKTOP)
    return is_sound_here and await page.evaluate(IS_SOUND)


async def walk(page, console, paths):
    texts = {}
    for path in paths:
        assert (await page.goto(f"{console.url}/admin{path}")).status == 200, path
        assert await is_sound(page), path
        texts[path] = await page.locator("main").inner_text()
    return texts


async def test_every_page_when_empty(console, new_page):
    page = await new_page(link := console.link(ADMIN))
    await expect(page.locator("#menu")).to_be_visible()
    texts = await walk(page, console, [*FIXED, "/traces?action=message"])
    assert (
        "没有找到" in texts["/traces?action=message"]
        and "还没有定时任务" in texts["/schedules"]
        and "没有要教的词" in texts["/not-understood"]
    )
    await page.get_by_role("link", name="English").click()
    await page.get_by_role("link", name="Overview").click()
    await expect(page.locator("#results")).to_contain_text("No instructions in this period")
    await page.get_by_role("link", name="Chat", exact=True).click()
    await expect(page.locator("#me")).to_contain_text("周敏")
    await page.locator("#to-console").click()
    await page.get_by_role("button", name="Sign out").first.click()
    await expect(page.locator("#door")).to_contain_text("Sign in with your link")
    await page.goto(link)
    await expect(page.locator("#bad-link")).to_be_visible()


@pytest.fixture
async def busy(start_console, postgres_state_url, company_sql, monkeypatch):
    """On PostgreSQL, so that every page is drawn from both kinds of state database."""
    monkeypatch.setattr("core.interpreter.Compiler", Compiler)  # Its own, since a name changes.
    console = await start_console(database := Database(postgres_state_url))
    company_sql("UPDATE customers SET name = name || :markup WHERE name LIKE 'B贸易%'", markup=MARKUP)
    for text in (
        f"把B贸易有限公司{MARKUP}的等级改成A级",
        "今年的回笼是多少",
        "今年的回款额是多少",
        "展会来的鱼苗有多少",
        f"{MARKUP}的客户",
    ):
        console.say(REP, text)
    console.say(REP, "每周一早上9点把上周的销售额发给我")
    console.say(REP, "哪些产品缺货", GROUP.model_copy(update={"chat": MARKUP}))
    console.say(MARKUP, "hello")
    yield console
    database.close()


async def test_every_page_when_full_and_markup_stays_text(busy, new_page):
    page = await signed_in(new_page, busy, ADMIN, locale="en-GB")
    await page.goto(f"{busy.url}/admin/learning")
    await page.get_by_role("button", name="Learn now").click()
    await expect(page.get_by_role("status")).to_contain_text("Learning has started")
    busy.rig.work()
    request = f"/approvals/{busy.audited('request')[0]['details']['request']}"
    trace = f"/traces/{busy.trace_of(f'{MARKUP}的客户')}"
    with_activity = [path for path in FIXED if not path.startswith("/catalog")]  # Those are filled below.
    texts = await walk(page, busy, [*with_activity, request, trace, "/learning/1"])
    assert len([path for path in PATHS if "{" in path]) == 3
    for path in ("/not-understood", "/traces", trace, request, "/people", "/groups"):
        assert MARKUP in texts[path], path
    assert "09:00" in texts["/schedules"] and "回笼" in texts["/learning"]
    await page.goto(f"{busy.url}/admin")
    assert await page.locator("#results svg rect").count() > 1

    await page.goto(f"{busy.url}/admin/not-understood")
    await page.locator(".word", has_text="鱼苗").get_by_placeholder("Words that Fenfu knows").fill("线索")
    await page.keyboard.press("Enter")
    await expect(page.get_by_role("status")).to_contain_text("fixes 1 of 1")
    assert await is_sound(page)

    await page.goto(f"{busy.url}/admin/catalog/entry?section=terms")
    await page.get_by_label("Names").fill(f"小微户\n{MARKUP}")
    await page.locator("[name=entity]").select_option("customers")
    await expect(page.locator("[data-entity=customers]")).to_be_visible()
    await page.get_by_label("Condition").fill("level = 'C'")
    await page.get_by_role("button", name="Save to the draft").click()
    await page.get_by_role("link", name="Try a sentence").click()
    await page.get_by_label("Asked as").select_option(f"person:{REP}")
    await page.get_by_label("Sentence").fill("我的小微户")
    await page.get_by_role("button", name="Try it").click()
    await expect(page.locator(".card")).to_contain_text(MARKUP)
    assert await is_sound(page)
    await page.get_by_role("button", name="Save for replay").click()
    await expect(page.locator(".rows")).to_contain_text("Fixed")
    await page.get_by_role("button", name="Publish").click()
    await page.get_by_role("link", name="Roll back…").last.click()
    await expect(page.locator(".changes")).to_contain_text(MARKUP)
    assert await is_sound(page)
    await page.get_by_role("button", name="Roll back to version 1").click()
    await expect(page.get_by_role("status")).to_contain_text("Rolled back")

    await page.goto(f"{busy.url}/admin/schedules")
    page.once("dialog", lambda dialog: dialog.accept())
    await page.get_by_role("button", name="Delete").click()
    await expect(page.locator(".empty")).to_contain_text("No schedules yet")

    reviewer = await signed_in(new_page, busy, REVIEWER, locale="en-GB", viewport=PHONE)
    await reviewer.get_by_role("link", name="Approvals").click()
    await reviewer.get_by_text("Reject…").click()
    await reviewer.locator("details[open] input[name=typed]").fill(MARKUP)
    await reviewer.keyboard.press("Enter")
    await expect(reviewer.locator(".card.refused")).to_contain_text(f"张磊: “{MARKUP}”")
    assert await is_sound(reviewer)
