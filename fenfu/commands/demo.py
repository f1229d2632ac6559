"""`fenfu demo`."""

import os
import tempfile
import threading
import webbrowser
from contextlib import closing
from datetime import datetime
from pathlib import Path
from zoneinfo import ZoneInfo

import click


@click.command()
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True)
@click.option("--open/--no-open", "opens", default=True, show_default=True, help="Open the page in a browser.")
def demo(port: int, opens: bool) -> None:
    """Serve a sample company, with data up to today, on the chat page and the console. Nothing is kept."""
    # Here, so that `fenfu --help` is quick.
    from fenfu.demo import meetings
    from fenfu.demo.activity import Week
    from fenfu.demo.mailbox import Mailbox
    from fenfu.platforms import web_platform
    from fenfu.server import run_server

    def announce(url: str) -> None:
        click.echo(f"The demo is at {url}/ and its console at {url}/admin (Ctrl-C stops it).")
        click.echo(f"A sample invoice to attach there: {Path(__file__).parent.parent / 'demo' / 'invoice.pdf'}")
        week.start()
        if opens:  # On a thread, since opening a text browser blocks until it quits.
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()

    # The demo lets anyone be anyone, so no setting may point it at a real database.
    for name in [name for name in os.environ if name.upper().startswith("FENFU_")]:
        del os.environ[name]
    mailbox = Mailbox()
    os.environ["FENFU_SMTP_URL"] = mailbox.smtp_url
    with tempfile.TemporaryDirectory(prefix="fenfu-demo-", ignore_cleanup_errors=True) as folder:
        workspace = Path(folder)
        _make_company(workspace)
        with meetings.added_to(workspace), closing(Week()) as week:
            run_server(
                workspace,
                "127.0.0.1",
                port,
                lambda s: [*map(week.watching, filter(None, [web_platform(s, demo=True)]))],
                announce,
                mailbox.attach,
            )


def _make_company(workspace: Path) -> None:
    from core.catalog.files import load_catalog
    from fenfu.demo.company import fill
    from fenfu.new_workspace import copy_template, write_settings
    from fenfu.settings import CATALOG_FOLDER

    click.echo("Making the sample company…")
    source_url = f"sqlite:///{workspace / 'company.sqlite'}"
    write_settings(workspace, source_url)
    copy_template(workspace, "crm")
    zone = ZoneInfo(load_catalog(workspace / CATALOG_FOLDER).calendar.timezone)
    fill(source_url, datetime.now(zone).date())
