"""What a reader of files is handed."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from pydantic import JsonValue

from core.catalog.model import Language
from core.errors import Note
from core.exchange import Exchange, language_of
from core.media.questions import FileQuestion
from core.media.uploads import Upload
from core.memory import Memory, Turn
from core.messages import Attachment
from core.outcomes import Exposure, Outcome, Question
from core.store.database import Database


@dataclass(frozen=True)
class Submission:
    """Files and the sentence that goes with them, which is empty if there was none."""

    exchange: Exchange
    text: str
    uploads: tuple[Upload, ...]
    heard: bool = False  # `text` is a transcript of speech.
    database: Database | None = None  # None on the command line, which keeps no state.
    answers: Mapping[str, str] = field(default_factory=dict)  # To the questions asked so far, by topic.
    kept: JsonValue = None  # What the last question kept, so that slow work is not done twice.

    @property
    def language(self) -> Language:
        return language_of(self.text, self.exchange.interpreter.catalog)

    @property
    def attachments(self) -> tuple[Attachment, ...]:
        return tuple(Attachment(name=upload.name, file_id=upload.id) for upload in self.uploads)

    def turn(self, outcome: Outcome, intent_score: float = 1) -> Turn:
        return Turn(outcome, Memory(), self.language, intent_score)

    def ask(
        self,
        topic: str,
        asks: Note,
        options: tuple[str, ...] = (),
        *,
        pattern: str | None = None,
        kept: JsonValue = None,
        word: str = "",
        exposure: Exposure | None = None,
    ) -> Turn:
        """A reply that is one of `options`, or that matches `pattern` once folded, comes back in `answers[topic]`."""
        waiting = FileQuestion(
            text=self.text,
            files=self.attachments,
            heard=self.heard,
            answers=dict(self.answers),
            kept=self.kept if kept is None else kept,
            topic=topic,
            word=word,
            options=options,
            pattern=pattern,
        )
        question = Question(asks=asks, options=options, exposure=exposure or Exposure(reach="own"))
        return Turn(question, Memory(about_files=waiting), self.language, 0.4)


# Returns None for files or a sentence that are not of its kind. It may raise `Unclear` or `Refused`.
FileReader = Callable[[Submission], Turn | None]
