"""From a picture or a PDF to the invoice in it."""

import io
from contextlib import closing
from dataclasses import replace
from typing import Any

from PIL import Image, ImageOps

from core.errors import Refused, note
from core.media import limits, models
from core.media.documents import opened_pdf
from core.media.invoices import ocr, pdf_text
from core.media.invoices.checks import checked
from core.media.invoices.fingerprints import fingerprint_of
from core.media.invoices.invoice import Invoice
from core.media.invoices.layout import Box, Page
from core.media.invoices.printed import printed_on
from core.media.invoices.values import code_of
from core.media.uploads import Upload, unreadable

MOST_PAGES = 5
FEWEST_CHARACTERS = 40  # With fewer, a page is a scan with a stamp or a page number.
PAGE_STEP = 100_000  # Pages lie one below the other, further apart than any is high.
MOST_ELONGATED = 8


def invoice_in(upload: Upload) -> Invoice | None:
    """None if it shows no invoice. Raises `Refused`."""
    deadline = limits.Deadline(upload.name)
    boxes, pictures = _pages(upload) if upload.kind == "pdf" else ([], [picture_in(upload)])
    by_ocr = not boxes
    if by_ocr:
        for number, picture in enumerate(pictures):
            deadline.check()
            if max(picture.size) <= MOST_ELONGATED * min(picture.size):
                boxes += [
                    replace(box, middle=box.middle + number * PAGE_STEP) for box in ocr.boxes_in(picture, deadline)
                ]
    printed = printed_on(Page(boxes))
    codes = {code for picture in pictures for text in ocr.codes_in(picture) if (code := code_of(text))}
    if not codes and not (printed.is_titled and (printed.numbers or printed.totals)):
        return None
    if len({code.number for code in codes}) > 1 or len(printed.numbers) > 1:
        raise Refused(note("invoice.several"), "unsupported")
    return Invoice(
        values=checked(printed, next(iter(codes), None), by_ocr),
        currency=printed.currency,
        by_ocr=by_ocr,
        fingerprint=fingerprint_of(pictures[0]) if by_ocr else "",
    )


def is_too_long(upload: Upload) -> bool:
    if upload.kind != "pdf":
        return False
    with opened_pdf(upload) as document:
        return len(document) > MOST_PAGES


def picture_in(upload: Upload) -> Image.Image:
    """Upright as a phone shows it, and on white where it is transparent."""
    models.require("ocr")
    try:
        with Image.open(io.BytesIO(upload.content)) as opened:
            opened.thumbnail((2 * ocr.LONGEST_SIDE, 2 * ocr.LONGEST_SIDE))
            picture = ImageOps.exif_transpose(opened)
            if picture.mode.startswith("I"):
                picture = picture.convert("I").point(lambda shade: shade / 256)
            picture = picture.convert("RGBA")
    except (OSError, ValueError, SyntaxError):
        raise unreadable("damaged", upload.name) from None
    return Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture).convert("RGB")


def _pages(upload: Upload) -> tuple[list[Box], list[Image.Image]]:
    """No boxes for a scan. Without the OCR extra no pictures, and so no QR code."""
    boxes, pictures = [], []
    can_see = not models.missing_extra("ocr")
    with opened_pdf(upload) as document:
        limits.check("pages", upload.name, len(document), MOST_PAGES)
        for number in range(len(document)):
            with closing(document[number]) as page:
                boxes += pdf_text.boxes_on(page, number * PAGE_STEP)
                pictures += [_drawn(page)] if can_see else []
    if sum(len(box.text) for box in boxes) >= FEWEST_CHARACTERS:
        return boxes, pictures
    models.require("ocr")
    return [], pictures


def _drawn(page: Any) -> Image.Image:
    with closing(page.render(scale=ocr.LONGEST_SIDE / max(*page.get_size(), 1))) as bitmap:
        picture: Image.Image = bitmap.to_pil().convert("RGB")
    return picture
