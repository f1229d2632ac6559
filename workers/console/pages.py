"""All the pages, for one process."""

import importlib
from functools import partial
from zoneinfo import ZoneInfo

from bots.web.admin.pages import Page, Redirect, View, Visit
from core.console import indexing
from workers.console.sitting import RESPONDERS, Responder, Sitting
from workers.context import Application

MODULES = (
    "overview",
    "not_understood",
    "catalog",
    "catalog_trials",
    "catalog_versions",
    "learning",
    "traces",
    "approvals",
    "schedules",
    "people",
    "groups",
)
MENU = ("", "not-understood", "catalog", "learning", "traces", "approvals", "schedules", "people", "groups")
INDEX_SECONDS = 2
INDEX_BATCHES = 10  # Then a pause, so that a backlog leaves the database to the messages.


def pages_of(application: Application) -> list[Page]:
    for module in MODULES:
        importlib.import_module(f"{__package__}.{module}")
    pages = (Page(how, path, seats, partial(_respond, application, by)) for how, path, seats, by in RESPONDERS)
    return sorted(pages, key=lambda page: MENU.index(page.section))


def follow_the_log(application: Application) -> None:
    zone = ZoneInfo(application.context().catalog.calendar.timezone)
    indexing.catch_up(application.database, zone, INDEX_BATCHES)


def _respond(application: Application, responder: Responder, visit: Visit) -> View | Redirect:
    result = responder(Sitting(application.context(), visit))
    application.catalog_changed()  # It may have published, and the next page must not wait for that news.
    return result
