import time

import pytest

from bots.web.sign_in import LINK_LIFE, sign_in_link
from tests.bots.web.conftest import KEY, PUBLIC_URL, TOUR

SAID = {"nonce": "12345678", "room": "group", "text": "hello"}


def token(login="ann", key=KEY):
    return sign_in_link(key, "", login).partition("=")[2]


async def me(client, **options):
    return (await (await client.get("/chat/session", **options)).json()).get("me", {}).get("login")


@pytest.mark.parametrize("path", ["index", "messages?ids=1", "messages/1/0", "examples", "index?as=ann"])
async def test_a_visitor_reads_nothing(chat, path):
    assert (await chat.visitor().get(f"/chat/{path}")).status == 401


async def test_a_visitor_learns_no_name_and_can_say_nothing(chat):
    visitor = chat.visitor()
    assert "Acme" not in await (await visitor.get("/chat/session")).text()
    assert (await visitor.post("/chat/messages", json=SAID)).status == 401
    assert chat.desk.instructions == {}


async def test_a_link_works_once_however_it_is_spelt(start_chat, state):
    chat, link = await start_chat(database=state), token()
    first, second = chat.visitor(), chat.visitor()
    cookie = (await first.post("/chat/sign-in", json={"token": link})).cookies["fenfu_session"]
    assert (await me(first), cookie["httponly"], cookie["samesite"]) == ("ann", True, "Strict")
    for spelling in (link, link + "=", f"{link[:9]} {link[9:]}"):
        assert (await second.post("/chat/sign-in", json={"token": spelling})).status == 401


async def test_an_old_forged_or_broken_link_is_refused(chat, monkeypatch):
    with monkeypatch.context() as patch:
        long_ago = time.time() - LINK_LIFE.total_seconds() - 60
        patch.setattr(time, "time", lambda: long_ago)
        old = token()
    for link in (old, token(key="another"), token()[:-5], "链接", ""):
        assert (await chat.visitor().post("/chat/sign-in", json={"token": link})).status == 401


async def test_signing_out_ends_the_session_itself(chat):
    ann = await chat.signed_in("ann")
    [cookie] = ann.session.cookie_jar
    await ann.post("/chat/sign-out", json={})
    assert await me(chat.visitor(), cookies={cookie.key: cookie.value}) is None


async def test_a_leaver_is_out(chat):
    ann = await chat.signed_in("ann")
    del chat.staff.people["ann"]
    assert (await ann.get("/chat/index")).status == 401


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Origin": PUBLIC_URL, "Host": "fenfu.example.com"}, 200),
        ({"Origin": PUBLIC_URL}, 200),
        ({"Origin": "https://other.example.com"}, 403),
        ({"Origin": "http://127.0.0.1:1"}, 403),
        ({"Origin": "null"}, 403),
        ({"Content-Type": "text/plain"}, 403),
        ({"Origin": "http://other.example.com", "Host": "other.example.com"}, 421),
    ],
)
async def test_only_its_own_page_may_post(chat, headers, status):
    ann = await chat.signed_in("ann")
    assert (await ann.post("/chat/messages", json=SAID, headers=headers)).status == status
    assert len(chat.desk.instructions) == (status == 200)


async def test_the_page_comes_with_its_policy(chat):
    policy = (await chat.visitor().get("/")).headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy


@pytest.mark.parametrize(
    ("who", "headers", "login"),
    [
        ("", {}, "ann"),
        ("bob", {}, "bob"),
        ("boss", {}, None),
        ("bob", {"X-Forwarded-For": "192.0.2.7"}, None),
        ("bob", {"Host": "fenfu.example.com"}, None),
    ],
)
async def test_the_demo_switch_works_for_its_cast_on_this_machine_alone(start_chat, who, headers, login):
    demo = await start_chat(TOUR)
    assert await me(demo.visitor(), params={"as": who}, headers=headers) == login


async def test_outside_the_demo_there_is_no_switch(chat):
    ann = await chat.signed_in("ann")
    assert await me(ann, params={"as": "bob"}) == "ann"
    assert "personas" not in await (await ann.get("/chat/session")).json()
