"""The part of a catalog that the console may edit, as named entries, and edits laid over it.

Structure, roles and writes are not among the entries, so no edit or roll-back can widen a permission.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import pydantic

from core.catalog.model import Catalog
from core.catalog.references import broken_references
from core.catalog.yaml_file import Place, Problem, validation_problems
from core.errors import FenfuError

LISTS = ("terms", "metrics", "glossary", "rules", "absent", "examples")
CALENDAR = ("week_start", "recent_days", "next_week", "fiscal_year_start")

# By "SECTION:NAME", each as JSON. Among edits, None removes the entry.
Entries = dict[str, Any]


@dataclass(frozen=True)
class Difference:
    key: str
    before: Any
    after: Any


def section_of(key: str) -> str:
    return key.partition(":")[0]


def key_of(section: str, item: Any) -> str:
    if section in ("terms", "metrics"):
        return f"{section}:{item['entity']}:{item['names'][0]}"
    return f"{section}:{item['pattern'] if section == 'rules' else '='.join(item) if section == 'glossary' else item}"


def entries_of(catalog: Catalog) -> Entries:
    lists = catalog.model_dump(mode="json", include=set(LISTS), exclude_defaults=True)
    found: Entries = {}
    for section in LISTS:
        for item in lists.get(section, ()):
            key = key_of(section, item)
            while key in found:
                key += "+"
            found[key] = item
    found |= {f"calendar:{setting}": getattr(catalog.calendar, setting) for setting in CALENDAR}
    periods = ((name, entity.default_days) for name, entity in catalog.entities.items())
    return found | {f"default_days:{name}": days for name, days in periods if days}


def differences(before: Catalog, after: Catalog) -> list[Difference]:
    old, new = entries_of(before), entries_of(after)
    return [Difference(key, old.get(key), new.get(key)) for key in old | new if old.get(key) != new.get(key)]


def other_changes(before: Catalog, after: Catalog) -> list[str]:
    """The sections that differ in what only the YAML can change."""
    fixed: Any = {"calendar": set(CALENDAR), "entities": {"__all__": {"default_days"}}} | dict.fromkeys(LISTS, True)
    old, new = before.model_dump(exclude=fixed), after.model_dump(exclude=fixed)
    return [section for section in new if old[section] != new[section]]


def laid_over(catalog: Catalog, edits: Entries) -> tuple[Catalog, dict[str, str]]:
    """The edited catalog, and why each edit that does not fit was left out. A stale edit never holds up the rest."""
    misfits: dict[str, str] = {}
    while fitting := {key: value for key, value in edits.items() if key not in misfits}:
        entries = {key: value for key, value in (entries_of(catalog) | fitting).items() if value is not None}
        edited, problems = _built(catalog, entries)
        if edited and not problems:
            return edited, misfits
        blamed = {key: message for place, message in problems for key in _keys_at(place, entries) if key in fitting}
        if not blamed:
            raise FenfuError(f"The catalog does not hold together: {problems[0][1]}")
        misfits |= blamed
    return catalog, misfits


def _built(catalog: Catalog, entries: Entries) -> tuple[Catalog | None, list[Problem]]:
    document = catalog.model_dump(mode="json", exclude_defaults=True)
    document |= {section: [entries[key] for key in entries if section_of(key) == section] for section in LISTS}
    calendar = {setting: entries[key] for setting in CALENDAR if (key := f"calendar:{setting}") in entries}
    document["calendar"] = document.get("calendar", {}) | calendar
    for name, entity in document["entities"].items():
        entity["default_days"] = entries.get(f"default_days:{name}")
    try:
        edited = Catalog.model_validate(document)
    except pydantic.ValidationError as error:
        return None, validation_problems(error)
    return edited, broken_references(edited)


def _keys_at(place: Place, entries: Entries) -> Iterator[str]:
    match place:
        case (section, int(index), *_) if section in LISTS:
            yield [key for key in entries if section_of(key) == section][index]
        case ("calendar", setting, *_):
            yield f"calendar:{setting}"
        case ("entities", name, "default_days"):
            yield f"default_days:{name}"
