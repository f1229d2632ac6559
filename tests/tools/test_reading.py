from contextlib import closing
from datetime import datetime

import pytest

from cards.words import Words
from core.errors import Refused
from core.exchange import Exchange
from core.plan.steps import Call, Plan
from core.policy.viewer import viewer_for
from core.sandbox.source import Source
from core.tools.permits import actions_for
from core.tools.preview import preview_call
from tests.core.compiler.company import DIRECTOR, HR, REP, WEDNESDAY, Company
from tests.tools.catalogs import with_tool
from tests.workers.rig import listing

THURSDAY_3PM = "2026-06-18T15:00:00+08:00"
IN_MAY = "created_at >= '2026-05-01' AND created_at < '2026-06-01'"


@pytest.fixture(scope="module")
def company(crm_file, tool_catalog):
    with closing(Source(f"sqlite:///{crm_file}")) as source:
        yield Company(tool_catalog, source)


def worded(company, outcome):
    return Words(company.catalog, "en").say(outcome.asks if outcome.kind == "question" else outcome.reason)


@pytest.mark.parametrize(
    ("said", "arguments"),
    [
        ("明天下午３點訂個會議室", {}),
        ("帮我约张磊、王海燕明天下午三点开会，1个半小时", {"attendees": ["zhanglei", "wanghaiyan"], "length": 90}),
        ("预订周四下午3点到5点的泰山厅会议室", {"length": 120, "room": "B"}),
        ("明天15:00和B贸易订个关于续约的会", {"customer": 4, "title": "续约"}),
        ("订会议室，明天下午3点，主题“Q3 复盘，订会议”", {"title": "Q3 复盘，订会议"}),
        ("Book a room tomorrow 3-4pm", {"length": 60}),
        ("book a 20-minute meeting about Pricing tomorrow 3pm", {"length": 20, "title": "Pricing"}),
        ("please book a meeting with Zhang Lei on Thursday at 3 p.m.", {"attendees": ["zhanglei"]}),
        ("订会议室|明天|下午3点", {}),
        ("订个下午3点的会议室，昨天|明天", {}),
        ("book a meeting|hmm|tomorrow 3pm for 45 minutes", {"length": 45}),
        ("明天或后天 订会议室|明天下午3点订会议室", {}),
        ("明天 后天下午3点订会议室|明天", {}),
    ],
)
def test_parameters_come_from_the_sentence_and_the_answers(company, said, arguments):
    assert company.say(*said.split("|"), who=REP).call.arguments == {"start": THURSDAY_3PM} | arguments


@pytest.mark.parametrize(
    ("said", "asks"),
    [
        ("book a meeting", "I still need the time"),
        ("book a meeting tomorrow", "What time on 2026-06-18?"),
        ("book a meeting at 9am", "09:00 on which day?"),
        ("book a meeting yesterday at 3pm", "2026-06-16 15:00 has passed"),
        ("book a meeting tomorrow before 3pm", "“before”"),
        ("book a meeting tomorrow 3pm with Nobody Known", "“Nobody Known”"),
        ("book a meeting tomorrow 4pm to 3pm", "does not end after it starts"),
        ("订会议室，明天下午3点到后天下午5点", "“后天”"),
        ("book a meeting tomorrow 3pm 8", "“8”"),
        ("book a meeting next week at 3pm", "“next week”"),
        ("不要订明天下午3点的会议室", "“不”"),
        ("明天下午3点订了会议室吗", "“了”"),
        ("明天下午3点或者4点订会议室", "“或者”"),
        ("不要把本周线索同步到CRM", "“不要”"),
        ("don't send this week's leads to the CRM", "“don't”"),
        ("本周线索同步到CRM了吗", "“了”"),
        ("哪些线索已同步到CRM", "“哪些”"),
        ("把客户同步到CRM", "which lead records?"),
        ("send to the CRM", "which lead records?"),
    ],
)
def test_what_is_missing_or_not_understood_is_asked_about(company, said, asks):
    outcome = company.say(said, who=DIRECTOR)
    assert outcome.kind == "question"
    assert asks in worded(company, outcome)


def test_what_was_assumed_is_said(company):
    notes = company.say("3点订会议室", who=REP).notes
    assert [Words(company.catalog, "en").say(said) for said in notes] == [
        "No day was given, so I took today.",
        "I read “3点” as 15:00.",
    ]


def test_a_date_early_in_the_year_is_next_years_in_december(company):
    now = datetime(2026, 12, 28, 9, tzinfo=WEDNESDAY.tzinfo)
    assert company.say("1月5日下午3点订会议室", now=now).call.arguments["start"].startswith("2027-01-05T15")


def test_a_question_about_the_data_is_left_to_the_compiler_and_ends_the_dialogue(company):
    assert company.say("订会议室", "上个月的销售额", who=REP).kind == "answer"
    assert company.say("给B贸易写个备注", "上个月销售额是多少", who=REP).kind == "answer"
    assert company.say("订会议室", "上个月的销售额", "明天下午3点", who=REP).kind != "call"
    assert company.say("订会议室", "算了", "明天下午3点", who=REP).kind != "call"
    assert "tool." not in company.say("订单里展会来源的有多少").model_dump_json()


