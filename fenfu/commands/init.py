"""`fenfu init`."""

from pathlib import Path

import click

from core.catalog.files import load_catalog
from fenfu.new_workspace import CATALOG_FOLDER, copy_template, write_settings


@click.command()
@click.argument("workspace", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option("--source", required=True, metavar="URL", envvar="FENFU_SOURCE_URL", help="The business database.")
@click.option("--template", required=True, metavar="NAME", help="Copy a ready-made catalog (crm).")
def init(workspace: Path, source: str, template: str) -> None:
    """Make a workspace for a database."""
    copy_template(workspace, template)
    write_settings(workspace, source)
    load_catalog(workspace / CATALOG_FOLDER)
