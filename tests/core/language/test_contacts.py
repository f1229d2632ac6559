import pytest

from core.language.contacts import Contact, find_phones, read_contact


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("电话139-1234-5678吧", [("13912345678", True)]),
        ("+86 139 1234 5678", [("13912345678", True)]),
        ("139****5678", [("139****5678", True)]),
        ("139123456", [("139123456", False)]),
        ("139123456789", [("139123456789", False)]),
        ("010-88886666", [("01088886666", True)]),
        ("+1 (415) 555-2671", [("+14155552671", True)]),
        ("13912345678 13812345678 20台", [("13912345678", True), ("13812345678", True)]),
        ("2026-03-05 so13912345678 15000000 1391234元", []),
    ],
)
def test_phones(text, found):
    assert [(phone.number, phone.valid) for phone in find_phones(text)] == found


@pytest.mark.parametrize(
    "line",
    [
        "孙丽 13912345678 青禾物流 想买20台",
        "孙丽13912345678青禾物流想买20台",
        "青禾物流的孙丽，电话１３９１２３４５６７８，想买20台",
        "想买20台；139 1234 5678；青禾物流；孙丽",
        "姓名：孙丽 电话：13912345678 公司：青禾物流 需求：想买20台",
        "客户叫孙丽，公司是青禾物流，手机号是13912345678，想买20台",
        "\ufeff孙丽\r\n13912345678\r\n青禾物流\r\n想买20台\r\n",
        "孙丽\t青禾物流\t13912345678\t想买20台",
    ],
)
def test_a_chinese_line_in_any_order(line):
    assert read_contact(line) == Contact("孙丽", "13912345678", True, None, "青禾物流", "想买20台")


@pytest.mark.parametrize(
    "line",
    [
        "Ann Lee from Acme Co., Ltd., 13912345678, Ann@Acme.test, wants a demo",
        "Acme Co., Ltd. Ann Lee 13912345678 Ann@Acme.test wants a demo",
        "name: Ann Lee; company: Acme Co., Ltd.; phone: 13912345678; email: Ann@Acme.test; note: wants a demo",
    ],
)
def test_an_english_line_keeps_its_spelling(line):
    assert read_contact(line) == Contact(
        "Ann Lee", "13912345678", True, "Ann@Acme.test", "Acme Co., Ltd.", "wants a demo"
    )


@pytest.mark.parametrize(
    ("line", "person", "organisation", "remark"),
    [
        ("孙丽杭州青禾科技13912345678", "孙丽", "杭州青禾科技", None),
        ("金山软件 高远 13912345678", "高远", "金山软件", None),
        ("联想集团 王总", "王总", "联想集团", None),
        ("孙丽 13912345678 明天回电", "孙丽", None, "明天回电"),
        ("林峰，13912345678，仓储系统咨询，恒达电子", "林峰", "恒达电子", "仓储系统咨询"),
        ("Jane Doe 13912345678 Globex", "Jane Doe", "Globex", None),
    ],
)
def test_parts_are_told_apart_without_labels(line, person, organisation, remark):
    contact = read_contact(line)
    assert (contact.person, contact.organisation, contact.remark) == (person, organisation, remark)


def test_a_short_phone_is_kept_and_marked():
    contact = read_contact("孙丽 1391234567")
    assert (contact.phone, contact.phone_valid) == ("1391234567", False)


@pytest.mark.parametrize(
    "line", ["", "今天天气不错", "孙丽", "what is the company doing", "我们公司", "13912345678 " * 500]
)
def test_other_text_is_no_contact(line):
    assert read_contact(line) is None
