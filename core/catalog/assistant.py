"""The catalog's picture of the bot itself: who it says it is, and what it can write."""

from typing import Literal

import pydantic

from core.catalog.entities import Names, Section

# `text` and `code` are pasted or attached, `result` is the last answer, and `draft` the last thing written.
SkillTool = Literal["text", "code", "result", "search", "draft"]


class Identity(Section):
    """Each list may hold a Chinese and an English text. Whether a model is in use is stated from the settings."""

    name: Names = ()
    tone: str = pydantic.Field(default="", max_length=500)  # For the model's writing.
    can: Names = ()
    cannot: Names = ()
    privacy: Names = ()


class Skill(Section):
    names: Names = pydantic.Field(min_length=1)
    description: str = pydantic.Field(min_length=1, max_length=500)
    examples: Names = pydantic.Field(min_length=1)
    role: str = pydantic.Field(min_length=1, max_length=4000)
    tools: tuple[SkillTool, ...] = ()
    needs_input: bool = False  # It cannot work from the request alone.
    extracts: bool = False  # Without a model, the text's key sentences will do.
    threshold: float = pydantic.Field(default=0.8, gt=0, le=1)
