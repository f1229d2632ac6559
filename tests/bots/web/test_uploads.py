import pytest
from playwright.async_api import expect

from core.media import limits
from tests.fakes.desk import FakeDesk
from tests.fakes.loopback import until

BYTES = {"Content-Type": "application/octet-stream"}
HAND_OVER = """([kind, name]) => {
    const data = new DataTransfer();
    data.items.add(new File([name], name));
    const options = {bubbles: true, cancelable: true};
    const event = kind === "drop"
        ? new DragEvent(kind, {...options, dataTransfer: data})
        : new ClipboardEvent(kind, {...options, clipboardData: data});
    document.getElementById("text").dispatchEvent(event);
}"""


@pytest.fixture
async def shelf(chat):
    shelf = FakeDesk()
    for name in ("keep_upload", "remember", "recall", "wait_for"):
        setattr(chat.desk, name, getattr(shelf, name))
    return shelf


async def test_files_are_picked_dropped_and_pasted(chat, shelf, new_page):
    page = await new_page(chat.link("ann"))
    async with page.expect_file_chooser() as choosing:
        await page.locator("#attach").click()
    picked = [{"name": name, "mimeType": "text/csv", "buffer": name.encode()} for name in ("<b>名单.csv", "oops.csv")]
    await (await choosing.value).set_files(picked)
    await page.get_by_label("移除 oops.csv").click()
    await page.evaluate(HAND_OVER, ["drop", "dropped.pdf"])
    await page.evaluate(HAND_OVER, ["paste", "pasted.png"])
    await page.locator("#send").click()
    [asked] = await until(lambda: list(chat.desk.instructions.values()))
    names = ["<b>名单.csv", "dropped.pdf", "pasted.png"]
    assert [(sent.name, shelf.files[sent.file_id].decode()) for sent in asked.attachments] == [(n, n) for n in names]
    await expect(page.locator(".mine .bubble")).to_contain_text(names[0], timeout=30_000)
    await expect(page.locator("#attached")).to_be_hidden()


async def test_an_upload_is_its_senders_alone_and_within_the_limit(chat, shelf):
    ann, bob = await chat.signed_in("ann"), await chat.signed_in("bob")
    uploaded = await (await ann.post("/chat/uploads?name=a.csv", data=bytes(2 * limits.MEGABYTE), headers=BYTES)).json()
    said = {"nonce": "12345678", "room": "private", "text": "", "files": [uploaded["id"]]}
    assert [(await client.post("/chat/messages", json=said)).status for client in (bob, ann)] == [410, 200]
    refused = [
        await chat.visitor().post("/chat/uploads", data=b"a", headers=BYTES),
        await ann.post("/chat/uploads", data=b"a", headers={"Content-Type": "text/plain"}),
        await ann.post("/chat/uploads", data=bytes(limits.MOST_BYTES + 1), headers=BYTES),
    ]
    assert ([response.status for response in refused], len(shelf.files)) == ([401, 403, 413], 1)
