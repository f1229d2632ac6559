"""A signed web form's submissions, from the request to the Assign card."""

import hashlib
import hmac
import json
import time
from datetime import timedelta
from importlib.resources import files
from urllib.parse import urlencode

import pytest
import sqlalchemy as sa
from aiohttp import web
from aiohttp.test_utils import TestClient, TestServer

from bots.intake import FORM, add_intake_route
from core.catalog.files import parse_catalog, read_files
from core.catalog.yaml_file import FileError
from core.store.schema import job
from tests.workers.audit_rig import AuditRig
from workers.intake import accept

SECRET, JSON = "a secret of the web site", "application/json"
LEAD = {"name": "孟晓", "company": "青岛远帆数据", "phone": "+86 137 0000 1234", "need": "存储扩容"}
NEWEST = "SELECT name, company, phone, description, source, status FROM leads ORDER BY id DESC LIMIT 1"
TICKETS = """
entities:
  repairs:
    names: [报修单, repair ticket]
    label: fault
    fields:
      id: {type: integer}
      fault: {names: [故障, fault]}
      urgency: {codes: {high: [紧急, urgent], low: [一般, routine]}}
      engineer_id: {type: integer, link: {to: employees}}
roles:
  dispatcher: {members: [zhoumin, wanghaiyan], rows: {repairs: all}}
writes:
  add_repair: {entity: repairs, op: insert, required: [fault], fields: [urgency], who: {dispatcher: []}}
assignments:
  repairs: {field: engineer_id, by: ["person:wanghaiyan"], eligible: "login in ('zhuangyan', 'fengtao')"}
intake:
  repairs: {write: add_repair, entered_by: zhoumin, ignore: [utm_source]}
"""


def catalog_with(more):
    return parse_catalog(read_files(files("fenfu") / "templates/crm") | {"more.yaml": more})


def settle(rig):
    """Entering it, committing it and offering it are a job each."""
    return {card.to: card for _ in range(3) for card in rig.work()}


@pytest.fixture
def rig(new_rig):
    return new_rig()


@pytest.fixture
async def submit(rig):
    app = web.Application()
    add_intake_route(app, {"website": SECRET, "repairs": SECRET}, lambda submission: accept(rig.context, submission))
    async with TestClient(TestServer(app)) as client:

        async def post(body, form="website", content_type=JSON, age=0, secret=SECRET, signed_for=None, headers=None):
            body = body if isinstance(body, bytes) else json.dumps(body).encode()
            timestamp = str(int(time.time()) - age)
            signed = f"{timestamp}.{signed_for or form}.".encode() + body
            signature = f"sha256={hmac.new(secret.encode(), signed, hashlib.sha256).hexdigest()}"
            sent = {"Content-Type": content_type, "X-Fenfu-Timestamp": timestamp, "X-Fenfu-Signature": signature}
            response = await client.post(f"/intake/{form}", data=body, headers=sent | (headers or {}))
            return response.status, await response.json()

        yield post


@pytest.mark.parametrize(
    ("body", "content_type"),
    [
        (json.dumps(LEAD).encode(), JSON),
        (json.dumps(dict(reversed(LEAD.items())), ensure_ascii=False).encode("utf-8-sig") + b"\r\n", JSON),
        (urlencode(LEAD | {"customer_id": ""}).encode(), FORM),
        (urlencode(LEAD, encoding="gbk").encode(), f"{FORM}; charset=gbk"),
    ],
    ids=["json", "json-with-a-mark", "form", "form-in-gbk"],
)
async def test_a_submission_becomes_a_row_and_an_assign_card(rig, submit, body, content_type):
    status, told = await submit(body, content_type=content_type)
    assert (status, told["status"], rig.rows(sa.select(job.c.kind))) == (202, "accepted", [("intake",)])
    [card] = settle(rig).values()
    assert rig.sql(NEWEST) == [("孟晓", "青岛远帆数据", "13700001234", "存储扩容", "website", "new")]
    assert (card.platform != "intake", bool(card.buttons("assign")), "中国移动" in card.text) == (True, True, True)
    assert [entry.details["id"] for entry in AuditRig.entries(rig, "intake")] == [told["id"]]


async def test_a_replay_is_entered_once_and_a_second_enquiry_is_marked(rig, submit):
    answers = [await submit(LEAD), await submit(LEAD), await submit(LEAD, age=60)]
    assert [status for status, _ in answers] == [202, 200, 200]
    [first] = settle(rig).values()
    await submit(LEAD | {"submission_id": 2})
    [second] = settle(rig).values()
    assert rig.sql("SELECT count(*) FROM leads WHERE name = '孟晓'") == [(2,)]
    warnings = [
        [b for b in card.letter.card.blocks if getattr(b, "style", "") == "warning"] for card in (first, second)
    ]
    assert list(map(len, warnings)) == [0, 1]


@pytest.mark.parametrize(
    "text", ["孟晓 13700001234 青岛远帆数据 想了解存储扩容", "青岛远帆数据，想了解存储扩容，137 0000 1234，孟晓"]
)
def test_a_contact_pasted_in_chat_comes_to_the_same_row(rig, text):
    [card] = rig.say("zhangwei", text)
    assert "中国移动" in card.text
    rig.press("zhangwei", card.buttons("confirm")[0])
    settle(rig)
    assert rig.sql(NEWEST)[0][:4] == ("孟晓", "青岛远帆数据", "13700001234", "想了解存储扩容")


