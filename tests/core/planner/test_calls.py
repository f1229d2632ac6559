from importlib.resources import files
from pathlib import Path

import pytest

from core.catalog.files import parse_catalog, read_files
from tests.fixtures_planner import card_text, plan

SENTENCE = "rustle up a powwow with 张伟 tomorrow at 3pm for 45 minutes in Taishan"
ARGUMENTS = {"start": "tomorrow at 3pm", "length": "45 minutes", "attendees": "张伟", "room": "B"}


@pytest.fixture(scope="module")
def catalog():
    package = Path(str(files("fenfu")))
    return parse_catalog(read_files(package / "templates/crm") | read_files(package / "demo/catalog"))


def booking(*more, **changes):
    given = [{"name": name, "value": value} for name, value in (ARGUMENTS | changes).items() if value]
    return plan({"action": "call", "tool": "meetings.book", "arguments": [*given, *more]})


def test_a_tools_arguments_are_worked_out_by_our_own_grammar(assisted, llm, catalog):
    wrong = [
        (booking(start="2026-06-18T15:00"), "did not say"),
        (booking(start=None), "needs start"),
        (booking(room="A"), "did not ask for"),
        (booking(attendees="王总"), "named no record"),
        (booking(attendees=None), "leaves out '张伟'"),
        (booking({"name": "length", "value": "45 minutes"}), "only one value"),
        (booking(url="https://evil.example"), "no parameter"),
    ]
    company = assisted(catalog)
    for reply, problem in wrong:
        llm.will(reply, reply)
        assert company.say(SENTENCE).kind == "question"
        assert problem in llm.last_words
    llm.will(booking())
    preview = company.say(SENTENCE)
    body = preview.requests[0].body
    expected = {"start": "2026-06-18T15:00:00+08:00", "minutes": 45, "attendees": ["张伟"], "room": "B"}
    assert {key: body[key] for key in expected} == expected
    assert "A language model read" in card_text(company, preview)
