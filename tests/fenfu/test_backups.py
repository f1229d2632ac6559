import json
import stat
import zipfile
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest
import sqlalchemy as sa
from click.testing import CliRunner

import migrations
from core.store import jobs, shelves
from core.store.database import Database
from core.store.schema import metadata
from fenfu.cli import main
from fenfu.new_workspace import copy_template, write_settings
from tests import services
from tests.core.audit.conftest import Book

LATER = datetime(2099, 1, 1, 8, 0, 0, 123456, UTC)
BYTES = bytes(range(256))


def run(*arguments, status=0, **settings):
    environment = {f"FENFU_{name}": value for name, value in settings.items()}
    result = CliRunner().invoke(main, [*map(str, arguments)], env=environment, catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result.output


def workspace_on(folder, url):
    copy_template(folder, "crm")
    (folder / "settings.env").write_text(
        f"FENFU_SOURCE_URL=sqlite:///unused\nFENFU_SIGNING_KEY='a key for tests'\nFENFU_DATABASE_URL={url}\n"
    )
    return folder


def backed_up(database, tmp_path):
    with database.transaction() as connection:
        jobs.enqueue(connection, "later", {"text": '引号" \n\u2028', "none": None}, due_at=LATER)
        shelves.keep(connection, "shelf", "null", None, LATER)
        shelves.keep(connection, "shelf", "time", "2026-01-01", LATER)
        shelves.keep_file(connection, BYTES)
    run("backup", tmp_path / "backup.zip", "--workspace", workspace_on(tmp_path / "old", database.engine.url))
    return tmp_path / "backup.zip"


def everything(database):
    with database.reading() as connection:
        return {
            name: connection.execute(table.select().order_by(*table.primary_key)).all()
            for name, table in metadata.tables.items()
        }


@pytest.mark.parametrize("into", ["sqlite", "postgres"])
def test_a_backup_restores_whole_into_either_database(state, tmp_path, postgres_server, into):
    Book(state).fill(range(3))
    backup, new = backed_up(state, tmp_path), tmp_path / "new"
    url = services.new_database(postgres_server) if into == "postgres" else f"sqlite:///{tmp_path}/new.sqlite"
    run("restore", backup, "--workspace", new, DATABASE_URL=url)

    with closing(Database(url)) as restored:
        assert everything(restored) == everything(state)
        with restored.transaction() as connection:
            assert jobs.enqueue(connection, "next", {}) == 2
    assert "intact. Entries: 3" in run("audit", "verify", "--workspace", new, DATABASE_URL=url)
    assert (new / "catalog/sales.yaml").read_bytes() == (tmp_path / "old/catalog/sales.yaml").read_bytes()
    assert {stat.S_IMODE(path.stat().st_mode) for path in (backup, new / "settings.env")} == {0o600}


def test_an_older_version_s_backup_is_migrated(tmp_path, postgres_url):
    with closing(Database(f"sqlite:///{tmp_path}/old.sqlite")) as old:
        with old.transaction() as connection:
            migrations.reach(connection, "0001")
            connection.execute(sa.text("CREATE TABLE not_ours (id INTEGER)"))
        backup = backed_up(old, tmp_path)
    run("restore", backup, "--workspace", tmp_path / "new", DATABASE_URL=postgres_url)
    with closing(Database(postgres_url)) as restored, restored.reading() as connection:
        assert not migrations.is_behind(connection)
        assert shelves.recall(connection, "shelf", "time", LATER - timedelta(microseconds=1)) == "2026-01-01"


def test_nothing_is_overwritten(sqlite_state, tmp_path):
    backup, old = backed_up(sqlite_state, tmp_path), tmp_path / "old"
    before = everything(sqlite_state)
    assert "exists already" in run("backup", backup, "--workspace", old, status=1)
    assert "in use already" in run("restore", backup, "--workspace", old, status=1)
    assert everything(sqlite_state) == before

    (old / "catalog/sales.yaml").write_text("edited")
    said = run("restore", backup, "--workspace", old, DATABASE_URL=f"sqlite:///{tmp_path}/new.sqlite")
    assert "catalog/sales.yaml differs" in said
    assert (old / "catalog/sales.yaml").read_text() == "edited"


def in_manifest(**changes):
    return lambda name, content: json.dumps(json.loads(content) | changes) if name == "manifest.json" else content


@pytest.mark.parametrize(
    ("edit", "complaint"),
    [
        (in_manifest(format=2), "A newer Fenfu made this backup"),
        (in_manifest(revision="9999"), "A newer Fenfu made this backup"),
        (in_manifest(files=["../outside"]), "outside the workspace"),
        (lambda name, content: content[:-9] if name == "tables/kept.jsonl" else content, "not a whole Fenfu backup"),
        (lambda name, content: b"" if name == "tables/kept.jsonl" else content, "kept has 0 rows of 2"),
    ],
)
def test_a_newer_or_damaged_backup_restores_no_row(sqlite_state, tmp_path, edit, complaint):
    edited, url = tmp_path / "edited.zip", f"sqlite:///{tmp_path}/new.sqlite"
    with zipfile.ZipFile(backed_up(sqlite_state, tmp_path)) as whole, zipfile.ZipFile(edited, "w") as archive:
        for name in whole.namelist():
            archive.writestr(name, edit(name, whole.read(name)))
    assert complaint in run("restore", edited, "--workspace", tmp_path / "new", status=1, DATABASE_URL=url)
    assert sa.inspect(sa.create_engine(url, poolclass=sa.NullPool)).get_table_names() == []


def test_an_empty_database_is_not_passed_off_as_a_backup(tmp_path):
    workspace = workspace_on(tmp_path, f"sqlite:///{tmp_path}/mistyped.sqlite")
    assert "is empty" in run("backup", tmp_path / "backup.zip", "--workspace", workspace, status=1)
    assert not list(tmp_path.glob("backup*"))


def test_a_backup_that_cannot_be_made_says_what_to_do(sqlite_state, tmp_path):
    workspace = workspace_on(tmp_path, sqlite_state.engine.url)
    assert "no folder" in run("backup", tmp_path / "absent/backup.zip", "--workspace", workspace, status=1)
    with sqlite_state.statement() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    assert "with that version" in run("backup", tmp_path / "backup.zip", "--workspace", workspace, status=1)


def test_a_restored_workspace_is_as_private_as_a_new_one(tmp_path):
    old, new = tmp_path / "old", tmp_path / "new"
    write_settings(old, "sqlite:///unused")
    run("migrate", "--workspace", old)
    run("backup", tmp_path / "backup.zip", "--workspace", old)
    run("restore", tmp_path / "backup.zip", "--workspace", new)
    assert "settings.env" in (new / ".gitignore").read_text()
    assert [stat.S_IMODE((folder / "state.sqlite").stat().st_mode) for folder in (old, new)] == [0o600, 0o600]
