"""The demo company with two tools: the demo's own, and a CRM."""

import shutil
from pathlib import Path

from fenfu.demo import meetings
from fenfu.new_workspace import template_folder

HERE = Path(__file__).parent


def write_catalog(folder):
    shutil.copytree(template_folder("crm"), folder, ignore=shutil.ignore_patterns("questions.yaml"), dirs_exist_ok=True)
    shutil.copytree(meetings.CATALOG, folder, dirs_exist_ok=True)
    shutil.copy(HERE / "crm.yaml", folder)
    shutil.copy(HERE / "crm.json", folder / "openapi")
    return folder


def with_tool(catalog, action=None, **changes):
    """With changes to the CRM, or to one of its actions."""
    tool = catalog.tools["crm"]
    if action:
        declared = tool.actions[action]
        changes = {"actions": tool.actions | {action: type(declared).model_validate(declared.model_dump() | changes)}}
    return catalog.model_copy(update={"tools": catalog.tools | {"crm": tool.model_copy(update=changes)}})
