"""An OpenAPI file, cut down to the operations that are allowed. Every mistake is reported with its line."""

import json
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any, NoReturn

from ruamel.yaml import YAML
from ruamel.yaml.error import MarkedYAMLError, YAMLError
from ruamel.yaml.nodes import MappingNode, SequenceNode

from core.catalog.yaml_file import MAX_VALUES, FileError, Place, read_text, unknown
from core.tools.description import Json, Operation, find_operation, operations, pointed_at, pointer_parts, resolved

MAX_DEPTH = 100
REFERENCES = ("$ref", "$dynamicRef", "$recursiveRef")


class OpenApiFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.text = read_text(path).replace("\xa0", " ")  # Pasted from a page, it looks like any space.
        self.data: Json = self._parse()
        if not isinstance(self.data, dict) or not str(self.data.get("openapi")).startswith(("3.0", "3.1")):
            self.fail(("openapi",), "this is not OpenAPI 3.0 or 3.1; convert a Swagger 2.0 file first")
        if not isinstance(self.data.get("paths"), dict):
            self.fail(("paths",), "it describes no `paths`")
        for place, reference in _references(self.data):
            if not reference.startswith("#"):
                self.fail(place, f"{reference!r} is outside this file, and is not followed; bundle it into the file")
            try:
                resolved(self.data, {"$ref": reference})
            except LookupError:
                self.fail(place, f"{reference!r} leads to nothing in this file")

    def lacks(self, name: str) -> str | None:
        known = (each.declared.get("operationId") or each.route for each in operations(self.data))
        return None if find_operation(self.data, name) else unknown("operation", name, map(str, known))

    def part_for(self, names: Iterable[str]) -> Json:
        """Those operations and what they refer to, once that is known to be valid. Answers are not described."""
        version = str(self.data["openapi"])
        version += ".0" * (version.count(".") == 1)
        part: Json = {"openapi": version, "info": {"title": self.path.name, "version": "1"}, "paths": {}}
        for operation in filter(None, (find_operation(self.data, name) for name in names)):
            _copy_operation(operation, part)
        copied: set[str] = set()
        while wanted := sorted({reference for _, reference in _references(part)} - copied):
            for reference in wanted:
                self._copy_target(reference, part)
            copied.update(wanted)
        if problem := _invalidity(json.dumps(part)):
            self.fail(problem[0], f"not valid OpenAPI: {problem[1]}")
        return part

    def fail(self, place: Place, message: str) -> NoReturn:
        raise FileError(f"{self.path}:{self._line(place)}: {message}") from None

    def _copy_target(self, reference: str, part: Json) -> None:
        """A whole component; or, for a reference into another operation, that operation's path."""
        with suppress(LookupError):
            pointed_at(part, reference)
            return
        keys = pointer_parts(reference)
        *parents, last = keys[: 2 if keys[0] == "paths" else 3]
        source, target = self.data, part
        for key in parents:
            source, target = source[key], target.setdefault(key, {})
        target[last] = source[last]

    def _parse(self) -> Any:
        try:
            is_json = self.path.suffix.lower() == ".json"
            data = json.loads(self.text) if is_json else YAML(typ="safe", pure=True).load(self.text)
            return _as_json(data, iter(range(MAX_VALUES)))
        except json.JSONDecodeError as error:
            raise FileError(f"{self.path}:{error.lineno}: not valid JSON: {error.msg}") from None
        except MarkedYAMLError as error:
            raise FileError(f"{self.path}:{error.problem_mark.line + 1}: not valid YAML: {error.problem}") from None
        except (YAMLError, ValueError, TypeError) as error:
            raise FileError(f"{self.path}:1: cannot be read: {str(error).splitlines()[0]}") from None
        except RecursionError:
            raise FileError(f"{self.path}:1: nested too deeply, or repeated too often by aliases") from None

    def _line(self, place: Place) -> int:
        """JSON is YAML too, once its tabs are spaces."""
        line = 0
        with suppress(YAMLError, LookupError):
            node = YAML(typ="safe", pure=True).compose(self.text.replace("\t", " "))
            for part in place:
                if isinstance(node, MappingNode):
                    key, node = {key.value: (key, value) for key, value in node.value}[str(part)]
                    line = key.start_mark.line
                elif isinstance(node, SequenceNode):
                    node = node.value[int(part)]
                    line = node.start_mark.line
        return line + 1


def _as_json(value: Any, allowance: Iterator[int], depth: int = 0) -> Any:
    """YAML also has dates, and keys such as 200 that are not text."""
    if depth > MAX_DEPTH or next(allowance, None) is None:
        raise RecursionError
    if isinstance(value, dict):
        return {str(key): _as_json(item, allowance, depth + 1) for key, item in value.items()}
    if isinstance(value, list):
        return [_as_json(item, allowance, depth + 1) for item in value]
    return value if value is None or isinstance(value, str | int | float) else str(value)


def _references(node: Any, place: Place = ()) -> Iterator[tuple[Place, str]]:
    items = node.items() if isinstance(node, dict) else enumerate(node) if isinstance(node, list) else ()
    for key, value in items:
        if key in REFERENCES and isinstance(value, str):
            yield (*place, key), value
        else:
            yield from _references(value, (*place, key))
    if place[-2:] == ("discriminator", "mapping") and isinstance(node, dict):
        for key, name in node.items():
            yield (*place, key), name if "/" in str(name) else f"#/components/schemas/{name}"


def _copy_operation(operation: Operation, part: Json) -> None:
    item = part["paths"].setdefault(operation.path, {})
    if shared := resolved(operation.description, operation.description["paths"][operation.path]).get("parameters"):
        item["parameters"] = shared
    kept = {
        key: value for key, value in operation.declared.items() if key in ("operationId", "parameters", "requestBody")
    }
    item[operation.method] = kept | {"responses": {"default": {"description": ""}}}


@lru_cache(maxsize=64)
def _invalidity(description: str) -> tuple[Place, str] | None:
    from openapi_spec_validator import OpenAPIV30SpecValidator, OpenAPIV31SpecValidator  # Slow to load.

    data = json.loads(description)
    validator = OpenAPIV30SpecValidator if data["openapi"].startswith("3.0") else OpenAPIV31SpecValidator
    error = next(iter(validator(data).iter_errors()), None)
    while error and error.context:  # Of the forms that it might have had, the one that it came closest to.
        error = max(error.context, key=lambda cause: (len(cause.absolute_path), "$ref" not in cause.message))
    return (tuple(error.absolute_path), error.message[-200:]) if error else None
