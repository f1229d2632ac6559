"""Editing the catalog's words and defaults, as a draft."""

import sqlalchemy as sa

from bots.web.admin.pages import Declined, Redirect, View
from core.console import editions
from core.console.editions import Edition
from core.console.overlay import CALENDAR, LISTS, Entries, entries_of, key_of, laid_over, section_of
from core.store import console
from workers.console.entries import BOXES, as_boxes, changed, from_boxes, line_of
from workers.console.sitting import ADMINS, AUDITORS, Sitting, form, page

SECTIONS = (*LISTS, "defaults")


def edition_of(sitting: Sitting) -> Edition:
    with sitting.context.database.reading() as connection:
        return editions.current(connection)


def draft_bar(sitting: Sitting, edition: Edition) -> dict[str, object]:
    """What stands above every page of the catalog."""
    with sitting.context.database.reading() as connection:
        refusal = console.read(connection, "refusal")
    return {
        "unpublished": changed(sitting, edition.unpublished),
        "misfits": edition.published[1] | edition.drafted[1],
        "digest": edition.digest,
        "refusal": refusal,
    }


@page("/catalog", AUDITORS)
def browse(sitting: Sitting) -> View:
    edition, section = edition_of(sitting), sitting.choice("section", SECTIONS, SECTIONS[0])
    drafted, wanted = edition.drafted[0], sitting.text("find").casefold()
    entries = entries_of(drafted)
    origins = dict.fromkeys(edition.edits, "console") | dict.fromkeys(edition.draft, "draft")
    keys = sorted((key for key in entries if section_of(key) == section), key=lambda key: key not in origins)
    rows = [
        (key, line, origins.get(key))
        for key in keys
        if wanted in " ".join(vars(line := line_of(sitting, key, entries[key])).values()).casefold()
    ]
    sizes = {name: len(getattr(drafted, name)) if name in LISTS else None for name in SECTIONS}
    values = {"section": section, "sizes": sizes, "paged": sitting.paged(rows[sitting.skipped :]), "drafted": drafted}
    return View("catalog", draft_bar(sitting, edition) | values)


@page("/catalog/entry", ADMINS)
def entry(sitting: Sitting) -> View:
    section, key = sitting.choice("section", LISTS), sitting.text("key")
    before = _existing(edition_of(sitting), section, key)
    return _entry_form(sitting, section, as_boxes(section, before) if key else dict.fromkeys(BOXES[section], ""))


@form("/catalog/entry")
def save_entry(sitting: Sitting) -> View | Redirect:
    section, key = sitting.choice("section", LISTS), sitting.text("key")
    try:
        with sitting.context.database.transaction() as connection:
            edition = editions.for_editing(connection)
            value = from_boxes(sitting, section, _existing(edition, section, key))
            new_key = key if key.rstrip("+") == key_of(section, value).rstrip("+") else key_of(section, value)
            if new_key != key and new_key in entries_of(edition.drafted[0]):
                raise Declined("exists")
            _draft(sitting, connection, edition, ({key: None} if key else {}) | {new_key: value})
    except Declined as declined:
        typed = {box: sitting.text(box) for box in BOXES[section]}
        return _entry_form(sitting, section, typed, sitting.phrases(f"problem.{declined.key}", **declined.values))
    return Redirect("/catalog", "drafted", {"section": section})


@form("/catalog/remove")
def remove_entry(sitting: Sitting) -> Redirect:
    section, key = sitting.choice("section", LISTS), sitting.text("key")
    with sitting.context.database.transaction() as connection:
        edition = editions.for_editing(connection)
        if _existing(edition, section, key) is None:
            raise Declined("missing", 404)
        _draft(sitting, connection, edition, {key: None})
    return Redirect("/catalog", "drafted", {"section": section})


@form("/catalog/defaults")
def save_defaults(sitting: Sitting) -> Redirect:
    def value(key: str) -> int | str | None:
        text = sitting.text(key)
        return sitting.number(key) if text.isdecimal() else text or None

    with sitting.context.database.transaction() as connection:
        edition = editions.for_editing(connection)
        present = entries_of(edition.drafted[0])
        keys = [f"calendar:{setting}" for setting in CALENDAR if sitting.text(f"calendar:{setting}")]
        keys += [key for name in edition.files.entities if (key := f"default_days:{name}") in sitting.visit.given]
        _draft(sitting, connection, edition, {key: value(key) for key in keys if value(key) != present.get(key)})
    return Redirect("/catalog", "drafted", {"section": "defaults"})


@form("/catalog/discard")
def discard(sitting: Sitting) -> Redirect:
    with sitting.context.database.transaction() as connection:
        edition = as_seen(sitting, editions.for_editing(connection))
        editions.keep_draft(connection, edition, {})
        sitting.audit(connection, "discard_draft", edits=edition.draft)
    return Redirect("/catalog", "discarded")


@form("/catalog/drop-misfits")
def drop_misfits(sitting: Sitting) -> Redirect:
    with sitting.context.database.transaction() as connection:
        edition = editions.for_editing(connection)
        misfits, in_files = edition.published[1] | edition.drafted[1], entries_of(edition.files)
        editions.keep_draft(connection, edition, {key: v for key, v in edition.draft.items() if key not in misfits})
        back = {key: in_files.get(key) for key in edition.published[1]}
        editions.publish_edits(connection, edition, back, sitting.login, "publish")
        sitting.audit(connection, "drop_misfits", entries=list(misfits))
    return Redirect("/catalog", "discarded")


def as_seen(sitting: Sitting, edition: Edition) -> Edition:
    if sitting.text("digest") != edition.digest:
        raise Declined("draft_moved", 409)
    return edition


def _existing(edition: Edition, section: str, key: str) -> object:
    found = entries_of(edition.drafted[0]).get(key) if section_of(key) == section else None
    if key and found is None:
        raise Declined("entry_gone", 404)
    return found


def _draft(sitting: Sitting, connection: sa.Connection, edition: Edition, edits: Entries) -> None:
    if misfits := laid_over(edition.drafted[0], edits)[1]:
        raise Declined("misfit", why="; ".join(misfits.values()))
    before = entries_of(edition.drafted[0])
    editions.keep_draft(connection, edition, edition.draft | edits)
    sitting.audit(connection, "edit_draft", before={key: before.get(key) for key in edits}, after=edits)


def _entry_form(sitting: Sitting, section: str, boxes: dict[str, str], problem: str | None = None) -> View:
    values = {"section": section, "boxes": boxes, "problem": problem, "entities": sitting.context.catalog.entities}
    return View("catalog_entry", values, 400 if problem else 200)
