"""`fenfu audit`."""

import re
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from datetime import datetime
from pathlib import Path
from typing import BinaryIO
from zoneinfo import ZoneInfo

import click

import migrations
from core.audit import exported, retention
from core.audit.entry import Line, read_checkpoint
from core.audit.signing import Signer
from core.audit.verify import Verdict, stored_log, verify
from core.catalog.files import load_catalog
from core.errors import FenfuError
from core.store.database import Database, utc_now
from fenfu.commands import workspace_option
from fenfu.settings import CATALOG_FOLDER, load_settings, signing_key

KINDS = (
    *("message", "file", "speech", "reply", "failure", "click", "request", "receipt", "calls", "breaker", "not_sent"),
    *("goal", "step", "access", "schedule", "intake", "untouched", "model_call", "feedback", "learning", "sign_in"),
    *("console", "report", "pruning"),
)


@click.group()
def audit() -> None:
    """Check, export and prune the audit log."""


@audit.command("verify")
@workspace_option
@click.option("--checkpoint", "checkpoints", multiple=True, metavar="TEXT", help="From a daily report. Repeatable.")
@click.option("--file", type=click.File("rb"), help="Check this export instead of the database.")
@click.option("--key", "keys", multiple=True, metavar="HEX", help="Trust just these public keys. Repeatable.")
def verify_log(workspace: Path, checkpoints: tuple[str, ...], file: BinaryIO | None, keys: tuple[str, ...]) -> None:
    """Find any entry that was edited, removed or reordered. Exits with 1 if there is one."""
    if not all(re.fullmatch("[0-9a-fA-F]{64}", key) for key in keys):
        raise FenfuError("A public key is 64 hexadecimal digits. `fenfu audit key` prints it.")
    marks = [read_checkpoint(text) for text in checkpoints]
    with ExitStack() as stack:
        log = (
            exported.read_export(file)
            if file
            else stack.enter_context(stored_log(stack.enter_context(_state(workspace))))
        )
        verdict = verify(log, keys or _keys(workspace), marks)
    click.echo("\n".join(_findings(verdict, bool(marks))))
    if verdict.problems:
        raise SystemExit(1)


@audit.command("export")
@workspace_option
@click.option("--trace", metavar="ID", help="Only what came of one message.")
@click.option("--kind", type=click.Choice(KINDS))
@click.option("--actor", metavar="LOGIN")
@click.option("--since", type=click.DateTime(["%Y-%m-%d"]), metavar="DAY", help="In the organisation's time zone.")
def export_log(workspace: Path, trace: str | None, kind: str | None, actor: str | None, since: datetime | None) -> None:
    """Write the log to standard output as JSON lines. Only an export without filters can be verified."""
    start = since and since.replace(tzinfo=ZoneInfo(load_catalog(workspace / CATALOG_FOLDER).calendar.timezone))
    is_whole = (trace, kind, actor, since) == (None,) * 4

    def fits(line: Line) -> bool:
        with suppress(ValueError):  # A mangled entry might be one of those wanted.
            entry = line.entry
            asked = ((trace, entry.trace_id), (kind, entry.kind), (actor, entry.actor))
            return all(wanted in (None, value) for wanted, value in asked) and (start is None or entry.at >= start)
        return True

    with _state(workspace) as database, stored_log(database) as log:
        if is_whole:
            click.echo(exported.heading_line(log))
        for line in log.lines if is_whole else filter(fits, log.lines):
            click.echo(exported.entry_line(line))


@audit.command("prune")
@workspace_option
def prune_log(workspace: Path) -> None:
    """Remove the entries that are older than the catalog's audit.keep_days. A running Fenfu does this daily."""
    keep_days = load_catalog(workspace / CATALOG_FOLDER).audit.keep_days
    with _state(workspace) as database:
        removed = retention.prune(database, _signer(workspace), _keys(workspace), utc_now(), keep_days)
    click.echo(f"Entries removed as older than {keep_days} days: {removed:,}.")


@audit.command("key")
@workspace_option
def print_key(workspace: Path) -> None:
    """Print the public key, with which anyone can check an export or a receipt."""
    click.echo(_signer(workspace).public_key)


def _findings(verdict: Verdict, had_checkpoint: bool) -> Iterator[str]:
    yield from verdict.problems
    if unlisted := verdict.problem_count - len(verdict.problems):
        yield f"Further faults: {unlisted:,}."
    yield from verdict.remarks
    counts = f"Entries: {verdict.entries:,}, receipts: {verdict.receipts:,}, not yet sealed: {verdict.unsealed:,}."
    yield f"{'The log FAILS its check.' if verdict.problems else 'The log is intact.'} {counts}"
    if verdict.starts_after:
        yield f"Entries up to {verdict.starts_after} have been pruned."
    if verdict.checkpoint and not verdict.problems:
        yield f"Checkpoint: {verdict.checkpoint}"
    if not had_checkpoint:
        yield "Only an earlier --checkpoint can show that the newest entries have not been cut off."


def _signer(workspace: Path) -> Signer:
    return Signer(signing_key(load_settings(workspace)))


def _keys(workspace: Path) -> tuple[str, ...]:
    """From the workspace's files: whoever could alter the log could alter the published catalog too."""
    return (_signer(workspace).public_key, *load_catalog(workspace / CATALOG_FOLDER).audit.earlier_keys)


@contextmanager
def _state(workspace: Path) -> Iterator[Database]:
    """It makes no tables, since an empty log in the wrong database would pass as intact."""
    with closing(Database(load_settings(workspace).database_url.get_secret_value())) as database:
        with database.reading() as connection:
            if migrations.is_behind(connection):
                raise FenfuError(
                    "This state database has no current audit log. Check FENFU_DATABASE_URL, or run `fenfu migrate`."
                )
        yield database
