"""`fenfu serve`."""

from pathlib import Path

import click

from fenfu.commands import workspace_option


@click.command()
@workspace_option
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True)
def serve(workspace: Path, host: str, port: int) -> None:
    """Serve the chat platforms. Runs the workers too, unless FENFU_REDIS_URL is set."""
    from fenfu.server import run_server  # Here, so that `fenfu --help` is quick.

    run_server(workspace, host, port)
