"""The state database, for a command that runs beside the server."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import sqlalchemy as sa

from core.store.database import Database
from fenfu.settings import load_settings


@contextmanager
def open_state(workspace: Path) -> Iterator[Database]:
    import migrations  # Only here, so that `fenfu ask` starts quickly.

    url = load_settings(workspace).database_url.get_secret_value()
    migrations.upgrade(url)
    with closing(Database(url)) as database:
        yield database


def may_exist(url: str) -> bool:
    parsed = sa.make_url(url)
    return parsed.get_backend_name() != "sqlite" or Path(parsed.database or "").is_file()
