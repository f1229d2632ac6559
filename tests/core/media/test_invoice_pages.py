"""From a page to checked values, without the OCR extra."""

from dataclasses import replace
from decimal import Decimal

import pytest

from core.errors import Refused
from core.media.invoices.checks import checked
from core.media.invoices.layout import Box, Page
from core.media.invoices.printed import printed_on
from core.media.invoices.scanning import invoice_in
from core.media.invoices.values import code_of
from core.media.uploads import upload_of
from tests.invoice_making import LAYOUTS, Bill, pdf_of, picture_of, saved

pytestmark = pytest.mark.usefixtures("without_extras")

PAPER = Bill("paper", number="04412345")
ENGLISH = Bill("english", "INV-2026/017", buyer="Total Client Care Ltd", seller="Northgate Supplies Ltd", sign="£")


def read(content):
    return invoice_in(upload_of("", "a.pdf", content))


def letter(*lines):
    """Tabs part the columns."""
    cells = [(n, *cell) for n, line in enumerate(lines) for cell in enumerate(line.split("\t"))]
    return pdf_of(ENGLISH, pieces=[(60 + 330 * column, 40 + 34 * row, 20, text) for row, column, text in cells])


def told(value):
    return value.text or (value.doubt, *value.candidates)


@pytest.mark.parametrize("rotate", [0, 90])
@pytest.mark.parametrize("bill", [Bill(), PAPER, ENGLISH], ids=lambda bill: bill.layout)
def test_a_pdfs_own_text_gives_every_part(bill, rotate):
    invoice = read(pdf_of(bill, rotate=rotate))
    assert {part: told(value) for part, value in invoice.values.items()} == {
        "number": bill.number,
        "date": "2026-06-15",
        "buyer": bill.buyer,
        "seller": ("unconfirmed", bill.seller) if bill is ENGLISH else bill.seller,
        "net": "10924.78",
        "tax": "1420.22",
        "total": "12345.00",
    }
    assert invoice.currency == ("GBP" if bill is ENGLISH else "CNY")


def test_values_may_stand_under_their_labels():
    invoice = read(
        letter(
            "Tax Invoice",
            "Invoice number\tDate of issue\tDue date",
            "0042\tMarch 3, 2026\tApril 2, 2026",
            "From\tBilled to",
            "Kestrel GmbH\tBirch & Lane LLC",
            "\tNet total\t1.000,00 EUR",
            "\tVAT 19%\t190,00 EUR",
            "\tAmount due\t1.190,00 EUR",
        )
    )
    assert [told(value) for value in invoice.values.values()] == [
        *("0042", "2026-03-03", "Birch & Lane LLC", "Kestrel GmbH", "1000.00", "190.00", "1190.00")
    ]


@pytest.mark.parametrize(
    ("lines", "total"),
    [
        (["Total\t$500.00", "Paid\t$200.00", "Balance due\t$300.00"], "500.00"),
        (["Total\t$400.00", "Tax\t$40.00", "Grand total\t$440.00"], ("conflict", "440.00", "400.00")),
        (["Subtotal\t$400.00", "Tax\t$40.00", "Freight\t$9.00", "Total\t$449.00"], ("conflict", "449.00", "440.00")),
        (["Subtotal\t$400.00", "Tax\t$40.00"], ("unconfirmed", "440.00")),
        (["Total\t1.234"], ("missing",)),
        (["Total\t($80.00)"], ("negative", "-80.00")),
        (["Total\t$80.00 CR"], ("unconfirmed", "80.00")),
        (["Credit note", "Total\t$80.00"], ("negative", "-80.00", "80.00")),
        (["Total\t$400.00", "Tax\t$40.00", "Amount due\t$440.00"], ("unconfirmed", "440.00", "400.00")),
        (["Total\t$400.00", "Levy\t$40.00", "Remit\t$440.00"], ("unconfirmed", "440.00", "400.00")),
        (["Desks\t12\t$600.00", "Total\t12"], ("unconfirmed", "600.00", "12.00")),
        (["Total\t$440.00\t$400.00\t$40.00"], ("unconfirmed", "440.00", "40.00")),
        (["Total due: $440.00 by 30 June 2026"], ("unconfirmed", "440.00")),
        (["Subtotal\t$900.00", "Payments\t-$700.00", "Balance due\t$200.00"], ("unconfirmed", "900.00", "200.00")),
        (
            ["Subtotal\t$400.00", "Tax\t$40.00", "Total\t$440.00", "Freight\t$9.00", "Grand total\t$449.00"],
            ("unconfirmed", "449.00", "440.00"),
        ),
        (
            ["Desks\t$500.00", "Discount\t-$100.00", "Total ex VAT\t$400.00", "VAT\t$40.00", "Total inc VAT\t$440.00"],
            "440.00",
        ),
        (["价税合计：3.5万元"], ("unconfirmed", "3.50")),
    ],
)
def test_english_totals(lines, total):
    invoice = read(letter("Invoice #: 1001\tDate: 03/04/2026", "Bill to: Birch & Lane LLC", *lines))
    assert told(invoice.values["total"]) == total
    assert told(invoice.values["date"]) == ("ambiguous", "2026-04-03", "2026-03-04")


