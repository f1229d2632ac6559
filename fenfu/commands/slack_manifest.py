"""`fenfu slack-manifest`."""

import json
import re

import click

from bots.slack.manifest import manifest


@click.command()
@click.option("--url", help="The https address at which Slack reaches `fenfu serve`. Without it, Socket Mode.")
def slack_manifest(url: str | None) -> None:
    """Print the manifest from which to create the Slack app."""
    if url is not None and not re.fullmatch(r"https://[^\s/?#]+(/[^\s?#]*)?", url):
        raise click.BadParameter("Slack needs an address such as https://fenfu.example.com.", param_hint="--url")
    click.echo(json.dumps(manifest(url), indent=2))
