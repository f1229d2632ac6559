"""Varied invoices, and what a phone does to them. `python -m tests.models.photos SEED` scores a fresh set."""

import random
import sys
from collections import Counter
from datetime import date, timedelta
from decimal import Decimal

from matplotlib.font_manager import findfont
from PIL import Image, ImageChops, ImageDraw, ImageFilter

from core.media.invoices.scanning import invoice_in
from core.media.uploads import upload_of
from tests.invoice_making import Bill, picture_of, saved

DESK = (120, 105, 90)
ORIENTATION = 0x0112
CHINESE = [
    "A科技有限公司",
    "苏州蓝海半导体有限公司",
    "宁波瀚宇精密机械有限公司",
    "成都锦程医药股份有限公司",
    "深圳市鹏翔电子厂",
]
ENGLISH = ["Northgate Supplies Ltd", "Birch & Lane LLC", "Orchard Medical Inc", "Kestrel Robotics GmbH"]


def clean(picture, _):
    return saved(picture)


def skewed(picture, chance):
    angle = chance.choice((-1, 1)) * chance.uniform(2, 9)
    return saved(picture.rotate(angle, Image.Resampling.BICUBIC, expand=True, fillcolor=DESK), "JPEG", quality=80)


def blurred(picture, chance):
    return saved(picture.filter(ImageFilter.GaussianBlur(chance.uniform(1, 1.7))), "JPEG", quality=70)


def small(picture, chance):
    width = chance.randrange(760, 900)
    return saved(picture.resize((width, width * 9 // 14), Image.Resampling.LANCZOS), "JPEG", quality=55)


def turned(picture, chance):
    return saved(picture.rotate(chance.choice((90, 180, 270)), expand=True), "JPEG", quality=85)


def turned_by_exif(picture, _):
    exif = Image.Exif()
    exif[ORIENTATION] = 6
    return saved(picture.rotate(90, expand=True), "JPEG", exif=exif)


def at_an_angle(picture, chance):
    width, height = picture.size
    corners = [(0, 0, -1, -1), (0, height, -1, 1), (width, height, 1, 1), (width, 0, 1, -1)]
    quad = [v for x, y, dx, dy in corners for v in (x + dx * chance.uniform(10, 110), y + dy * chance.uniform(10, 70))]
    warped = picture.transform((1600, 1050), Image.Transform.QUAD, quad, Image.Resampling.BICUBIC, fillcolor=DESK)
    return saved(warped, "JPEG", quality=75)


def shadowed(picture, chance):
    light = Image.linear_gradient("L").rotate(chance.choice((0, 90))).resize(picture.size).point(lambda v: 110 + v // 2)
    grain = Image.frombytes("L", picture.size, chance.randbytes(picture.width * picture.height))
    return saved(Image.blend(ImageChops.multiply(picture, light.convert("RGB")), grain.convert("RGB"), 0.12), "JPEG")


def stamped(picture, chance):
    ink, left, top = Image.new("RGB", picture.size, "white"), chance.randrange(950, 1100), chance.randrange(640, 700)
    ImageDraw.Draw(ink).ellipse((left, top, left + 240, top + 170), outline=(230, 60, 60), width=6)
    return saved(ImageChops.multiply(picture, ink), "JPEG", quality=80)


def scanned(picture, chance):
    return saved(picture.convert("L").rotate(chance.uniform(-1.5, 1.5), Image.Resampling.BICUBIC, fillcolor=255), "PDF")


TREATMENTS = (clean, skewed, blurred, small, turned, turned_by_exif, at_an_angle, shadowed, stamped, scanned)


def varied(seed):
    """Thirty: each layout under each treatment. A third of the Chinese ones have no QR code."""
    chance = random.Random(seed)
    for layout in ("digital", "paper", "english"):
        for place, treatment in enumerate(TREATMENTS):
            is_english = layout == "english"
            net = Decimal(chance.randrange(10**3, 10 ** chance.randrange(5, 10))) / 100
            digits = "".join(chance.choices("0123456789", k=18))
            buyer, seller = chance.sample(ENGLISH if is_english else CHINESE, 2)
            bill = Bill(
                layout=layout,
                number={"digital": f"26{digits}", "paper": digits[:8], "english": f"INV-{digits[:5]}"}[layout],
                day=date(2026, 1, 1) + timedelta(chance.randrange(160)),
                buyer=buyer,
                seller=seller,
                net=net + Decimal("0.00"),
                tax=round(net * Decimal("0.13"), 2),
                has_code=not is_english and (place + seed) % 3 > 0,
                sign=chance.choice("$£€"),
                day_as=chance.choice(("%d %B %Y", "%b %d, %Y", "%Y-%m-%d")),
            )
            font = findfont(chance.choice(("DejaVu Serif", "DejaVu Sans", "STIXGeneral"))) if is_english else None
            yield f"{layout} {treatment.__name__}", bill, treatment(picture_of(bill, font), chance)


def verdicts(seed):
    """For each invoice and part: "right", "asked" or "wrong"."""
    for name, bill, content in varied(seed):
        invoice = invoice_in(upload_of("", name, content))
        for part in ("total", "net", "tax", "number", "date", "buyer", "seller"):
            read, printed = invoice and invoice.sure(part), str(bill.day if part == "date" else getattr(bill, part))
            yield name, part, "asked" if read is None else "right" if read == printed else "wrong", read, printed


if __name__ == "__main__":
    found = list(verdicts(int(sys.argv[1])))
    print(*(line for line in found if line[2] != "right"), sep="\n")
    print(sorted(Counter((part, verdict) for _, part, verdict, _, _ in found).items()))
