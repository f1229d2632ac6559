"""One module a subcommand, and the options that they share."""

from pathlib import Path

import click

workspace_option = click.option(
    "--workspace",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    default=".",
    envvar="FENFU_WORKSPACE",
    help="The folder that `fenfu init` made. By default the current one.",
)
