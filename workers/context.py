"""What every job, click and typed command is handed."""

import threading
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cached_property
from typing import TYPE_CHECKING, Protocol

import sqlalchemy as sa

from bots.channel import Download, Lookup
from cards.words import Words
from core.catalog.model import Catalog, Language
from core.errors import FenfuError
from core.learning.following import Following
from core.planner.aids import Aids
from core.policy.directory import Directory
from core.sandbox.source import Source
from core.store import catalogs
from core.store.database import Database, utc_now
from core.tools.address import Address
from workers.limiter import Limiter
from workers.post import Post

if TYPE_CHECKING:
    from core.interpreter import Interpreter
    from core.tools.caller import Caller

CATALOG_CHECK_SECONDS = 2


class Reach(Protocol):
    """What a worker knows of a platform."""

    @property
    def lookup(self) -> Lookup: ...

    @property
    def can_whisper(self) -> bool: ...

    @property
    def can_redraw(self) -> bool: ...

    @property
    def download(self) -> Download | None: ...


@dataclass(frozen=True)
class Context:
    """One catalog version and everything built on it. A job keeps the same one from start to end."""

    database: Database
    source: Source
    catalog: Catalog
    platforms: Mapping[str, Reach] = field(default_factory=dict)
    can_mail: bool = False
    signing_key: str | None = field(default=None, repr=False)
    now: Callable[[], datetime] = utc_now
    public_url: str | None = None
    aids: Aids = field(default_factory=Aids)
    tools: Mapping[str, Address] = field(default_factory=dict)
    limiter: Limiter = field(default_factory=Limiter)

    @cached_property
    def directory(self) -> Directory:
        return Directory(self.catalog, self.source)

    @cached_property
    def interpreter(self) -> "Interpreter":
        from core.interpreter import Interpreter  # Slow to load, and a click has no use for it.
        from workers.model_ledger import StoredLedger  # Which is built on this module.

        aids = replace(self.aids, ledger=StoredLedger(self))
        interpreter = Interpreter(self.catalog, self.source, self.directory, aids)
        interpreter.learned = self.following
        return interpreter

    @cached_property
    def following(self) -> Following:
        return Following(self.database, self.catalog.learning, self.now)

    @cached_property
    def caller(self) -> "Caller":
        from workers.tool_health import caller_of  # Which is built on this module.

        return caller_of(self)

    def words(self, language: Language | None = None) -> Words:
        return Words(self.catalog, language or self.catalog.language)

    def post(self, connection: sa.Connection, trace_id: str = "") -> Post:
        return Post(connection, self.platforms.keys(), trace_id)


class Application:
    """One for each process. It follows the published catalog."""

    def __init__(self, database: Database, build: Callable[[Catalog], Context]) -> None:
        self.database = database
        self._build = build
        self._current: Context | None = None
        self._version: str | None = None
        self._check_at = 0.0
        self._lock = threading.Lock()

    def context(self) -> Context:
        """Blocking."""
        with self._lock:
            if self._current is None or time.monotonic() >= self._check_at:
                self._check_at = time.monotonic() + CATALOG_CHECK_SECONDS
                self._follow()
            if self._current is None:
                raise FenfuError("No catalog has been published yet. `fenfu serve` publishes the workspace's.")
            return self._current

    def catalog_changed(self) -> None:
        self._check_at = 0.0

    def _follow(self) -> None:
        with self.database.reading() as connection:
            if (version := catalogs.latest_version(connection)) and version != self._version:
                self._current, self._version = self._build(catalogs.read(connection, version)), version
