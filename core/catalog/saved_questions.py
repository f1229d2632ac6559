"""A workspace's questions.yaml: sentences that must go on working as the catalog changes."""

from datetime import datetime
from pathlib import Path
from typing import Literal

import pydantic

from core.catalog.entities import Names, Section
from core.catalog.yaml_file import Document, read_text, validation_problems

Kind = Literal["answer", "preview", "question", "denied", "unsupported"]


class SavedQuestion(Section):
    say: Names = pydantic.Field(min_length=1)  # Several are one conversation, and the last reply is judged.
    login: str | None = pydantic.Field(default=None, alias="as")
    now: datetime | None = None
    expect: Kind = "answer"
    rows: int | None = pydantic.Field(default=None, ge=0)
    includes: Names = ()  # Texts that the reply must hold.


class _File(Section):
    questions: tuple[SavedQuestion, ...] = ()


def load_questions(file: Path) -> list[tuple[str, SavedQuestion]]:
    """Each with its file and line."""
    document = Document()
    document.add(str(file), read_text(file) if file.exists() else "")
    try:
        questions = _File.model_validate(document.data).questions
    except pydantic.ValidationError as error:
        raise document.failure(validation_problems(error)) from None
    return [(document.origins["questions", index], question) for index, question in enumerate(questions)]
