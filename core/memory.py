"""What a conversation keeps between two messages, and what one turn of it gives."""

from dataclasses import dataclass
from datetime import datetime

from core.catalog.model import Language
from core.frozen import Frozen
from core.learning.version import Use
from core.media.questions import FileQuestion
from core.outcomes import Outcome
from core.planner.dialogue import Dialogue
from core.tools.open_call import OpenCall


class Said(Frozen):
    text: str
    at: datetime
    learned: tuple[Use, ...] = ()  # Words whose meanings stand in `text`.


class OpenQuestion(Frozen):
    """The answer takes the place of `word` in `text`."""

    text: str
    word: str
    options: tuple[str, ...]
    heard: str = ""  # The transcript that `text` came of, if it was spoken.


class Memory(Frozen):
    """The sentences of the present topic. They are read again at each follow-up, under the rights of that moment."""

    topic: tuple[Said, ...] = ()
    asked: OpenQuestion | None = None
    open_call: OpenCall | None = None
    dialogue: Dialogue | None = None
    about_files: FileQuestion | None = None


@dataclass(frozen=True)
class Turn:
    outcome: Outcome
    memory: Memory
    language: Language
    intent_score: float
