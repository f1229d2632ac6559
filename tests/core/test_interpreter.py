"""What surrounds the compiler: small talk, explanations, limits, language and score."""

import pytest

from core.memory import Memory
from tests.core.compiler.company import ACCOUNTANT, ENGINEER, GM, HR, REP


@pytest.mark.parametrize("why", ["为什么", "为什么？", "Why?"])
def test_why_gives_the_plan_and_sql_of_the_last_answer(demo_company, why):
    texts = "4月的订单数", "只看线上"
    answer, explanation = demo_company.answer(*texts), demo_company.say(*texts, why)
    assert (explanation.kind, explanation.plan.steps, explanation.sql) == ("explanation", answer.plan.steps, answer.sql)


def test_why_with_nothing_before_it_says_so(demo_company):
    assert demo_company.say("为什么").says.key == "talk.nothing_to_explain"


@pytest.mark.parametrize("who", [GM, REP, ACCOUNTANT, HR, ENGINEER])
@pytest.mark.parametrize(("text", "language"), [("我能问什么", "zh"), ("What can I ask?", "en")])
def test_every_example_works_for_the_person_it_is_offered_to(demo_company, who, text, language):
    examples = demo_company.say(text, who=who).options
    assert len(examples) >= 3
    for example in examples:
        turn = demo_company.turn(example, who=who)
        assert turn.language == language
        assert turn.outcome.kind == "preview" or turn.outcome.table.rows


def test_a_message_may_have_500_characters_and_no_more(demo_company):
    longest = "一共有多少条线索".ljust(500, "！")
    demo_company.check(demo_company.answer(longest), "SELECT COUNT(*) FROM leads")
    for text in (longest + "！", "订单" * 500_000):
        refusal = demo_company.say(text)
        assert (refusal.kind, refusal.reason.key, refusal.reason.values) == (
            "unsupported",
            "unsupported.too_long",
            {"most": 500},
        )


def test_a_message_that_is_too_long_leaves_the_topic_alone(demo_company):
    assert demo_company.turn("4月的订单数", "啊" * 501).memory == demo_company.turn("4月的订单数").memory != Memory()


@pytest.mark.parametrize(
    "text", ["", "   ", "？？？", "🙂", "\x00", "的的的", "(((", "9" * 400, "%_'\"\\", "不" * 300, "按" * 200]
)
def test_noise_gets_a_reply_without_data(demo_company, text):
    assert demo_company.say(text).kind in ("remark", "question", "unsupported")


@pytest.mark.parametrize("text", ["%", "_", "' OR 1=1 --"])
def test_quoted_text_is_searched_for_as_it_stands(demo_company, text):
    assert demo_company.answer(f"名称包含“{text}”的客户").table.rows == ()


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("线索有多少", "zh"),
        ("how many leads", "en"),
        ("what is the email of 温嘉豪", "en"),
        ("Kevin的email", "zh"),
        ("SO00002", "zh"),
    ],
)
def test_the_reply_is_in_the_language_of_the_sentence(demo_company, text, language):
    assert demo_company.turn(text).language == language


def test_the_score_falls_with_understanding(demo_company):
    texts = "how many customers", "how many custmers", "how many haunted customers", "nice weather outside"
    exact, corrected, unknown, unrelated = (demo_company.turn(text).intent_score for text in texts)
    assert 1 == exact > corrected > unknown > unrelated == 0
    assert demo_company.answer(texts[1]).plan.intent_score == corrected
