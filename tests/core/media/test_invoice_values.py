from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.media.invoices import values
from core.media.invoices.parties import similarity
from tests.invoice_making import in_capitals


@pytest.mark.parametrize(
    ("text", "amounts"),
    [
        ("¥12345.00", ["12345.00"]),
        ("¥1,092.78\t¥142.06", ["1092.78", "142.06"]),
        ("(20%) £1,234", ["1234.00"]),
        ("7.5 % 30.00", ["30.00"]),
        ("1.234,56 €", ["1234.56"]),
        ("1 234,56 EUR", ["1234.56"]),
        ("CHF 1'234.50", ["1234.50"]),
        ("1,23,456.00", ["123456.00"]),
        ("¥-500.00", ["-500.00"]),
        ("-$500.00", ["-500.00"]),
        ("($500.00)", ["-500.00"]),
        ("1.234", []),
        ("12.345.00", []),
        ("91310115000000000000", []),
    ],
)
def test_amounts(text, amounts):
    assert [values.money(amount) for amount in values.amounts_in(text)] == amounts


@pytest.mark.parametrize(
    ("text", "amount"),
    [
        ("价税合计(大写)\t⊗壹万贰仟叁佰肆拾伍圆整", "12345"),
        ("壹拾万零伍元零柒分", "100005.07"),
        ("壹仟零伍拾圆陆角", "1050.6"),
        ("貳億參仟萬圓整", "230000000"),
        ("伍角贰分", "0.52"),
        ("(负数)叁佰圆整", "-300"),
        ("壹万贰仟叁佰", None),
        ("壹贰圆整", None),
        ("大陆零部件", None),
    ],
)
def test_amounts_in_words(text, amount):
    assert values.amount_in_words(text) == (amount and Decimal(amount))


@given(st.integers(100, 10**10 - 1))
def test_any_amount_is_read_back_from_its_words(cents):
    assert values.amount_in_words(in_capitals(Decimal(cents) / 100)) == Decimal(cents) / 100


@pytest.mark.parametrize(
    ("text", "days"),
    [
        (":2026 年 06 月 05 日", ("2026-06-05",)),
        ("2026/6/5", ("2026-06-05",)),
        ("5th June 2026", ("2026-06-05",)),
        ("Sept. 5, 2026", ("2026-09-05",)),
        ("05-Jun-2026", ("2026-06-05",)),
        ("25.06.2026", ("2026-06-25",)),
        ("06/25/26", ("2026-06-25",)),
        ("03/04/2026", ("2026-04-03", "2026-03-04")),
        ("2026-02-30", ()),
    ],
)
def test_dates(text, days):
    assert values.dates_in(text) == days


def test_only_an_invoices_own_qr_code_counts():
    code = values.code_of("01,31,,26312000000123456789,12345.00,20260615,,8F3A")
    assert code == values.Code("26312000000123456789", Decimal("12345.00"), "2026-06-15")
    assert values.code_of("https://pay.example/01,31") is None
    assert values.code_of("01,31,,26312000000123456789,12345.00,20261315,,8F3A") is None


@pytest.mark.parametrize(
    ("printed", "record", "is_alike"),
    [
        ("杭州蓝湖科技有限公司", "杭州蓝湖科技股份有限公司", True),
        ("杭州蓝湖科技有限公司", "蓝湖科技", True),
        ("蓝湖科技（杭州）有限公司", "蓝湖科技(杭州)有限公司", True),
        ("NORTHGATE SUPPLIES LIMITED", "Northgate Supplies Ltd.", True),
        ("Northgate Suplies Ltd", "Northgate Suplies", True),
        ("杭州蓝湖科技有限公司", "杭州红山科技有限公司", False),
        ("杭州蓝湖科技有限公司", "杭州篮湖科技有限公司", False),
        ("杭州蓝湖科技有限公司", "北京蓝湖科技有限公司", False),
        ("杭州蓝湖科技有限公司", "杭州蓝湖贸易有限公司", False),
        ("A科技有限公司", "B科技有限公司", False),
        ("ABC International Trading Ltd", "ABD International Trading Ltd", False),
    ],
)
def test_firms_are_alike_by_what_tells_them_apart(printed, record, is_alike):
    assert (similarity(printed, record) >= 0.82) == is_alike
