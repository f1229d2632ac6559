"""What every check is handed."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import sqlalchemy as sa

import migrations
from core.catalog.files import merge, read_files, validated
from core.catalog.model import Catalog
from core.catalog.yaml_file import Document
from core.store.database import Database
from fenfu.settings import CATALOG_FOLDER, Settings
from fenfu.state import may_exist


class Caution(Exception):
    """Fenfu runs, but someone should know; or the check could not be made."""


@dataclass(frozen=True)
class Patient:
    workspace: Path
    settings: Settings

    @property
    def state_url(self) -> str:
        return self.settings.database_url.get_secret_value()

    @cached_property
    def catalog_files(self) -> Document:
        return merge(read_files(self.workspace / CATALOG_FOLDER))

    @cached_property
    def catalog(self) -> Catalog:
        """Raises `FenfuError` with its mistakes."""
        return validated(self.catalog_files)

    @contextmanager
    def state(self) -> Iterator[sa.Connection]:
        with closing(Database(self.state_url)) as database:
            try:
                with database.statement() as connection:
                    yield connection
            except sa.exc.DBAPIError:
                raise Caution("Not checked, since the state database cannot be used.") from None

    def has_run(self) -> bool:
        if not may_exist(self.state_url):  # Opening it would make it.
            return False
        with self.state() as connection:
            return migrations.revision_of(connection) is not None
