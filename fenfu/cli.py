"""The `fenfu` command. Each subcommand is the function of its own name in its own module of `fenfu.commands`."""

import importlib
import io
import pkgutil
import sys
from typing import Any

import click
import sqlalchemy as sa

from core.errors import FenfuError
from fenfu import commands


class Commands(click.Group):
    """Imports only the command that runs, so that `fenfu ask` does not pay for the web server."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(module.name.replace("_", "-") for module in pkgutil.iter_modules(commands.__path__))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        name = cmd_name.replace("-", "_")
        command: click.Command = getattr(importlib.import_module(f"{commands.__name__}.{name}"), name)
        return command

    def invoke(self, ctx: click.Context) -> Any:
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(encoding="utf-8", errors="replace")
        try:
            return super().invoke(ctx)
        except FenfuError as error:
            raise click.ClickException(str(error)) from None
        except sa.exc.DBAPIError as error:
            raise click.ClickException(f"A database could not be used: {str(error.orig).strip()}") from None


@click.group(cls=Commands)
@click.version_option(package_name="fenfu")
def main() -> None:
    """Tell it in WeCom or Slack: it answers from your own database, or changes it once the right person approves."""
