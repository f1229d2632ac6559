"""Which reader takes which kind of file."""

from collections.abc import Iterator
from pkgutil import resolve_name

from core.compiler.phrase import Unclear
from core.errors import Refused, note
from core.exchange import Exchange
from core.media.submission import FileReader, Submission
from core.media.uploads import Kind, Upload
from core.memory import Turn
from core.outcomes import Exposure, Refusal

# Tried in order. They are named, not imported, so that a process loads only the libraries that it comes to need.
READERS: list[tuple[str, tuple[Kind, ...]]] = [
    ("core.skills.documents:read_documents", ("pdf", "docx", "text")),
    ("core.media.invoices.reading:read_invoice", ("image", "pdf")),
    ("core.media.sheets.reader:read_sheet", ("sheet", "text")),
]
TRANSCRIBER = "core.media.speech:transcribe"


def read(submission: Submission) -> Turn | None:
    """None if no reader knows what to do with them."""
    try:
        return next((turn for reader in _readers(submission.uploads) if (turn := reader(submission))), None)
    except Refused as refused:
        return submission.turn(Refusal.of(refused), 0.5)
    except Unclear as unclear:
        exposure = Exposure(reach="wider" if unclear.options and not unclear.is_public else "own")
        return submission.ask("", unclear.asks, unclear.options, word=unclear.word, exposure=exposure)


def with_speech(exchange: Exchange, text: str, uploads: tuple[Upload, ...]) -> tuple[str, tuple[Upload, ...]]:
    """The typed words and the spoken ones, and the files that are not recordings. Raises `Refused`."""
    spoken = []
    for upload in (upload for upload in uploads if upload.kind == "audio"):
        spoken.append(resolve_name(TRANSCRIBER)(exchange, upload).strip())
        if not spoken[-1]:
            raise Refused(note("file.silent"), "unsupported")
    return " ".join([text, *spoken]).strip(), tuple(upload for upload in uploads if upload.kind != "audio")


def _readers(uploads: tuple[Upload, ...]) -> Iterator[FileReader]:
    return (resolve_name(name) for name, kinds in READERS if all(upload.kind in kinds for upload in uploads))
