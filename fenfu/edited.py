"""The console's edits, for commands that read the catalog's files and run beside the server."""

import logging
from contextlib import closing

import sqlalchemy as sa

from core.catalog.model import Catalog
from core.console import editions
from core.console.overlay import laid_over
from core.errors import FenfuError
from core.store import console
from core.store.database import Database
from fenfu.settings import Settings
from fenfu.state import may_exist

log = logging.getLogger(__name__)


def as_it_would_serve(settings: Settings, files: Catalog) -> Catalog:
    """It makes no state database, and works without one."""
    url = settings.database_url.get_secret_value()
    try:
        if not may_exist(url):
            return files
        with closing(Database(url)) as database, database.reading() as connection:
            has_edits = sa.inspect(connection).has_table(console.documents.name)
            edits = editions.edits_over(connection, files) if has_edits else {}
    except (sa.exc.SQLAlchemyError, FenfuError) as error:
        log.warning(
            "The console's edits are left out: the state database could not be read (%s).", type(error).__name__
        )
        return files
    catalog, misfits = laid_over(files, edits)
    for key, why in misfits.items():
        log.warning("The console's edit of %s does not fit these files, and is left out: %s", key, why)
    return catalog
