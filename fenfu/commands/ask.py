"""`fenfu ask`."""

import json
import logging
import sys
from pathlib import Path
from typing import Any

import click

from cards.plain import plain_text
from core.catalog.files import load_catalog
from core.sandbox.source import Source
from fenfu.assistant import aids_of
from fenfu.commands import workspace_option
from fenfu.edited import as_it_would_serve
from fenfu.learned import learned_for
from fenfu.models import use_models
from fenfu.settings import CATALOG_FOLDER, load_settings, revealed
from fenfu.terminal import Line, Terminal


@click.command()
@workspace_option
@click.option("--as", "login", metavar="LOGIN", help="Whose rights to ask with. Needless when there is one person.")
@click.option("--json", "as_json", is_flag=True, help="Print the reply as one line of JSON, as --batch does.")
@click.option("--batch", is_flag=True, help="Read one JSON instruction a line, and write one JSON reply a line.")
@click.option(
    "--attach",
    multiple=True,
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="A spreadsheet, document, photo or recording to send with it. May be repeated.",
)
@click.argument("text", nargs=-1)
def ask(
    workspace: Path, login: str | None, as_json: bool, batch: bool, attach: tuple[Path, ...], text: tuple[str, ...]
) -> None:
    """Answer an instruction, or preview its change. Commits nothing and sends nothing."""
    if batch == bool(text or attach):
        raise click.UsageError("Give either the TEXT of an instruction, with any --attach, or --batch.")
    settings = load_settings(workspace)
    use_models(settings)
    logging.basicConfig(level=logging.WARNING, format="%(levelname)s %(message)s")
    source = Source(settings.source_url.get_secret_value(), revealed(settings.replica_url))
    catalog = as_it_would_serve(settings, load_catalog(workspace / CATALOG_FOLDER))
    terminal = Terminal(catalog, source, login, aids_of(settings), settings.tools)
    terminal.follow(learned_for(settings, catalog))
    if batch:
        for raw in sys.stdin.buffer:
            _print_json(terminal.batch_line(raw))
    elif as_json:
        _print_json(terminal.as_json(Line(text=" ".join(text), attach=attach)))
    else:
        click.echo(plain_text(terminal.as_card(Line(text=" ".join(text), attach=attach))))


def _print_json(reply: dict[str, Any]) -> None:
    # Some readers split lines at U+2028 and its kin, which JSON would leave bare.
    breaks = {code: f"\\u{code:04x}" for code in (0x85, 0x2028, 0x2029)}
    click.echo(json.dumps(reply, ensure_ascii=False).translate(breaks))
