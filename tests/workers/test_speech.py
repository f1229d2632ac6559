"""What comes of a transcript, such as WeCom's own. No model is needed for that."""

from contextlib import closing

import pytest

from core.media import models
from core.media.speech import is_echo, prompt_for
from core.policy.viewer import viewer_for
from core.sandbox.source import Source
from tests.core.compiler.company import ENGINEER, HR, MANAGER, REP
from tests.fixtures_sheets import send
from tests.workers.rig import Rig
from tests.workers.test_invoices import last_to, options, press, sql

CHANGE = "把B贸易的等级改成A级"
LEVEL = "SELECT level FROM customers WHERE name = 'B贸易有限公司'"


@pytest.fixture
def rig(sqlite_state, crm_url, crm_catalog):
    with closing(Source(crm_url)) as source:
        yield Rig(sqlite_state, source, crm_catalog)


def speak(rig, who, text):
    [card] = send(rig, who, text, heard=True)
    assert card.to.endswith(who)
    return card


def test_an_answer_and_a_question_say_what_was_heard(rig):
    for text in ("我有多少个客户。", "客户的火星指数"):
        assert speak(rig, REP, text).letter.card.blocks[0].text == f"听到的是：“{text}”"
    assert "听到" not in send(rig, REP, "我有多少个客户")[0].text


def test_a_spoken_change_waits_for_the_speaker_where_a_typed_one_goes_straight_on(rig):
    preview = speak(rig, REP, CHANGE)
    assert f"“{CHANGE}”" in preview.text
    assert last_to(press(rig, REP, preview, "confirm"), MANAGER).buttons("approve")
    assert last_to(send(rig, REP, "把A科技的等级改成A级"), MANAGER).buttons("approve")


def test_it_still_waits_after_a_question(rig):
    sql(rig, "UPDATE customers SET name = '北京星辰科技有限公司' WHERE name = 'B贸易有限公司'")
    [preview] = press(rig, REP, speak(rig, REP, "把星辰科技的等级改成B级"), "北京星辰科技有限公司")
    assert preview.buttons("confirm")
    assert "“把星辰科技的等级改成B级”" in preview.text


def test_a_spoken_approval_counts_once_it_is_pressed(rig):
    request = last_to(send(rig, REP, CHANGE), MANAGER)
    words = f"同意 {request.buttons('approve')[0].target.partition('.')[0]}"
    card = speak(rig, MANAGER, words)
    assert sql(rig, LEVEL) == [("C",)]
    press(rig, MANAGER, card, words)
    assert sql(rig, LEVEL) == [("A",)]


def test_nothing_is_sent_to_a_colleague_on_speech_alone(rig):
    words = "我有多少个客户，发给张磊"
    card = speak(rig, REP, words)
    assert options(card) == [words]
    assert last_to(press(rig, REP, card, words), MANAGER)


def test_without_the_extra_a_recording_gets_what_to_install(rig, without_extras):
    [card] = send(rig, REP, "", {"a.amr": b"#!AMR\n" + b"\x7c" * 50})
    assert "pip install '.[voice]'" in card.text


def test_the_prompt_holds_the_speakers_words_and_no_record(demo_company):
    def prompt(login, language):
        return prompt_for(viewer_for(demo_company.catalog, demo_company.directory.person(login)), language)

    assert "预付款" in prompt(REP, "zh")
    assert "prepayment" in prompt(REP, "en")
    assert "预付款" not in prompt(ENGINEER, "zh") + prompt(HR, "zh")
    assert "A科技" not in prompt(REP, "zh")
    assert is_echo(prompt(REP, "zh")[13:], prompt(REP, "zh"))
    assert not is_echo("查询上个月金额", prompt(REP, "zh"))


@pytest.mark.parametrize(
    ("held", "complaint"),
    [(None, "There is no folder"), ((), "lacks det.onnx, rec.onnx"), (("det.onnx",), "lacks rec.onnx")],
)
def test_a_folder_without_its_models_is_named(tmp_path, held, complaint):
    folder = tmp_path / "ocr"
    if held is not None:
        folder.mkdir()
        for name in held:
            (folder / name).touch()
    with pytest.raises(models.ModelMissing, match=complaint):
        models.Models(ocr=str(folder), cache=tmp_path / "cache").ocr_folder()
