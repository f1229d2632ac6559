import io
import struct
import zlib

import docx
import pypdfium2
import pytest
from matplotlib.figure import Figure
from PIL import Image

from core.errors import Refused
from core.media import limits
from core.media.documents import text_of
from core.media.uploads import upload_of


def saved(save, **options):
    save(content := io.BytesIO(), **options)
    return content.getvalue()


def pdf(text):
    figure = Figure()
    figure.text(0.1, 0.5, text)
    return saved(figure.savefig, format="pdf")


def blank_pdf(pages):
    document = pypdfium2.PdfDocument.new()
    for _ in range(pages):
        document.new_page(100, 100)
    return saved(document.save)


def word():
    document = docx.Document()
    document.add_paragraph("会议纪要")
    for cell, text in zip(document.add_table(1, 2).rows[0].cells, ("预算", "5万"), strict=True):
        cell.text = text
    document.add_paragraph("下周再议")
    return saved(document.save)


def png(width=1, height=1):
    """Only its header claims that size."""
    content = saved(Image.new("1", (1, 1)).save, format="PNG")
    header = b"IHDR" + struct.pack(">II", width, height) + content[24:29]
    return content[:12] + header + struct.pack(">I", zlib.crc32(header)) + content[33:]


@pytest.mark.parametrize(
    ("make", "text"),
    [
        (lambda: pdf("Prices rise in May"), "Prices rise in May"),
        (word, "会议纪要\n预算\t5万\n下周再议"),
        (lambda: "会议纪要\r\n下周再议\r\n".encode("gbk"), "会议纪要\n下周再议"),
        (lambda: "会议纪要".encode("utf-16"), "会议纪要"),
        (lambda: b"BMI is not a bitmap", "BMI is not a bitmap"),
    ],
)
def test_a_document_becomes_text_whatever_its_name(make, text):
    assert text_of(upload_of("id", "a.xlsx", make())) == text


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: blank_pdf(1), "file.unreadable.no_text"),
        (lambda: blank_pdf(limits.MOST_PAGES + 1), "file.limit.pages"),
        (lambda: b"%PDF-1.7 and nothing more", "file.unreadable.damaged"),
        (lambda: word().replace(b"_rels/.rels", b"_rels/.gone"), "file.unreadable.damaged"),
        (lambda: b"a" * (limits.MOST_CHARACTERS + 1), "file.limit.characters"),
        (lambda: png(8000, 8000), "file.limit.pixels"),
        (lambda: png(60_000, 60_000), "file.limit.pixels"),
    ],
)
def test_what_cannot_be_read_is_refused_with_the_cause(make, cause):
    with pytest.raises(Refused, match=cause):
        text_of(upload_of("id", "a", make()))


@pytest.mark.parametrize(
    ("content", "kind"),
    [
        (png(), "image"),
        (b"#!AMR\n<some frames", "audio"),
        (b"\0\0\0\x1cftypisom\0\0\x02\0isomiso2mp41", "audio"),
        (b"RIFF\x24\0\0\0WAVEfmt \x10\0\0\0", "audio"),
    ],
)
def test_a_kind_is_told_from_the_bytes(content, kind):
    assert upload_of("id", "C:\\Users\\a\n.txt", content).kind == kind


def test_reading_stops_at_its_deadline():
    with pytest.raises(Refused, match=r"file\.limit\.time"):
        limits.Deadline("a.pdf", seconds=-1).check()
