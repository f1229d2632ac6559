"""An undocumented setting, command or option fails here."""

import re
from pathlib import Path

import click
import pytest

from core.catalog.model import Catalog
from fenfu.cli import main
from fenfu.settings import Settings

DOCS = Path(__file__).parent.parent / "docs"


def commands(group=main, path="fenfu"):
    context = click.Context(group)
    for name in group.list_commands(context):
        command = group.get_command(context, name)
        if isinstance(command, click.Group):
            yield from commands(command, f"{path} {name}")
        if not isinstance(command, click.Group) or command.invoke_without_command:
            yield f"{path} {name}", command


def test_the_documented_settings_are_the_real_ones():
    documented = set(re.findall(r"FENFU_\w+", (DOCS / "settings.md").read_text(encoding="utf-8")))
    assert documented == {f"FENFU_{name.upper()}" for name in (*Settings.model_fields, "workspace")}


def test_the_documented_commands_and_options_are_the_real_ones():
    rows = re.findall(
        r"(?m)^\| `(fenfu(?: [a-z][a-z-]*)+)(.*?) \| ", (DOCS / "commands.md").read_text(encoding="utf-8")
    )
    documented = {name: set(re.findall(r"--[a-z-]+", usage)) for name, usage in rows}
    options = {
        name: {flag for option in command.params for flag in (*option.opts, *option.secondary_opts) if flag[:2] == "--"}
        for name, command in commands()
    }
    assert documented == {name: flags - {"--workspace"} for name, flags in options.items()}


def test_the_catalog_page_leads_to_every_top_level_key():
    files = (DOCS / "catalog.md").read_text(encoding="utf-8").split("\n## Files\n")[1].split("\n## ")[0]
    first_cells = " ".join(re.findall(r"(?m)^\| (`.*?) \|", files))
    assert set(re.findall(r"`(\w+)`", first_cells)) == set(Catalog.model_fields)


def anchors(page):
    prose = re.sub(r"(?s)```.*?```", "", page.read_text(encoding="utf-8"))
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in re.findall(r"(?m)^#+ (.*)", prose)}


@pytest.mark.parametrize("page", sorted(DOCS.glob("*.md")), ids=lambda page: page.name)
def test_a_page_links_only_to_files_and_headings_that_exist(page):
    links = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8"))
    assert [file for file, _ in links if not (DOCS / file).exists()] == []
    assert [anchor for file, anchor in links if anchor and anchor not in anchors(DOCS / (file or page.name))] == []
