"""The text of a PDF, a Word document or a text file."""

import io
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any

import charset_normalizer

from core.media import limits
from core.media.uploads import Upload, unreadable

ENCODINGS = ["utf_8", "utf_16", "gb18030", "cp1252"]

_pdfium = threading.RLock()  # PDFium is not thread-safe, not even across documents.


def text_of(upload: Upload) -> str:
    """Raises `Refused` for one that is past a limit, cannot be opened or holds no text."""
    parts = {"pdf": _pdf_pages, "docx": _word_paragraphs}.get(upload.kind, lambda upload: [decoded(upload)])(upload)
    text = "\n".join(line.rstrip() for part in parts for line in part.splitlines()).strip()
    limits.check("characters", upload.name, len(text), limits.MOST_CHARACTERS)
    if not text:
        raise unreadable("no_text", upload.name)
    return text


def decoded(upload: Upload) -> str:
    best = charset_normalizer.from_bytes(upload.content, cp_isolation=ENCODINGS, threshold=1).best()
    if best is None:
        raise unreadable("encoding", upload.name)
    return str(best)


@contextmanager
def opened_pdf(upload: Upload) -> Iterator[Any]:
    """A `pypdfium2.PdfDocument`, under the lock. Let nothing of PDFium's outlive the block."""
    import pypdfium2

    with _pdfium:
        try:
            with closing(pypdfium2.PdfDocument(upload.content)) as document:
                limits.check("pages", upload.name, len(document), limits.MOST_PAGES)
                yield document
        except pypdfium2.PdfiumError as error:
            is_locked = error.err_code == pypdfium2.raw.FPDF_ERR_PASSWORD
            raise unreadable("password" if is_locked else "damaged", upload.name) from None


def _pdf_pages(upload: Upload) -> list[str]:
    deadline, pages = limits.Deadline(upload.name), []
    with opened_pdf(upload) as document:
        for number in range(len(document)):
            deadline.check()
            with closing(document[number]) as page, closing(page.get_textpage()) as layer:
                pages.append(layer.get_text_bounded())
    return pages


def _word_paragraphs(upload: Upload) -> list[str]:
    import docx
    from docx.table import Table

    def lines(container: Any) -> Iterator[str]:
        for block in container.iter_inner_content():
            deadline.check()
            if isinstance(block, Table):
                yield from ("\t".join(" ".join(lines(cell)) for cell in row.cells) for row in block.rows)
            else:
                yield block.text

    deadline = limits.Deadline(upload.name)
    try:
        document = docx.Document(io.BytesIO(upload.content))
    except Exception:  # Its own errors, zipfile's, zlib's and lxml's share no root.
        raise unreadable("damaged", upload.name) from None
    return list(lines(document))
