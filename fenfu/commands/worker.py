"""`fenfu worker`."""

from pathlib import Path

import click

from fenfu.commands import workspace_option


@click.command()
@workspace_option
@click.option("--threads", type=click.IntRange(1, 16), default=4, show_default=True, help="Jobs to run at once.")
def worker(workspace: Path, threads: int) -> None:
    """Run jobs for `fenfu serve`, over Redis. Start as many as you need."""
    from fenfu.worker import run_worker  # Here, so that `fenfu --help` is quick.

    run_worker(workspace, threads)
