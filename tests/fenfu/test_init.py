import shutil

import pytest
import sqlalchemy as sa
from click.testing import CliRunner

from core.catalog.files import load_catalog
from fenfu.cli import main
from fenfu.settings import load_settings
from tests import services
from tests.core.catalog import schemas


@pytest.fixture
def workspace(tmp_path):
    return tmp_path / "work space"


def init(workspace, url, *more):
    return CliRunner().invoke(main, ["init", str(workspace), "--source", url, *more], catch_exceptions=False)


def check(workspace):
    return CliRunner().invoke(main, ["check", "--workspace", str(workspace)], catch_exceptions=False)


def execute(url, *statements):
    with sa.create_engine(url, poolclass=sa.NullPool).begin() as connection:
        for statement in statements:
            connection.exec_driver_sql(statement)


def edit(file, old, new):
    text = file.read_text(encoding="utf-8")
    assert old in text
    file.write_text(text.replace(old, new), encoding="utf-8")


def test_init_writes_what_it_inferred_and_says_what_it_hid(workspace, any_database_url):
    result = init(workspace, schemas.garage(any_database_url))
    assert load_catalog(workspace / "catalog") == schemas.findings(any_database_url).catalog
    for part in ("[2/5] tb_car: 12 rows", "tb_emp.pwd", "tb_repair.audit_by: linked to tb_emp.id", "fenfu ask"):
        assert part in result.output
    assert (workspace / "settings.env").stat().st_mode & 0o777 == 0o600
    assert len(load_settings(workspace).signing_key.get_secret_value()) > 40


def test_a_relative_sqlite_path_works_from_anywhere(workspace, sqlite_url, tmp_path, monkeypatch):
    schemas.library(sqlite_url)
    shutil.copy(tmp_path / "empty.sqlite", tmp_path / "图书 it's.db")
    monkeypatch.chdir(tmp_path)
    init(workspace, "图书 it's.db")
    stored = sa.make_url(load_settings(workspace).source_url.get_secret_value())
    assert stored.database == str(tmp_path / "图书 it's.db")


def test_running_again_keeps_edits_and_follows_the_database(workspace, sqlite_url):
    init(workspace, schemas.library(sqlite_url))
    file, settings = workspace / "catalog/entities.yaml", (workspace / "settings.env").read_text()
    edit(file, "names: [book]\n", "names: [图书, volume]  # Our word.\n")
    edit(file, "      email: {", "      # email: {")
    edit(file, "  branches:\n", "  sites:\n    table: branches\n")
    edit(file, "to: branches", "to: sites")
    execute(
        sqlite_url,
        "ALTER TABLE books ADD COLUMN branch_id INT REFERENCES branches (id)",
        "ALTER TABLE books DROP COLUMN genre",
        "CREATE TABLE shelves (id INT PRIMARY KEY, name TEXT)",
    )
    assert "added shelves" in init(workspace, sqlite_url).output
    entities = load_catalog(workspace / "catalog").entities
    assert list(entities) == ["books", "sites", "loans", "members", "shelves"]
    assert entities["books"].names == ("图书", "volume")
    assert entities["books"].fields["branch_id"].link.to == "sites"
    assert "genre" not in entities["books"].fields and "email" not in entities["members"].fields
    assert "# Our word." in file.read_text(encoding="utf-8")
    assert (workspace / "settings.env").read_text() == settings
    before = file.read_bytes()
    assert "Changed" not in init(workspace, sqlite_url).output
    assert file.read_bytes() == before


def test_nothing_is_written_when_an_edit_needs_what_has_gone(workspace, sqlite_url):
    init(workspace, schemas.library(sqlite_url))
    (workspace / "catalog/mine.yaml").write_text("terms:\n  - {names: thriller, entity: books, where: genre = 'Crime'}")
    before = (workspace / "catalog/entities.yaml").read_bytes()
    execute(sqlite_url, "ALTER TABLE books DROP COLUMN genre")
    result = init(workspace, sqlite_url)
    assert result.exit_code == 1 and "mine.yaml:2" in result.output
    assert (workspace / "catalog/entities.yaml").read_bytes() == before


