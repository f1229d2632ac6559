"""Which learned version each person is on. One for each process and catalog."""

import hashlib
import threading
import time
from collections.abc import Callable
from datetime import datetime
from typing import TYPE_CHECKING, Any

import sqlalchemy as sa

from core.learning.rules import LearningRules
from core.store import learned_versions
from core.store.database import Database

if TYPE_CHECKING:
    from core.learning.models import Learned

CHECK_SECONDS = 2


def is_in_baseline(login: str, version: int, share: float) -> bool:
    """The same people for the whole of one trial, and others for the next."""
    return int.from_bytes(hashlib.sha256(f"{version}:{login}".encode()).digest()[:4]) < share * 2**32


class Following:
    def __init__(self, database: Database, rules: LearningRules, now: Callable[[], datetime]) -> None:
        self._database, self._rules, self._now = database, rules, now
        self._standing: list[sa.Row[Any]] = []
        self._loaded: dict[int, Learned] = {}
        self._check_at = 0.0
        self._lock = threading.Lock()
        self.watched_until: datetime | None = None  # When the next look at shadow and drift is due.

    def __call__(self, login: str) -> "Learned | None":
        """Blocking."""
        with self._lock:
            if self._rules.enabled and time.monotonic() >= self._check_at:
                self._follow()
                self._check_at = time.monotonic() + CHECK_SECONDS
            return self._loaded.get(self.number_for(login))

    def number_for(self, login: str) -> int:
        """As of the last look-up. It never waits, so it may be called inside a transaction."""
        live = next((row for row in self._standing if row.state == "live"), None)
        if live is None:
            return 0
        is_trial = live.trial_until is not None and self._now() < live.trial_until
        stays = is_trial and is_in_baseline(login, live.number, self._rules.baseline_share)
        return int(live.previous if stays else live.number)

    @property
    def has_versions(self) -> bool:
        return bool(self._standing)

    def forget(self) -> None:
        self._check_at = 0.0

    def _follow(self) -> None:
        with self._database.reading() as connection:
            standing = learned_versions.standing(connection)
            numbers = [number for row in standing if row.state == "live" for number in (row.number, row.previous)]
            loaded = {number: self._loaded.get(number) or load(connection, number) for number in numbers if number}
        self._standing, self._loaded = standing, {number: each for number, each in loaded.items() if each}


def load(connection: sa.Connection, number: int) -> "Learned | None":
    from core.learning.models import Learned, Ranker, Recogniser  # They load the compiler.

    if (version := learned_versions.find(connection, number)) is None:
        return None
    recogniser, ranker = learned_versions.models(connection, number)
    return Learned(number, version.words, Recogniser(recogniser), Ranker(ranker))
