"""A real Chromium."""

import pytest


@pytest.fixture
async def browser(chromium_path):
    from playwright.async_api import async_playwright

    async with async_playwright() as playwright:
        # Chromium's sandbox refuses to start as root, as in most containers.
        options = {"args": ["--no-proxy-server"], "chromium_sandbox": False}
        chromium = await playwright.chromium.launch(executable_path=chromium_path, **options)
        yield chromium
        await chromium.close()


@pytest.fixture
async def new_page(browser):
    """Each page is in a browser profile of its own. A script error or a breach of the page's policy fails the test."""
    faults = []

    async def open_page(url, **options):
        context = await browser.new_context(**{"locale": "zh-CN", "viewport": {"width": 1280, "height": 900}} | options)
        context.set_default_timeout(60_000)
        page = await context.new_page()
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", lambda said: "Content Security Policy" in said.text and faults.append(said.text))
        await page.goto(url)
        return page

    yield open_page
    assert faults == []