async def test_a_masked_number_is_kept_and_a_known_company_is_linked(rig, submit):
    [(key, company)] = rig.sql("SELECT id, name FROM customers WHERE name LIKE 'B贸易%'")
    await submit(LEAD | {"phone": "186****1234", "company": company})
    [card] = settle(rig).values()
    assert rig.sql("SELECT phone, customer_id FROM leads ORDER BY id DESC LIMIT 1") == [("186****1234", key)]
    assert "中国联通" in card.text and "已脱敏" in card.text


@pytest.mark.parametrize(
    ("body", "options", "status", "error", "names"),
    [
        (LEAD, {"form": "other"}, 404, "unknown_form", "FENFU_INTAKE_SECRETS"),
        (LEAD, {"form": "repairs"}, 404, "unknown_form", "catalog"),
        (LEAD, {"headers": {"X-Fenfu-Signature": ""}}, 401, "unsigned", "X-Fenfu-Signature"),
        (LEAD, {"secret": "another"}, 401, "bad_signature", "HMAC"),
        (LEAD, {"signed_for": "repairs"}, 401, "bad_signature", "NAME"),
        (LEAD, {"age": 400}, 401, "stale", "300"),
        (LEAD, {"age": -400}, 401, "stale", "300"),
        (LEAD | {"need": "x" * 70_000}, {}, 413, "too_large", "65536"),
        (LEAD, {"content_type": "text/plain"}, 415, "unsupported_type", FORM),
        (b'{"name": ', {}, 400, "unreadable", "JSON"),
        (b"[]", {}, 400, "unreadable", "object"),
        (urlencode(LEAD, encoding="gbk").encode(), {"content_type": FORM}, 400, "unreadable", "charset"),
        (LEAD | {"phone": "1370000123"}, {}, 422, "invalid", "1370000123"),
        (LEAD | {"company": " "}, {}, 422, "invalid", "公司"),
        (LEAD | {"owner_id": 5}, {}, 422, "invalid", "owner_id"),
        (LEAD | {"source": "expo"}, {}, 422, "invalid", "source"),
        (LEAD | {"name": ["a"]}, {}, 422, "invalid", "name"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
async def test_what_is_refused_is_explained_and_not_stored(rig, submit, body, options, status, error, names):
    given, told = await submit(body, **options)
    assert (given, told["error"], names in told["message"], rig.rows(sa.select(job))) == (status, error, True, [])


async def test_nothing_is_lost_while_the_business_database_is_away(rig, submit):
    rig.sql("ALTER TABLE employees RENAME TO away")
    assert [(await submit(LEAD | more))[0] for more in ({}, {"phone": "12"})] == [202, 202]
    assert settle(rig) == {}
    rig.sql("ALTER TABLE away RENAME TO employees")
    rig.hurry()
    cards = settle(rig)
    assert rig.sql("SELECT phone FROM leads WHERE name = '孟晓'") == [("13700001234",)]
    assert "没能录入" in cards["zhoumin"].text and "青岛远帆数据" in cards["zhoumin"].text


async def test_tickets_get_the_same_card_by_configuration_alone(rig, submit):
    rig.sql("CREATE TABLE repairs (id INTEGER PRIMARY KEY, fault TEXT, urgency TEXT, engineer_id INTEGER)")
    rig.publish(catalog_with(TICKETS))
    for fault in ("No power", "Fan noise"):
        assert (await submit({"fault": fault, "urgency": "Urgent", "utm_source": "ad"}, "repairs"))[0] == 202
        card = settle(rig)["wanghaiyan"]
        assert {login for login, _ in card.letter.card.selection.options} == {"fengtao", "zhuangyan"}
        rig.press("wanghaiyan", card.buttons("assign")[0])
    owners = "SELECT fault, urgency, login FROM repairs r JOIN employees e ON e.id = engineer_id ORDER BY r.id"
    assert rig.sql(owners) == [("No power", "high", "fengtao"), ("Fan noise", "high", "zhuangyan")]


async def test_an_unassigned_row_is_raised_again(rig, submit):
    await submit(LEAD)
    [assigner] = settle(rig)
    rig.later = timedelta(hours=9)
    rig.hurry()
    assert settle(rig)[assigner].letter.card.title.startswith("提醒")


@pytest.mark.parametrize("is_touched", [False, True])
async def test_a_row_untouched_since_it_was_assigned_is_raised_again(rig, submit, is_touched):
    await submit(LEAD)
    [(assigner, card)] = settle(rig).items()
    rig.press(assigner, card.buttons("assign")[0])
    [(assignee,)] = rig.sql("SELECT login FROM leads l JOIN employees e ON e.id = owner_id WHERE l.name = '孟晓'")
    if is_touched:
        rig.sql("UPDATE leads SET description = '已回电' WHERE name = '孟晓'")
    rig.hurry()
    told = {to for to, card in settle(rig).items() if "48 小时没有更新" in card.text}
    assert told == (set() if is_touched else {assignee, assigner})


@pytest.mark.parametrize(
    ("more", "complaint"),
    [
        ("intake: {f: {write: assign_lead, entered_by: x}}", "assign_lead"),
        ("intake: {f: {write: add_lead, entered_by: x, rename: {a: owner_id}}}", "owner_id"),
        ("intake: {a/b: {write: add_lead, entered_by: x}}", "address"),
        ("mail: {domains: ['*.example.com']}", "subdomains"),
        ("schedules: {holidays: Atlantis}", "Atlantis"),
    ],
)
def test_a_mistake_in_the_catalog_is_named(more, complaint):
    with pytest.raises(FileError, match=f"(?s)more.yaml.*{complaint}"):
        catalog_with(more)
