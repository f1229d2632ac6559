"""Publishes the workspace's catalog whenever its files change."""

import logging
from pathlib import Path

from core.catalog.files import catalog_files, load_catalog
from core.errors import FenfuError
from core.store import catalogs
from core.store.database import Database

log = logging.getLogger(__name__)

WATCH_SECONDS = 0.5
Stamps = frozenset[tuple[str, int, int]]


class Publisher:
    def __init__(self, folder: Path, database: Database) -> None:
        self.refusal: str | None = None  # Why the files as they stand are not being served.
        self._folder = folder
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
                if catalogs.publish(connection, catalog):
                    log.info("Published catalog %s.", catalog.version)
        self._read = stamps

    def _report(self) -> None:
        if self.refusal:
            log.error("The catalog's files were refused, and the last good version keeps serving.\n%s", self.refusal)

    def _stamps(self) -> Stamps:
        files = ((path.name, path.stat()) for path in catalog_files(self._folder) if path.exists())
        return frozenset((name, stat.st_mtime_ns, stat.st_size) for name, stat in files)
