"""Which actions a person may ask for. Anything not listed does not exist."""

from pydantic import JsonValue

from core.catalog.entities import Names
from core.catalog.model import Catalog, shown_name
from core.catalog.tools import Action
from core.errors import Refused, note
from core.policy.viewer import Viewer


def actions_for(viewer: Viewer) -> list[tuple[str, str, Action]]:
    """Each with its tool's name and its own."""
    return [
        (name, key, action)
        for name, tool in viewer.catalog.tools.items()
        for key, action in tool.actions.items()
        if _chains(viewer, action)
    ]


def permitted(viewer: Viewer, tool: str, key: str) -> tuple[Action, Names]:
    """The action and its approvers. Of the asker's roles that it lists, the least demanding decides."""
    catalog = viewer.catalog
    action = find_declared(catalog, tool, key)
    if action is None:
        raise Refused(note("tool.denied.unlisted"), "unsupported")
    if chains := _chains(viewer, action):
        return action, min(chains, key=len)
    roles: list[JsonValue] = [named(catalog.roles[role].names, role) for role in action.who]
    raise Refused(note("tool.denied.role", action=named(action.names, key), roles=roles))


def find_declared(catalog: Catalog, tool: str, key: str) -> Action | None:
    return catalog.tools[tool].actions.get(key) if tool in catalog.tools else None


def named(names: Names, key: str) -> JsonValue:
    """For a note, whose language is not known yet."""
    return {language: shown_name(names, language, key.replace("_", " ")) for language in ("zh", "en")}


def _chains(viewer: Viewer, action: Action) -> list[Names]:
    roles = viewer.catalog.roles
    return [chain for role, chain in action.who.items() if role in viewer.person.roles or roles[role].everyone]
