"""Learned versions, for commands that run beside the server."""

import logging
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import sqlalchemy as sa

from core.catalog.files import load_catalog
from core.catalog.model import Catalog
from core.errors import FenfuError
from core.learning.following import Following
from core.learning.models import Learned
from core.sandbox.source import Source
from core.store import catalogs
from core.store.database import Database, utc_now
from fenfu.settings import CATALOG_FOLDER, Settings, load_settings, revealed, signing_key
from fenfu.state import may_exist, open_state

if TYPE_CHECKING:
    from core.learning.school import School

log = logging.getLogger(__name__)


def learned_for(settings: Settings, catalog: Catalog) -> Callable[[str], Learned | None]:
    """For `fenfu ask`, which must not make a state database and works without one."""
    url, following = settings.database_url.get_secret_value(), None

    def learned(login: str) -> Learned | None:
        nonlocal url, following
        try:
            if url and following is None and may_exist(url):
                following = Following(Database(url), catalog.learning, utc_now)
            return following(login) if following else None
        except (sa.exc.SQLAlchemyError, FenfuError) as error:
            log.warning("Learned words are left out: the state database could not be read (%s).", type(error).__name__)
            url, following = "", None
            return None

    return learned


@contextmanager
def open_school(workspace: Path) -> Iterator["School"]:
    """On the published catalog, which is the one that people's sentences met."""
    from core.audit.signing import signer_for  # Only here, so that `fenfu ask` starts quickly.
    from core.interpreter import Interpreter
    from core.learning.school import School
    from core.policy.directory import Directory

    settings = load_settings(workspace)
    source = Source(settings.source_url.get_secret_value(), revealed(settings.replica_url))
    with closing(source), open_state(workspace) as database:
        with database.reading() as connection:
            version = catalogs.latest_version(connection)
            catalog = catalogs.read(connection, version) if version else load_catalog(workspace / CATALOG_FOLDER)
        interpreter = Interpreter(catalog, source, Directory(catalog, source))
        yield School(database, interpreter, signer_for(signing_key(settings)), utc_now)
