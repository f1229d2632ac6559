"""How much of a file Fenfu will take on. Each is checked before the work that it bounds."""

import time
from datetime import timedelta

from core.errors import Refused, note

MEGABYTE = 1024 * 1024
MOST_FILES = 5  # In one message.
MOST_BYTES = 20 * MEGABYTE
MOST_UNPACKED_BYTES = 100 * MEGABYTE  # xlsx and docx are zip archives.
MOST_PIXELS = 50_000_000
MOST_PAGES = 100
MOST_CHARACTERS = 200_000  # Of a document's text.
MOST_ROWS = 20_000
MOST_COLUMNS = 200
MOST_SECONDS = 120  # Of speech.
READING_SECONDS = 60
DOWNLOAD_SECONDS = 60
MEDIA_LIFE = timedelta(days=1)


def too_much(what: str, name: str, most: int) -> Refused:
    """`what` ends a key under `file.limit` in the wording."""
    return Refused(note(f"file.limit.{what}", name=name, most=most), "unsupported")


def check(what: str, name: str, found: float, most: int) -> None:
    if found > most:
        raise too_much(what, name, most)


def check_size(name: str, size: int) -> None:
    check("bytes", name, size / MEGABYTE, MOST_BYTES // MEGABYTE)


class Deadline:
    """A thread cannot be stopped from outside, so a reader looks at this between pages or rows."""

    def __init__(self, name: str, seconds: int = READING_SECONDS) -> None:
        self._name, self._seconds, self._start = name, seconds, time.monotonic()

    def check(self) -> None:
        check("time", self._name, time.monotonic() - self._start, self._seconds)
