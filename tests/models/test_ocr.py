import random
from collections import Counter
from dataclasses import replace

import pytest
from PIL import Image, ImageDraw, ImageFilter

from core.media.invoices.fingerprints import fingerprint_of, look_alike
from core.media.invoices.scanning import invoice_in
from core.media.uploads import upload_of
from tests.core.compiler.company import REP
from tests.fixtures_sheets import send
from tests.invoice_making import Bill, pdf_of, picture_of, saved
from tests.models import photos
from tests.workers.test_invoices import ORDER, options, rig  # noqa: F401

BILL = Bill(has_code=True)


def read(content):
    return invoice_in(upload_of("", "a", content))


def test_of_thirty_varied_invoices_most_totals_are_read_and_none_wrongly():
    found = list(photos.verdicts(seed=1))
    totals = Counter(verdict for _, part, verdict, _, _ in found if part == "total")
    assert totals.total() == 30
    assert totals["right"] >= 27
    assert [line for line in found if line[2] == "wrong" and line[1] not in ("buyer", "seller")] == []


@pytest.mark.parametrize("radius", [2.5, 3.5])
def test_a_picture_too_blurred_to_read_gives_no_wrong_total(radius):
    invoice = read(saved(picture_of(Bill()).filter(ImageFilter.GaussianBlur(radius))))
    assert (invoice and invoice.sure("total")) in (None, "12345.00")


@pytest.mark.parametrize("form", [pdf_of, lambda bill: saved(picture_of(bill))], ids=["pdf", "picture"])
def test_a_qr_code_that_disagrees_with_the_print_is_a_doubt(form):
    total = read(form(replace(BILL, coded=BILL.code.replace("12345.00", "345.00")))).values["total"]
    assert (total.text, total.candidates) == (None, ("12345.00", "345.00"))


def test_a_transparent_screenshot_is_read():
    ink = Image.new("RGBA", (1400, 900))
    ink.putalpha(picture_of(BILL).convert("L").point(lambda shade: 255 - shade))
    assert read(saved(ink)).sure("total") == "12345.00"


def test_a_copy_with_its_number_painted_out_is_flagged_and_its_twin_on_the_same_form_is_not(rig):  # noqa: F811
    original, twin = picture_of(Bill()), picture_of(Bill(number="26312000000123456790"))
    send(rig, REP, ORDER, {"a.png": saved(original)})
    assert look_alike(fingerprint_of(original), fingerprint_of(twin))
    [preview] = send(rig, REP, ORDER, {"c.png": saved(twin)})
    assert preview.buttons("confirm")
    assert "已经提交过" not in preview.text

    copy = original.copy()
    ImageDraw.Draw(copy).rectangle((1100, 50, 1390, 90), "white")
    [question] = send(rig, REP, ORDER, {"b.jpg": photos.small(copy, random.Random(1))})
    assert options(question) == ["留空", "先不记"]
    assert "几乎相同" in send(rig, REP, "26312000000123456000")[0].text


def test_a_picture_of_something_else_is_no_invoice(rig):  # noqa: F811
    [card] = send(rig, REP, ORDER, {"sky.png": saved(Image.linear_gradient("L"))})
    assert "没有找到发票" in card.text
