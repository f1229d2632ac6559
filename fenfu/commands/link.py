"""`fenfu link`."""

from pathlib import Path

import click

from core.errors import FenfuError
from fenfu.commands import workspace_option
from fenfu.settings import CATALOG_FOLDER, SETTINGS_FILE, load_settings

DEFAULT_URL = "http://127.0.0.1:8000"  # Where `fenfu serve` listens unless told otherwise.


@click.command()
@workspace_option
@click.option("--console", "to_console", is_flag=True, help="Open the console instead of the chat page.")
@click.argument("login")
def link(workspace: Path, to_console: bool, login: str) -> None:
    """Print a link that signs LOGIN in to the chat page and the console. It works once, within 24 hours."""
    # Here, so that `fenfu --help` is quick.
    from bots.web.sign_in import sign_in_link
    from core.catalog.files import load_catalog
    from core.console.seats import seats_of
    from core.policy.directory import Directory
    from core.sandbox.source import Source
    from fenfu.platforms.web import web_config

    settings = load_settings(workspace)
    if not settings.chat_page:
        raise FenfuError("The chat page is off, because FENFU_CHAT_PAGE is false.")
    if not (config := web_config(settings)):
        raise FenfuError(
            f"The chat page is off. Set FENFU_SIGNING_KEY in {workspace / SETTINGS_FILE} to a long secret."
        )
    directory = Directory(load_catalog(workspace / CATALOG_FOLDER), Source(settings.source_url.get_secret_value()))
    if not (person := directory.person(login)):
        raise FenfuError(f"Nobody in the catalog's `people` has the login {login!r}, or they have left.")
    if to_console and not seats_of(directory.catalog, person):
        raise FenfuError(f"{person.login} is not among the admins, reviewers or auditors in the catalog's `console`.")
    if not config.public_url:
        click.echo(f"FENFU_PUBLIC_URL is not set, so this link is for {DEFAULT_URL}.", err=True)
    click.echo(sign_in_link(config.signing_key, config.public_url or DEFAULT_URL, person.login, to_console))
