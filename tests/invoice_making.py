"""Synthetic invoices in three layouts, as pictures and as PDFs."""

import io
import zlib
from dataclasses import dataclass
from datetime import date
from decimal import Decimal

from noto_cjk_sans_otc import FONT_PATH
from PIL import Image, ImageDraw, ImageFont

WIDTH, HEIGHT = 1400, 900
SIMPLIFIED_FACE = 2
BROWN, BLACK = (140, 70, 30), (20, 20, 20)


@dataclass(frozen=True)
class Bill:
    """`figure`, `words` and `coded` make one part of the invoice disagree with the rest."""

    layout: str = "digital"
    number: str = "26312000000123456789"
    day: date = date(2026, 6, 15)
    buyer: str = "A科技有限公司"
    seller: str = "上海启明信息设备有限公司"
    net: Decimal = Decimal("10924.78")
    tax: Decimal = Decimal("1420.22")
    has_code: bool = False
    sign: str = "¥"
    figure: str | None = None
    words: str | None = None
    coded: str | None = None
    day_as: str = "%d %B %Y"

    @property
    def total(self):
        return self.net + self.tax

    @property
    def code(self):
        kind, amount = ("31,", self.total) if self.layout == "digital" else ("04,031002100311", self.net)
        return self.coded or f"01,{kind},{self.number},{amount},{self.day:%Y%m%d},,8F3A"


def in_capitals(amount):
    digits, (whole, cents) = "零壹贰叁肆伍陆柒捌玖", divmod(int(amount * 100), 100)
    text, is_gap = "", False
    for place, digit in zip(range(len(str(whole)) - 1, -1, -1), map(int, str(whole)), strict=True):
        if digit:
            text += "零" * is_gap + digits[digit] + ("", "拾", "佰", "仟")[place % 4]
        is_gap = not digit
        text += "万" * (place == 4)
    tenths, hundredths = divmod(cents, 10)
    small = (digits[tenths] + "角" if tenths else "零") + (digits[hundredths] + "分" if hundredths else "")
    return f"{text}圆{small if cents else '整'}"


def _digital(bill):
    form = [(470, 40, 40, "电子发票（普通发票）"), (1000, 55, 20, "发票号码："), (1000, 100, 20, "开票日期：")]
    filled = [(1105, 55, 20, bill.number), (1105, 100, 20, f"{bill.day:%Y年%m月%d日}")]
    for left, caption, name in ((45, "购买方信息", bill.buyer), (705, "销售方信息", bill.seller)):
        form += [(left, 195 + 25 * n, 20, letter) for n, letter in enumerate(caption)]
        form += [(left + 45, 215, 20, "名称："), (left + 45, 275, 20, "统一社会信用代码/纳税人识别号：")]
        filled += [(left + 110, 215, 20, name), (left + 370, 275, 20, f"91310115MA1K{left:03}X7Q")]
    return _with_amounts(bill, form, filled, 640), [(30, 180, 1370, 335), (30, 335, 1370, 680), (30, 680, 1370, 830)]


def _paper(bill):
    form = [(450, 40, 40, "上海增值税普通发票"), (1020, 30, 20, "发票代码：031002100311")]
    form += [(1020, 70, 24, "No"), (1020, 120, 20, "开票日期：")]
    filled = [(1065, 68, 28, bill.number), (1125, 120, 20, f"{bill.day:%Y年%m月%d日}")]
    for top, caption, name in ((195, "购买方", bill.buyer), (690, "销售方", bill.seller)):
        form += [(45, top + 15 + 32 * n, 20, letter) for n, letter in enumerate(caption)]
        form += [(100, top, 20, "名"), (200, top, 20, "称："), (100, top + 34, 20, "纳税人识别号：")]
        form += [(100, top + 68, 20, "地址、电话："), (100, top + 102, 20, "开户行及账号：")]
        filled += [(255, top, 20, name), (255, top + 34, 20, f"91310115MA1K{top}X7Q")]
        filled += [
            (255, top + 68, 20, "浦东新区张江路88号 021-58880000"),
            (255, top + 102, 20, "工商银行 1001234509876"),
        ]
    filled += [(880, 200 + 30 * n, 20, "03*<5/9>71+-8<46*2/0>19<7+35") for n in range(4)]
    return _with_amounts(bill, form, filled, 585), [(30, 180, 1370, 335), (30, 335, 1370, 625), (30, 680, 1370, 830)]


def _with_amounts(bill, form, filled, top):
    headings = ((90, "项目名称"), (400, "规格型号"), (560, "单位"), (670, "数量"), (790, "单价"), (960, "金额"))
    form += [(left, 345, 20, text) for left, text in (*headings, (1080, "税率"), (1260, "税额"))]
    line = ((45, "*计算机设备*服务器"), (560, "台"), (680, "1"), (760, f"{bill.net}"), (920, f"{bill.net}"))
    filled += [(left, 385, 20, text) for left, text in (*line, (1085, "13%"), (1230, f"{bill.tax}"))]
    form += [
        (120, top, 20, "合"),
        (220, top, 20, "计"),
        (70, top + 55, 20, "价税合计（大写）"),
        (960, top + 55, 20, "（小写）"),
    ]
    filled += [(905, top, 20, f"¥{bill.net}"), (1215, top, 20, f"¥{bill.tax}"), (90, 845, 20, "开票人：周敏")]
    filled += [(380, top + 55, 22, bill.words or in_capitals(abs(bill.total)))]
    filled += [(1050, top + 55, 22, f"¥{bill.figure or bill.total}")]
    return [(*piece, BROWN) for piece in form] + [(*piece, BLACK) for piece in filled]


