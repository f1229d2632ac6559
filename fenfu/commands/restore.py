"""`fenfu restore`."""

from pathlib import Path

import click


@click.command()
@click.option(
    "--workspace",
    type=click.Path(file_okay=False, path_type=Path),
    default=".",
    envvar="FENFU_WORKSPACE",
    help="The folder to restore into, which need not exist. By default the current one.",
)
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
def restore(workspace: Path, file: Path) -> None:
    """Fill an empty state database, SQLite or PostgreSQL, and any missing workspace files from a backup."""
    from fenfu import backups  # Here, so that `fenfu --help` is quick.

    manifest, kept = backups.restore(file, workspace)
    for name in kept:
        click.echo(f"{name} differs from the backup's copy, and was left as it is.")
    click.echo(f"Restored the state of {manifest.made_at:%Y-%m-%d %H:%M} UTC. Rows: {sum(manifest.rows.values())}.")
