"""`fenfu jobs`."""

from collections.abc import Callable
from pathlib import Path

import click
import sqlalchemy as sa

from core.errors import FenfuError
from core.store import backlog
from fenfu.commands import workspace_option
from fenfu.state import open_state

job_argument = click.argument("job", metavar="ID", type=click.IntRange(1, 2**63 - 1))


@click.group()
def jobs() -> None:
    """Jobs that kept failing, and were set aside."""


@jobs.command(name="list")
@workspace_option
def list_jobs(workspace: Path) -> None:
    """List them. The log has each one's error, under its trace id."""
    with open_state(workspace) as database, database.reading() as connection:
        found = backlog.set_aside(connection)
    for job_id, kind, trace_id, when in found:
        click.echo(f"{job_id}\t{when:%Y-%m-%d %H:%M} UTC\t{kind}\ttrace={trace_id}")
    if not found:
        click.echo("No job is set aside.")


@jobs.command()
@workspace_option
@job_argument
def retry(workspace: Path, job: int) -> None:
    """Run one again, once its cause is mended."""
    _decide(workspace, job, backlog.try_again)
    click.echo(f"Job {job} will run again.")


@jobs.command()
@workspace_option
@job_argument
def drop(workspace: Path, job: int) -> None:
    """Give one up for good."""
    _decide(workspace, job, backlog.drop)
    click.echo(f"Job {job} is dropped.")


def _decide(workspace: Path, job: int, move: Callable[[sa.Connection, int], bool]) -> None:
    with open_state(workspace) as database, database.statement() as connection:
        if not move(connection, job):
            raise FenfuError(f"Job {job} is not set aside. `fenfu jobs list` shows those that are.")
