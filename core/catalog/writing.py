"""An inferred catalog as YAML for people to edit, and later inferences merged in without undoing their edits."""

import io
import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.scalarstring import DoubleQuotedScalarString

from core.catalog.files import catalog_files, merge, parse_catalog, validated
from core.catalog.model import Catalog
from core.catalog.yaml_file import FileError, read_text

# What the last run inferred. Whatever differs from it in the YAML is somebody's edit.
LAST_INFERRED = ".inferred.json"
ENTITIES_FILE = "entities.yaml"
ONE_LINE = 110
HEADINGS = {
    ENTITIES_FILE: "What each table and column means, as `fenfu init` read it. Edit freely, then run `fenfu check`.\n"
    "The first Chinese and the first English name are the ones shown. Running init again keeps your edits.",
    "people.yaml": "Who may ask, and what each role sees. Nothing can be changed until it is listed under `writes`.",
    "language.yaml": "Your organisation's own words. For example:\n"
    "glossary:\n  - [ticket, case, 工单]\n"
    "terms:\n  - {names: [big order, 大单], entity: orders, where: amount >= 100000}\n"
    "rules:\n  - {pattern: 'P(\\d)', means: 'priority \\1'}",
}
SECTIONS = {"entities": ENTITIES_FILE, "people": "people.yaml", "roles": "people.yaml"}
Keys = tuple[str, ...]
ABSENT: Any = object()


def write_catalog(folder: Path, inferred: Catalog) -> list[str]:
    """Returns what changed in a catalog that was there already. Nothing is written unless the result is sound."""
    data = inferred.model_dump(mode="json", exclude_defaults=True)
    data |= {
        "language": inferred.language,
        "calendar": inferred.calendar.model_dump(include={"timezone", "week_start"}),
    }
    before = {str(path): read_text(path) for path in catalog_files(folder)}
    texts, changes = _merged(folder, before, data) if before else (_fresh(folder, data), [])
    try:
        parse_catalog(texts)
    except FileError as error:
        raise FileError(f"Nothing was written, because the catalog would no longer be sound:\n{error}") from None
    folder.mkdir(parents=True, exist_ok=True)
    texts[str(folder / LAST_INFERRED)] = json.dumps(data["entities"], ensure_ascii=False)
    for name, text in texts.items():
        if text != before.get(name):
            draft = Path(name).with_name(".writing")
            draft.write_text(text, encoding="utf-8")
            draft.replace(name)
    return changes


def _fresh(folder: Path, data: dict[str, Any]) -> dict[str, str]:
    texts = {}
    for name, heading in HEADINGS.items():
        own = {key: _styled(value, (key,)) for key, value in data.items() if SECTIONS.get(key, "language.yaml") == name}
        document = CommentedMap(own)
        for entity in list(own.get("entities", ()))[1:]:
            own["entities"].yaml_set_comment_before_after_key(entity, before="\n")
        texts[str(folder / name)] = "".join(f"# {line}\n" for line in heading.splitlines()) + "\n" + _dump(document)
    return texts


def _merged(folder: Path, texts: dict[str, str], data: dict[str, Any]) -> tuple[dict[str, str], list[str]]:
    document = merge(texts)
    catalog = validated(document)
    try:
        last = json.loads(read_text(folder / LAST_INFERRED)) if (folder / LAST_INFERRED).exists() else None
    except json.JSONDecodeError:
        last = None
    if last is None:
        raise FileError(f"The catalog in {folder} was not inferred by init, so it stays as it is. Try another folder.")
    # An entity that was renamed still has its table.
    renamed = {entity.table or name: name for name, entity in catalog.entities.items()}
    moved = {key: renamed.get(found.get("table", key), key) for key, found in data["entities"].items()}
    for found in (*data["entities"].values(), *last.values()):
        for field in found["fields"].values():
            if "link" in field:
                field["link"] = field["link"] | {"to": moved.get(field["link"]["to"], field["link"]["to"])}
    old, new = ({moved.get(key, key): found for key, found in side.items()} for side in (last, data["entities"]))
    trees = {name: _yaml().load(text) for name, text in texts.items()}
    changes, touched = [], set()
    for keys, value in _updates(("entities",), old, new, document.data["entities"]):
        if _points_outside(value, {*catalog.entities, *(key for key in new if key not in old)}):
            value = _without_links(value, set(old) - set(catalog.entities))
            if value is ABSENT:
                continue
        if keys[2:] == ("shows",) and value is not ABSENT:
            taken_out = set(old[keys[1]]["fields"]) - set(catalog.entities[keys[1]].fields)
            value = [field for field in value if field not in taken_out]
        name = (document.origins.get(keys) or document.origins[keys[:-1]]).rpartition(":")[0]
        _put(trees[name], keys, value)
        touched.add(name)
        verb = "removed" if value is ABSENT else "updated" if keys in document.origins else "added"
        changes.append(f"{verb} {'.'.join(key for key in keys[1:] if key != 'fields')}")
    return texts | {name: _dump(trees[name]) for name in touched}, changes


def _updates(keys: Keys, old: Any, new: Any, current: Any) -> Iterator[tuple[Keys, Any]]:
    """What the database changed and nobody has edited."""
    if old == new or current == new:
        return
    if all(isinstance(side, dict) for side in (old, new, current)):
        for key in old | new:
            yield from _updates((*keys, key), *(side.get(key, ABSENT) for side in (old, new, current)))
    elif current == old:
        yield keys, new


def _points_outside(value: Any, entities: set[str]) -> bool:
    if not isinstance(value, dict):
        return False
    is_link = isinstance(value.get("to"), str) and value["to"] not in entities
    return is_link or any(_points_outside(inner, entities) for inner in value.values())


def _without_links(value: Any, removed: set[str]) -> Any:
    """An entity that somebody took out of the catalog stays out, so nothing new may point at it."""
    if not isinstance(value, dict):
        return value
    if isinstance(value.get("to"), str) and value["to"] in removed:
        return ABSENT
    return {key: kept for key, inner in value.items() if (kept := _without_links(inner, removed)) is not ABSENT}


def _put(tree: Any, keys: Keys, value: Any) -> None:
    def spelt(mapping: Any, key: str) -> Any:
        return next((own for own in mapping if (str(own).lower() if isinstance(own, bool) else str(own)) == key), key)

    for key in keys[:-1]:
        tree = tree[spelt(tree, key)]
    if value is ABSENT:
        del tree[spelt(tree, keys[-1])]
    else:
        tree[spelt(tree, keys[-1])] = _styled(value, keys)


def _styled(value: Any, keys: Keys) -> Any:
    """Lists, and whatever is short inside an entity, go on one line."""
    if isinstance(value, str) and re.search("[,，\xa0]", value):
        return DoubleQuotedScalarString(value)
    if not isinstance(value, dict | list):
        return value
    styled: Any
    if isinstance(value, list):
        styled = CommentedSeq(_styled(item, (*keys, "", "", "")) for item in value)
        on_one_line = not any(isinstance(item, dict) for item in value)
    else:
        styled = CommentedMap({key: _styled(inner, (*keys, key)) for key, inner in value.items()})
        on_one_line = len(keys) > 3 and len(json.dumps(value, ensure_ascii=False)) <= ONE_LINE
    if on_one_line:
        styled.fa.set_flow_style()
    return styled


def _yaml() -> YAML:
    yaml = YAML()
    yaml.width = 10_000
    yaml.preserve_quotes = True
    yaml.indent(mapping=2, sequence=4, offset=2)
    return yaml


def _dump(tree: Any) -> str:
    text = io.StringIO()
    _yaml().dump(tree, text)
    return text.getvalue()
