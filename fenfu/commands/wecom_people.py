"""`fenfu wecom-people`."""

from pathlib import Path

import click

from fenfu.commands import workspace_option
from fenfu.settings import load_settings


@click.command()
@workspace_option
def wecom_people(workspace: Path) -> None:
    """Copy people, managers and departments from the WeCom directory into the catalog."""
    from fenfu.platforms.wecom_people import PeopleSync  # Here, so that `fenfu --help` is quick.

    sync = PeopleSync(load_settings(workspace), workspace)
    click.echo(f"People listed in {sync.file}: {sync.run()}.")
