"""`fenfu migrate`."""

from pathlib import Path

import click

import migrations
from fenfu.commands import workspace_option
from fenfu.settings import load_settings


@click.command()
@workspace_option
def migrate(workspace: Path) -> None:
    """Bring the state database up to this version of Fenfu."""
    migrations.upgrade(load_settings(workspace).database_url.get_secret_value())
    click.echo("The state database is up to date.")
