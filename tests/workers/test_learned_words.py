"""What is learned, whom it reaches, and what it may never do."""

import pytest

from core.store import suggestions
from tests.workers.learning_rig import ADMIN, BOSSES, PERIODS, REGIONS

GM, REP, OTHER_REP = "wangjianguo", "zhangwei", "huangkai"


def test_words_are_induced_and_used_in_other_sentences(classroom):
    for failed, corrected in [
        ("上个月的斩获", "上月销售额是多少"),
        ("今年有几个肥羊", "今年有几个80万以上的已签合同"),
        ("华东有多少财神", "华东的客户有多少"),
        ("辰哥今年的订单", "今年星辰科技的订单"),
        ("how many gripes last month", "how many complaints last month"),
        ("金刚钻去年的油水", "磐石G800去年的毛利"),
    ]:
        classroom.teach(GM, failed, corrected)
    words = {word.said: (word.means, word.kind, word.entity_type) for word in classroom.go_live().words}
    assert words == {
        "斩获": ("销售额", "synonym", "metric"),
        "肥羊": ("80万以上的已签合同", "term", None),
        "财神": ("客户", "synonym", None),
        "辰哥": ("星辰科技", "name", "organisation"),
        "gripes": ("complaints", "synonym", None),
        "金刚钻": ("磐石G800", "name", "product"),
        "油水": ("毛利", "synonym", "metric"),
    }
    for jargon, plain in [
        ("斩获最高的3个财神", "销售额最高的3个客户"),
        ("去年的肥羊按区域统计", "去年的80万以上的已签合同按区域统计"),
        ("辰哥去年的斬獲", "星辰科技去年的销售额"),
        ("Gripe count by category this year", "complaint count by category this year"),
    ]:
        assert classroom.turn(GM, jargon).outcome.table == classroom.turn(GM, plain).outcome.table


def test_the_card_says_so_and_follow_ups_and_why_work(classroom):
    classroom.teach(GM, "上个月的斩获", "上个月的销售额")
    classroom.go_live()
    for text in ("今年华东的斩获", "华南呢"):
        assert "“斩获”按“销售额”理解（从反馈中学到的）" in classroom.ask(GM, text).text
    assert "SELECT" in classroom.ask(GM, "为什么").text


def test_a_different_next_question_teaches_nothing(classroom):
    classroom.teach(GM, "上个月华东的斩获", "哪些产品缺货")
    classroom.teach(GM, "斩获", "今年的销售额")
    classroom.teach(GM, "今年华东的销售额", "今年华南的销售额")
    assert classroom.school.train(ADMIN).words == ()


def test_a_word_reaches_others_only_when_reviewed_or_agreed(classroom):
    for text in PERIODS[:4]:
        classroom.teach(REP, f"{text}的斩获", f"{text}的销售额")
    for user in BOSSES:
        classroom.teach(user, "华东有多少财神", "华东有多少客户")
    classroom.go_live()
    asked = [(REP, "去年的斩获"), (OTHER_REP, "去年的斩获"), (OTHER_REP, "我有多少财神")]
    assert [classroom.turn(*each).outcome.kind == "answer" for each in asked] == [True, False, True]
    classroom.go_live(accept=True)
    assert classroom.turn(OTHER_REP, "去年的斩获").outcome.kind == "answer"


def test_teachers_who_have_since_marked_a_word_wrong_do_not_help_to_share_it(classroom):
    for user in BOSSES[:2]:
        classroom.teach(user, "上个月的斩获", "上个月的销售额")
    classroom.go_live()
    for user in BOSSES[:2]:
        classroom.press(user, classroom.ask(user, "今年的斩获").buttons("wrong")[0])
    classroom.teach(REP, "去年的斩获", "去年的销售额")
    assert [(len(word.teachers), word.shared) for word in classroom.go_live().words] == [(3, False)]


def test_one_person_cannot_tip_the_balance_between_two_shared_meanings(classroom):
    for user, meaning in ((GM, "订单额"), (ADMIN, "回款额")):
        for text in PERIODS[:2]:
            classroom.teach(user, f"{text}的盘子", f"{text}的{meaning}")
    classroom.go_live(accept=True)
    for text in PERIODS[2:7]:
        classroom.teach(REP, f"{text}的盘子", f"{text}的订单额")
    classroom.go_live()
    assert sorted(classroom.turn(OTHER_REP, "上季度的盘子").outcome.options) == ["回款额", "订单额"]


def test_a_wrong_mark_takes_a_word_away_from_that_person_alone(classroom):
    classroom.teach(GM, "上个月的斩获", "上个月的销售额")
    classroom.go_live(accept=True)
    classroom.press(REP, classroom.ask(REP, "今年的斩获").buttons("wrong")[0])
    classroom.ask(OTHER_REP, "今年的斩获")
    classroom.ask(OTHER_REP, "不对，是去年")  # The period was wrong, not the word.
    classroom.go_live()
    kinds = [classroom.turn(user, "上季度的斩获").outcome.kind == "answer" for user in (REP, OTHER_REP, GM)]
    assert kinds == [False, True, True]