def _english(bill):
    net, tax, total = (f"{bill.sign}{amount:,}" for amount in (bill.net, bill.tax, bill.total))
    pieces = [(60, 50, 30, bill.seller), (1050, 40, 48, "INVOICE"), (60, 100, 20, "12 Harbour Road, Bristol")]
    pieces += [(60, 135, 20, "VAT No: GB 123 4567 89"), (60, 220, 22, "Bill To:"), (60, 258, 22, bill.buyer)]
    pieces += [(60, 294, 20, "400 Market Street"), (880, 220, 22, "Invoice No:"), (1080, 220, 22, bill.number)]
    pieces += [(880, 258, 22, "Date:"), (1080, 258, 22, bill.day.strftime(bill.day_as))]
    pieces += [(880, 296, 22, "Due Date:"), (1080, 296, 22, "31 December 2026")]
    pieces += [
        (60, 400, 22, "Description"),
        (700, 400, 22, "Qty"),
        (880, 400, 22, "Unit price"),
        (1150, 400, 22, "Total"),
    ]
    pieces += [(60, 455, 22, "Rack servers"), (710, 455, 22, "1"), (880, 455, 22, net), (1150, 455, 22, net)]
    pieces += [(880, 620, 22, "Subtotal"), (1150, 620, 22, net), (880, 662, 22, "VAT (13%)"), (1150, 662, 22, tax)]
    pieces += [(880, 715, 26, "Total"), (1150, 715, 26, bill.figure or total), (60, 820, 20, "Payable within 30 days.")]
    return [(*piece, BLACK) for piece in pieces], [(45, 390, 1355, 440)]


LAYOUTS = {"digital": _digital, "paper": _paper, "english": _english}


def _code(bill):
    import zxingcpp

    drawn = zxingcpp.create_barcode(bill.code, zxingcpp.BarcodeFormat.QRCode).to_image(scale=4)
    return Image.frombytes("L", memoryview(drawn).shape[::-1], bytes(memoryview(drawn)))


def picture_of(bill, font=None):
    pieces, frames = LAYOUTS[bill.layout](bill)
    picture = Image.new("RGB", (WIDTH, HEIGHT), "white")
    pen = ImageDraw.Draw(picture)
    for left, top, size, text, colour in pieces:
        face = ImageFont.truetype(font, size) if font else ImageFont.truetype(FONT_PATH, size, SIMPLIFIED_FACE)
        pen.text((left, top), text, colour, face)
    for frame in frames:
        pen.rectangle(frame, outline=BROWN, width=2)
    if bill.has_code:
        picture.paste(_code(bill), (40, 12))
    return picture


def saved(picture, kind="PNG", **options):
    content = io.BytesIO()
    picture.save(content, kind, **options)
    return content.getvalue()


def pdf_of(*bills, pieces=None, rotate=0):
    """A page for each bill, with real text in a font that is named and not embedded."""
    font = (
        b"<</Type/Font/Subtype/Type0/BaseFont/STSong-Light/Encoding/UniGB-UCS2-H/DescendantFonts[<</Type/Font"
        b"/Subtype/CIDFontType0/BaseFont/STSong-Light/CIDSystemInfo<</Registry(Adobe)/Ordering(GB1)/Supplement 2>>"
        b"/W[1 95 500]/FontDescriptor<</Type/FontDescriptor/FontName/STSong-Light/Flags 6/Ascent 880/Descent -120"
        b"/FontBBox[0 -120 1000 880]/ItalicAngle 0/StemV 60/CapHeight 700>>>>]>>"
    )
    latin = b"<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>"
    kids = " ".join(f"{3 + 2 * n} 0 R" for n in range(len(bills)))
    objects = [b"<</Type/Catalog/Pages 2 0 R>>", f"<</Type/Pages/Count {len(bills)}/Kids[{kids}]>>".encode()]
    for bill in bills:
        stream = zlib.compress(_drawing(bill, pieces or LAYOUTS[bill.layout](bill)[0]))
        page = (
            f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 {WIDTH} {HEIGHT}]/Rotate {rotate}/Contents {len(objects) + 2} 0 R"
        )
        objects.append(page.encode() + b"/Resources<</Font<</Han " + font + b"/Latin " + latin + b">>>>>>")
        objects.append(b"<</Filter/FlateDecode/Length %d>>stream\n%s\nendstream" % (len(stream), stream))
    content, offsets = b"%PDF-1.4\n", []
    for number, body in enumerate(objects, 1):
        offsets.append(len(content))
        content += b"%d 0 obj\n%s\nendobj\n" % (number, body)
    index = b"xref\n0 %d\n0000000000 65535 f \n" % (len(objects) + 1) + b"".join(
        b"%010d 00000 n \n" % n for n in offsets
    )
    return (
        content + index + b"trailer<</Size %d/Root 1 0 R>>\nstartxref\n%d\n%%%%EOF" % (len(objects) + 1, len(content))
    )


def _drawing(bill, pieces):
    frames = LAYOUTS[bill.layout](bill)[1]
    orders = [f"{left} {HEIGHT - low} {right - left} {low - top} re S" for left, top, right, low in frames]
    for left, top, size, text, *_ in pieces:
        is_latin = all(letter in "€" or ord(letter) < 256 for letter in text)
        font, letters = ("Latin", text.encode("cp1252")) if is_latin else ("Han", text.encode("utf-16-be"))
        orders.append(f"BT /{font} {size} Tf {left} {HEIGHT - top - size} Td <{letters.hex()}> Tj ET")
    if bill.has_code:
        code = _code(bill)
        orders.append(f"q {code.width} 0 0 {code.height} 40 {HEIGHT - 12 - code.height} cm")
        orders.append(f"BI /W {code.width} /H {code.height} /CS /G /BPC 8 /F /AHx ID {code.tobytes().hex()}> EI Q")
    return "\n".join(orders).encode()
