"""What the model is told."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from core.language.word_lists import read_lists
from core.planner import wire
from core.planner.client import Message


def template(name: str) -> Any:
    return read_lists(Path(__file__).with_name("prompts.yaml"))[name]


def system(name: str, /, **values: object) -> Message:
    return {"role": "system", "content": template(name).format(**values)}


def user(content: str) -> Message:
    return {"role": "user", "content": content}


def second_try(reply: str, name: str, /, **values: object) -> list[Message]:
    return [{"role": "assistant", "content": reply}, user(template(name).format(**values))]


def compact(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def written_out(examples: Sequence[tuple[str, wire.Reply]]) -> str:
    """There is always one, for the endpoints that ignore the schema."""
    unclear = template("example")
    pairs = [*examples, (unclear["says"], wire.Reply(question=unclear["asks"]))]
    return "\n".join(f"{sentence}\n{reply.model_dump_json(exclude_defaults=True)}" for sentence, reply in pairs)
