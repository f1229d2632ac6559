"""Action templates. They run in Jinja2's sandbox, and a value that is one expression keeps its type."""

import re
from collections.abc import Callable, Iterator, Mapping
from datetime import date, datetime, timedelta
from functools import lru_cache
from types import SimpleNamespace
from typing import Any

import jinja2
from jinja2 import meta, nodes
from jinja2.sandbox import ImmutableSandboxedEnvironment
from pydantic import JsonValue

from core.catalog.yaml_file import Place

ONE_EXPRESSION = re.compile(r"\s*\{\{((?:(?!\{\{|\}\}).)*)\}\}\s*", re.DOTALL)
Use = tuple[str, ...]  # A name and the attributes after it: ("row", "owner", "name").


class TemplateFailed(Exception):
    pass


def _as_text(value: Any) -> Any:
    return "" if value is None else value.isoformat() if isinstance(value, date) else value


def _plus_minutes(moment: datetime, minutes: float) -> datetime:
    """By the time that passes, also on the night when clocks change."""
    return datetime.fromtimestamp(moment.timestamp() + minutes * 60, moment.tzinfo)


SANDBOX = ImmutableSandboxedEnvironment(undefined=jinja2.StrictUndefined, autoescape=False, finalize=_as_text)
SANDBOX.globals.clear()
SANDBOX.filters.update(
    plus_minutes=_plus_minutes,
    plus_days=lambda day, days: day + timedelta(days),
    unix=lambda moment: int(moment.timestamp()),
    strftime=lambda moment, pattern: moment.strftime(pattern),
)
del SANDBOX.filters["random"]  # What was previewed must come out the same when it is sent.


def render(template: JsonValue, values: Mapping[str, Any]) -> JsonValue:
    """A key whose template yields nothing is left out. The values themselves are never read as templates."""
    if isinstance(template, dict):
        rendered = ((key, item, render(item, values)) for key, item in template.items())
        return {key: value for key, item, value in rendered if value is not None or item is None}
    if isinstance(template, list):
        return [render(item, values) for item in template]
    if not isinstance(template, str):
        return template
    try:
        return _as_json(_compiled(template)(**values))
    except Exception as error:  # An expression may raise anything. Its message may quote a value, so it stays out.
        raise TemplateFailed(f"{template.strip()} ({type(error).__name__})") from None


def texts_in(template: JsonValue, place: Place = ()) -> Iterator[tuple[Place, str]]:
    if isinstance(template, str):
        yield place, template
    elif isinstance(template, dict | list):
        for key, item in template.items() if isinstance(template, dict) else enumerate(template):
            yield from texts_in(item, (*place, key))


@lru_cache(maxsize=2000)
def uses(text: str) -> tuple[Use, ...]:
    """Raises `jinja2.TemplateSyntaxError`, also for a filter that does not exist."""
    tree = SANDBOX.parse(text)
    _compiled(text)
    given = meta.find_undeclared_variables(tree)
    return tuple(dict.fromkeys(use for use in _uses(tree) if use[0] in given))


def _uses(node: nodes.Node) -> Iterator[Use]:
    inner, attributes = node, []
    if isinstance(node, nodes.Call) and isinstance(node.node, nodes.Getattr):  # A method's name is no field.
        for child in (node.node.node, *node.args, *node.kwargs):
            yield from _uses(child)
        return
    while isinstance(inner, nodes.Getattr):
        attributes.append(inner.attr)
        inner = inner.node
    if isinstance(inner, nodes.Name):
        yield (inner.name, *reversed(attributes))
    else:
        for child in inner.iter_child_nodes():
            yield from _uses(child)


@lru_cache(maxsize=2000)
def _compiled(text: str) -> Callable[..., Any]:
    # Not Jinja2's native environment, which would turn a phone number's text into an integer.
    if whole := ONE_EXPRESSION.fullmatch(text):
        return SANDBOX.compile_expression(whole[1], undefined_to_none=False)
    return SANDBOX.from_string(text).render


def _as_json(value: Any) -> JsonValue:
    match value:
        case jinja2.Undefined():
            value._fail_with_undefined_error()
        case None | str() | int() | float():
            return value
        case date():
            return value.isoformat()
        case SimpleNamespace():
            return _as_json(vars(value)) if value else None
        case Mapping():
            return {str(key): _as_json(item) for key, item in value.items()}
    return [_as_json(item) for item in value]
