"""Finding one's way in an OpenAPI 3.0 or 3.1 description."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any
from urllib.parse import unquote

METHODS = ("get", "put", "post", "delete", "patch", "head")
FORM = "application/x-www-form-urlencoded"
LONGEST_CHAIN = 20

Json = dict[str, Any]


@dataclass(frozen=True)
class Operation:
    description: Json
    method: str
    path: str

    @property
    def declared(self) -> Json:
        declared: Json = resolved(self.description, self.description["paths"][self.path])[self.method]
        return declared

    @property
    def route(self) -> str:
        return f"{self.method.upper()} {self.path}"

    def parameters(self, place: str) -> dict[str, Json]:
        """Those in the path, the query or the header, by name. The operation's own override its path's."""
        shared = resolved(self.description, self.description["paths"][self.path]).get("parameters", ())
        every = (resolved(self.description, each) for each in (*shared, *self.declared.get("parameters", ())))
        return {each["name"]: each for each in every if each["in"] == place}

    @property
    def body(self) -> Json:
        return resolved(self.description, self.declared.get("requestBody", {}))

    @property
    def media_type(self) -> str | None:
        """JSON where it is taken, else a form."""
        offered: list[str] = list(self.body.get("content", ()))
        return next((kind for kind in offered if "json" in kind and "*" not in kind), FORM if FORM in offered else None)

    @property
    def body_schema(self) -> Any:
        return self.body["content"][self.media_type].get("schema", {})


def operations(description: Json) -> Iterator[Operation]:
    for path, item in description.get("paths", {}).items():
        item = resolved(description, item) if isinstance(item, dict) else {}
        yield from (Operation(description, method, path) for method in METHODS if isinstance(item.get(method), dict))


def find_operation(description: Json, name: str) -> Operation | None:
    """By its operationId, or as "POST /path"."""
    return next(
        (each for each in operations(description) if name in (each.declared.get("operationId"), each.route)), None
    )


def pointer_parts(reference: str) -> list[str]:
    return [part.replace("~1", "/").replace("~0", "~") for part in unquote(reference).split("/")[1:]]


def pointed_at(description: Json, reference: str) -> Any:
    """Raises `LookupError` if nothing is there."""
    found: Any = description
    if not reference.startswith("#/"):
        raise LookupError(reference)
    for part in pointer_parts(reference):
        if not isinstance(found, dict) and not (isinstance(found, list) and part.isdigit()):
            raise LookupError(reference)
        found = found[part] if isinstance(found, dict) else found[int(part)]
    return found


def resolved(description: Json, node: Any) -> Json:
    """Raises `LookupError` for references that lead nowhere, or round in a circle."""
    for _ in range(LONGEST_CHAIN):
        if not isinstance(node, dict):
            return {}
        if not isinstance(node.get("$ref"), str):
            return node
        node = pointed_at(description, reference := node["$ref"])
    raise LookupError(reference)
