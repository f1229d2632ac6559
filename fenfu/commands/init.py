"""`fenfu init`."""

import shlex
from contextlib import closing
from pathlib import Path

import click

from cards.words import Words
from core.catalog.against_database import compare
from core.catalog.files import load_catalog
from core.catalog.introspect import Findings, introspect
from core.catalog.model import Catalog
from core.catalog.suggestions import suggestions
from core.catalog.writing import write_catalog
from core.errors import FenfuError
from core.sandbox.connecting import connect, full_url
from core.sandbox.source import Source
from fenfu import new_workspace
from fenfu.settings import CATALOG_FOLDER

SHOWN_LINES = 25


@click.command()
@click.argument("workspace", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option(
    "--source",
    "url",
    required=True,
    metavar="URL",
    envvar="FENFU_SOURCE_URL",
    help="The business database: postgresql://USER:PASSWORD@HOST/DATABASE, mysql://... or sqlite:///FILE.",
)
@click.option("--template", metavar="NAME", help="Copy a ready-made catalog (crm), and infer nothing.")
@click.option(
    "--table", "tables", multiple=True, metavar="PATTERN", help="Only these tables or views, as in 'sales_*'."
)
def init(workspace: Path, url: str, template: str | None, tables: tuple[str, ...]) -> None:
    """Make a workspace for a database. The database is only read, and running this again keeps your edits."""
    if template and tables:
        raise click.UsageError("A template has its own tables, so --table cannot go with it.")
    url = full_url(url)
    with closing(connect(url)) as source:
        try:
            catalog = _copy(workspace, template, source) if template else _infer(workspace, tables, source)
            new_workspace.write_settings(workspace, url)
            questions = _questions(catalog)
            if not template:
                new_workspace.write_questions(workspace, questions)
        except OSError as error:
            raise FenfuError(f"Cannot write {error.filename}: {error.strerror}.") from None
    asker = "" if len(catalog.people.listed) == 1 and not catalog.people.entity else " --as LOGIN"
    command = f"fenfu ask --workspace {shlex.quote(str(workspace))}{asker}"
    _section("Try:", [f"{command} {shlex.quote(question)}" for question in questions[:6]])


def _copy(workspace: Path, template: str, source: Source) -> Catalog:
    new_workspace.copy_template(workspace, template)
    catalog = load_catalog(workspace / CATALOG_FOLDER)
    click.echo(f"The {template} catalog is in {workspace / CATALOG_FOLDER}.")
    if errors := compare(catalog, source).errors:
        click.echo(
            f"It differs from this database in {len(errors)} places. `fenfu check` lists them, with file and line."
        )
    return catalog


def _infer(workspace: Path, tables: tuple[str, ...], source: Source) -> Catalog:
    folder = workspace / CATALOG_FOLDER
    tables = tables or new_workspace.chosen_tables(workspace)
    findings = introspect(source, tables, lambda line: click.echo(line, err=True))
    changes = write_catalog(folder, findings.catalog)
    new_workspace.remember_tables(workspace, tables)
    catalog = load_catalog(folder)
    click.echo(f"\nThe catalog is in {folder}. It allows no changes, and its user `admin` sees everything.")
    _section("Changed since the last run:", changes)
    _report(catalog, findings, workspace / new_workspace.DOUBTS_FILE)
    return catalog


def _report(catalog: Catalog, findings: Findings, file: Path) -> None:
    fields = {
        f"{name}.{key}": field for name, entity in catalog.entities.items() for key, field in entity.fields.items()
    }
    secret = [name for name, field in fields.items() if field.secret]
    raised = [name for name, field in fields.items() if field.level > 1 and not field.secret]
    deleted = [f"{name}: {entity.live}" for name, entity in catalog.entities.items() if entity.live]
    _section("Hidden from everyone, as likely secrets:", secret)
    _section("Never shown in a group, as likely personal:", raised)
    _section("Only these rows count, the others being marked as deleted:", deleted)
    file.write_text("".join(f"{line}\n" for line in findings.doubts), encoding="utf-8")
    _section(f"Unsure of these (also in {file}):", list(findings.doubts))


def _questions(catalog: Catalog) -> list[str]:
    words = Words(catalog, catalog.language)
    other = Words(catalog, "en" if catalog.language == "zh" else "zh")
    found = [words.say(note) for note in suggestions(catalog, words.language)]
    return list(catalog.examples) or found or [other.say(note) for note in suggestions(catalog, other.language)]


def _section(heading: str, lines: list[str]) -> None:
    if lines:
        rest = [f"... and {len(lines) - SHOWN_LINES} more"] if len(lines) > SHOWN_LINES else []
        click.echo("\n  ".join([f"\n{heading}", *lines[:SHOWN_LINES], *rest]))
