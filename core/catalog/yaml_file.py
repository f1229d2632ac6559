"""YAML that people edit, read so that every value remembers its file and line."""

import difflib
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import pydantic
from ruamel.yaml import YAML
from ruamel.yaml.error import MarkedYAMLError, YAMLError
from ruamel.yaml.nodes import MappingNode, Node, ScalarNode, SequenceNode

from core.errors import FenfuError

MAX_BYTES = 4_000_000
MAX_VALUES = 1_000_000  # Aliases can make a small file enormous.
MAX_DEPTH = 20
SHOWN_PROBLEMS = 20
# Any other spelling of a number (007, 1.10, 1e3) is a code, and stays as written.
PLAIN_NUMBER = re.compile(r"-?(0|[1-9]\d{0,30})(\.\d*[1-9]|\.0)?")
WORD_LISTS = {"names", "verbs", "glossary", "absent", "champion"}

Place = tuple[str | int, ...]
Problem = tuple[Place, str]


class FileError(FenfuError):
    """One line for each mistake, starting with its file and line."""


@dataclass
class Document:
    """One or more files as one value. Mappings merge, and so do the lists at the top."""

    data: dict[str, Any] = field(default_factory=dict)
    origins: dict[Place, str] = field(default_factory=dict)

    def add(self, name: str, text: str) -> None:
        self.origins.setdefault((), f"{name}:1")
        root = _compose(name, text.replace("\xa0", " "))  # Pasted from a page, it looks like any space.
        if root is None or _is_null(root):
            return
        if not isinstance(root, MappingNode):
            raise FileError(f"{name}:{root.start_mark.line + 1}: the file must hold `key: value` pairs")
        self._value(name, root, (), self.data)

    def failure(self, problems: Iterable[Problem]) -> FileError:
        lines = list(dict.fromkeys(self.located(place, message) for place, message in problems))
        rest = [f"... and {len(lines) - SHOWN_PROBLEMS} more"] if len(lines) > SHOWN_PROBLEMS else []
        return FileError("\n".join(lines[:SHOWN_PROBLEMS] + rest))

    def located(self, place: Place, message: str) -> str:
        while place not in self.origins:
            place = place[:-1]
        path = ".".join(str(part) for part in place if isinstance(part, str))
        return ": ".join(filter(None, (self.origins[place], path, message)))

    def _value(self, name: str, node: Node, place: Place, earlier: Any) -> Any:
        if len(place) > MAX_DEPTH or len(self.origins) > MAX_VALUES:
            raise FileError(f"{name}:{node.start_mark.line + 1}: nested too deeply, or repeated too often by aliases")
        if isinstance(node, MappingNode):
            return self._mapping(name, node, place, earlier or {} if place else earlier)
        if isinstance(node, ScalarNode):
            if not node.style and re.search("[,，]", node.value) and _lists_words(place):
                hint = "write a list as [a, b], with English commas, or put the text in quotes"
                raise FileError(f"{name}:{node.start_mark.line + 1}: {node.value!r} would be one word; {hint}")
            return _scalar(node)
        items = earlier or []
        for item in node.value:
            self.origins[*place, len(items)] = f"{name}:{item.start_mark.line + 1}"
            items.append(self._value(name, item, (*place, len(items)), None))
        return items

    def _mapping(self, name: str, node: MappingNode, place: Place, found: dict[str, Any]) -> dict[str, Any]:
        here: set[str] = set()
        for key_node, value in _pairs(name, node):
            key, origin = key_node.value, f"{name}:{key_node.start_mark.line + 1}"
            if _is_null(value) and not place:  # A heading with nothing under it yet.
                continue
            merges = isinstance(found.get(key), dict) and isinstance(value, MappingNode)
            extends = isinstance(found.get(key), list) and isinstance(value, SequenceNode) and not place
            if key in found and (key in here or not (merges or extends)):
                raise FileError(f"{origin}: {key} is already set at {self.origins[*place, key]}")
            here.add(key)
            self.origins.setdefault((*place, key), origin)
            found[key] = self._value(name, value, (*place, key), found.get(key))
        return found


