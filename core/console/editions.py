"""The catalog that serves is the YAML files with the console's published edits laid over them.

The files' catalog, the edits and the draft are each kept in the state database. Call these inside a transaction.
"""

import hashlib
import json
from dataclasses import dataclass
from functools import cached_property

import sqlalchemy as sa

from core.catalog.model import Catalog
from core.console.overlay import Difference, Entries, differences, entries_of, laid_over
from core.errors import FenfuError
from core.store import catalogs, console


@dataclass(frozen=True)
class Edition:
    files: Catalog
    edits: Entries
    draft: Entries  # Further edits, which all admins share until one publishes them.

    @cached_property
    def published(self) -> tuple[Catalog, dict[str, str]]:
        return laid_over(self.files, self.edits)

    @cached_property
    def drafted(self) -> tuple[Catalog, dict[str, str]]:
        return laid_over(self.published[0], self.draft)

    @cached_property
    def unpublished(self) -> list[Difference]:
        return differences(self.published[0], self.drafted[0]) if self.draft else []

    @property
    def digest(self) -> str:
        """Of the draft, so that an admin publishes what they looked at and no colleague's later edit."""
        return hashlib.sha256(json.dumps(self.draft, sort_keys=True).encode()).hexdigest()[:16]


def current(connection: sa.Connection) -> Edition:
    if not (files := _files(connection)):
        raise FenfuError("No catalog has been published yet. `fenfu serve` publishes the workspace's.")
    return Edition(files, console.read(connection, "edits") or {}, console.read(connection, "draft") or {})


def for_editing(connection: sa.Connection) -> Edition:
    """Nobody else edits or publishes until the transaction ends."""
    console.take_turn(connection, "catalog")
    return current(connection)


def publish_files(connection: sa.Connection, files: Catalog) -> Catalog | None:
    """None if nothing changes."""
    console.take_turn(connection, "catalog")
    return _publish(connection, files, edits_over(connection, files))


def edits_over(connection: sa.Connection, files: Catalog) -> Entries:
    """An entry that the files have just changed takes their value: the later word wins."""
    edits: Entries = console.read(connection, "edits") or {}
    if edits and (earlier := _files(connection)):
        rewritten = {difference.key for difference in differences(earlier, files)}
        edits = {key: value for key, value in edits.items() if key not in rewritten}
    return edits


def keep_draft(connection: sa.Connection, edition: Edition, draft: Entries) -> None:
    published = entries_of(edition.published[0])
    console.write(connection, "draft", {key: value for key, value in draft.items() if value != published.get(key)})


def publish_edits(
    connection: sa.Connection, edition: Edition, more: Entries, author: str, cause: str
) -> Catalog | None:
    in_files = entries_of(edition.files)
    edits = {key: value for key, value in (edition.edits | more).items() if value != in_files.get(key)}
    if catalog := _publish(connection, edition.files, edits):
        console.sign_latest_release(connection, author, cause)
    return catalog


def edits_back_to(edition: Edition, earlier: Catalog) -> Entries:
    """What makes every editable entry as it was then. Being edits, they outlast a restart."""
    then = entries_of(earlier)
    return {key: then.get(key) for key in entries_of(edition.files) | edition.edits | then}


def _publish(connection: sa.Connection, files: Catalog, edits: Entries) -> Catalog | None:
    console.write(connection, "files", files.model_dump(mode="json", exclude_defaults=True))
    console.write(connection, "edits", edits)
    catalog, _ = laid_over(files, edits)
    return catalog if catalogs.publish(connection, catalog) else None


def _files(connection: sa.Connection) -> Catalog | None:
    if stored := console.read(connection, "files"):
        return Catalog.model_validate(stored)
    version = catalogs.latest_version(connection)  # Published before there were edits, so it is the files'.
    return catalogs.read(connection, version) if version else None
