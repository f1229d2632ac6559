"""A first connection to the business database, with a plain message for each usual mistake."""

from pathlib import Path

import sqlalchemy as sa

from core.errors import FenfuError
from core.sandbox.source import Source, source_url

EXAMPLES = "postgresql://USER:PASSWORD@HOST/DATABASE, mysql://USER:PASSWORD@HOST/DATABASE or sqlite:///FILE"
BACKENDS = ("postgresql", "mysql", "mariadb", "sqlite")
# What drivers say, and what it means.
CAUSES = [
    (("password", "access denied", 'role "'), "The server refused the user {user} or its password."),
    (("pg_hba",), "The server does not let {user} connect from this machine. See its pg_hba.conf."),
    (("unknown database", "does not exist"), "The server has no database called {database}."),
    (("resolve", "name or service", "nodename", "name resolution"), "There is no host called {host}."),
    (
        ("refused", "timeout", "timed out", "unreachable", "no route"),
        "Nothing answers at {host}. Check the host and port.",
    ),
    (("not a database",), "{database} is not a SQLite database."),
]


def full_url(text: str) -> str:
    """The URL as it is stored: a SQLite path is made absolute, so that it works from any folder."""
    text = text.strip()
    if text.startswith("jdbc:"):
        raise FenfuError(f"That is a JDBC URL. Write it as {EXAMPLES}.")
    try:
        url = (
            sa.URL.create("sqlite", database=text) if "://" not in text and Path(text).is_file() else sa.make_url(text)
        )
    except (sa.exc.ArgumentError, ValueError, OSError):
        raise FenfuError(f"That is not a database URL. Write it as {EXAMPLES}.") from None
    backend = source_url(url.render_as_string()).get_backend_name()
    if backend not in BACKENDS:
        raise FenfuError(
            f"Fenfu reads PostgreSQL, MySQL, MariaDB and SQLite, not {backend}. Write the URL as {EXAMPLES}."
        )
    if "@" in (url.host or "") + (url.database or "") and backend != "sqlite":
        raise FenfuError("The password seems to hold an @. In a URL, write it as %40.")
    if not url.database:
        raise FenfuError(f"The URL names no database. Write it as {EXAMPLES}.")
    if backend == "sqlite":
        path = Path(url.database).expanduser().resolve()
        if not path.is_file():
            raise FenfuError(f"There is no SQLite database at {path}. An absolute path takes four slashes: sqlite:////")
        url = url.set(database=str(path))
    return url.render_as_string(hide_password=False)


def connect(text: str, replica_url: str | None = None) -> Source:
    url = source_url(text)
    try:
        if url.get_dialect().is_async:
            raise ImportError
        source = Source(text, replica_url)
    except (ImportError, sa.exc.NoSuchModuleError):
        plain = url.get_backend_name()
        raise FenfuError(
            f"Fenfu cannot use the driver {url.drivername}. Start the URL with {plain}:// instead."
        ) from None
    try:
        source.read(sa.text("SELECT count(*) FROM sqlite_master" if source.dialect == "sqlite" else "SELECT 1"))
    except sa.exc.DBAPIError as error:
        source.close()
        raise FenfuError(explained(url, str(error.orig))) from None
    except (TypeError, ValueError) as error:
        raise FenfuError(f"The driver does not take an option after the ? in the URL: {error}") from None
    return source


def explained(url: sa.URL, said: str) -> str:
    said = " ".join(said.split())
    host = f"{url.host or 'localhost'}{f':{url.port}' if url.port else ''}"
    cause = next((cause for signs, cause in CAUSES if any(sign in said.lower() for sign in signs)), "Cannot connect.")
    return f"{cause.format(user=url.username, database=url.database, host=host)}\nThe driver said: {said}"