def read_text(path: Path) -> str:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise FileError(f"{path}: larger than {MAX_BYTES // 1_000_000} MB; split it into several files")
        return path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise FileError(f"{path}: {error.strerror}") from None
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise FileError(f"{path}:{line}: not UTF-8 text; save the file as UTF-8") from None


def validation_problems(error: pydantic.ValidationError) -> list[Problem]:
    def message(kind: str, place: Place, said: str) -> str:
        return {
            "extra_forbidden": "there is no such key; check its spelling and indentation",
            "missing": f"needs `{place[-1] if place else ''}`",
            "model_type": "expected `key: value` pairs",
            "dict_type": "expected `key: value` pairs",
            "tuple_type": "expected a list, as in [a, b]",
            "string_type": "expected text; put it in quotes",
            "too_short": "needs at least one",
        }.get(kind, said.removeprefix("Value error, "))

    return [(found["loc"], message(found["type"], found["loc"], found["msg"])) for found in error.errors()]


def unknown(kind: str, name: str, known: Iterable[str]) -> str:
    close = difflib.get_close_matches(name, list(known), n=1)
    return f"there is no {kind} {name!r}" + (f"; did you mean {close[0]!r}?" if close else "")


def _compose(name: str, text: str) -> Node | None:
    try:
        node: Node | None = YAML(typ="safe", pure=True).compose(text)
    except MarkedYAMLError as error:
        began = error.context_mark or error.problem_mark
        hint = "; indent with spaces, not tabs" if "'\\t'" in str(error.problem) else ""
        since = f" ({error.context} from line {began.line + 1})" if error.context and error.context_mark else ""
        raise FileError(f"{name}:{error.problem_mark.line + 1}: not valid YAML: {error.problem}{since}{hint}") from None
    except YAMLError as error:
        line = text.count("\n", 0, getattr(error, "position", 0)) + 1
        raise FileError(f"{name}:{line}: not valid YAML: {str(error).splitlines()[0]}") from None
    except RecursionError:
        raise FileError(f"{name}:1: nested too deeply") from None
    return node


def _pairs(name: str, node: MappingNode) -> list[tuple[ScalarNode, Node]]:
    """With `<<` merges spelt out. Keys stay as written, so that the code 01 is not the number 1."""
    own = []
    inherited: dict[str, tuple[ScalarNode, Node]] = {}
    for key, value in node.value:
        if not isinstance(key, ScalarNode):
            raise FileError(f"{name}:{key.start_mark.line + 1}: a key must be plain text")
        if key.value != "<<" or key.style:
            own.append((key, value))
            continue
        for parent in reversed(value.value) if isinstance(value, SequenceNode) else [value]:
            if (
                not isinstance(parent, MappingNode)
                or parent.end_mark.index > key.start_mark.index > parent.start_mark.index
            ):
                raise FileError(f"{name}:{key.start_mark.line + 1}: `<<` must point at an earlier mapping")
            inherited |= {pair[0].value: pair for pair in _pairs(name, parent)}
    taken = {key.value for key, _ in own}
    return [pair for key, pair in inherited.items() if key not in taken] + own


def _lists_words(place: Place) -> bool:
    keys = [part for part in place if isinstance(part, str)]
    return keys[-1] in WORD_LISTS or (len(keys) > 5 and keys[4] == "codes")


def _is_null(node: Node) -> bool:
    return str(node.tag).endswith(":null")


def _scalar(node: Node) -> Any:
    kind, text = str(node.tag).rpartition(":")[2], node.value
    if kind == "null":
        return None
    if kind == "bool":
        return text.lower() == "true"
    if kind in ("int", "float") and PLAIN_NUMBER.fullmatch(text):
        return float(text) if "." in text else int(text)
    return text