def test_a_currency_is_known_by_its_code():
    assert read(letter("Invoice #: 1001", "Bill to: Birch & Lane LLC", "Total SGD\t440.00")).currency == "SGD"


def test_a_remark_may_cite_another_invoice():
    pieces = [*LAYOUTS["digital"](Bill())[0], (90, 770, 20, "备注：原发票号码：26312000000111111111")]
    assert read(pdf_of(Bill(), pieces=pieces)).sure("number") == Bill().number


def as_ocr_reads(bill, misread=(), code=None, score=0.99):
    boxes = []
    for left, top, size, text, _ in LAYOUTS[bill.layout](bill)[0]:
        width = sum(size / (1 + letter.isascii()) for letter in text)
        boxes.append(Box(dict(misread).get(text, text), left, left + width, top + size / 2, size * 1.3, score))
    return checked(printed_on(Page(boxes)), code and code_of(code), by_ocr=True)


FIGURE, WORDS, TAX = "¥12345.00", "壹万贰仟叁佰肆拾伍圆整", "¥1420.22"


@pytest.mark.parametrize(
    ("misread", "code", "total"),
    [
        ({FIGURE: "¥12845.00"}, None, ("conflict", "12345.00", "12845.00")),
        ({FIGURE: "¥12845.00"}, Bill().code, ("conflict", "12345.00", "12845.00")),
        ({FIGURE: ""}, None, "12345.00"),
        ({WORDS: "壹万贰仟叁佰肆拾圆整"}, None, ("conflict", "12345.00", "12340.00")),
        ({WORDS: "壹万贰仟叁佰肆拾圆整"}, Bill().code, "12345.00"),
        ({WORDS: "", TAX: ""}, None, ("unconfirmed", "12345.00")),
        ({WORDS: "", TAX: ""}, Bill().code, "12345.00"),
        ({}, Bill(net=Decimal("1.00")).code, ("conflict", "12345.00", "1421.22")),
        ({}, Bill("paper").code, "12345.00"),
    ],
)
def test_a_total_from_a_picture_needs_a_second_witness(misread, code, total):
    assert told(as_ocr_reads(Bill(), misread, code)["total"]) == total


def test_a_share_that_does_not_add_up_is_in_doubt():
    read = as_ocr_reads(Bill(), {TAX: "¥1420.72"}, Bill().code)
    assert (told(read["total"]), told(read["tax"])) == ("12345.00", ("unconfirmed", "1420.72"))


@pytest.mark.parametrize(
    ("misread", "code", "score", "number"),
    [
        ("04412345", None, 0.99, "04412345"),
        ("04412345", None, 0.9, ("unconfirmed", "04412345")),
        ("0441234B", None, 0.99, ("unconfirmed", "0441234B")),
        ("0441234", None, 0.99, ("unconfirmed", "0441234")),
        ("04412346", PAPER.code, 0.99, ("conflict", "04412345", "04412346")),
        ("", PAPER.code, 0.99, "04412345"),
    ],
)
def test_numbers_from_a_picture(misread, code, score, number):
    assert told(as_ocr_reads(PAPER, {PAPER.number: misread}, code, score)["number"]) == number


def test_a_lone_name_may_be_either_partys():
    pieces = [piece for piece in LAYOUTS["digital"](Bill())[0] if not (piece[1] == 215 and piece[0] < 700)]
    assert told(read(pdf_of(Bill(), pieces=pieces)).values["buyer"]) == ("unconfirmed", Bill().seller)


def test_another_document_is_no_invoice():
    assert read(letter("Minutes of the meeting of 3 March 2026", "Total\t12 people attended the meeting")) is None


@pytest.mark.parametrize(
    ("content", "why"),
    [
        (lambda: pdf_of(Bill(), replace(Bill(), number="26312000000123456790")), "invoice.several"),
        (lambda: pdf_of(*[Bill()] * 6), "file.limit.pages"),
        (lambda: pdf_of(Bill())[:300], "file.unreadable.damaged"),
        (lambda: saved(picture_of(Bill())), "model.install.ocr"),
        (lambda: saved(picture_of(Bill()), "PDF"), "model.install.ocr"),
    ],
)
def test_refusals_name_their_cause(content, why):
    with pytest.raises(Refused) as refused:
        read(content())
    assert refused.value.reason.key == why
