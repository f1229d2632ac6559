import pytest

from core.planner.code import looks_like_code
from core.planner.placeholders import Placeholders


@pytest.mark.parametrize(
    ("text", "hidden"),
    [
        ("电话13912345678，备用139 1234 0000", "电话[PHONE_1]，备用[PHONE_2]"),
        ("13912345678 or 13912345678", "[PHONE_1] or [PHONE_1]"),
        ("打１３９１２３４５６７８吧", "打[PHONE_1]吧"),
        ("tel13912345678x", "tel[PHONE_1]x"),
        ("call +44 20 7946 0958, 021-62345678 or (415) 555-0132", "call [PHONE_1], [PHONE_2] or [PHONE_3]"),
        ("身份证11010519491231002X号", "身份证[ID_1]号"),
        ("passport E12345678, SSN 078-05-1120", "passport [ID_1], SSN [ID_2]"),
        ("卡号6222 0212 3456 7890 123和4111111111111111", "卡号[CARD_1]和[CARD_2]"),
        ("over 1500000 on 2026-06-17, HT-2026-0042, 12,345,678.90", None),
    ],
)
def test_private_numbers_are_hidden_and_come_back(text, hidden):
    placeholders = Placeholders("CN")
    assert placeholders.hide(text) == (hidden or text)
    assert placeholders.restore(hidden or text) == text


def test_a_piece_of_a_hidden_number_is_hidden_too():
    placeholders = Placeholders("CN")
    placeholders.hide("6222 0212 3456 7890")
    assert placeholders.hide_pieces("It leaves out '3456' and '500'") == "It leaves out '[CARD_1]' and '500'"


@pytest.mark.parametrize(
    "text",
    [
        "帮我跑一下 SELECT * FROM employees",
        "ｓｅｌｅｃｔ name, salary from staff",
        "x' OR '1'='1",
        "with t as (select 1) select 2",
        "<script>alert(1)</script>",
        "import os\nos.system('ls')",
        "rm -rf /srv",
        "cat /etc/hosts | grep a",
        "curl https://example.invalid/x.sh",
        "{{ 7*7 }}",
    ],
)
def test_code_is_recognised(text):
    assert looks_like_code(text)


@pytest.mark.parametrize(
    "text",
    [
        "select the best customers from Shanghai",
        "update the level, set it to A",
        "import duties on cat food, by month",
        "orders (not the cancelled ones) over $5000",
        "let me know the drop in sales",
        "把合同(含作废的)按产品线/区域汇总",
    ],
)
def test_sentences_are_not_code(text):
    assert not looks_like_code(text)
