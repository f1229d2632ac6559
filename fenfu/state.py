"""The state database, for a command that runs beside the server."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import migrations
from core.store.database import Database
from fenfu.settings import load_settings


@contextmanager
def open_state(workspace: Path) -> Iterator[Database]:
    url = load_settings(workspace).database_url.get_secret_value()
    migrations.upgrade(url)
    with closing(Database(url)) as database:
        yield database
