"""The catalog's versions: their history, what differs between two, and going back."""

import sqlalchemy as sa

from bots.web.admin.pages import Declined, Redirect, View
from core.catalog.model import Catalog
from core.console import editions
from core.console.overlay import differences, other_changes
from core.store import catalogs, console
from core.store.console import Release
from workers.console.catalog import draft_bar, edition_of
from workers.console.entries import changed
from workers.console.sitting import AUDITORS, PAGE_SIZE, Sitting, form, page


@page("/catalog/versions", AUDITORS)
def versions(sitting: Sitting) -> View:
    with sitting.context.database.reading() as connection:
        releases = console.releases(connection, PAGE_SIZE + 1, sitting.number("before", 0) or None)
        [serving] = console.releases(connection, 1)
    values = {
        "releases": releases[:PAGE_SIZE],
        "older": releases[PAGE_SIZE - 1].number if len(releases) > PAGE_SIZE else None,
        "serving": serving,
        "name_of": sitting.name_of,
    }
    return View("catalog_versions", draft_bar(sitting, edition_of(sitting)) | values)


@page("/catalog/compare", AUDITORS)
def compare(sitting: Sitting) -> View:
    """Without `from`, a version is compared with the one before it."""
    with sitting.context.database.reading() as connection:
        newer, after = _release(connection, sitting.number("to"))
        previous = next(iter(console.releases(connection, 1, newer.number)), newer)
        older, before = _release(connection, sitting.number("from", previous.number))
        [serving] = console.releases(connection, 1)
    values = {"changes": changed(sitting, differences(before, after)), "others": other_changes(before, after)}
    return View("catalog_compare", {"older": older, "newer": newer, "serving": serving, **values})


@form("/catalog/roll-back")
def roll_back(sitting: Sitting) -> Redirect:
    with sitting.context.database.transaction() as connection:
        edition = editions.for_editing(connection)
        release, earlier = _release(connection, sitting.number("to"))
        if console.releases(connection, 1)[0].number != sitting.number("serving"):
            raise Declined("version_moved", 409)
        edits = editions.edits_back_to(edition, earlier)
        if not (catalog := editions.publish_edits(connection, edition, edits, sitting.login, "roll_back")):
            raise Declined("nothing_new", 409)
        undone = {difference.key: difference.after for difference in differences(edition.published[0], catalog)}
        sitting.audit(connection, "roll_back", catalog=catalog.version, back_to=release.version, edits=undone)
    return Redirect("/catalog/versions", "rolled_back")


def _release(connection: sa.Connection, number: int) -> tuple[Release, Catalog]:
    if (release := console.release(connection, number)) is None:
        raise Declined("missing", 404)
    return release, catalogs.read(connection, release.version)
