"""`fenfu room`."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import get_args

import click
import sqlalchemy as sa

from core.errors import FenfuError
from core.policy.rooms import Clearance
from core.store import rooms
from fenfu.commands import workspace_option
from fenfu.state import open_state


@click.group()
def room() -> None:
    """List the groups that Fenfu is used in, and say what each may be shown."""


@room.command("list")
@workspace_option
def list_rooms(workspace: Path) -> None:
    """Every group that someone has asked in, oldest first."""
    with _state(workspace) as connection:
        known = rooms.known(connection)
    if not known:
        click.echo("Nobody has asked in a group yet.")
        return
    lines = [("PLATFORM", "CHAT", "CLEARANCE", "FIRST ASKER", "SINCE")]
    lines += [
        (r.platform, r.chat, r.clearance, r.first_asker or "-", f"{r.created_at:%Y-%m-%d %H:%M} UTC") for r in known
    ]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    for line in lines:
        click.echo("  ".join(map(str.ljust, line, widths)).rstrip())


@room.command("set")
@workspace_option
@click.option("--new", is_flag=True, help="Accept a group that nobody has asked in yet.")
@click.argument("platform")
@click.argument("chat")
@click.argument("clearance", type=click.Choice(get_args(Clearance)))
def set_room(workspace: Path, new: bool, platform: str, chat: str, clearance: Clearance) -> None:
    """Set a group's clearance. It holds from the next message on."""
    with _state(workspace) as connection:
        # A mistyped id would leave the real group unguarded, and look like success.
        if not new and (platform, chat) not in {(known.platform, known.chat) for known in rooms.known(connection)}:
            raise FenfuError(f"Nobody has asked in {platform} chat {chat}. Check `fenfu room list`, or add --new.")
        rooms.declare(connection, platform, chat, clearance)
    click.echo(f"{platform} chat {chat} is now {clearance}.")


@contextmanager
def _state(workspace: Path) -> Iterator[sa.Connection]:
    with open_state(workspace) as database, database.transaction() as connection:
        yield connection
