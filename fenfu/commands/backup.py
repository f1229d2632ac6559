"""`fenfu backup`."""

from pathlib import Path

import click

from fenfu.commands import workspace_option


@click.command()
@workspace_option
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
def backup(workspace: Path, file: Path) -> None:
    """Write the workspace and the state database to one file. Fenfu may keep running."""
    from fenfu.backups import back_up  # Here, so that `fenfu --help` is quick.

    manifest = back_up(workspace, file)
    click.echo(f"Wrote {file}. Files: {len(manifest.files)}. Rows: {sum(manifest.rows.values())}.")
    click.echo("It holds business data and the secrets in settings.env, so keep it private.")
