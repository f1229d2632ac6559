"""What marks, corrections, choices and rephrases leave behind."""

from datetime import timedelta

import pytest

from cards.wecom.template import sheet_count
from core.learning.examples import confirmed_examples
from core.learning.rules import LearningRules
from core.store import jobs, pruning, sentences
from tests.workers.rig import GROUP

GM, REP = "wangjianguo", "zhangwei"


def stored(classroom):
    return [(each.kind, each.sentence.text, each.corrected and each.corrected.text) for each in classroom.feedback()]


@pytest.mark.parametrize("verb", ["right", "wrong"])
def test_a_button_marks_the_answer_and_is_audited(classroom, verb):
    reaction, _ = classroom.press(GM, classroom.ask(GM, "上个月的销售额").buttons(verb)[0])
    (given,) = classroom.feedback()
    assert (given.kind, given.sentence.mark, given.sentence.text) == (verb, verb, "上个月的销售额")
    assert given.sentence.detail.plan.steps[0].query.entity == "contracts"
    assert "已记为" in reaction.notice
    (entry,) = classroom.audited("feedback")
    assert (entry.actor, entry.trace_id, entry.details) == (GM, given.sentence.trace_id, {"feedback": verb})


def test_an_answer_that_never_entered_the_history_can_be_marked(classroom):
    answer = classroom.ask(GM, "上个月的销售额")
    with classroom.database.statement() as connection:
        connection.execute(sentences.table.delete())
    classroom.press(GM, answer.buttons("wrong")[0])
    assert stored(classroom) == [("wrong", "上个月的销售额", None)]


def test_only_the_asker_marks_an_answer(classroom):
    (posted,) = classroom.say(REP, "哪些产品缺货", GROUP)
    classroom.press("lina", posted.buttons("wrong")[0], GROUP)
    assert classroom.feedback() == []


def test_a_change_of_mind_leaves_only_the_last_mark(classroom):
    answer = classroom.ask(GM, "上个月的销售额")
    for verb in ("wrong", "wrong", "right"):
        classroom.press(GM, answer.buttons(verb)[0])
    assert stored(classroom) == [("right", "上个月的销售额", None)]


def test_the_marks_never_cost_a_second_wecom_card(classroom):
    first = classroom.ask(GM, "最近的订单")
    assert first.buttons("wrong") and first.buttons("calendar")
    _, (middle,) = classroom.press(GM, classroom.ask(GM, "今年的订单").buttons("page")[0])
    assert [button.verb for button in middle.letter.card.buttons] == ["page", "page", "export", "why", "right", "wrong"]
    assert sheet_count(first.letter.card) == sheet_count(middle.letter.card) == 1


def test_typed_marks(classroom):
    marks = {"对": "right", "不对！": "wrong", "錯了": "wrong", "That’s right, thanks": "right", "Wrong.": "wrong"}
    classroom.ask(GM, "上个月的销售额")
    for typed, mark in marks.items():
        assert not classroom.ask(GM, typed).letter.card.buttons
        assert [each.sentence.mark for each in classroom.feedback()] == [mark], typed


def test_a_typed_mark_needs_a_recent_answer_in_that_chat(classroom):
    classroom.say(GM, "哪些产品缺货", GROUP)
    classroom.ask(GM, "不对")
    classroom.later += timedelta(hours=1)
    classroom.say(GM, "不对", GROUP)
    assert classroom.feedback() == []


@pytest.mark.parametrize(
    ("first", "correction"),
    [
        ("星辰科技今年的合同", "不对，是蓝海半导体"),
        ("星辰科技今年的合同", "不是，蓝海半导体"),
        ("contracts of 星辰科技 this year", "Wrong, I meant 蓝海半导体"),
    ],
)
def test_a_correction_keeps_both_plans(classroom, first, correction):
    classroom.ask(GM, first)
    assert "苏州蓝海半导体" in classroom.ask(GM, correction).text
    (given,) = (each for each in classroom.feedback() if each.kind == "correction")
    assert (given.sentence.text, given.sentence.mark) == (first, "wrong")
    before, after = (each.detail.plan.model_dump_json() for each in (given.sentence, given.corrected))
    assert "星辰" in before and "蓝海" in after and "星辰" not in after


@pytest.mark.parametrize(
    ("failed", "said", "read"),
    [
        ("上个月的斩获", "斩获就是销售额", "上个月的销售额"),
        ("上个月的斩获", "我说的斩获是销售额。", "上个月的销售额"),
        ("上个月的斩获", "我是说销售额", "上个月的销售额"),
        ("上个月的斩获", "不对，是上个月的销售额", "上个月的销售额"),
        ("loot by region", "By loot I mean revenue", "revenue by region"),
        ("loot by region", "no, I meant revenue", "revenue by region"),
    ],
)
def test_saying_what_a_word_means_answers_the_failed_sentence(classroom, failed, said, read):
    classroom.ask(GM, failed)
    assert classroom.ask(GM, said).buttons("why")
    assert stored(classroom) == [("correction", failed, read)]


def test_a_chosen_candidate_is_kept(classroom):
    question = classroom.ask(GM, "刘经理今年的销售额")
    option = question.buttons("say")[1]
    classroom.press(GM, option)
    assert stored(classroom) == [("choice", "刘经理今年的销售额", f"{option.label}今年的销售额")]


def test_a_rephrase_follows_a_failure_closely(classroom):
    for text in ("今年的订单额", "去年的订单额", "上个月的斩获", "上个月的销售额", "去年的斩获"):
        classroom.ask(GM, text)
    classroom.later += timedelta(minutes=6)
    classroom.ask(GM, "去年的销售额")
    assert stored(classroom) == [("rephrase", "上个月的斩获", "上个月的销售额")]
    (word,) = classroom.read(sentences.unknown_words, classroom.context.now() - timedelta(days=1))
    assert (word.word, word.count) == ("斩获", 2)


def test_examples_for_the_planner_are_the_askers_own_and_nearest_first(classroom):
    for user, text in ((GM, "哪些产品缺货"), (GM, "去年华东的销售额"), (GM, "今年的订单额"), (REP, "今年华东的销售额")):
        classroom.press(user, classroom.ask(user, text).buttons("right")[0])
    classroom.ask(GM, "今年华南的销售额")
    found = classroom.read(confirmed_examples, GM, "今年华东的销售额")
    assert [example.text for example in found] == ["去年华东的销售额", "今年的订单额"]


def test_the_history_outlives_replies_and_ends_at_its_own_time(new_classroom, state):
    classroom = new_classroom(state)
    classroom.teach(GM, "上个月的斩获", "上个月的销售额")
    for days, kept in ((80, 2), (20, 0)):
        classroom.later += timedelta(days=days)
        with state.transaction() as connection:
            pruning.prune(connection, classroom.context.now())
            jobs.enqueue(connection, "learn_daily", {})
        classroom.work()
        assert len(classroom.read(sentences.latest, 10)) == kept
    assert classroom.feedback() == []


def test_switched_off_it_keeps_nothing(new_classroom, sqlite_state, crm_catalog):
    classroom = new_classroom(sqlite_state, crm_catalog.model_copy(update={"learning": LearningRules(enabled=False)}))
    answer = classroom.ask(GM, "上个月的销售额")
    assert answer.buttons("why") and not answer.buttons("wrong")
    assert classroom.read(sentences.latest, 10) == []
