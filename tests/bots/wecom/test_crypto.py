"""The two samples are WeCom's own: from its document 90968 and its Python sample code."""

import json
import time

import aiohttp
import pytest

from bots.wecom.config import CallbackKeys
from bots.wecom.crypto import Seal
from tests.fakes import wecom_rules as rules

KEYS = CallbackKeys(rules.TOKEN, rules.AES_KEY)
CHALLENGE = "P9nAzCzyDtyTWESHep1vC5X9xho/qYX3Zpb4yKa9SKld1DsH3Iyt3tP3zNdtp+4RPcs8TgAE7OaBO+FZXvnaqQ=="
MESSAGE = (
    "RypEvHKD8QQKFhvQ6QleEB4J58tiPdvo+rtK1I9qca6aM/wvqnLSV5zEPeusUiX5L5X/0lWfrf0QADHHhGd3QczcdCUpj911L3vg"
    "3W/sYYvuJTs3TUUkSUXxaccAS0qhxchrRYt66wiSpGLYL42aM6A8dTT+6k4aSknmPj48kzJs8qLjvd4Xgpue06DOdnLxAUHzM6+k"
    "DZ+HMZfJYuR+LtwGc2hgf5gsijff0ekUNXZiqATP7PF5mZxZ3Izoun1s4zG4LUMnvw2r+KqCKIw+3IQH03v+BCA9nMELNqbSf6ti"
    "WSrXJB3LAVGUcallcrw8V2t9EL4EhzJWrQUax5wLVMNS0+rUPA3k22Ncx4XXZS9o0MBH27Bo6BpNelZpS+/uh9KsNlY6bHCmJU9p"
    "8g7m3fVKn28H3KDYA5Pl/T8Z1ptDAVe0lXdQ2YoyyH2uyPIGHBZZIs2pDBS8R07+qN+E7Q=="
)
MESSAGE_XML = (
    "<xml><ToUserName><![CDATA[wx5823bf96d3bd56c7]]></ToUserName>\n<FromUserName><![CDATA[mycreate]]></FromUserName>\n"
    "<CreateTime>1409659813</CreateTime>\n<MsgType><![CDATA[text]]></MsgType>\n<Content><![CDATA[hello]]></Content>\n"
    "<MsgId>4561255354251345929</MsgId>\n<AgentID>218</AgentID>\n</xml>"
)


@pytest.mark.parametrize(
    ("timestamp", "nonce", "signature", "encrypted", "plain"),
    [
        ("1409659589", "263014780", "5c45ff5e21c57e6ad56bac8758b79b1d9ac89fd3", CHALLENGE, "1616140317555161061"),
        ("1409659813", "1372623149", "477715d11cdb4164915debcba66cb864d751f3e6", MESSAGE, MESSAGE_XML),
    ],
    ids=["challenge", "message padded with 30 bytes"],
)
def test_the_documented_samples_open(timestamp, nonce, signature, encrypted, plain):
    seal = Seal(KEYS, rules.CORP_ID, clock=lambda: int(timestamp))
    assert seal.open({"timestamp": timestamp, "nonce": nonce, "msg_signature": signature}, encrypted) == plain
    assert (rules.sign(timestamp, nonce, encrypted), rules.decrypt(encrypted, rules.CORP_ID)) == (signature, plain)


@pytest.mark.parametrize("plain", ["已完成", "123456789012"], ids=["Chinese", "a whole block of padding"])
def test_a_reply_is_sealed_as_documented(plain):
    reply = Seal(KEYS, "").close(plain, "7")
    assert rules.decrypt(reply["encrypt"], "") == plain
    assert reply["msgsignature"] == rules.sign(reply["timestamp"], "7", reply["encrypt"])


@pytest.mark.parametrize(("path", "receiver"), [("/wecom/bot", ""), ("/wecom/app", rules.CORP_ID)])
async def test_the_challenge_is_answered_bare(start, wecom, path, receiver):
    await start("url", app=True)
    echo, now = rules.encrypt("4821937465", receiver), str(int(time.time()))
    query = {"echostr": echo, "timestamp": now, "nonce": "7", "msg_signature": rules.sign(now, "7", echo)}
    async with aiohttp.request("GET", wecom.fenfu_url + path, params=query) as reply:
        assert await reply.read() == b"4821937465"


@pytest.mark.parametrize("path", ["/wecom/bot", "/wecom/app"])
@pytest.mark.parametrize(
    ("fault", "reason"),
    [
        ({"token": "another"}, "signature"),
        ({"age": 400}, "timestamp"),
        ({"age": -400}, "timestamp"),
        ({"aes_key": "A" * 43}, "decrypt"),
        ({"receiver": "another-company"}, "decrypt"),
    ],
)
async def test_a_callback_that_is_not_genuine_is_refused(start, wecom, desk, path, fault, reason):
    await start("url", app=True)
    plain = wecom.app_message("zhangwei", "hi") if "app" in path else json.dumps(wecom.message("zhangwei", "hi"))
    status, text = await wecom.post(path, plain, **fault)
    assert (status, desk.instructions) == (403, [])
    assert reason in text


@pytest.mark.parametrize("path", ["/wecom/bot", "/wecom/app"])
@pytest.mark.parametrize("body", [b"", b"\xff\xfe", b"[1]", b"<xml>"])
async def test_a_body_of_another_kind_is_a_bad_request(start, wecom, path, body):
    await start("url", app=True)
    async with aiohttp.request("POST", wecom.fenfu_url + path, data=body) as reply:
        assert reply.status == 400
