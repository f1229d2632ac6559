"""`fenfu demo`, walked alone in one browser tab as its page suggests."""

import asyncio
import os
import re
import subprocess
import sys

import pytest
from playwright.async_api import expect

from tests.e2e.harness import PATIENCE_SECONDS, eventually

expect.set_options(timeout=30_000)
LABELS = {
    "zh-CN": ("确认", "分配", "已分配给张伟", "同意", "张磊已同意"),
    "en-GB": ("Confirm", "Assign", "Assigned to 张伟", "Approve", "approved by 张磊"),
}


@pytest.fixture
def demo_url(tmp_path):
    """The settings of a real workspace are in its environment, and must be ignored."""
    log, scratch = tmp_path / "demo.log", tmp_path / "scratch"
    scratch.mkdir()
    environment = os.environ | {"FENFU_SOURCE_URL": f"sqlite:///{tmp_path}/real.sqlite", "TMPDIR": str(scratch)}
    with log.open("w") as output:
        command = [sys.executable, "-m", "fenfu", "demo", "--port", "0", "--no-open"]
        demo = subprocess.Popen(command, stdout=output, stderr=output, env=environment, cwd=tmp_path)
    try:
        eventually(lambda: demo.poll() is not None or "The demo is at" in log.read_text())
        yield re.search(r"The demo is at (\S+)", log.read_text())[1]
        demo.terminate()
        assert demo.wait(PATIENCE_SECONDS) == 0
        assert list(scratch.glob("fenfu-demo-*")) == []
    finally:
        demo.kill()
        print(log.read_text())


@pytest.mark.parametrize("locale", LABELS)
async def test_one_person_walks_the_journeys(demo_url, new_page, locale):
    confirm, assign, assigned, approve, approved = LABELS[locale]
    page = await new_page(demo_url, locale=locale)
    stops, cards = page.locator(".stop"), page.locator(".card")

    async def press(label):
        await cards.get_by_role("button", name=label, exact=True).last.click()

    async def become_the_manager():
        await page.locator("#personas").get_by_role("button", name="张磊").click()
        await expect(page.locator("#personas [aria-pressed=true]")).to_contain_text("张磊")

    await stops.nth(0).click()
    await expect(cards.locator(".chart img")).to_have_js_property("naturalWidth", 1008)
    assert await cards.locator("tbody tr").count() > 1

    await stops.nth(1).click()
    await press(confirm)
    await become_the_manager()
    await cards.locator("select").last.select_option(label="张伟")
    await press(assign)
    await expect(page.locator(".card.done .status", has_text="张磊").last).to_contain_text(assigned)

    await stops.nth(2).click()
    await expect(cards.last).to_contain_text("B贸易")
    await become_the_manager()
    await press(approve)
    await expect(page.locator(".card.done .status", has_text=approved).last).to_be_visible()

    await stops.nth(3).click()
    await expect(cards.last).to_contain_text("15:00")
    await press(confirm)
    await expect(page.locator(".card.done").last).to_contain_text("RM-1001")


async def test_a_schedule_and_a_mail_need_no_account(demo_url, new_page):
    page = await new_page(demo_url, locale="en-GB")
    stops, cards = page.locator(".stop"), page.locator(".card")

    await stops.filter(has_text="my schedules").click()
    await expect(cards.last).to_contain_text("17:00")
    await cards.get_by_role("button", name="Pause", exact=True).click()
    await expect(cards.last).to_contain_text("Paused")

    await stops.filter(has_text="mailbox").click()
    await expect(cards.last).to_contain_text("王海燕")
    async with page.context.expect_page() as opened:
        await page.locator(".stop-link").click()
    mailbox = await opened.value
    async with asyncio.timeout(PATIENCE_SECONDS):
        while not await mailbox.locator("header").count():
            await mailbox.reload()
    await expect(mailbox.locator("header")).to_contain_text("wanghaiyan@example.com")
    await expect(mailbox.locator("a[download$='.xlsx']")).to_be_visible()
    await expect(mailbox.locator("article img")).to_have_js_property("naturalWidth", 1008)


async def test_the_console_has_a_week_of_activity_and_teaches_in_one_click(demo_url, new_page):
    page = await new_page(demo_url, locale="en-GB")
    await page.get_by_role("link", name="Console").click()
    await page.get_by_role("link", name="Learning").click()
    for _ in range(PATIENCE_SECONDS):  # Learning is the last thing that the week does.
        if "Version 1" in await page.content():
            break
        await page.wait_for_timeout(1000)
        await page.reload()
    await page.get_by_role("link", name="Overview").click()
    await expect(page.locator("#results .blue rect")).to_have_count(7)
    await expect(page.locator(".tiles")).to_contain_text("Median of 5")
    await page.get_by_role("link", name="Not understood").click()
    await page.locator(".word .option").first.click()
    await expect(page.get_by_role("status")).to_contain_text(re.compile(r"fixes (\d) of \1 "))
    await page.get_by_role("link", name="张磊").click()
    await page.get_by_role("link", name="Approvals").click()
    await page.get_by_role("button", name="Approve").click()
    await expect(page.locator(".card .status")).not_to_contain_text("Waiting")
