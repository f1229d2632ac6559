"""The gate, the trial and drift."""

from datetime import timedelta

import pytest

from core.errors import FenfuError
from core.learning.following import is_in_baseline
from core.store import jobs, learned_versions, sentences
from tests.workers.learning_rig import ADMIN, BOSSES, FIGURES, PERIODS, REGIONS, everyday_sentences

GM = "wangjianguo"
EVERYDAY = everyday_sentences()


def teach_a_word(classroom):
    for user in BOSSES:
        classroom.teach(user, "上个月的斩获", "上个月的销售额")


def poison(classroom):
    """Three people call one figure by the name of another."""
    for user, when in zip(BOSSES, ("前年", "5月", "本月"), strict=True):
        classroom.teach(user, f"{when}的客单价", f"{when}的退货率")


def told(posted):
    return {each.to: each.text for each in posted}


def test_a_poisoned_batch_is_refused_and_does_not_block_the_rest(classroom):
    classroom.traffic(EVERYDAY[:255])
    poison(classroom)
    teach_a_word(classroom)
    version = classroom.school.train()
    assert {(word.said, word.means) for word in version.words} == {("客单价", "退货率"), ("斩获", "销售额")}
    assert version.state == "refused" and version.report.compared - version.report.agreed == 5
    assert all("客单价" in each.before and "退货率" in each.after for each in version.report.differences[:5])
    with pytest.raises(FenfuError, match="is refused: it agrees on 255 of 260"):
        classroom.school.promote(version.number, ADMIN)
    assert "未通过" in told(classroom.work())[ADMIN]
    assert classroom.moves() == [("train", None), ("refuse", None)]
    assert classroom.turn(GM, "今年的客单价").outcome.read.query.entity == "contracts"
    assert classroom.suggested()["客单价", "退货率"] == "held"
    assert [word.said for word in classroom.go_live().words] == ["斩获"]


def test_poison_that_the_history_misses_is_caught_in_shadow(classroom):
    classroom.traffic(EVERYDAY[:250])
    poison(classroom)
    assert classroom.school.train().state == "shadow"
    classroom.context.following.forget()
    assert classroom.ask(GM, "今年的客单价").letter.card.title == "客单价"
    classroom.traffic(EVERYDAY[250:255])
    with pytest.raises(FenfuError, match="is refused"):
        classroom.school.promote(1, ADMIN)
    assert classroom.states() == {1: "refused"}


def test_a_sound_version_is_promoted_unattended_after_its_shadow(new_classroom, state):
    classroom = new_classroom(state)
    classroom.traffic(EVERYDAY[:250])
    teach_a_word(classroom)
    with state.statement() as connection:
        jobs.enqueue(connection, "learn_daily", {})
    classroom.work()
    classroom.context.following.forget()
    classroom.traffic(EVERYDAY[250:270] * 5)
    classroom.watch()
    assert classroom.states() == {1: "shadow"} and classroom.turn(GM, "今年的斩获").outcome.kind != "answer"
    classroom.traffic(EVERYDAY[270:])
    assert "已开始试用" in told(classroom.watch())[ADMIN]
    assert classroom.states() == {1: "live"} and classroom.moves() == [("train", None), ("promote", None)]
    assert classroom.read(sentences.tally, classroom.context.now() - timedelta(days=1))[0].wrong == 0


def test_with_few_sentences_an_admin_decides_from_the_differences(classroom):
    teach_a_word(classroom)
    version = classroom.school.train()
    assert "不能自动启用" in told(classroom.work())[ADMIN]
    assert {(each.text, each.before, each.after) for each in version.report.differences} == {
        ("上个月的斩获", None, "上个月的销售额")
    }
    classroom.traffic(EVERYDAY[:100])
    classroom.school.watch()
    assert classroom.states() == {1: "shadow"}
    classroom.school.reject(1, ADMIN)
    with pytest.raises(FenfuError, match="not the candidate"):
        classroom.school.promote(1, ADMIN)
    assert classroom.school.train().words == ()


def test_a_share_of_people_stay_behind_for_the_trial_week(classroom):
    teach_a_word(classroom)
    classroom.school.promote(classroom.school.train(ADMIN).number, ADMIN)
    everyone = [person.login for person in classroom.context.directory.everyone()]
    behind = [login for login in everyone if classroom.context.following(login) is None]
    assert behind == [login for login in everyone if is_in_baseline(login, 1, 0.1)] != []
    assert classroom.turn(behind[0], "今年的斩获").outcome.kind == "unsupported"
    classroom.later += timedelta(days=7, minutes=1)
    assert all(classroom.context.following(login) for login in everyone)
    classroom.school.watch()
    assert classroom.moves()[-1] == ("end_trial", None)


def test_a_declined_word_leaves_without_failing_the_gate(classroom):
    teach_a_word(classroom)
    (word,) = classroom.go_live().words
    classroom.traffic([*EVERYDAY[:250], *(f"{when}的斩获" for when in PERIODS)])
    classroom.school.decide_suggestions([word.id], False, ADMIN)
    assert classroom.go_live().words == ()
    assert classroom.school.roll_back(ADMIN) == 1
    assert classroom.states() == {2: "rolled_back", 1: "live"}
    assert classroom.turn(GM, "今年的斩获").outcome.kind == "answer"


@pytest.fixture
def settled(classroom):
    """Version 2 is live, and has seen a good deal about metrics."""
    classroom.traffic(EVERYDAY[::2])
    classroom.teach(GM, "华东有多少财神", "华东有多少客户")
    classroom.go_live()
    teach_a_word(classroom)
    assert classroom.go_live().references["metric"] > 0.9
    return classroom


def test_traffic_like_the_history_is_no_drift(settled):
    settled.traffic(EVERYDAY[1::2])
    assert settled.watch() == [] and settled.states()[2] == "live"
    (point,) = settled.read(learned_versions.drift_series)
    assert (point.version, point.entity_type, point.mentions) == (2, "metric", 151) and abs(point.drop) < 0.05


UNFAMILIAR = [
    f"which {group} had the highest {figure} in {year}"
    for group in ("region", "city", "industry", "customer", "product")
    for figure in ("revenue", "collections", "order value", "gross profit", "return rate")
    for year in (2024, 2025, 2026)
]


def test_drift_alerts_the_admin_and_rolls_back(settled):
    settled.traffic(UNFAMILIAR)
    assert "已回滚到第 1 版：识别指标的置信度下降了" in told(settled.watch())[ADMIN]
    assert settled.states() == {2: "rolled_back", 1: "live"}
    assert [settled.turn(GM, text).outcome.kind == "answer" for text in ("今年的斩获", "有多少财神")] == [False, True]
    entry = settled.audited("learning")[-1]
    assert (entry.details["move"], entry.details["drift"]["entity_type"]) == ("roll_back", "metric")
    assert settled.suggested()["斩获", "销售额"] == "held"


def test_one_person_cannot_bring_a_roll_back_about(settled):
    settled.traffic(EVERYDAY[1:100:2])
    settled.traffic(UNFAMILIAR, users=[GM])
    settled.watch()
    (point,) = settled.read(learned_versions.drift_series)
    assert point.drop > 0.15 and settled.states()[2] == "live"


def test_wrong_marks_from_several_people_are_drift(settled):
    settled.traffic(f"{when}{where}的{FIGURES[0]}" for when in PERIODS for where in REGIONS)
    with settled.database.transaction() as connection:
        for sentence in sentences.latest(connection, 15):
            sentences.set_mark(connection, sentence.id, "wrong", settled.context.now())
    settled.watch()
    assert settled.states()[2] == "rolled_back"
