import asyncio

import pytest

from bots.channel import Reaction
from cards.card import Button, Card, Chart, File, Series

SAID = {"nonce": "12345678", "room": "group", "text": "hello"}
PRESSED = {"nonce": "12345678", "message": 1, "verb": "approve", "target": "r1"}
REQUEST = Card(title="request", buttons=(Button(label="OK", verb="approve", target="r1"),))


async def seen(client):
    rooms = (await (await client.get("/chat/index")).json())["rooms"]
    messages = await (await client.get("/chat/messages?ids=1,2,3,4,5,6")).json()
    assert sorted(m["id"] for m in messages) == sorted(key for room in rooms.values() for key, _ in room)
    messages.sort(key=lambda message: message["id"])
    return [
        (m["room"], m["content"]["card"]["title"] if m["content"]["card"] else m["content"]["text"]) for m in messages
    ]


async def test_each_person_sees_the_group_and_what_is_theirs(start_chat, state):
    chat = await start_chat(database=state)
    ann, bob = await chat.signed_in("ann"), await chat.signed_in("bob")
    await ann.post("/chat/messages", json=SAID | {"room": "private", "text": "a\0secret"})
    await chat.post(Card(title="reply"), "private")
    await chat.post(Card(title="whisper"), only="ann")
    await chat.post(Card(title="nudge"), None, only="bob")
    await chat.post(Card(title="news"))
    assert await seen(ann) == [("private", "a secret"), ("private", "reply"), ("group", "whisper"), ("group", "news")]
    assert await seen(bob) == [("private", "nudge"), ("group", "news")]
    [instruction] = chat.desk.instructions.values()
    assert (instruction.sender.user, instruction.room.private) == ("ann", True)


async def test_what_is_sent_twice_appears_once_and_outlives_the_process(start_chat):
    chat = await start_chat()
    ann = await chat.signed_in("ann")
    for _ in range(2):
        await ann.post("/chat/messages", json=SAID)
        handle = await chat.post(Card(title="first"), id=7)
    later = await start_chat()
    await later.post(Card(title="redrawn"), replaces=handle)
    assert await seen(await later.signed_in("bob")) == [("group", "hello"), ("group", "redrawn")]
    assert len(chat.desk.instructions) == 1


async def test_a_waiting_page_hears_what_another_process_wrote(start_chat):
    chat, other = await start_chat(), await start_chat()
    ann = await chat.signed_in("ann")
    digest = (await (await ann.get("/chat/index")).json())["digest"]
    waiting = asyncio.ensure_future(ann.get("/chat/index", params={"digest": digest}))
    assert not (await asyncio.wait([waiting], timeout=0.1))[0]
    await other.post(REQUEST)
    assert (await (await waiting).json())["rooms"]["group"] == [[1, 0]]


async def test_a_message_that_was_not_stored_is_not_shown(chat):
    ann, chat.desk.is_down = await chat.signed_in("ann"), True
    response = await ann.post("/chat/messages", json=SAID)
    assert (response.status, list(await response.json())) == (503, ["trace_id"])
    assert await seen(ann) == []


@pytest.mark.parametrize(
    ("wrong", "cause"), [({"text": "x" * 2001}, "2000"), ({"text": " \n"}, "empty"), ({"room": "private:bob"}, "room")]
)
async def test_bad_input_is_refused_with_its_cause(chat, wrong, cause):
    response = await (await chat.signed_in("ann")).post("/chat/messages", json=SAID | wrong)
    assert response.status == 400
    assert cause in await response.text()


@pytest.mark.parametrize(
    ("changed", "target", "everyone_sees", "own_copy"),
    [(True, "r1", "new", False), (False, "r1", "request", True), (True, "another card's", "request", False)],
)
async def test_a_click_redraws_its_own_card(chat, changed, target, everyone_sees, own_copy):
    await chat.post(REQUEST)
    chat.desk.reaction = Reaction(Card(title="new"), changed=changed, notice="why")
    reply = await (await (await chat.signed_in("bob")).post("/chat/clicks", json=PRESSED | {"target": target})).json()
    assert (reply["notice"], reply["card"] is not None) == ("why", own_copy)
    assert await seen(await chat.signed_in("ann")) == [("group", everyone_sees)]


async def test_a_clicks_redraw_does_not_cover_a_workers_newer_one(chat):
    handle, ann = await chat.post(REQUEST), await chat.signed_in("ann")
    chat.desk.reaction = Reaction(Card(title="running"), changed=True)
    chat.desk.during_click = lambda: chat.post(Card(title="done"), replaces=handle)
    await ann.post("/chat/clicks", json=PRESSED)
    assert await seen(ann) == [("group", "done")]


async def test_buttons_charts_and_files_are_for_those_who_see_the_card(chat):
    chart = Chart(chart="bar", title="t", categories=("a",), series=(Series(name="s", values=(1,)),))
    blocks = (chart, File(id="f1", name='合同 "1".csv'), File(id="old", name="x"))
    await chat.post(REQUEST.model_copy(update={"blocks": blocks}), only="ann")
    ann, bob = await chat.signed_in("ann"), await chat.signed_in("bob")
    picture, file, gone, absent = [await ann.get(f"/chat/messages/1/{block}") for block in range(4)]
    assert ((await picture.read())[:4], await file.read(), gone.status, absent.status) == (b"\x89PNG", b"a,b", 410, 404)
    assert file.content_disposition.filename == '合同 "1".csv'
    assert [(await bob.get(f"/chat/messages/1/{block}")).status for block in range(2)] == [404, 404]
    assert ((await bob.post("/chat/clicks", json=PRESSED)).status, chat.desk.clicks) == (404, [])
