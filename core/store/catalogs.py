"""Published catalogs. Workers share no disk, so they read the latest from here."""

import sqlalchemy as sa

from core.catalog.model import Catalog
from core.store.database import Wake, utc_now, wake
from core.store.schema import published_catalog as table

_NEWEST_FIRST = table.c.id.desc()


def publish(connection: sa.Connection, catalog: Catalog) -> bool:
    """False if it is the latest already."""
    if latest_version(connection) == catalog.version:
        return False
    document = catalog.model_dump_json(exclude_defaults=True)
    connection.execute(table.insert(), {"version": catalog.version, "document": document, "published_at": utc_now()})
    wake(connection, Wake("catalog", catalog.version))
    return True


def latest_version(connection: sa.Connection) -> str | None:
    version: str | None = connection.scalar(sa.select(table.c.version).order_by(_NEWEST_FIRST).limit(1))
    return version


def read(connection: sa.Connection, version: str) -> Catalog:
    published = sa.select(table.c.document).filter_by(version=version).limit(1)
    return Catalog.model_validate_json(connection.execute(published).scalar_one())
