"""From an action's templates to one HTTP request, which is checked against the operation's schemas."""

from collections.abc import Mapping
from typing import Any
from urllib.parse import quote

from pydantic import JsonValue

from core.catalog.tools import Templates
from core.outcomes import HttpRequest
from core.tools.address import HEADER_VALUE
from core.tools.description import Json, Operation, resolved
from core.tools.templates import render

SEPARATORS = {"form": ",", "spaceDelimited": " ", "pipeDelimited": "|"}


class Unfit(Exception):
    """A value that the operation does not take: `rule` is the schema's keyword, and `bound` what that says."""

    def __init__(self, name: str, rule: str, bound: JsonValue = None) -> None:
        super().__init__(name, rule)
        self.name = name
        self.rule = rule
        self.bound = bound


def build_request(operation: Operation, templates: Templates, values: Mapping[str, Any]) -> HttpRequest:
    """Raises `Unfit` or `TemplateFailed`."""
    parts = {
        place: _parameters(operation, place, getattr(templates, place), values) for place in ("path", "query", "header")
    }
    path = operation.path
    for name, value in parts["path"].items():
        if as_text(value) in ("", ".", ".."):  # Each would address some other resource.
            raise Unfit(name, "pattern")
        path = path.replace(f"{{{name}}}", quote(as_text(value), safe=""))
    headers = {name: as_text(value) for name, value in parts["header"].items()}
    for name in (name for name, text in headers.items() if not HEADER_VALUE.fullmatch(text)):
        raise Unfit(name, "pattern")
    body = render(templates.body, values)
    if body is not None:
        _check(operation.description, operation.body_schema, body, "")
    elif operation.body.get("required"):
        raise Unfit("body", "required")
    declared = operation.parameters("query")
    return HttpRequest(
        method=operation.method.upper(),
        path=path,
        query=tuple(pair for name, value in parts["query"].items() for pair in _pairs(name, value, declared[name])),
        headers=headers,
        media_type=None if body is None else operation.media_type,
        body=body,
    )


def as_text(value: JsonValue, separator: str = ",") -> str:
    if isinstance(value, list):
        return separator.join(map(as_text, value))
    return str(value).lower() if isinstance(value, bool) else str(value)


def _parameters(operation: Operation, place: str, templates: Json, values: Mapping[str, Any]) -> Json:
    found = {}
    for name, template in templates.items():
        declared, value = operation.parameters(place)[name], render(template, values)
        schema = declared.get("schema", {})
        if value is None and declared.get("required"):
            raise Unfit(name, "required")
        if value is not None:
            # In an address everything is text, so a numeric key fits a parameter that is declared as a string.
            is_text = resolved(operation.description, schema).get("type") == "string" and isinstance(value, int | float)
            found[name] = as_text(value) if is_text else value
            _check(operation.description, schema, found[name], name)
    return found


def _pairs(name: str, value: JsonValue, declared: Json) -> list[tuple[str, str]]:
    style = declared.get("style", "form")
    if isinstance(value, dict):
        return [(f"{name}[{key}]" if style == "deepObject" else key, as_text(item)) for key, item in value.items()]
    if isinstance(value, list) and declared.get("explode", style == "form"):
        return [(name, as_text(item)) for item in value]
    return [(name, as_text(value, SEPARATORS.get(style, ",")))]


def _check(description: Json, schema: Any, value: JsonValue, name: str) -> None:
    from jsonschema.exceptions import best_match  # Slow to load.
    from openapi_schema_validator import OAS30WriteValidator, OAS31Validator
    from referencing import Registry

    kind = OAS30WriteValidator if description["openapi"].startswith("3.0") else OAS31Validator
    # The schema takes the description's place as the root, for its references. An empty registry fetches nothing.
    validator = kind({**description, "allOf": [schema]}, format_checker=kind.FORMAT_CHECKER, registry=Registry())
    if error := best_match(validator.iter_errors(value)):
        place = [part for part in (name, *error.absolute_path) if part and isinstance(part, str)]
        if error.validator == "required":
            place += [key for key in error.validator_value if key not in error.instance and repr(key) in error.message]
        is_plain = isinstance(error.validator_value, str | int | float) or error.validator == "enum"
        raise Unfit(".".join(place) or "body", str(error.validator), error.validator_value if is_plain else None)
