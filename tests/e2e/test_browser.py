"""The three journeys in Chromium, with each person signed in by a link in a browser profile of their own."""

import asyncio

import pytest
from playwright.async_api import expect

from tests.e2e import journeys

READ_CARDS = """cards => cards.map(card => ({
    text: card.innerText,
    buttons: [...card.querySelectorAll("button")].map(button => button.innerText),
    chart: [...card.querySelectorAll(".chart img")].some(image => image.naturalWidth > 0),
    whispered: Boolean(card.closest(".whispered")),
    // Holding on to a card keeps its buttons as they are now, like a tab that has not heard of a redraw.
    held: (window.held ??= []).push({card, buttons: [...card.querySelectorAll("button")]}) - 1,
}))"""
PRESS_HELD = """([held, label]) => {
    const {card, buttons} = window.held[held];
    const button = buttons.find(button => button.textContent === label);
    if (card.isConnected) return button;
    button.click();
    return null;
}"""


class Browsers:
    """A `journeys.Driver`."""

    def __init__(self, fenfu, pages):
        self.fenfu = fenfu
        self.pages = pages

    async def say(self, login, text):
        page = await self._open(login, "group")
        await page.locator("#text").fill(text)
        await page.keyboard.press("Enter")
        await expect(page.locator(".mine .bubble").last).to_have_text(text, timeout=30_000)

    async def seen_by(self, login):
        seen = []
        for room in ("private", "group"):
            page = await self._open(login, room)
            for card in await page.locator(".card").evaluate_all(READ_CARDS):
                in_group, handle = room == "group" and not card["whispered"], (room, card["held"])
                seen.append(journeys.Seen(card["text"], tuple(card["buttons"]), card["chart"], in_group, handle))
        return seen

    async def press(self, login, card, label, choice=None):
        room, held = card.handle
        page = await self._open(login, room)
        if choice:
            await page.locator("select").last.select_option(label=choice[1])
        async with page.expect_response("**/chat/clicks?*"):
            if button := (await page.evaluate_handle(PRESS_HELD, [held, label])).as_element():
                await button.click()

    async def restart(self):
        await asyncio.to_thread(self.fenfu.restart)

    async def _open(self, login, room):
        page = self.pages[login]
        if await page.locator(f"#room-{room}").get_attribute("aria-pressed") != "true":
            await page.locator(f"#room-{room}").dispatch_event("click")  # A real click waits for two frames.
        return page


async def test_the_journeys(deploy, new_page):
    fenfu = await asyncio.to_thread(deploy)
    links = await asyncio.gather(*(asyncio.to_thread(fenfu.run, "link", login) for login in journeys.PEOPLE))
    pages = {login: await new_page(link.strip()) for login, link in zip(journeys.PEOPLE, links, strict=True)}
    driver = Browsers(fenfu, pages)
    for journey in journeys.JOURNEYS:
        await journey(driver, fenfu.settings["SOURCE_URL"])

    await pages[journeys.REP].reload()
    await journeys.until_seen(driver, journeys.REP, "张磊已同意")
    await journeys.until_seen(driver, journeys.REP, "各产品线")


def test_no_link_is_made_for_a_leaver(deploy_embedded):
    fenfu = deploy_embedded(start=False)
    (fenfu.workspace / "settings.env").write_text(
        f"FENFU_SOURCE_URL={fenfu.settings['SOURCE_URL']}\nFENFU_SIGNING_KEY=k"
    )
    [(leaver,)] = fenfu.business("SELECT min(login) FROM employees WHERE status = 'terminated'")
    with pytest.raises(AssertionError, match="or they have left"):
        fenfu.run("link", leaver)