def test_free_text_stays_text_and_numbers_stay_numbers(company):
    [request] = company.say("add a note to B贸易, 20 seats", "{{ 7 * 7 }}", who=REP).requests
    assert (request.path, request.body) == ("/accounts/4/notes", {"text": "{{ 7 * 7 }}", "seats": 20})
    assert company.say("给B贸易写个备注", "007", who=REP).requests[0].body == {"text": "007"}


def test_namesakes_are_asked_about_and_the_answer_resumes(crm_url, tool_catalog):
    with closing(Source(crm_url)) as source:
        company = Company(tool_catalog, source)
        company.rows("UPDATE employees SET name = '张磊' WHERE login = 'wujing'")
        company.rows("UPDATE customers SET name = 'B贸易' WHERE id = 3")
        assert company.say("约张磊开会", "2", "明天下午3点", who=REP).call.arguments["attendees"] in (
            ["wujing"],
            ["zhanglei"],
        )
        question = company.say("add a note", "B贸易", who=REP)
        assert sorted(question.options) == ["B贸易", "B贸易有限公司"]
        assert (
            company.say("add a note", "B贸易", "B贸易有限公司", "call back", who=REP).requests[0].path
            == "/accounts/4/notes"
        )


@pytest.mark.parametrize(
    ("said", "where"),
    [
        ("把上个月的线索同步到CRM", IN_MAY),
        ("Please send last month's leads to the CRM with priority high", IN_MAY),
        ("上个月展会来的线索都同步到 crm，优先级高", f"{IN_MAY} AND source = 'expo'"),
        ("上个月的线索|把这些同步到CRM", IN_MAY),
        ("同步到CRM|上个月的线索", IN_MAY),
    ],
)
def test_rows_are_selected_by_the_compiler_within_the_askers_own(company, said, where):
    preview = company.say(*said.split("|"), who=DIRECTOR)
    gold = company.rows(f"SELECT 'lead-' || id, phone FROM leads WHERE {where}")
    assert len(gold) > 1
    assert sorted((r.body["ref"], r.body["phone"]) for r in preview.requests) == sorted(gold)
    assert {r.body["priority"] for r in preview.requests} == {"high" if "high" in said or "高" in said else "low"}


def test_a_rep_sends_only_their_own_rows(company):
    preview = company.say("把今年的线索同步到CRM", who=REP)
    assert {request.body["owner"] for request in preview.requests} == {"张伟"}
    assert preview.approvers == ("superior",)


def test_roles_records_and_schemas_are_checked_before_anything_is_shown(company):
    [other] = company.column(
        "SELECT name FROM customers WHERE owner_id <> (SELECT owner_id FROM customers WHERE id = 4) LIMIT 1"
    )
    assert "is not open to you" in worded(company, company.say("add a note", who=HR))
    assert company.say(f'add a note to {other} "hi"', who=REP).kind == "denied"
    assert "the seats can be at most 50" in worded(company, company.say('add a note to B贸易 "hi", 51 seats', who=REP))
    viewer = viewer_for(company.catalog, company.directory.person(HR))
    assert [name for tool, name, _ in actions_for(viewer) if tool == "crm"] == ["search"]


def test_a_template_cannot_send_a_field_that_the_asker_may_not_use(company):
    request = {"path": {"id": "{{ account.id }}"}, "body": {"text": "{{ text }} {{ account.credit_limit }}"}}
    strict = Company(with_tool(company.catalog, "add_note", request=request), company.source)
    assert strict.say('add a note to B贸易 "hi"', who=REP).missing == ("customers.credit_limit",)
    assert strict.say('add a note to B贸易 "hi"', who=DIRECTOR).exposure.level == 2


@pytest.mark.parametrize(
    ("call", "reason"),
    [
        (Call(tool="crm", action="deleteEverything"), "unlisted"),
        (Call(tool="crm", action="search"), "missing"),
        (Call(tool="crm", action="search", arguments={"term": "a", "url": "b"}), "stray"),
        (Call(tool="crm", action="search", arguments={"term": {"a": 1}}), "value"),
        (Call(tool="crm", action="search", arguments={"term": "a" * 31}), "schema"),
        (Call(tool="crm", action="add_note", arguments={"account": 999_999, "text": "a"}), "record"),
        (Call(tool="crm", action="add_note", arguments={"account": 4, "text": "a", "seats": 1.5}), "value"),
        (Call(tool="crm", action="add_lead"), "which_rows"),
        (Call(tool="crm", action="add_lead", rows=listing("customers", "id")), "which_rows"),
        (Call(tool="meetings", action="book", arguments={"start": "2026-06-18"}), "value"),
        (Call(tool="meetings", action="book", arguments={"start": THURSDAY_3PM, "attendees": ["nobody"]}), "value"),
    ],
)
def test_a_call_is_validated_whoever_wrote_it(company, call, reason):
    viewer = viewer_for(company.catalog, company.directory.person(REP))
    reader = (
        Exchange(company.interpreter, viewer, company.catalog.calendar, WEDNESDAY).setting(WEDNESDAY).records.reader
    )
    with pytest.raises(Refused, match=f"tool.denied.{reason}"):
        preview_call(reader, company.directory, Plan(goal="", catalog_version="", steps=(call,), author="model"), call)