def test_the_choice_of_tables_is_remembered(workspace, sqlite_url):
    init(workspace, schemas.library(sqlite_url), "--table", "b*")
    init(workspace, sqlite_url)
    assert list(load_catalog(workspace / "catalog").entities) == ["books", "branches"]


def test_a_template_is_copied_and_fits_the_demo(workspace, crm_url, crm_catalog):
    assert "differs" not in init(workspace, crm_url, "--template", "crm").output
    assert load_catalog(workspace / "catalog") == crm_catalog
    assert "was not inferred" in init(workspace, crm_url).output


def test_a_template_is_not_mixed_into_an_inferred_catalog(workspace, sqlite_url):
    init(workspace, schemas.library(sqlite_url))
    assert "has a catalog already" in init(workspace, sqlite_url, "--template", "crm").output
    assert "books" in load_catalog(workspace / "catalog").entities


@pytest.mark.parametrize(
    ("url", "message"),
    [
        ("nonsense", "not a database URL"),
        ("jdbc:mysql://127.0.0.1:{port}/a", "JDBC"),
        ("oracle://u:hunter2@127.0.0.1:{port}/a", "not oracle"),
        ("postgresql+nosuch://u:hunter2@127.0.0.1:{port}/a", "Start the URL with postgresql://"),
        ("postgresql://u:hunter2@127.0.0.1:{port}", "names no database"),
        ("postgresql://u:hunter2@127.0.0.1:{port}/a", "Nothing answers at 127.0.0.1"),
        ("mysql://u:hunter2@127.0.0.1:{port}/a", "Nothing answers at 127.0.0.1"),
        ("sqlite:///{folder}/missing.db", "no SQLite database at"),
        ("sqlite:///{folder}/notes.txt", "is not a SQLite database"),
        ("sqlite:///{folder}/empty.sqlite", "no tables"),
    ],
)
def test_a_wrong_url_gets_a_plain_message(workspace, tmp_path, sqlite_url, url, message):
    (tmp_path / "notes.txt").write_text("These are notes, and nothing like a database.")
    result = init(workspace, url.format(port=services.free_port(), folder=tmp_path))
    assert result.exit_code == 1 and message in result.output
    assert "hunter2" not in result.output and not workspace.exists()


def test_a_wrong_login_or_database_gets_a_plain_message(workspace, postgres_url, mariadb_url):
    for url in map(sa.make_url, (postgres_url, mariadb_url)):
        stranger = url.set(username="stranger", password="hunter2").render_as_string(hide_password=False)
        assert "refused the user stranger or its password" in init(workspace, stranger).output
        assert "no database called nowhere" in init(workspace, str(url.set(database="nowhere"))).output


def test_check_names_the_line_that_no_longer_fits(workspace, any_database_url):
    init(workspace, schemas.library(any_database_url))
    execute(any_database_url, "ALTER TABLE books RENAME COLUMN genre TO genres")
    lines = (workspace / "catalog/entities.yaml").read_text(encoding="utf-8").splitlines()
    line = next(number for number, text in enumerate(lines, 1) if text.strip().startswith("genre:"))
    result = check(workspace)
    assert result.exit_code == 1
    assert f"entities.yaml:{line}: entities.books.fields.genre: there is no column 'genre'" in result.output


def test_check_finds_links_that_would_count_rows_twice_and_codes_without_labels(workspace, sqlite_url):
    init(workspace, schemas.library(sqlite_url))
    edit(workspace / "catalog/entities.yaml", "link: {to: books}", "link: {to: books, field: genre}")
    edit(workspace / "catalog/entities.yaml", "returned: [returned], ", "")
    output = check(workspace).output
    assert "genre repeats in books" in output and "no label: returned" in output


def test_check_replays_the_saved_questions(workspace, sqlite_url):
    init(workspace, schemas.library(sqlite_url))
    assert check(workspace).exit_code == 0
    (workspace / "questions.yaml").write_text(
        "questions:\n"
        "  - {say: list the books, rows: 8, includes: Tide Tables 3}\n"
        "  - {say: list the books, rows: 9}\n"
        "  - {say: how many unicorns}\n"
    )
    result = check(workspace)
    assert result.exit_code == 1 and "1 of 3" in result.output
    assert "questions.yaml:3: list the books: expected 9 rows, got 8" in result.output
    assert "questions.yaml:4: how many unicorns: expected answer" in result.output
