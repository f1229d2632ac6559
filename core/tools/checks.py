"""Putting each tool's OpenAPI file into the catalog, and whether its actions fit that file and the catalog."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path

import jinja2
import limits

from core.catalog.model import Catalog
from core.catalog.tools import OPENAPI_FOLDER, Action, Parameter, Tool
from core.catalog.yaml_file import Document, Place, Problem, unknown
from core.tools.address import Address
from core.tools.arguments import PERSON_FIELDS, constant
from core.tools.description import Operation, find_operation, resolved
from core.tools.openapi_file import OpenApiFile
from core.tools.phrases import parts_of
from core.tools.templates import Use, texts_in, uses

RESERVED = ("me", "row", "today")
# Fenfu, or the settings, fill these in.
OWN_HEADERS = ("host", "authorization", "cookie", "content-type", "content-length", "idempotency-key")

Problems = Iterator[Problem]


def embed_descriptions(document: Document) -> None:
    """Processes share no disk, so the published catalog carries what it needs of each file."""
    tools = document.data.get("tools")
    for name, tool in tools.items() if isinstance(tools, dict) else ():
        if not isinstance(tool, dict) or "openapi" not in tool:
            continue
        at, file_name = ("tools", name, "openapi"), tool["openapi"]
        folder = Path(document.origins[at].rpartition(":")[0]).parent / OPENAPI_FOLDER
        if not isinstance(file_name, str) or Path(file_name).name != file_name or not (folder / file_name).is_file():
            present = (path.name for path in folder.glob("*"))
            raise document.failure([(at, unknown(f"file in {folder} called", str(file_name)[:80], present))])
        file, actions = OpenApiFile(folder / file_name), tool.get("actions")
        named = {
            key: str(action["operation"])
            for key, action in (actions.items() if isinstance(actions, dict) else ())
            if isinstance(action, dict) and "operation" in action
        }
        lacking = ((key, file.lacks(operation)) for key, operation in named.items())
        if problems := [(("tools", name, "actions", key, "operation"), said) for key, said in lacking if said]:
            raise document.failure(problems)
        tool["openapi"] = file.part_for(named.values())


def tool_problems(catalog: Catalog) -> Problems:
    phrases: dict[tuple[str, ...], str] = {}
    for name, tool in catalog.tools.items():
        at: Place = ("tools", name)
        try:
            if limits.parse(tool.rate).amount < 1:
                raise ValueError
        except ValueError:
            yield (*at, "rate"), "write it as 5/second, 100/minute or 1000/hour"
        if not re.fullmatch(r"[A-Za-z0-9_-]+", tool.idempotency_header or "none"):
            yield (*at, "idempotency_header"), "this is not a header's name"
        yield from _people(catalog, (*at, "operators"), tool.operators, also=())
        for key, action in tool.actions.items():
            yield from _action(catalog, (*at, "actions", key), tool, action)
            for place, phrase in enumerate(action.phrases):
                if not parts_of(phrase):
                    yield (*at, "actions", key, "phrases", place), "a phrase needs words"
                elif (owner := phrases.setdefault(parts_of(phrase), f"{name}.{key}")) != f"{name}.{key}":
                    yield (*at, "actions", key, "phrases", place), f"{owner} has the phrase {phrase!r} too"


def address_problems(catalog: Catalog, addresses: Mapping[str, Address]) -> Problems:
    """What the settings leave out. A required header or query parameter may come from them or from a template."""
    for name, tool in catalog.tools.items():
        if (address := addresses.get(name)) is None:
            yield ("tools", name), "FENFU_TOOLS has no address for it, so it cannot be called"
            continue
        for key, action in tool.actions.items():
            operation = find_operation(tool.openapi, action.operation)
            assert operation, "embedding found it"
            headers = (*action.request.header, *address.headers, *OWN_HEADERS, tool.idempotency_header or "")
            for place, given in (("query", (*action.request.query, *address.query)), ("header", headers)):
                for wanted, declared in operation.parameters(place).items():
                    if declared.get("required") and wanted.lower() not in map(str.lower, given):
                        yield (
                            ("tools", name, "actions", key),
                            f"nothing gives the required {place} parameter {wanted!r}",
                        )


def _action(catalog: Catalog, at: Place, tool: Tool, action: Action) -> Problems:
    operation = find_operation(tool.openapi, action.operation)
    assert operation, "embedding found it"
    for role, approvers in action.who.items():
        if role not in catalog.roles:
            yield (*at, "who", role), unknown("role", role, catalog.roles)
        if approvers and action.read_only:
            yield (*at, "who", role), "a read-only action has no approvers; write []"
        yield from _people(catalog, (*at, "who", role), approvers, also=("superior",))
    if not action.phrases and not action.on_insert:
        yield at, "needs `phrases`, or nobody can ask for it"
    if action.read_only and operation.method in ("put", "patch", "delete"):
        yield (*at, "read_only"), f"{operation.route} changes something"
    if action.read_only and action.rows:
        yield (*at, "rows"), "a read-only action makes one call, so it takes no `rows`"
    for key in ("once_per_row", "on_insert"):
        if getattr(action, key) and not action.rows:
            yield (*at, key), "needs `rows`"
    entities = list(_keyed(catalog, (*at, "rows"), action.rows)) if action.rows else []
    for name, parameter in action.parameters.items():
        entities += _parameter(catalog, (*at, "parameters", name), name, parameter)
        if action.on_insert and parameter.default is None and not parameter.optional:
            yield (*at, "parameters", name), "with `on_insert` nobody can be asked, so it needs a `default`"
    yield from entities or _templates(catalog, at, action)
    yield from _request((*at, "request"), tool, action, operation)


def _parameter(catalog: Catalog, at: Place, name: str, parameter: Parameter) -> Problems:
    if not name.isidentifier() or name in RESERVED:
        yield at, "a parameter's name is letters, digits and underscores, and not me, row or today"
    if parameter.type == "record":
        yield from _keyed(catalog, (*at, "entity"), parameter.entity) if parameter.entity else [(at, "needs `entity`")]
    elif parameter.entity:
        yield (*at, "entity"), "only a parameter of type record has an entity"
    if (parameter.type == "choice") != bool(parameter.codes):
        yield at, "`type: choice` and `codes` go together"
    if parameter.many and parameter.type not in ("person", "choice"):
        yield (*at, "many"), "only people and choices can be many"
    if parameter.default is not None and parameter.type not in ("person", "record"):
        try:
            constant(parameter, parameter.default)
        except ValueError:
            yield (*at, "default"), f"this is not a value of type {parameter.type}"


def _templates(catalog: Catalog, at: Place, action: Action) -> Problems:
    used: set[Use] = set()
    is_readable = True
    for place, text in texts_in(action.request.model_dump(), (*at, "request")):
        try:
            used.update(uses(text))
            yield from ((place, said) for use in uses(text) if (said := _misuse(catalog, action, use)))
        except jinja2.TemplateSyntaxError as error:
            is_readable = False
            yield place, f"not a template: {error.message}"
    for use in used:
        if len(use) > 1 and any(other[: len(use)] == use and other != use for other in used):
            yield (*at, "request"), f"{'.'.join(use)} is used both whole and by its fields; name a field each time"
    for name in sorted(action.parameters.keys() - {use[0] for use in used}) if is_readable else ():
        yield (*at, "parameters", name), "no template uses it, so what people say for it would be dropped"


def _misuse(catalog: Catalog, action: Action, use: Use) -> str | None:
    name, path = use[0], use[1:]
    known = [*action.parameters, "me", "today", *(["row"] if action.rows else [])]
    if name not in known:
        return unknown("parameter", name, known)
    if any(part.startswith("_") for part in path):
        return "a template cannot reach names that begin with _"
    parameter = action.parameters.get(name)
    if name == "me" or (parameter and parameter.type == "person" and not parameter.many):
        return (
            None
            if path[:1] in ((), *zip(PERSON_FIELDS))
            else unknown("field of a person called", path[0], PERSON_FIELDS)
        )
    if entity := parameter.entity if parameter else action.rows if name == "row" else None:
        try:
            return f"{'.'.join(use)} is secret" if catalog.field(entity, path).secret else None
        except IndexError:
            return f"name one of its fields, as in {name}.{catalog.entities[entity].key[0]}"
        except KeyError:
            return unknown(f"field of {entity} called", ".".join(path), catalog.entities[entity].fields)
    return None


def _request(at: Place, tool: Tool, action: Action, operation: Operation) -> Problems:
    own = (*OWN_HEADERS, (tool.idempotency_header or "").lower())
    for place in ("path", "query", "header"):
        given, declared = getattr(action.request, place), operation.parameters(place)
        for name in given:
            if place == "header" and name.lower() in own:
                yield (*at, place, name), "Fenfu sets this header, or takes it from FENFU_TOOLS"
            elif name not in declared:
                yield (*at, place, name), unknown(f"{place} parameter of {operation.route} called", name, declared)
    for name in sorted(operation.parameters("path").keys() - action.request.path.keys()):
        yield at, f"{operation.route} needs the path parameter {name!r}"
    body = action.request.body
    if body is None and operation.body.get("required"):
        yield at, f"{operation.route} needs a `body`"
    elif body is not None and operation.media_type is None:
        yield (*at, "body"), f"{operation.route} takes no JSON or form body"
    elif isinstance(body, dict):
        schema = resolved(tool.openapi, operation.body_schema)
        properties = schema.get("properties", {})
        for name in schema.get("required", ()):
            if name not in body and not resolved(tool.openapi, properties.get(name)).get("readOnly"):
                yield (*at, "body"), f"{operation.route} needs {name!r}"
        is_open = not properties or any(map(schema.get, ("additionalProperties", "allOf", "anyOf", "oneOf")))
        for name in () if is_open else sorted(body.keys() - properties.keys()):
            yield (*at, "body", name), unknown(f"property of {operation.route} called", name, properties)


def _keyed(catalog: Catalog, at: Place, entity: str) -> Problems:
    if entity not in catalog.entities:
        yield at, unknown("entity", entity, catalog.entities)
    elif len(catalog.entities[entity].key) != 1:
        yield at, f"{entity} needs a key of one field"


def _people(catalog: Catalog, at: Place, rules: tuple[str, ...], also: tuple[str, ...]) -> Problems:
    for rule in rules:
        kind, _, name = rule.partition(":")
        if kind == "role" and name not in catalog.roles:
            yield at, unknown("role", name, catalog.roles)
        elif rule not in also and not (kind in ("role", "person") and name):
            yield at, f"{rule!r} is not {', '.join((*also, 'role:NAME'))} or person:LOGIN"
