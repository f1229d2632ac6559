"""`fenfu worker`."""

from pathlib import Path

import click

from fenfu.commands import workspace_option


@click.command()
@workspace_option
@click.option("--threads", type=click.IntRange(1, 16), default=4, show_default=True, help="Jobs to run at once.")
@click.option(
    "--queue",
    "queues",
    type=click.Choice(["main", "download", "media"]),
    multiple=True,
    help="Take jobs of this queue only. May be repeated.  [default: all]",
)
@click.option("--metrics-port", type=click.IntRange(1, 65535), help="Serve Prometheus metrics on this port.")
@click.option("--metrics-host", default="127.0.0.1", show_default=True, help="The address to serve them on.")
def worker(workspace: Path, threads: int, queues: tuple[str, ...], metrics_port: int | None, metrics_host: str) -> None:
    """Run jobs for `fenfu serve`, over Redis. Start as many as you need."""
    from fenfu.metrics import serve_worker_metrics  # Here, so that `fenfu --help` is quick.
    from fenfu.worker import run_worker

    if metrics_port:
        serve_worker_metrics(metrics_host, metrics_port)
    run_worker(workspace, threads, queues)