def test_a_shared_word_gives_no_rows_and_no_names_beyond_the_askers_own(classroom):
    classroom.teach(GM, "辰哥今年的订单", "上海星辰科技有限公司今年的订单")
    classroom.teach(GM, "华东有多少财神", "华东有多少客户")
    classroom.teach(GM, "李娜的口粮", "李娜的工资")
    classroom.go_live(accept=True)
    assert "星辰" in classroom.ask(REP, "辰哥去年的订单").text
    hidden = classroom.ask(OTHER_REP, "辰哥去年的订单")
    assert "我不明白" in hidden.text and "星辰" not in hidden.letter.card.model_dump_json()
    assert classroom.turn(REP, "有多少财神").outcome.table == classroom.turn(REP, "有多少客户").outcome.table
    assert classroom.turn(REP, "有多少财神").outcome.table != classroom.turn(GM, "有多少财神").outcome.table
    assert classroom.turn(REP, "李娜的口粮").outcome.kind == "denied"


def test_a_learned_word_never_takes_part_in_a_change_or_a_sending(classroom):
    classroom.teach(GM, "辰哥今年的订单", "星辰科技今年的订单")
    classroom.ask(GM, "把星辰科技的等级撸成C级")
    assert classroom.ask(GM, "把星辰科技的等级改成C级").buttons("confirm")
    with classroom.database.statement() as connection:
        suggestions.add(connection, "撸到", "改成", classroom.context.now())
    classroom.school.decide_suggestions([each.id for each in classroom.read(suggestions.listed)], True, ADMIN)
    assert [word.said for word in classroom.go_live().words] == ["撸到", "辰哥"]
    for texts in (
        ["把辰哥的等级改成C级"],
        ["把星辰科技的等级撸到C级"],
        ["辰哥是什么等级", "把它的等级改成C级"],
        ["把辰哥今年的订单发给李娜"],
    ):
        *_, reply = (classroom.ask(GM, text) for text in texts)
        assert "不用于修改或发送" in reply.text and not reply.letter.card.buttons, texts


def test_a_word_inside_a_name_or_in_quotes_is_left_alone(classroom):
    with classroom.database.statement() as connection:
        for said in ("晟帆", "斩获"):
            suggestions.add(connection, said, "销售额", classroom.context.now())
    classroom.school.decide_suggestions([each.id for each in classroom.read(suggestions.listed)], True, ADMIN)
    texts = ("杭州晟帆文教有限公司的合同", '客户名称包含"斩获"的客户')
    before = [classroom.turn(GM, text).outcome for text in texts]
    classroom.go_live()
    assert [classroom.turn(GM, text).outcome for text in texts] == before
    assert classroom.turn(GM, "今年的斩获").outcome.kind == "answer"


def test_a_models_suggestion_does_nothing_until_it_is_accepted(classroom):
    with classroom.database.statement() as connection:
        suggestions.add(connection, "油水", "毛利", classroom.context.now(), logins=[GM])
    classroom.teach(GM, "上个月的斩获", "上个月的销售额")
    assert [word.said for word in classroom.go_live().words] == ["斩获"]
    assert classroom.suggested()["油水", "毛利"] == "pending"


def test_two_meanings_are_asked_about_in_the_rankers_order(classroom):
    for text in PERIODS[:3]:
        classroom.teach(GM, f"{text}各产品线的盘子", f"{text}各产品线的订单额")
        classroom.teach(GM, f"{text}各行业的盘子", f"{text}各行业的回款额")
    classroom.go_live()
    assert classroom.turn(GM, "上季度各产品线的盘子").outcome.options == ("订单额", "回款额")
    assert classroom.turn(GM, "上季度各行业的盘子").outcome.options == ("回款额", "订单额")


@pytest.mark.parametrize(
    ("user", "text", "kind", "option"),
    [(GM, "凯仔今年签了几份合同", "person", "黄凯"), (GM, "华东去年的斩获是多少", "metric", "销售额")],
)
def test_the_recogniser_proposes_what_an_unknown_word_names(classroom, user, text, kind, option):
    assert classroom.turn(user, text).outcome.options == ()
    said = [f"{name}{when}签了几份合同" for name in ("张伟", "李娜", "张磊") for when in PERIODS]
    classroom.traffic(said + [f"{where}{when}的销售额是多少" for where in REGIONS for when in PERIODS])
    classroom.teach(GM, "华东有多少财神", "华东有多少客户")
    classroom.go_live()
    question = classroom.turn(user, text).outcome
    assert question.asks.values["entity_type"] == kind and option in question.options
