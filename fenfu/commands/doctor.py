"""`fenfu doctor`."""

from pathlib import Path

import click

from core.errors import FenfuError
from fenfu.commands import workspace_option

COLOURS = {"ok": "green", "off": "bright_black", "warning": "yellow", "failed": "red"}
VERDICT_WIDTH, PART_WIDTH = 9, 19


@click.command()
@workspace_option
def doctor(workspace: Path) -> None:
    """Try the databases, Redis, the platforms, mail, the model and fonts, and say how to mend what fails."""
    from fenfu.doctor import examine  # Here, so that `fenfu --help` is quick.

    failed = []
    for finding in examine(workspace):
        verdict = click.style(finding.verdict.ljust(VERDICT_WIDTH), fg=COLOURS[finding.verdict])
        says = finding.says.replace("\n", "\n" + " " * (VERDICT_WIDTH + PART_WIDTH))
        click.echo(f"{verdict}{finding.part.ljust(PART_WIDTH)}{says}")
        if finding.verdict == "failed":
            failed.append(finding.part)
    if failed:
        raise FenfuError(f"To mend: {', '.join(failed)}.")
