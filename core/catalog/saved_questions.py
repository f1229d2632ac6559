"""A workspace's questions.yaml: sentences that must go on working as the catalog changes."""

from collections.abc import Mapping
from datetime import datetime
from pathlib import Path
from typing import Any, Literal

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

    def fault_in(self, reply: Mapping[str, Any]) -> str | None:
        """`reply` is in the format of `fenfu ask --json`."""
        said, text = self.say[-1], " ".join(reply["text"].split())
        if reply["kind"] != self.expect:
            return f"{said}: expected {self.expect}, got {reply['kind']}: {text[:200]}"
        rows = len(reply.get("rows", reply.get("affected", ())))
        if self.rows not in (None, rows):
            return f"{said}: expected {self.rows} rows, got {rows}"
        if missing := [part for part in self.includes if part not in text]:
            return f"{said}: the reply lacks {missing[0]!r}: {text[:200]}"
        return None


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
