"""The page itself, in Chromium."""

from playwright.async_api import expect

from bots.channel import Reaction
from cards.card import Button, Card, Facts, Grid, Selection, Text
from tests.bots.web.conftest import TOUR

MARKUP = "<img src=x onerror=alert(1)><b>&amp;"
expect.set_options(timeout=30_000)


async def test_a_link_signs_in_once(chat, new_page):
    link = chat.link("ann")
    page = await new_page(link, locale="en-GB")
    await expect(page.locator("#greeting")).to_have_text("What do you need, Ann?")
    await expect(page.locator("#examples")).to_have_text("en example for ann")
    assert "sign-in" not in page.url
    await page.get_by_role("button", name="Sign out").click()
    await expect(page.locator("#door")).to_be_visible()
    await page.goto(link)
    await expect(page.locator("#door")).to_contain_text("expired or was already used")


async def test_text_stays_text_and_a_wide_card_fits_a_phone(chat, new_page):
    page = await new_page(chat.link("ann"), viewport={"width": 360, "height": 700})
    await page.locator("#text").fill(MARKUP)
    await page.keyboard.press("Enter")
    await expect(page.locator(".bubble")).to_have_text(MARKUP)
    blocks = (
        Text(text="x" * 300),
        Facts(items=((MARKUP, MARKUP),)),
        Grid(headings=(MARKUP,) * 9, rows=((MARKUP,) * 9,)),
    )
    await chat.post(Card(title=MARKUP, blocks=blocks, buttons=(Button(label=MARKUP, verb="v", target="t"),)), "private")
    await expect(page.locator(".card h3")).to_have_text(MARKUP)
    assert (await page.locator(".card").inner_text()).count(MARKUP) == 22
    for box in ("html", "#scroller"):
        assert await page.locator(box).evaluate("box => box.scrollWidth") <= 360


async def test_what_could_not_be_sent_stays_in_the_box(chat, new_page):
    page, box = await new_page(chat.link("ann")), "#text"
    await page.locator(box).fill("字" * 2001)
    await page.keyboard.press("Enter")
    await expect(page.locator("#problem")).to_contain_text("最多 2000 个字")
    chat.desk.is_down = True
    await page.locator(box).fill("你好")
    await page.locator(box).dispatch_event("keydown", {"key": "Enter", "isComposing": True})
    await expect(page.locator("#problem")).to_contain_text("最多 2000 个字")
    await page.keyboard.press("Enter")
    await expect(page.locator("#problem")).to_contain_text("追踪号")
    await expect(page.locator(box)).to_have_value("你好")
    chat.desk.is_down = False
    await page.keyboard.press("Enter")
    await expect(page.locator(box)).to_have_value("")
    assert [instruction.text for instruction in chat.desk.instructions.values()] == ["你好"]


async def test_a_choice_and_a_reason_travel_with_the_click(chat, new_page):
    selection = Selection(label="给", placeholder="请选择", options=(("bob", "Bob"),))
    reject = Button(label="拒绝", verb="reject", target="r1", asks_for="理由")
    await chat.post(Card(title="单", selection=selection, buttons=(reject,)), "private")
    chat.desk.reaction = Reaction(notice="不由你决定")
    page = await new_page(chat.link("ann"))
    await page.locator("select").select_option(label="Bob")
    await chat.post(Card(title="另一条"), "private")
    await expect(page.locator(".card")).to_have_count(2)
    await page.get_by_role("button", name="拒绝").click()
    await page.get_by_placeholder("理由").fill("太贵")
    await page.keyboard.press("Enter")
    await expect(page.locator(".notice").first).to_have_text("不由你决定")
    assert [(click.verb, click.choice, click.typed) for click in chat.desk.clicks] == [("reject", "bob", "太贵")]


async def test_earlier_messages_and_unread_ones(chat, new_page):
    for number in range(55):
        await chat.post(Card(title=f"第{number}条"), "private")
    await chat.post(Card(title="群里的"))
    page = await new_page(chat.link("ann"))
    await expect(page.locator("#room-group .badge")).to_have_text("1")
    await expect(page.locator(".card h3").last).to_be_in_viewport()
    await expect(page.locator(".card h3").first).to_have_text("第5条")
    await page.locator("#earlier").click()
    await expect(page.locator(".card h3").first).to_have_text("第0条")
    await page.locator("#room-group").click()
    await expect(page.locator(".card h3")).to_have_text(["群里的"])
    await expect(page.locator(".badge")).to_have_count(0)


async def test_the_demo_switches_person_and_a_journey_switches_back(start_chat, new_page):
    demo = await start_chat(TOUR)
    await demo.post(Card(title="给 Ann 的"), only="ann")
    page = await new_page(demo.url)
    await expect(page.locator(".whispered")).to_contain_text("仅你可见")
    await page.locator("#personas").get_by_role("button", name="Bob").click()
    await expect(page.locator("#greeting")).to_contain_text("Bob")
    await expect(page.locator(".card")).to_have_count(0)
    await page.locator(".stop").click()
    await expect(page.locator(".mine .bubble")).to_have_text("how many?")
    assert [instruction.sender.user for instruction in demo.desk.instructions.values()] == ["ann"]
