"""The examples in docs/asking.md do what their section says."""

import re
from pathlib import Path

import pytest

MANUAL = (Path(__file__).parents[3] / "docs/asking.md").read_text(encoding="utf-8")


def example_rows(heading):
    section = MANUAL.split(f"\n## {heading}\n")[1].split("\n## ")[0]
    rows = [re.findall(r"`(.+?)`", line) for line in section.splitlines() if line.startswith("|") and "`" in line]
    assert rows
    return rows


@pytest.mark.parametrize(
    ("heading", "kinds"),
    [
        ("What you can ask", {"answer", "goal"}),
        ("When it asks back", {"question"}),
        ("What it declines", {"question", "unsupported", "denied"}),
    ],
)
def test_each_example_gets_the_kind_of_reply_that_is_promised(demo_company, heading, kinds):
    texts = [text for row in example_rows(heading) for text in row]
    assert [text for text in texts if demo_company.say(text).kind not in kinds] == []


def test_each_follow_up_changes_the_answer_before_it(demo_company):
    for first, then in example_rows("Conversations"):
        assert demo_company.answer(first, then).read != demo_company.answer(first).read
