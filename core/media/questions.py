"""A question about files that waits for its answer, as the conversation's memory holds it."""

import re

from pydantic import JsonValue

from core.frozen import Frozen
from core.language.normalise import fold
from core.messages import Attachment


class FileQuestion(Frozen):
    """The files are read again with the answer: under `topic`, or in place of `word` in the sentence."""

    text: str
    files: tuple[Attachment, ...]
    heard: bool = False
    answers: dict[str, str] = {}
    kept: JsonValue = None
    topic: str = ""
    word: str = ""
    options: tuple[str, ...] = ()
    pattern: str | None = None

    def answer_in(self, said: str) -> str | None:
        """None for a message that is about something else."""
        answer = fold(said).strip(" .。!")
        if exact := [option for option in self.options if fold(option).strip(" .。!") == answer]:
            return exact[0]
        if self.pattern and re.fullmatch(self.pattern, answer):
            return answer
        partly = [option for option in self.options if len(answer) > 1 and fold(option).startswith(answer)]
        return partly[0] if len(partly) == 1 else None
