"""JSON that every endpoint can be asked for, and reading what comes back."""

import re
from functools import cache
from typing import Any, TypeVar

import pydantic

Shape = TypeVar("Shape", bound=pydantic.BaseModel)

# One `pattern` makes llama.cpp drop the whole schema and Ollama fail. OpenAI refuses defaults and discriminators.
UNPORTABLE = ("pattern", "title", "default", "discriminator", "description")
FENCE = re.compile(r"```[a-zA-Z]*\s*(.*?)\s*```", re.DOTALL)
MOST_PROBLEMS = 5


class Invalid(Exception):
    """What is wrong with a model's reply, in words for the model. It holds nothing from the database."""


@cache
def portable_schema(shape: type[pydantic.BaseModel]) -> dict[str, Any]:
    schema: dict[str, Any] = _portable(shape.model_json_schema())
    return schema


def parsed(shape: type[Shape], text: str) -> Shape:
    fenced = None if text.startswith("{") else FENCE.search(text)
    try:
        return shape.model_validate_json(fenced[1] if fenced else text)
    except pydantic.ValidationError as error:
        problems = (f"{'.'.join(map(str, p['loc'])) or 'reply'}: {p['msg']}" for p in error.errors()[:MOST_PROBLEMS])
        raise Invalid("; ".join(problems)) from None


def _portable(node: Any) -> Any:
    if isinstance(node, list):
        return [_portable(item) for item in node]
    if not isinstance(node, dict):
        return node
    kept: dict[str, Any] = {}
    for key, value in node.items():
        if key in ("properties", "$defs"):
            kept[key] = {name: _portable(inner) for name, inner in value.items()}
        elif key == "const":
            kept["enum"] = [value]
        elif key not in UNPORTABLE:
            kept["anyOf" if key == "oneOf" else key] = _portable(value)
    if "properties" in kept:
        kept |= {"required": list(kept["properties"]), "additionalProperties": False}
    return kept
