"""Publishes the workspace's catalog whenever its files change, with the console's edits laid over it."""

import logging
from pathlib import Path

from core.catalog.files import catalog_files, load_catalog
from core.catalog.saved_questions import load_questions
from core.catalog.tools import OPENAPI_FOLDER
from core.console.editions import publish_files
from core.errors import FenfuError
from core.store import catalogs, console
from core.store.database import Database
from fenfu.settings import QUESTIONS_FILE

log = logging.getLogger(__name__)

WATCH_SECONDS = 0.5
Stamps = frozenset[tuple[str, int, int]]


class Publisher:
    def __init__(self, folder: Path, database: Database) -> None:
        self.refusal: str | None = None  # Why the files as they stand are not being served.
        self._folder = folder
        self._questions = folder.parent / QUESTIONS_FILE
        self._database = database
        self._read: Stamps | None = None
        self._seen: Stamps | None = None

    def start(self) -> None:
        """Raises if the files are broken and there is no earlier version to serve."""
        self._publish(self._stamps())
        with self._database.reading() as connection:
            if self.refusal and catalogs.latest_version(connection) is None:
                raise FenfuError(self.refusal)
        self._report()

    def look(self) -> None:
        """Files are read once two looks agree, since half of a saved file may be a valid catalog."""
        before, self._seen = self._seen, self._stamps()
        if self._seen == before and self._seen != self._read:
            self._publish(self._seen)
            self._report()

    def _publish(self, stamps: Stamps) -> None:
        try:
            catalog = load_catalog(self._folder)
        except FenfuError as error:
            self.refusal = str(error)
        else:
            self.refusal = None
            with self._database.transaction() as connection:
                if published := publish_files(connection, catalog):
                    log.info("Published catalog %s.", published.version)
        self._keep_for_the_console()
        self._read = stamps

    def _keep_for_the_console(self) -> None:
        try:
            questions = [question for _, question in load_questions(self._questions)]
        except FenfuError as error:
            log.warning("The saved questions cannot be replayed in the console.\n%s", error)
            questions = []
        with self._database.transaction() as connection:
            console.write(connection, "refusal", self.refusal)
            console.write(connection, "questions", [q.model_dump(mode="json", by_alias=True) for q in questions])

    def _report(self) -> None:
        if self.refusal:
            log.error("The catalog's files were refused, and the last good version keeps serving.\n%s", self.refusal)

    def _stamps(self) -> Stamps:
        described = (self._folder / OPENAPI_FOLDER).glob("*")
        files = (
            (path.name, path.stat())
            for path in (*catalog_files(self._folder), *described, self._questions)
            if path.exists()
        )
        return frozenset((name, stat.st_mtime_ns, stat.st_size) for name, stat in files)
