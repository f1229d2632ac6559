"""A file that someone sent. Its kind is told from its bytes, since names and declared types are often wrong."""

import io
import zipfile
from dataclasses import dataclass, field
from typing import Literal

import filetype

from core.errors import Refused, note
from core.media import limits

Kind = Literal["sheet", "text", "docx", "pdf", "image", "audio"]

LONGEST_NAME = 100
OLD_OFFICE = bytes.fromhex("d0cf11e0a1b11ae1")  # xls and doc, and any Office file with a password.
ZIP_PARTS: dict[str, Kind] = {"xl/workbook.xml": "sheet", "xl/workbook.bin": "sheet", "word/document.xml": "docx"}
UTF_16_MARKS = (b"\xff\xfe", b"\xfe\xff")


@dataclass(frozen=True)
class Upload:
    """`id` finds the bytes again. A CSV file is of the kind "text"."""

    id: str
    name: str
    kind: Kind
    content: bytes = field(repr=False)


def upload_of(file_id: str, name: str, content: bytes) -> Upload:
    """Raises `Refused` for a file that is past a limit, or of no kind that Fenfu reads."""
    name = shown_name(name)
    limits.check_size(name, len(content))
    if not content:
        raise unreadable("empty", name)
    return Upload(file_id, name, _kind(name, content), content)


def shown_name(name: str) -> str:
    printable = "".join(filter(str.isprintable, name.replace("\\", "/").rpartition("/")[2]))
    return printable[-LONGEST_NAME:]


def unreadable(why: str, name: str) -> Refused:
    return Refused(note(f"file.unreadable.{why}", name=name), "unsupported")


def _kind(name: str, content: bytes) -> Kind:
    if content.startswith(b"PK\x03\x04"):
        return _kind_of_archive(name, content)
    if content.startswith(OLD_OFFICE):
        return _kind_of_old_office(name, content)
    if b"%PDF-" in content[:1024]:
        return "pdf"
    head = content[:8192]
    # Text first: a heading such as "BMI" or "ID3" begins as a picture or a recording does.
    if content.startswith(UTF_16_MARKS) or not (set(head) & set(range(9)) or head.startswith(b"#!AMR")):
        return "text"
    if filetype.is_image(head):
        _check_pixels(name, content)
        return "image"
    if filetype.is_audio(head) or filetype.is_video(head) or head[4:8] == b"ftyp":  # Slack's clips may be MP4 or WebM.
        return "audio"
    raise unreadable("kind", name)


def _kind_of_archive(name: str, content: bytes) -> Kind:
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            parts = archive.infolist()
            unpacked = sum(part.file_size for part in parts) / limits.MEGABYTE
            limits.check("unpacked", name, unpacked, limits.MOST_UNPACKED_BYTES // limits.MEGABYTE)
    except (zipfile.BadZipFile, NotImplementedError, ValueError):
        raise unreadable("damaged", name) from None
    if b"opendocument.spreadsheet" in content[:200]:
        return "sheet"
    for part in parts:
        if part.filename in ZIP_PARTS:
            return ZIP_PARTS[part.filename]
    raise unreadable("kind", name)


def _kind_of_old_office(name: str, content: bytes) -> Kind:
    def has_stream(stream: str) -> bool:
        return f"{stream}\0".encode("utf-16-le") in content

    if has_stream("EncryptedPackage"):
        raise unreadable("password", name)
    if has_stream("WordDocument") or not (has_stream("Workbook") or has_stream("Book")):
        raise unreadable("kind", name)
    return "sheet"


def _check_pixels(name: str, content: bytes) -> None:
    """Opening reads the header alone."""
    from PIL import Image

    most = limits.MOST_PIXELS // 1_000_000
    try:
        with Image.open(io.BytesIO(content)) as image:
            limits.check("pixels", name, image.width * image.height / 1_000_000, most)
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise limits.too_much("pixels", name, most) from None
    except (OSError, ValueError):
        raise unreadable("picture", name) from None
