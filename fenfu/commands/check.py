"""`fenfu check`."""

from contextlib import closing
from pathlib import Path

import click

from core.catalog.against_database import compare
from core.catalog.files import merge, read_files, validated
from core.catalog.saved_questions import SavedQuestion, load_questions
from core.errors import FenfuError
from core.sandbox.connecting import connect
from core.tools.checks import address_problems
from fenfu.commands import workspace_option
from fenfu.edited import as_it_would_serve
from fenfu.settings import CATALOG_FOLDER, QUESTIONS_FILE, load_settings
from fenfu.terminal import Line, Terminal


@click.command()
@workspace_option
def check(workspace: Path) -> None:
    """Check the catalog against its database, and ask the saved questions. Changes nothing."""
    settings = load_settings(workspace)
    document = merge(read_files(workspace / CATALOG_FOLDER))
    catalog = validated(document)
    for place, message in address_problems(catalog, settings.tools):
        click.echo(f"Warning: {document.located(place, message)}")
    questions = load_questions(workspace / QUESTIONS_FILE)
    with closing(connect(settings.source_url.get_secret_value())) as source:
        fit = compare(catalog, source)
        for place, message in fit.warnings:
            click.echo(f"Warning: {document.located(place, message)}")
        if fit.errors:
            raise document.failure(fit.errors)
        click.echo(f"The catalog fits the database. Entities: {len(catalog.entities)}.")
        terminal = Terminal(as_it_would_serve(settings, catalog), source, tools=settings.tools)
        failures = [f"{at}: {fault}" for at, question in questions if (fault := _fault(terminal, question, at))]
    click.echo(f"Saved questions that get what they expect: {len(questions) - len(failures)} of {len(questions)}.")
    if failures:
        raise FenfuError("\n".join(failures))


def _fault(terminal: Terminal, question: SavedQuestion, conversation: str) -> str | None:
    lines = (Line(text=text, user=question.login, conversation=conversation, now=question.now) for text in question.say)
    *_, reply = (terminal.batch_line(line.model_dump_json().encode()) for line in lines)
    return question.fault_in(reply)
