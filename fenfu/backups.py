"""A backup: the workspace's files and every row of the state database, in one zip that fits either dialect."""

import base64
import io
import json
import os
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, date, datetime
from itertools import islice
from pathlib import Path
from typing import Any

import pydantic
import sqlalchemy as sa

import migrations
from core.errors import FenfuError
from core.store.database import Database, utc_now
from fenfu.settings import CATALOG_FOLDER, IGNORE_FILE, QUESTIONS_FILE, SETTINGS_FILE, load_settings

FORMAT = 1
MANIFEST = "manifest.json"
ROWS_AT_ONCE = 50  # A row may hold a whole file.


class Manifest(pydantic.BaseModel):
    format: int
    made_at: datetime
    revision: str  # Of the state database. A restore builds that schema, fills it, and then migrates it.
    rows: dict[str, int]
    files: tuple[str, ...]


def back_up(workspace: Path, target: Path) -> Manifest:
    """One moment of the state database, while Fenfu runs. The file appears only when it is whole."""
    if target.exists():
        raise FenfuError(f"{target} exists already. Give the backup a new name.")
    if not target.parent.is_dir():
        raise FenfuError(f"There is no folder {target.parent}. Make it, or name another.")
    partial = target.with_name(f"{target.name}.partial")
    try:
        with (
            closing(Database(load_settings(workspace).database_url.get_secret_value())) as database,
            database.snapshot() as connection,
            open(partial, "wb", opener=_private) as file,
            zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive,
        ):
            revision = migrations.revision_of(connection)
            if revision is None:
                raise FenfuError("The state database is empty. Check FENFU_DATABASE_URL, or run `fenfu migrate`.")
            if not migrations.knows(revision):
                raise FenfuError("A newer Fenfu wrote the state database. Make the backup with that version.")
            names = _workspace_files(workspace)
            for name in names:
                archive.write(workspace / name, f"workspace/{name}")
            rows = {table.name: _write_table(connection, table, archive) for table in _tables(connection)}
            manifest = Manifest(format=FORMAT, made_at=utc_now(), revision=revision, rows=rows, files=names)
            archive.writestr(MANIFEST, manifest.model_dump_json(indent=1))
        partial.replace(target)
    except OSError as error:
        raise FenfuError(f"The backup was not made: {error}") from None
    finally:
        partial.unlink(missing_ok=True)
    return manifest


def restore(source: Path, workspace: Path) -> tuple[Manifest, list[str]]:
    """Overwrites nothing. Also returns the workspace's files that were left as they are, and differ."""
    with _opened(source) as archive:
        manifest = _manifest(archive)
        kept = [name for name in manifest.files if not _restore_file(archive, name, workspace)]
        url = load_settings(workspace).database_url.get_secret_value()
        with closing(Database(url)) as database, database.transaction() as connection:
            if migrations.revision_of(connection) not in (None, manifest.revision) or _has_rows(connection):
                raise FenfuError(
                    "The state database is in use already, and nothing in it was changed. "
                    "Set FENFU_DATABASE_URL to an empty one, or move state.sqlite away."
                )
            migrations.reach(connection, manifest.revision)
            for table in _tables(connection):
                if (count := _read_table(connection, table, archive)) != manifest.rows[table.name]:
                    raise ValueError(f"{table.name} has {count} rows of {manifest.rows[table.name]}")
            migrations.reach(connection)
    return manifest, kept


@contextmanager
def _opened(source: Path) -> Iterator[zipfile.ZipFile]:
    try:
        with zipfile.ZipFile(source) as archive:
            yield archive
    except (zipfile.BadZipFile, zlib.error, EOFError, KeyError, ValueError) as error:
        raise FenfuError(f"{source} is not a whole Fenfu backup: {error}") from None
    except OSError as error:
        raise FenfuError(f"Nothing was restored: {error}") from None


def _manifest(archive: zipfile.ZipFile) -> Manifest:
    stored = pydantic.TypeAdapter(dict[str, Any]).validate_json(archive.read(MANIFEST))
    if stored["format"] != FORMAT or not migrations.knows(stored["revision"]):
        raise FenfuError("A newer Fenfu made this backup. Upgrade Fenfu to restore it.")
    return Manifest.model_validate(stored)


def _private(path: str, flags: int) -> int:
    return os.open(path, flags, 0o600)


def _workspace_files(workspace: Path) -> tuple[str, ...]:
    found = [workspace / name for name in (SETTINGS_FILE, QUESTIONS_FILE, IGNORE_FILE)]
    found += sorted((workspace / CATALOG_FOLDER).rglob("*"))
    return tuple(path.relative_to(workspace).as_posix() for path in found if path.is_file())


def _restore_file(archive: zipfile.ZipFile, name: str, workspace: Path) -> bool:
    if Path(name).is_absolute() or ".." in Path(name).parts:
        raise ValueError(f"it names a file outside the workspace, {name}")
    path, content = workspace / name, archive.read(f"workspace/{name}")
    if path.exists():
        return path.read_bytes() == content
    path.parent.mkdir(parents=True, exist_ok=True)
    with open(path, "wb", opener=_private if name == SETTINGS_FILE else None) as file:
        file.write(content)
    return True


def _tables(connection: sa.Connection) -> list[sa.Table]:
    """As the database has them, which may be as an earlier Fenfu made them. Other programs' tables are left out."""
    found = sa.MetaData()
    ours = migrations.tables_at(migrations.revision_of(connection))
    found.reflect(connection, only=ours)
    for column in (column for table in found.tables.values() for column in table.columns):
        if isinstance(column.type, sa.JSON):
            column.type = sa.JSON(none_as_null=bool(column.nullable))
    return found.sorted_tables


def _has_rows(connection: sa.Connection) -> bool:
    return any(connection.scalar(sa.exists().select_from(table).select()) for table in _tables(connection))


def _write_table(connection: sa.Connection, table: sa.Table, archive: zipfile.ZipFile) -> int:
    count = 0
    with io.TextIOWrapper(archive.open(f"tables/{table.name}.jsonl", "w", force_zip64=True), "ascii") as lines:
        for row in connection.execute(table.select().execution_options(yield_per=ROWS_AT_ONCE)).mappings():
            lines.write(json.dumps(dict(row), default=_as_text) + "\n")
            count += 1
    return count


def _read_table(connection: sa.Connection, table: sa.Table, archive: zipfile.ZipFile) -> int:
    count = 0
    with archive.open(f"tables/{table.name}.jsonl") as lines:
        rows = ({name: _from_text(table.c[name], value) for name, value in json.loads(line).items()} for line in lines)
        while batch := list(islice(rows, ROWS_AT_ONCE)):
            connection.execute(table.insert(), batch)
            count += len(batch)
    if connection.dialect.name == "postgresql" and (serial := table.autoincrement_column) is not None:
        sequence = sa.func.pg_get_serial_sequence(table.name, serial.name)
        connection.execute(sa.select(sa.func.setval(sequence, sa.func.max(serial))))
    return count


def _as_text(value: bytes | date) -> str:
    if isinstance(value, datetime):  # SQLite keeps UTC, without saying so.
        return (value.astimezone(UTC) if value.tzinfo else value.replace(tzinfo=UTC)).isoformat()
    return value.isoformat() if isinstance(value, date) else base64.b64encode(value).decode()


def _from_text(column: sa.Column[Any], value: Any) -> Any:
    if value is None or isinstance(column.type, sa.JSON):
        return value
    kind = column.type.python_type
    return (
        base64.b64decode(value) if kind is bytes else kind.fromisoformat(value) if kind in (date, datetime) else value
    )
