"""Finds work that nobody was woken for. Any number of processes may sweep at once."""

from datetime import date, datetime
from zoneinfo import ZoneInfo

from core.store import jobs, outbox
from workers.context import Application
from workers.registry import DAILY

SWEEP_SECONDS = 0.5


class Sweeper:
    def __init__(self, application: Application) -> None:
        self._application = application
        self._day: date | None = None

    def sweep(self, now: datetime) -> None:
        with self._application.database.statement() as connection:
            jobs.sweep(connection, now)
            outbox.release_overdue(connection, now)
        today = now.astimezone(ZoneInfo(self._application.context().catalog.calendar.timezone)).date()
        if today != self._day:
            with self._application.database.statement() as connection:
                for kind in DAILY:
                    jobs.enqueue(connection, kind, {"day": today.isoformat()}, key=f"{kind}:{today}")
            self._day = today
