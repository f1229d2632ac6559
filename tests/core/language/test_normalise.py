import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.language.normalise import fold, normalise


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("ＳＯ１２３，５０％", "so123,50%"),
        ("上個禮拜的訂單", "上个礼拜的订单"),
        ("\ufeff  two\u200b\r\n\u3000words ", "two words"),
        ("“Ann’s”", '"ann\'s"'),
        ("甲、乙。", "甲、乙。"),
        ("Cafe\u0301", "café"),
        ("", ""),
    ],
)
def test_spellings_become_one(typed, plain):
    assert normalise(typed).text == fold(typed) == plain


def test_a_stretch_leads_back_to_what_was_typed():
    normalised = normalise(" 查\u200b  ㎏ 藍湖 Ｌtd")
    assert normalised.text == "查 kg 蓝湖 ltd"
    assert normalised.original(5, 11) == "藍湖 Ｌtd"
    assert normalised.original(2, 3) == "㎏"
    assert normalised.original(3, 3) == ""


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.text() | st.text("乾隆後麵藍 \t\u200b\u0301İΣa㎏\0"))
def test_folding_agrees_with_normalising_and_every_character_has_a_source(text):
    normalised = normalise(text)
    assert fold(text) == normalised.text
    assert len(normalised.sources) == len(normalised.text)
